import { serveCarelessly } from '../../browser/host.js';
import { budgetOf, type Fetched, fetched, filesOf, totalBytes, VISITS } from '../../browser/weight/visits.js';
import { figure, table, verdict } from '../report.js';
import { browser } from './site.js';

const kilobytes = (files: Fetched[]) => `${figure(totalBytes(files) / 1000)} kB`;

async function offlineCopy(): Promise<Fetched[]> {
  const site = await serveCarelessly();
  const page = await browser.newPage({ locale: 'en' });
  await page.goto(site.url);
  await page.locator('footer').getByText('Ready offline').waitFor({ timeout: 120_000 });
  await Promise.all([page.close(), site.stop()]);
  return [...new Set(site.requests)].map(fetched);
}

export async function sizes(): Promise<void> {
  const print = table('Fetched, gzipped', 'In all', 'WASM', 'Files', 'Target');
  const row = (name: string, files: Fetched[], target: string) =>
    print(
      name,
      kilobytes(files),
      kilobytes(files.filter(({ name }) => name.endsWith('.wasm'))),
      `${files.length}`,
      target,
    );
  for (const visit of VISITS) {
    const files = await filesOf(browser, visit);
    row(visit.name, files, verdict(`${budgetOf(visit) / 1000} kB`, totalBytes(files) <= budgetOf(visit)));
  }
  row('The offline copy of the app', await offlineCopy(), '');
}
