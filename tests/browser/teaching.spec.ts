import type { Marking } from '../../web/engine/marking/api.js';
import { expect, type LabOnPage, test } from './support.js';

test.use({ reducedMotion: 'reduce' });

const currentLine = (lab: LabOnPage) => lab.root.locator('.listing [aria-current]');
const variables = (lab: LabOnPage) => lab.root.locator('.variables');

test('the default scenes have code that follows them, in each language', async ({ open }) => {
  const fox = await open('#/fox?n=41&m=3&firstHole=10&step=2');
  await expect(variables(fox)).toHaveText(/turn = 2.*count = 3.*hole = 13/);
  await expect(fox.root.getByLabel('Run it with this input:')).toHaveValue('41 3 8');
  await expect(currentLine(fox)).toHaveText('closed[hole] = true;');
  await fox.button('Python').click();
  await expect(currentLine(fox)).toHaveText('closed[hole] = True');
  await expect(fox.root.locator('.listing')).not.toContainText('@');

  const balls = await open('#/balls?moves=1,2,3&n=7&step=1');
  await expect(variables(balls)).toHaveText(/pile = 5.*mine = 0.*theirs = 0.*best = -1/);
  await expect(balls.root.locator('.stack li')).toHaveText(['search(7, 0, 0)', 'search(5, 0, 0)']);

  const handkerchief = await open('#/handkerchief?runner=1&players=A:2.05:0;B:3:1&gaps=3,3&step=99');
  await expect(variables(handkerchief)).toHaveText(/reaction = 1.*critical = 0.9268.*escapes = true/);
});

test('a listing says so where it does not follow the scene', async ({ open }) => {
  for (const [link, words, lines] of [
    ['#/fox?n=9&foxes=m=2;m=3 growth=1', 'cannot follow the picture', 0],
    ['#/fox?n=10^30&m=3', 'only the Python one', 1],
    ['#/balls?n=10^9', 'would overflow', 1],
  ] as const) {
    const lab = await open(link);
    await expect(lab.panel('code')).toContainText(words);
    await expect(currentLine(lab)).toHaveCount(lines);
  }
});

