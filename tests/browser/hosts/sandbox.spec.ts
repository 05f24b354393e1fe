// Every registered scene inside the iframe that version 1.0 wrote, which allows the least, and some inside today's.
import type { Page } from '@playwright/test';
import { frameSnippet } from '../../../web/element/share/snippets.js';
import type { RingLabElement } from '../../../web/element/types.js';
import { PUZZLE_NAMES, puzzles } from '../../../web/puzzles/index.js';
import type { Params } from '../../../web/puzzles/scene.js';
import { test } from '../delivery.js';
import { CORS, serveCarelessly } from '../host.js';
import { openShare } from '../sharing/support.js';
import { expect, LabOnPage } from '../support.js';
import { asOldestChrome } from './oldest.js';

type Snippet = (site: string, settings: Params) => string;

const current: Snippet = (site, settings) => frameSnippet(site, settings, 'Ring Lab');
const released: Snippet = (site, { puzzle, ...rest }) =>
  `<iframe src="${site}embed.html#/${puzzle}?${String(new URLSearchParams({ ...rest, v: '1' })).replaceAll('&', '&amp;')}" title="Ring Lab" sandbox="allow-scripts" width="100%" height="680" style="border:0"></iframe>`;

test.use({ reducedMotion: 'reduce', serviceWorkers: 'allow' });
test.slow();

async function embed(page: Page, site: string, snippet: string): Promise<LabOnPage> {
  if (!page.url().startsWith(site)) await page.goto(`${site}tutorial.html`);
  await page.evaluate((html) => Object.assign(document.body, { innerHTML: html }) && undefined, snippet);
  const lab = new LabOnPage(page.frameLocator('iframe').locator('ring-lab'));
  await lab.settled();
  return lab;
}

/** A typed reply if the scene takes one, else its main button, a step, or a field. */
async function useMainControl(lab: LabOnPage): Promise<void> {
  const first = (selector: string) => lab.root.locator(selector).filter({ visible: true }).first();
  const usable = ':not([disabled], [aria-disabled="true"])';
  const reply = first(`form:has(button${usable}) input`);
  const button = first(`button:is(.primary, .onward):not(.icon)${usable}`);
  if (await reply.count()) {
    await reply.fill((await reply.getAttribute('placeholder'))?.match(/\d+/)?.[0] ?? '1');
    await reply.press('Enter');
  } else if (await button.count()) await button.click();
  else if (await lab.read('lastStep'))
    await lab.button((await lab.read('step')) ? 'Previous step' : 'Next step').click();
  else await first('.field :is(textarea, input[type="text"])').fill('7');
}

const stateOf = (lab: LabOnPage) =>
  lab.root.evaluate(({ link, shadowRoot }: RingLabElement) => link + shadowRoot?.textContent);

for (const puzzle of PUZZLE_NAMES) {
  test(`${puzzle}: each scene's main control works in a sandbox, with Chrome 109's methods`, async ({
    page,
    running,
  }) => {
    const site = await running(serveCarelessly(CORS));
    const complaints: string[] = [];
    page.on('console', (message) => /sandbox/.test(message.text()) && complaints.push(message.text()));
    await page.addInitScript(asOldestChrome());
    const framed = async (snippet: Snippet) => {
      const lab = await embed(page, site.url, snippet(site.url, { puzzle, lang: 'en' }));
      expect(await lab.root.evaluate(() => [origin, 'toReversed' in []])).toEqual(['null', false]);
      return lab;
    };
    const useScene = async (lab: LabOnPage, scene: string) => {
      await lab.root.evaluate((node, link) => void Object.assign(node, { link }), `#/${puzzle}?scene=${scene}&lang=en`);
      await lab.settled();
      const before = await stateOf(lab);
      await useMainControl(lab);
      await expect.poll(() => stateOf(lab), scene).not.toBe(before);
      await lab.settled();
      await expect(lab.root.getByText(/stopped unexpectedly|is not a function/), scene).toHaveCount(0);
    };
    const scenes = Object.keys((await puzzles[puzzle].load()).scenes);
    const lab = await framed(released);
    for (const scene of scenes) await test.step(scene, () => useScene(lab, scene));
    await useScene(await framed(current), scenes[0]);
    expect(complaints).toEqual([]);
  });
}

const WITH_TOOLS = { puzzle: 'fox', n: '7', m: '3', lang: 'en', panels: 'ring,tools' };

test('the current snippet downloads', async ({ page, running }) => {
  const site = await running(serveCarelessly(CORS));
  const lab = await embed(page, site.url, current(site.url, WITH_TOOLS));
  await openShare(lab);
  const [download] = await Promise.all([page.waitForEvent('download'), lab.button(/PNG/).click()]);
  expect(download.suggestedFilename()).toBe('ring-lab-fox-hunt.png');
});

test('the released snippet, which cannot download, offers each export to copy', async ({ page, running }) => {
  const site = await running(serveCarelessly());
  const lab = await embed(page, site.url, released(site.url, WITH_TOOLS));
  const dialog = await openShare(lab);
  await lab.button(/CSV/).click();
  await dialog.getByText('Nothing saved?').click();
  await lab.button('Copy the text').click();
  await expect(dialog.locator('.blocked textarea')).toHaveValue(/\n7,4\s*$/);

  await dialog.getByText('For a blog').click();
  await lab.button('Save as ZIP').click();
  await expect(dialog.getByRole('status')).toContainText('.zip');
  await dialog.getByText('Nothing saved?').click();
  await expect(dialog.locator('img')).toHaveCount(3);
  await expect(dialog.locator('img').first()).toHaveJSProperty('naturalWidth', 1280);
});
