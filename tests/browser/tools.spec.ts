import { readFile } from 'node:fs/promises';
import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { expect, LabOnPage, test } from './support.js';

const HOSTILE = '<img src=x onerror=alert(1)>';
const HOSTILE_CLASS = `#/handkerchief?${new URLSearchParams({ players: `${HOSTILE},3,0.8\n=1+1,2.5,1\n小刚'{{1}},3.2,0.9` })}`;

async function saved(page: Page, lab: LabOnPage, button: RegExp): Promise<Buffer> {
  const [download] = await Promise.all([page.waitForEvent('download'), lab.button(button).click()]);
  return readFile(await download.path());
}

async function framesSaved(page: Page, lab: LabOnPage, button: RegExp): Promise<number | undefined> {
  return page.evaluate(
    async (bytes) => {
      const decoder = new ImageDecoder({ data: new Uint8Array(bytes), type: 'image/gif' });
      await decoder.tracks.ready;
      await decoder.completed;
      return decoder.tracks.selectedTrack?.frameCount;
    },
    [...(await saved(page, lab, button))],
  );
}

test('predict mode hides the result, takes a guess by keyboard and plays it out', async ({ open, page }) => {
  const lab = await open('#/fox?n=7&m=3&playbackRate=16');
  await lab.button('Predict').click();
  await expect(lab.panel('result')).toHaveCount(0);
  await expect(lab.button('Play')).toBeDisabled();
  await lab.root.locator('.spot').first().focus();
  for (let hole = 1; hole < 4; hole++) await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Enter');
  await expect(lab.panel('prediction')).toContainText('Right!');
  expect(await lab.read('step')).toBe(await lab.read('lastStep'));
  await lab.button('Guess again').click();
  await lab.root.locator('.spot').first().click();
  await expect(lab.panel('prediction')).toContainText('Not this time');
});

test('presentation mode fills a projector and follows a clicker', async ({ open, page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  const lab = await open('#/fox?n=12&m=3');
  await lab.button('Present').click();
  for (const key of ['PageDown', 'PageDown', 'PageUp']) await page.keyboard.press(key);
  expect(await lab.read('step')).toBe(1);
  for (const panel of ['ring', 'controls', 'caption']) await expect(lab.panel(panel)).toBeInViewport({ ratio: 1 });
  await expect(lab.panel('form')).toBeHidden();
  await lab.button('Leave full screen').click();
  await expect(lab.panel('form')).toBeVisible();
});

test('the shared link and both snippets give the same scene, with names left as text', async ({ open, page, site }) => {
  page.on('dialog', () => expect('a name ran as code').toBeUndefined());
  const lab = await open(HOSTILE_CLASS);
  const answer = await lab.answer();
  await expect(page.locator('ring-lab img')).toHaveCount(0);
  await lab.button('Share').click();
  await expect(lab.root.getByRole('img', { name: 'QR code of the link' })).toBeVisible();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  const [link, element, frame] = await Promise.all(
    ['link', 'element', 'frame'].map((name) => lab.root.locator(`#share-${name}`).inputValue()),
  );
  expect(link + element + frame).not.toMatch(/<img|\{\{/);

  await page.route(`${site.url}post.html`, (route) =>
    route.fulfill({ contentType: 'text/html; charset=utf-8', body: frame + element }),
  );
  await page.goto(`${site.url}post.html`);
  expect(await lab.answer()).toEqual(answer);
  expect(await new LabOnPage(page.frameLocator('iframe').locator('ring-lab')).answer()).toEqual(answer);
  await page.goto(link);
  expect(await lab.answer()).toEqual(answer);
});

test('a GIF holds 60 steps whole, and says so when it leaves some out', async ({ open, page }) => {
  // The map has no motion: a frame to open, and one a step.
  const map = '#/fox?scene=patterns&pattern=map&n=5';
  expect(await framesSaved(page, await open(`${map}&mMax=60`), /Save the animation/)).toBe(61);
  expect(await framesSaved(page, await open(`${map}&mMax=61`), /Save 60 steps/)).toBe(61);
});

test('exports are a PNG, an animated GIF and a CSV with inert names', async ({ open, page }) => {
  const lab = await open('#/fox?n=4&m=2');
  const png = await saved(page, lab, /PNG/);
  expect([png.toString('latin1', 1, 4), png.readUInt32BE(16)]).toEqual(['PNG', 1280]);
  expect(await framesSaved(page, lab, /GIF/)).toBeGreaterThan(await lab.read('lastStep'));

  await open(`${HOSTILE_CLASS}&lang=zh&runner=3`);
  const csv = (await saved(page, lab, /CSV/)).toString();
  expect(csv).toMatch(/^\ufeff.*\p{Script=Han}/u);
  expect(csv).toContain(`"'=1+1"`);
  expect(csv).toContain(HOSTILE);
});
