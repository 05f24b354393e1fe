// What every scene must do. Each check lists the faults that it finds, and most run inside the page, for speed.
import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import type { RingLabElement } from '../../../web/element/types.js';
import { expect, type LabOnPage } from '../support.js';

export async function unfoldAll(lab: LabOnPage): Promise<void> {
  await lab.root.locator('details').evaluateAll((all: HTMLDetailsElement[]) => {
    for (const details of all) details.open = true;
  });
  if (await lab.panel('table').count()) await expect(lab.panel('table').locator('th').first()).toBeVisible();
  if (!(await lab.panel('code').count())) return;
  await lab.panel('code').scrollIntoViewIfNeeded();
  await expect(lab.panel('code').locator('details > :not(summary)').first()).toBeVisible();
}

/** Every text on show: in the page, in labels, and on canvases. Code and the user's own input are left out. */
export function textsIn(lab: LabOnPage): Promise<string[]> {
  return lab.root.evaluate(async (element) => {
    const texts: string[] = [];
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
      if (!this.font.includes('monospace')) texts.push(text);
      fillText.call(this, text, ...rest);
    };
    dispatchEvent(new Event('resize'));
    await new Promise(requestAnimationFrame);
    CanvasRenderingContext2D.prototype.fillText = fillText;
    const verbatim = 'code, code *, textarea, [contenteditable] *, [translate="no"], [translate="no"] *';
    for (const node of element.shadowRoot?.querySelectorAll(`*:not(style, ${verbatim})`) ?? []) {
      const own = [...node.childNodes].filter((child) => child instanceof Text).map((child) => child.textContent);
      texts.push(own.join(' '), node.getAttribute('aria-label') ?? '', node.getAttribute('title') ?? '');
    }
    return texts.map((text) => text.trim());
  });
}

const ENGLISH_WORDS = /[a-z]{3,} [a-z]{2,}|^(?!Python|Java)[A-Z][a-z]{3,}$/;
const MISSING_VALUE = /undefined|NaN|\[object/;
const WRONG_PLURAL =
  /(?<![\d.,^/–−-]|to |of |or |\+ )\b1 (rounds|steps|holes|balls|children|people|questions|rows|cases|lines|seats|times|laps)\b/;

export function textFaults(english: string[], chinese: string[]): string[] {
  return [
    ...chinese.filter((text) => english.includes(text) && ENGLISH_WORDS.test(text)),
    ...[...english, ...chinese].filter((text) => MISSING_VALUE.test(text)),
    ...english.filter((text) => WRONG_PLURAL.test(text)),
  ];
}

export async function accessibilityFaults(page: Page): Promise<string[]> {
  // The legacy mode differs only for frames, and saves opening a second page.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
  const { violations } = await axe.analyze();
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

export async function widthFaults(page: Page): Promise<string[]> {
  const excess = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  return excess > 0 ? [`${excess} px too wide`] : [];
}

/** The panels that tell the answer although Predict mode is on. A scene that sets its own task has none to hide. */
export function predictFaults(lab: LabOnPage): Promise<string[]> {
  return lab.root.evaluate(async (element: RingLabElement) => {
    element.setAttribute('predict', '');
    await element.answer;
    await new Promise(requestAnimationFrame);
    const shows = (panel: string) => element.shadowRoot?.querySelector(`.section.${panel}`);
    const setsTask = /^(check|practice|run|problems)$/.test(element.getAttribute('scene') ?? '');
    const telling = setsTask ? [] : ['result', 'chart', 'explain', 'table', 'code'].filter(shows);
    element.removeAttribute('predict');
    await element.answer;
    return telling;
  });
}

/** The menu opens each example, which is then shown at its last step. tests/api/element holds their steps to account. */
export function exampleFaults(lab: LabOnPage): Promise<string[]> {
  return lab.root.evaluate(async (element: RingLabElement) => {
    const root = element.shadowRoot as ShadowRoot;
    const menu = () => root.querySelector('.presets select') as HTMLSelectElement;
    const { link } = element;
    const faults = menu() ? [] : ['no examples'];
    for (let example = 0; example < (menu()?.options.length ?? 0) - 1; example++) {
      Object.assign(menu(), { value: String(example) }).dispatchEvent(new Event('change'));
      await Promise.allSettled([element.answer]);
      element.pause();
      await element.seek(element.lastStep);
      await new Promise(requestAnimationFrame);
      const refusal = root.querySelector('[role=alert]')?.textContent;
      if (refusal) faults.push(`example ${example} is refused: ${refusal}`);
      if (!root.querySelector('.sentence')?.textContent) faults.push(`example ${example} has no caption`);
      // An example may lead to another scene, which has its own.
      if (element.link.match(/scene=\w+/)?.[0] !== link.match(/scene=\w+/)?.[0])
        await Object.assign(element, { link }).answer;
    }
    return faults;
  });
}

/** The panels that Present does not show whole, although a clicker cannot scroll. */
export async function presentFaults(lab: LabOnPage): Promise<string[]> {
  const hasChart = (await lab.root.locator('.chart .plot').count()) > 0;
  await lab.button('Present').click();
  await expect(lab.root.locator(hasChart ? '.presenting .chart canvas' : '.presenting').first()).toBeAttached();
  const faults = await lab.root.locator('.columns, .main, .side, .section.result').evaluateAll((parts) =>
    parts.flatMap((part) => {
      const cut = part.scrollHeight - part.clientHeight;
      return cut > 1 ? [`${part.className} loses ${cut} px`] : [];
    }),
  );
  await lab.button('Leave full screen').click();
  return faults;
}
