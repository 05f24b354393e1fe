import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from '@playwright/test';
import { builtWasm, writeDist } from '../../scripts/build/dist.mjs';
import { PUZZLE_NAMES, puzzles } from '../../web/puzzles/index.js';
import { expectAccessible, test } from './delivery.js';
import { serveCarelessly } from './host.js';
import { dist } from './server.js';
import { expect, LabOnPage, openApp } from './support.js';

test.use({ serviceWorkers: 'allow' });
test.slow();

async function visit(page: Page, url: string): Promise<LabOnPage> {
  const lab = await openApp(page, url);
  await expect(page.locator('footer')).toContainText('Ready offline', { timeout: 40_000 });
  return lab;
}

async function expectEveryScene(page: Page): Promise<void> {
  const lab = new LabOnPage(page.locator('ring-lab'));
  for (const puzzle of PUZZLE_NAMES) {
    for (const [index, scene] of Object.keys((await puzzles[puzzle].load()).scenes).entries()) {
      await lab.root.evaluate(
        (node, link) => Object.assign(node, { link }).answer.then(() => {}),
        `#/${puzzle}?scene=${scene}&lang=${index % 2 ? 'en' : 'zh'}`,
      );
      await expect(lab.button(index % 2 ? 'Share' : '分享')).toBeVisible();
      await expect(lab.root.locator('.notice.problem')).toHaveCount(0);
    }
  }
}

test('after one visit everything works with the server stopped, the single file included', async ({
  page,
  running,
}, info) => {
  const site = await running(serveCarelessly());
  await visit(page, site.url);
  await expect(page.locator('.toast')).toContainText('Ready offline');
  await expectAccessible(page);
  await site.stop();

  await page.reload();
  await expect(page.locator('footer')).toContainText('Ready offline');
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByText('Download as one file').click()]);
  const assets = readdirSync(join(dist, 'assets')).filter((name) => !/^(spare|whole-frame)-/.test(name));
  await page.evaluate((names) => Promise.all(names.map((name) => fetch(`assets/${name}`))), assets);
  await expectEveryScene(page);
  await page.goto(`${site.url}tutorial.html`);
  expect(await new LabOnPage(page.locator('ring-lab').first()).answer()).toBe(4n);

  const file = info.outputPath(download.suggestedFilename());
  await download.saveAs(file);
  const requests: string[] = [];
  page.on('request', (request) => !/^(blob|data):/.test(request.url()) && requests.push(request.url()));
  await openApp(page, pathToFileURL(file).href);
  await expectEveryScene(page);
  expect(page.workers()).not.toEqual([]);
  expect(requests).toHaveLength(1);
});

test('the app can be installed', async ({ playwright, launchOptions, site }) => {
  // Nothing can be installed from the private window that other tests use.
  const context = await playwright.chromium.launchPersistentContext('', launchOptions);
  const page = await context.newPage();
  await visit(page, site.url);
  const devTools = await context.newCDPSession(page);
  expect((await devTools.send('Page.getAppManifest')).errors).toEqual([]);
  expect(await devTools.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
  await context.close();
});

test('an update is offered, each tab keeps one version, and only its own caches go', async ({
  page,
  context,
  running,
}, info) => {
  const next = info.outputPath('next');
  // An empty custom section makes another WASM file, and so other scripts.
  await writeDist(next, Buffer.concat([builtWasm(), Buffer.from([0, 2, 1, 120])]));
  const wasmIn = (folder: string) => readdirSync(join(folder, 'assets')).filter((name) => name.endsWith('.wasm'));
  const wasmOf = (tab: Page) =>
    tab.evaluate(() => [
      ...new Set(performance.getEntriesByType('resource').flatMap(({ name }) => name.match(/[^/]+\.wasm$/) ?? [])),
    ]);
  const cacheNames = () => page.evaluate(() => caches.keys());

  const site = await running(serveCarelessly({}, ['lab/', 'lab/copy/']));
  await visit(page, `${site.url}copy/`);
  await page.evaluate(() => caches.open('someone else'));
  const othersCaches = await cacheNames();
  const lesson = await context.newPage();
  const lessonLab = await visit(lesson, `${site.url}#/fox?n=41&m=3&step=5`);
  const oldCaches = await cacheNames();

  site.folder = next;
  const lab = await visit(page, `${site.url}#/fox?n=10&m=3`);
  await expect(lesson.locator('.toast')).toContainText('A new version is ready', { timeout: 40_000 });
  await lesson.getByRole('button', { name: 'Later' }).click();
  await lesson.evaluate('window.untouched = true');
  await page.reload();
  await lab.settled();
  expect(await wasmOf(page)).toEqual(wasmIn(dist));

  await site.stop();
  await Promise.all([
    page.waitForEvent('load'),
    page.locator('.toast').getByRole('button', { name: 'Update' }).click(),
  ]);
  await expect(page.locator('footer')).toContainText('Ready offline');
  expect(await lab.answer()).toBe(4n);
  expect(await wasmOf(page)).toEqual(wasmIn(next));

  expect(await lessonLab.read('step')).toBe(5);
  await lesson.getByRole('link', { name: 'Ball Game' }).click();
  await expect(lessonLab.field('moves')).toBeVisible();
  expect([await lesson.evaluate('untouched'), await wasmOf(lesson)]).toEqual([true, wasmIn(dist)]);

  await lesson.close();
  await page.reload();
  await expect.poll(async () => (await cacheNames()).filter((name) => oldCaches.includes(name))).toEqual(othersCaches);
  await visit(page, `${site.url}copy/`);
  expect(await wasmOf(page)).toEqual(wasmIn(dist));
});

test('a first visit that is cut short does not claim to be ready, and finishes later', async ({ page, running }) => {
  const site = await running(serveCarelessly());
  site.failing = /licences/;
  const installing = page.context().waitForEvent('serviceworker');
  await openApp(page, site.url);
  await installing;
  await expect
    .poll(() => page.evaluate('navigator.serviceWorker.getRegistration().then((each) => !each?.installing)'))
    .toBe(true);
  await expect(page.locator('footer')).not.toContainText('Ready offline');
  site.failing = undefined;
  await page.evaluate("dispatchEvent(new Event('online'))");
  await expect(page.locator('footer')).toContainText('Ready offline');
});