test('the line moves within a step', async ({ open, page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  const lab = await open('#/fox?scene=code&n=30&m=9');
  await lab.root.evaluate((element: HTMLElement & { play(): void }) => element.play());
  await expect.poll(() => currentLine(lab).textContent(), { intervals: [50] }).toContain('count++');
  await expect.poll(() => currentLine(lab).textContent(), { intervals: [50] }).toContain('= true');
});

const METHODS: [link: string, button: string, lastLine: RegExp, lastValues: RegExp][] = [
  ['#/fox?scene=code&n=5&method=loop', 'Array simulation', /closed\[hole\] = true/, /hole = 4/],
  ['#/fox?scene=code&n=5', 'Recursion', /f\(n, m\) \+ 1/, /f\(n, m\) = 3/],
  ['#/fox?scene=code&n=5', 'Loop', /seat \+ 1/, /seat = 3/],
  ['#/fox?scene=code&n=41', 'Formula for m = 2', /2 \* rest \+ 1/, /power = 32.*rest = 9/],
  ['#/fox?scene=code&n=41', 'Jumps', /seat \+ 1/, /seat = 30/],
  ['#/balls?scene=code&n=3&method=memo', 'Plain search', /return best/, /best = 1/],
  ['#/balls?scene=code&n=5', 'Memoised search', /memo\[key\] = best/, /best = -1/],
  ['#/balls?scene=code&n=5', 'Dynamic programming', /f\[n\]\[0\]\[0\]/, /f\[5\]\[0\]\[0\] = -1/],
  ['#/handkerchief?scene=code&method=best', 'Escape test', /"escapes/, /escapes = /],
  ['#/handkerchief?scene=code', 'Best target', /seat : best/, /best = \[8\]/],
  ['#/handkerchief?scene=code&runner=1&players=A:2:0;B:2:1&reactionRange=0-1', 'Probability', /chance\(/, /chance = 1/],
];

test('each method has a current line at every step', async ({ open }) => {
  for (const [link, method, lastLine, lastValues] of METHODS) {
    await test.step(method, async () => {
      const lab = await open(link);
      await lab.button(method).click();
      await expect(lab.button(method)).toHaveAttribute('aria-pressed', 'true');
      const lastStep = await lab.read('lastStep');
      for (let step = 0; step <= lastStep; step++) {
        await lab.seek(step);
        await expect(currentLine(lab)).toHaveCount(1);
      }
      await expect(currentLine(lab)).toHaveText(lastLine);
      await expect(variables(lab)).toHaveText(lastValues);
    });
  }
});

test('recursion shows its stack, and a trace that is too long is refused', async ({ open }) => {
  const lab = await open('#/fox?scene=code&method=recursion&n=9&step=3');
  await expect(lab.root.locator('.stack li')).toHaveText(['f(9, 3)', 'f(8, 3)', 'f(7, 3)']);
  const plain = await open('#/balls?scene=code&n=40');
  await expect(plain.root.getByRole('alert')).toContainText('memoised search');
});

test('the race times what can finish, and says why the rest cannot', async ({ open }) => {
  const lab = await open('#/fox?scene=race');
  await expect(lab.panel('result')).toContainText(/n × m.*steps.*10,000,000 calls deep.*only for m = 2/s);
  await expect(lab.panel('chart').locator('canvas')).toBeVisible();
  type Heat = Record<string, { seconds: number; survivor: bigint } | null>;
  const survivors = (heat: Heat) => Object.values(heat).flatMap((timing) => timing?.survivor ?? []);
  const heats = await lab.answer<Heat[]>();
  expect(heats).toHaveLength(7);
  expect(survivors(heats[6])).toEqual([1_861_040n, 1_861_040n]);

  await lab.panel('presets').getByRole('combobox').selectOption({ label: 'All five finish: n = 5000, m = 2' });
  await lab.settled();
  expect(survivors((await lab.answer<Heat[]>())[3])).toEqual(Array(5).fill(1809n));
});

for (const puzzle of ['fox', 'balls', 'handkerchief']) {
  test(`each ${puzzle} preset of the checker is found to be what it is called`, async ({ open }) => {
    const lab = await open(`#/${puzzle}?scene=check`);
    const presets = lab.panel('presets').getByRole('combobox');
    for (const label of (await presets.getByRole('option').allTextContents()).slice(1)) {
      await presets.selectOption({ label });
      await lab.settled();
      if (label === 'A right answer') {
        await expect(lab.panel('result')).toContainText('✓ Correct');
        continue;
      }
      const cause = lab.root.locator('.causes > li', { hasText: label });
      await cause.getByRole('button', { name: 'Try it' }).click();
      await lab.settled();
      await expect(cause).toBeVisible();
    }
  });
}

test('a pasted answer leads to its first difference', async ({ open }) => {
  const lab = await open('#/fox?scene=check');
  await lab.enter('input', 'n = 10\nm = 3');
  await lab.enter('output', '出列顺序：3，6，9，2，8，1');
  await expect(lab.panel('result')).toContainText('at item 5. You have 8, and the answer is 7.');
  await expect(lab.panel('result')).toContainText('None of the known mistakes');
  await lab.seek(0);
  await lab.button('Jump to that step').press('Enter');
  await expect(lab.panel('caption')).toContainText('hole 7');

  await lab.enter('input', 'ten');
  await expect(lab.root.getByRole('alert')).toContainText('n m');
  await expect(lab.field('output')).toHaveValue(/出列顺序/);
  await lab.enter('input', '10 3');
  await lab.button('Explore this case').click();
  await expect.poll(() => lab.read('link')).toMatch(/^#\/fox\?n=10&m=3&.*step=5/);
});

test('practice marks at once, by keyboard, and a link keeps the questions and replies', async ({ open, page }) => {
  const lab = await open('#/fox?scene=practice&seed=7');
  const prompt = lab.root.locator('.prompt');
  const [n, m] = ((await prompt.textContent())?.match(/^\d+|(?<=counts to )\d+/g) ?? []).map(Number);
  let seat = 0;
  for (let size = 2; size <= n; size++) seat = (seat + m) % size;
  expect(await lab.read('lastStep')).toBe(0);

  await lab.field('reply').fill('dunno');
  await page.keyboard.press('Enter');
  await expect(lab.panel('result')).toContainText('Write one whole number in digits');
  await lab.field('reply').fill(String(seat));
  await page.keyboard.press('Enter');
  await expect(lab.panel('result')).toContainText('Numbering from 0');
  expect(await lab.read('lastStep')).toBe(n);
  await expect(lab.button('Next question')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(lab.field('reply')).toBeFocused();

  const [second, link] = [await prompt.textContent(), await lab.read('link')];
  await lab.enter('seed', '8');
  await expect(lab.panel('result')).toContainText('0 right, of 0 answered');
  await open(link);
  await expect(prompt).toHaveText(second ?? '');
  await expect(lab.button('Question 1, wrong')).toBeVisible();
});

for (const puzzle of ['fox', 'balls', 'handkerchief']) {
  test(`a whole set of ${puzzle} questions can be answered rightly`, async ({ open }) => {
    const link = (number: number, replies: string[]) =>
      `#/${puzzle}?${new URLSearchParams({ scene: 'practice', seed: '3', number: String(number), replies: replies.join('|') })}`;
    const right: string[] = [];
    for (let number = 1; number <= 10; number++) {
      // A guess of another kind than the question's is not marked.
      let marking: Marking | null = null;
      for (const guess of ['0', '0 0', 'caught'])
        marking ??= await (await open(link(number, [...right, guess]))).answer();
      right.push(marking?.expected.join(' ') ?? '');
    }
    const lab = await open(link(10, right));
    await expect(lab.panel('result')).toContainText('10 right, of 10 answered');
    await lab.button('Another set').click();
    await expect(lab.field('seed')).toHaveValue('4');
  });
}

test('a choice is marked when it is clicked', async ({ open }) => {
  const lab = await open('#/balls?scene=practice&seed=1');
  await expect(lab.root.locator('.prompt')).toContainText('3 balls, and a move takes one of these counts: 5, 2');
  await lab.button('The first player wins').click();
  await expect(lab.panel('result')).toContainText('Scoring both-even as a win or loss');
});
