// What every registered scene must do, so that a new one is tested without a line being written here.
import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import type { RingLabElement } from '../../web/element/types.js';
import { scenes as balls } from '../../web/puzzles/balls/index.js';
import { scenes as fox } from '../../web/puzzles/fox/index.js';
import { scenes as handkerchief } from '../../web/puzzles/handkerchief/index.js';
import { expect, type LabOnPage, test } from './support.js';

test.use({ reducedMotion: 'reduce' });

/** The step, its caption and its picture. */
function onShow(lab: LabOnPage) {
  return lab.root.evaluate(async (element: RingLabElement) => {
    await new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted)));
    const canvas = element.shadowRoot?.querySelector<HTMLCanvasElement>('.picture canvas');
    const digest = await crypto.subtle.digest('SHA-1', new TextEncoder().encode(canvas?.toDataURL()));
    const caption = element.shadowRoot?.querySelector('.sentence')?.textContent;
    return { step: element.step, caption, picture: new Uint32Array(digest)[0] };
  });
}

async function unfoldAll(lab: LabOnPage) {
  await lab.root.locator('details').evaluateAll((all: HTMLDetailsElement[]) => {
    for (const details of all) details.open = true;
  });
  if (await lab.panel('table').count()) await expect(lab.panel('table').locator('th').first()).toBeVisible();
  if (!(await lab.panel('code').count())) return;
  await lab.panel('code').scrollIntoViewIfNeeded();
  await expect(lab.root.locator('.listing')).toBeVisible();
}

/** Every text on show: in the page, in labels, and on canvases. Code and the user's own input are left out. */
function textsIn(lab: LabOnPage): Promise<string[]> {
  return lab.root.evaluate(async (element) => {
    const texts: string[] = [];
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
      texts.push(text);
      fillText.call(this, text, ...rest);
    };
    dispatchEvent(new Event('resize'));
    await new Promise(requestAnimationFrame);
    CanvasRenderingContext2D.prototype.fillText = fillText;
    for (const node of element.shadowRoot?.querySelectorAll('*:not(code, code *, textarea, [translate="no"])') ?? []) {
      const own = [...node.childNodes].filter((child) => child instanceof Text).map((child) => child.textContent);
      texts.push(own.join(' '), node.getAttribute('aria-label') ?? '', node.getAttribute('title') ?? '');
    }
    return texts.map((text) => text.trim());
  });
}

async function expectAccessible(page: Page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}

for (const [puzzle, scenes] of Object.entries({ fox, handkerchief, balls })) {
  for (const scene of Object.keys(scenes)) {
    const link = `#/${puzzle}?scene=${scene}`;

    test(`${puzzle} ${scene} is translated and accessible, and fits a phone`, async ({ open, page }) => {
      const lab = await open(`${link}&lang=en&step=1`);
      await unfoldAll(lab);
      if (await lab.root.locator('.picture').count()) await expect(lab.panel('table')).toBeVisible();
      await expectAccessible(page);
      const english = await textsIn(lab);

      await page.getByRole('button', { name: 'Dark theme' }).click();
      await page.getByRole('button', { name: '中文' }).click();
      await page.setViewportSize({ width: 360, height: 740 });
      await expectAccessible(page);
      const chinese = await textsIn(lab);
      expect(
        chinese.filter((text) => english.includes(text) && /[a-z]{3,} [a-z]{2,}|^[A-Z][a-z]{3,}$/.test(text)),
      ).toEqual([]);
      expect([...english, ...chinese].filter((text) => /undefined|NaN|\[object/.test(text))).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
    });

    test(`${puzzle} ${scene}: in every preset seeking equals stepping, and the link restores it`, async ({ open }) => {
      const lab = await open(link);
      const presets = lab.panel('presets').getByRole('combobox');
      const count = (await presets.getByRole('option').count()) - 1;
      expect(count).toBeGreaterThan(0);
      for (let preset = 0; preset < count; preset++) {
        await lab.root.evaluate(
          (element: RingLabElement, to) => Object.assign(element, { link: to }).answer.then(() => {}),
          link,
        );
        await presets.selectOption(String(preset));
        await lab.settled();
        await expect(lab.root.getByRole('alert'), `preset ${preset}`).toHaveCount(0);
        await lab.root.evaluate((element: RingLabElement) => element.pause());

        const step = Math.min(3, await lab.read('lastStep'));
        for (let each = 0; each <= step; each++) await lab.seek(each);
        const stepped = await onShow(lab);
        expect(stepped.caption).toBeTruthy();
        await lab.seek(await lab.read('lastStep'));
        await lab.seek(step);
        expect(await onShow(lab), `preset ${preset}`).toEqual(stepped);

        const shared = await lab.read('link');
        await lab.root.evaluate(async (element: RingLabElement, to) => {
          element.link = '#/balls?n=1';
          await element.answer;
          element.link = to;
          await element.answer;
        }, shared);
        expect(await onShow(lab), shared).toEqual(stepped);
      }
    });
  }
}
