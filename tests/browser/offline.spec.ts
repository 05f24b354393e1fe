import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type { Page } from '@playwright/test';
import { mapValues } from '../../scripts/build/bundle.mjs';
import { writeQuickDist } from '../../scripts/build/dist.mjs';
import { builtModules } from '../../scripts/build/modules.mjs';
import { PUZZLE_NAMES, puzzles } from '../../web/puzzles/index.js';
import { wholeChromium } from './chromium.js';
import { expectAccessible, test } from './delivery.js';
import { serveCarelessly } from './host.js';
import { dist } from './server.js';
import { expect, LabOnPage, openApp } from './support.js';

test.use({ serviceWorkers: 'allow' });
test.slow();

async function visit(page: Page, url: string): Promise<LabOnPage> {
  await page.goto(url);
  await expect(page.locator('footer')).toContainText('Ready offline');
  return new LabOnPage(page.locator('ring-lab'));
}

const storedAssetsOf = (folder: string) =>
  readdirSync(join(folder, 'assets')).filter((name) => !name.startsWith('whole-frame-'));

/** Those of these builds that hold all the WASM that the tab has loaded. */
async function buildsOf(tab: Page, ...folders: string[]): Promise<string[]> {
  const loaded = await tab.evaluate(() =>
    performance.getEntriesByType('resource').flatMap(({ name }) => name.match(/[^/]+\.wasm$/) ?? []),
  );
  return folders.filter((folder) => loaded.every((name) => readdirSync(join(folder, 'assets')).includes(name)));
}

/** The addresses in each cache, by its name. */
function stored(page: Page): Promise<Record<string, string[]>> {
  return page.evaluate(async () => {
    const held = async (name: string) => [name, (await (await caches.open(name)).keys()).map(({ url }) => url)];
    return Object.fromEntries(await Promise.all((await caches.keys()).map(held)));
  });
}

