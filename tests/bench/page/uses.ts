// Hard uses of a page. While one is timed it runs little script of its own there, which would count as the page's.
import type { Locator, Page } from '@playwright/test';
import { PUZZLE_NAMES } from '../../../web/puzzles/index.js';
import type { LabOnPage } from '../../browser/support.js';

export interface Use {
  name: string;
  link: string;
  slowed?: boolean;
  /** Gives the work to time. */
  prepare(page: Page, lab: LabOnPage): Promise<() => Promise<unknown>>;
}

const ROWS = 100_000;
const ELEMENT = "document.querySelector('ring-lab')";

const evaluating = (script: string, pause: number) => async (page: Page) => async () => {
  await page.evaluate(script);
  await page.waitForTimeout(pause);
};

/** To and fro from the middle of a control, by these distances. */
async function dragging(page: Page, control: Locator, distances: number[]) {
  const box = await control.boundingBox();
  if (!box) throw new Error('There is nothing to drag');
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  return async () => {
    await page.mouse.move(x, y);
    await page.mouse.down();
    for (const distance of distances) await page.mouse.move(x + distance, y, { steps: 40 });
    await page.mouse.up();
    await page.waitForTimeout(500);
  };
}

async function readingClassList(page: Page, lab: LabOnPage) {
  const rows = Array.from(
    { length: ROWS },
    (_, row) => `${row + 1},王${String.fromCodePoint(0x4e00 + (row % 400), 0x5200 + Math.floor(row / 400))},3.5,0.8`,
  );
  const buffer = Buffer.from(['座号,姓名,速度,反应时间', ...rows].join('\n'));
  await lab.root.getByText('Use your own class').click();
  const picker = await lab.panel('form').locator('[type=file]').elementHandle();
  // Given as a File beforehand, since Playwright decodes its own uploads on the page's thread.
  await page.evaluate(
    `window.chosen = new DataTransfer(); chosen.items.add(new File([${JSON.stringify(String(buffer))}], 'class.csv'))`,
  );
  const choose = await page.evaluateHandle(
    "(picker) => { picker.files = chosen.files; picker.dispatchEvent(new Event('change')); }",
  );
  return async () => {
    await page.evaluate(([call, input]) => (call as (input: unknown) => void)(input), [choose, picker]);
    await lab.root.locator('[data-preview]').getByText('100,000 people').waitFor();
    await page.waitForTimeout(500);
  };
}

async function readingOutput(page: Page) {
  await page.evaluate(`import('./api.js').then(async ({ load }) => {
    const lab = await load();
    window.output = (await lab.fox.order({ n: ${ROWS}, m: 3 })).join('\\n');
    lab.dispose();
  })`);
  const paste = `${ELEMENT}.link = '#/fox?scene=check&input=${ROWS}+3&output=' + encodeURIComponent(output);
    ${ELEMENT}.answer.then(({ verdict }) => { if (verdict !== 'right') throw new Error(verdict); })`;
  return evaluating(paste, 1000)(page);
}

/** With a clicker, which shows each answer and plays its figure. */
async function walkingLesson(page: Page) {
  const cards = await page.locator('ring-card').count();
  return async () => {
    while (!page.url().includes(`card=${cards}`)) {
      await page.keyboard.press('PageDown');
      await page.waitForTimeout(700);
    }
  };
}

export const USES: Use[] = [
  {
    name: 'Solving 10^7 holes',
    link: '#/fox',
    prepare: evaluating(`Object.assign(${ELEMENT}, { link: '#/fox?n=10000000&m=12345' }).answer.then(() => {})`, 1000),
  },
  {
    name: 'Scrubbing 10^6 holes',
    link: '#/fox?n=1000000&m=3',
    prepare: (page, lab) => dragging(page, lab.panel('controls').getByRole('slider'), [150, -100, 60]),
  },
  { name: 'Playing 1,000 holes', link: '#/fox?n=1000&m=3', prepare: evaluating(`${ELEMENT}.play()`, 5000) },
  { name: 'Reading a class list of 100,000 rows', link: '#/handkerchief', prepare: readingClassList },
  { name: 'Checking an output of 100,000 rows', link: '#/fox?scene=check', prepare: readingOutput },
  ...PUZZLE_NAMES.map((puzzle) => ({
    name: `Through the ${puzzle} lesson`,
    link: `#/learn/${puzzle}`,
    slowed: true,
    prepare: walkingLesson,
  })),
  {
    name: 'Dragging a `<ring-var>`',
    link: '#/learn/fox?card=sandbox',
    slowed: true,
    prepare: (page) => dragging(page, page.getByRole('spinbutton').first(), [200, -40, 120]),
  },
];