/** Opens each puzzle's scenes, or only the first few. */
async function expectScenes(page: Page, count?: number): Promise<void> {
  await page.getByRole('link', { name: 'Explore' }).first().click();
  const lab = new LabOnPage(page.locator('ring-lab'));
  for (const puzzle of PUZZLE_NAMES) {
    for (const [index, scene] of Object.keys((await puzzles[puzzle].load()).scenes)
      .slice(0, count)
      .entries()) {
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
  const assets = storedAssetsOf(dist);
  await page.evaluate((names) => Promise.all(names.map((name) => fetch(`assets/${name}`))), assets);
  await expectScenes(page, 2);
  await page.goto(`${site.url}tutorial.html`);
  expect(await new LabOnPage(page.locator('ring-lab').first()).answer()).toBe(4n);

  const file = info.outputPath(download.suggestedFilename());
  await download.saveAs(file);
  const requests: string[] = [];
  page.on('request', (request) => !/^(blob|data):/.test(request.url()) && requests.push(request.url()));
  await page.goto(pathToFileURL(file).href);
  await expectScenes(page);
  expect(page.workers()).not.toEqual([]);
  expect(requests).toHaveLength(1);
});

test('the app can be installed', async ({ playwright, site }) => {
  // Nothing can be installed from the private window that other tests use.
  const context = await playwright.chromium.launchPersistentContext('', wholeChromium);
  const page = await context.newPage();
  await page.goto(site.url);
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
  mkdirSync(join(next, 'packs'), { recursive: true });
  writeFileSync(join(next, 'packs', 'compiler.wasm'), 'left alone');
  // An empty custom section makes another WASM file, and so other scripts.
  await writeQuickDist(
    next,
    mapValues(builtModules(), (wasm) => Buffer.concat([wasm, Buffer.from([0, 2, 1, 120])])),
  );
  expect(readFileSync(join(next, 'packs', 'compiler.wasm'), 'utf8')).toBe('left alone');
  expect(readFileSync(join(next, 'sw.js'), 'utf8')).not.toContain('compiler.wasm');
  const versionOf = (tab: Page) => buildsOf(tab, dist, next);

  const site = await running(serveCarelessly({}, ['lab/', 'lab/copy/']));
  await visit(page, `${site.url}copy/`);
  await page.evaluate(() => caches.open('someone else'));
  const othersCaches = await stored(page);
  const lesson = await context.newPage();
  const lessonLab = await visit(lesson, `${site.url}#/fox?n=41&m=3&step=5`);

  site.folder = next;
  const lab = await visit(page, `${site.url}#/fox?n=10&m=3`);
  await expect(lesson.locator('.toast')).toContainText('A new version is ready');
  await lesson.getByRole('button', { name: 'Later' }).click();
  await lesson.evaluate('window.untouched = true');
  await page.reload();
  await lab.settled();
  expect(await versionOf(page)).toEqual([dist]);

  await site.stop();
  await Promise.all([
    page.waitForEvent('load'),
    page.locator('.toast').getByRole('button', { name: 'Update' }).click(),
  ]);
  await expect(page.locator('footer')).toContainText('Ready offline');
  expect(await lab.answer()).toBe(4n);
  expect(await versionOf(page)).toEqual([next]);

  expect(await lessonLab.read('step')).toBe(5);
  await lesson.getByRole('link', { name: 'Ball Game' }).click();
  await expect(lessonLab.field('moves')).toBeVisible();
  expect([await lesson.evaluate('untouched'), await versionOf(lesson)]).toEqual([true, [dist]]);

  await lesson.close();
  await page.reload();
  const ownAssets = async () =>
    (await stored(page))[`ring-lab ${site.url} precache`].flatMap((url) => url.match(/(?<=assets\/).*/) ?? []).sort();
  await expect.poll(ownAssets).toEqual(storedAssetsOf(next).sort());
  expect(await stored(page)).toMatchObject(othersCaches);
  await visit(page, `${site.url}copy/#/fox`);
  expect(await versionOf(page)).toEqual([dist]);
});

test('an installed copy of version 1.0 updates when asked, and its other tab goes on', async ({
  page,
  context,
  running,
}) => {
  const site = await running(serveCarelessly());
  site.folder = fileURLToPath(new URL('../fixtures/released-site', import.meta.url));
  const lesson = await context.newPage();
  for (const tab of [page, lesson]) {
    await tab.goto(site.url);
    await tab.waitForFunction('navigator.serviceWorker.controller');
  }
  await lesson.evaluate('window.untouched = true');

  site.folder = dist;
  await page.reload();
  await page.evaluate('navigator.serviceWorker.getRegistration().then((each) => each.update()).then(() => {})');
  await expect(page.getByRole('button', { name: 'Update' })).toBeVisible();
  await site.stop();
  await page.getByRole('button', { name: 'Update' }).click();
  await expect(page.locator('footer')).toContainText('Ready offline');
  const lab = await openApp(page, `${site.url}#/fox?n=41&m=3`);
  expect(await lab.answer()).toBe(31n);
  expect(await lesson.evaluate("import('./assets/scene-OLD.js').then(({ name }) => [name, untouched])")).toEqual([
    'old scene',
    true,
  ]);

  await lesson.close();
  await page.reload();
  await expect.poll(async () => Object.keys(await stored(page))).toEqual([`ring-lab ${site.url} precache`]);
});

test('a host that redirects x.html to x, and adds no slash to a sub-path, is stored whole', async ({
  page,
  running,
}) => {
  const site = await running(serveCarelessly());
  site.dropsHtml = true;
  await page.goto(`${site.url.slice(0, -1)}?from=chat#/fox?n=10&m=3`, { waitUntil: 'commit' });
  await expect(page.locator('footer')).toContainText('Ready offline');
  expect(page.url()).toContain(`${site.url}?from=chat#/fox?n=10`);
  expect(await new LabOnPage(page.locator('ring-lab')).answer()).toBe(4n);
  await site.stop();
  for (const name of ['', 'index.html', 'embed', 'embed.html', 'ring-lab']) {
    const lab = await openApp(page, `${site.url}${name}#/fox?n=41&m=3`);
    expect(await lab.answer(), name).toBe(31n);
  }
});

test('a first visit that is cut short does not claim to be ready, and finishes later', async ({ page, running }) => {
  const site = await running(serveCarelessly());
  site.failing = /licences/;
  const installing = page.context().waitForEvent('serviceworker');
  await page.goto(site.url);
  await installing;
  await expect
    .poll(() => page.evaluate('navigator.serviceWorker.getRegistration().then((each) => !each?.installing)'))
    .toBe(true);
  await expect(page.locator('footer')).not.toContainText('Ready offline');
  site.failing = undefined;
  await page.evaluate("dispatchEvent(new Event('online'))");
  await expect(page.locator('footer')).toContainText('Ready offline');
});
