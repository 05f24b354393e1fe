import { expect, type LabOnPage, test } from './support.js';

test.use({ reducedMotion: 'reduce' });

/** Makes a move and waits for the step that follows, the computer's reply included. */
async function take(lab: LabOnPage, count: number, until: number) {
  await lab.button(new RegExp(`^Take ${count}(:|$)`)).click();
  await expect.poll(() => lab.read('step')).toBe(until);
  await lab.settled();
}

test('best play marks each move and plays Dudeney’s game out', async ({ open }) => {
  const lab = await open('#/balls?moves=3,1,2&n=15&playbackRate=20');
  expect(await lab.answer()).toEqual({
    verdict: '+',
    options: ['-', '+', '-'].map((verdict, index) => ({ take: index + 1, verdict })),
  });
  await expect(lab.panel('result')).toContainText('Opening with 1 or 3 loses');
  await expect(lab.button('Take 2: win')).toBeVisible();
  await lab.panel('controls').getByRole('button', { name: 'Play' }).click();
  await expect(lab.panel('caption')).toContainText('odd against even: first player wins');
});

test('another move can be tried, and editing the game forgets it', async ({ open }) => {
  const lab = await open('#/balls');
  await take(lab, 3, 1);
  await expect(lab.panel('caption')).toContainText('gives away the win');
  await lab.seek(await lab.read('lastStep'));
  await expect(lab.panel('caption')).toContainText('second player wins');
  await lab.enter('n', '2');
  await expect(lab.panel('result')).toContainText('It is a draw');
  expect(await lab.read('link')).not.toContain('takes');
});

test('a huge pile, a range of moves and balls already held all solve', async ({ open }) => {
  const lab = await open('#/balls?moves=1-100&n=10^1000&scoring=last');
  // 100 is −1 modulo 101, so 10^1000 leaves 1.
  await expect(lab.panel('result')).toContainText('Opening with 1 wins');
  await lab.seek(await lab.read('lastStep'));
  await expect(lab.panel('caption')).toContainText('The game goes on');
  const held = await open('#/balls?moves=2&n=1&mine=4&theirs=7');
  await expect(held.panel('caption')).toContainText('even against odd: second player wins');
});

test('a bad move is refused beside its field, and the last scene stays', async ({ open }) => {
  const lab = await open('#/balls');
  await lab.enter('moves', '0, 1');
  await expect(lab.panel('form').getByRole('alert')).toContainText('from 1');
  await expect(lab.button('Take 2: win')).toBeVisible();
});

test('the perfect computer punishes a mistake, and undo takes it back', async ({ open }) => {
  const lab = await open('#/balls?scene=play&n=7&playbackRate=20');
  await expect(lab.panel('result')).toContainText('You stand to win');
  await take(lab, 1, 2);
  await expect(lab.panel('result')).toContainText('Computer stands to win');
  await expect(lab.panel('result').getByRole('row').last()).toHaveText(/You\s+1\s+mistake\s+Computer/);
  await lab.button('Undo').click();
  await expect(lab.panel('caption')).toContainText('The pile has 7 balls');
});

test('following the hints wins in the moves that were said to remain', async ({ open }) => {
  const lab = await open('#/balls?scene=play&playbackRate=20');
  await expect(lab.panel('result')).toContainText('8 moves remain');
  await expect(lab.panel('explain')).not.toContainText('f(15');
  for (let step = 2; step <= 8; step += 2) {
    await lab.button('Hint').click();
    const advice = await lab.panel('actions').getByText('to keep the win').textContent();
    await take(lab, Number(advice?.match(/\d+/)?.[0]), step);
  }
  await expect(lab.panel('result')).toContainText('You win!');
});

test('a game against the easy computer restores from its link', async ({ open, page }) => {
  const lab = await open('#/balls?scene=play&opponent=easy&starter=computer&n=40&seed=5&playbackRate=20');
  await take(lab, 1, 3);
  await take(lab, 2, 5);
  const [link, history] = [await lab.read('link'), await lab.panel('result').innerText()];
  await page.goto('about:blank');
  expect(await (await open(link)).panel('result').innerText()).toBe(history);
});

test('friends take turns by keyboard, and type a move where there are many', async ({ open, page }) => {
  const lab = await open('#/balls?scene=play&opponent=friend&moves=1-50&n=52&scoring=misere');
  await lab.button('Take 1').focus();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Enter');
  await expect(lab.panel('caption')).toContainText('First player takes 2');
  const box = lab.root.getByLabel('How many to take');
  await box.fill('51');
  await box.press('Enter');
  await expect(box).toHaveJSProperty('validationMessage', 'The moves that fit are 1–50.');
  await box.fill('５０');
  await box.press('Enter');
  await expect(lab.panel('result')).toContainText('First player wins!');
});

test('a link with an illegal move says which', async ({ open }) => {
  const lab = await open('#/balls?scene=play&takes=1,4');
  await expect(lab.root.getByRole('alert')).toContainText('Move 2 must be one of the moves');
});

test('the pattern gives the period, and any pile’s four states', async ({ open }) => {
  const lab = await open('#/balls?scene=period');
  expect(await lab.answer()).toEqual({ preperiod: 0, length: 8 });
  await lab.button('5 balls: loss').click();
  await expect(lab.panel('caption')).toContainText('With 5 balls, the second player wins');
  await expect(lab.panel('caption').locator('tbody td')).toHaveText([/loss/, /draw/, /draw/, /win/]);
  await lab.enter('moves', '1,7,88');
  await expect(lab.panel('result')).toContainText('every 368 balls');
  await expect(lab.panel('explain')).toContainText('all four states repeat every 4048');
});

test('with no period in reach the strip still shows', async ({ open }) => {
  const lab = await open('#/balls?scene=period&moves=31415,68584,99999&n=31415&scoring=last');
  await expect(lab.button('31,415 balls: win')).toBeVisible();
  await expect(lab.panel('result')).toContainText('No period yet');
  await lab.button('Search further').click();
  await expect(lab.root.getByRole('alert')).toContainText('no period in piles of up to 50,000,000');
});

test('the tree counts three searches, and opens and closes', async ({ open }) => {
  const lab = await open('#/balls?scene=tree&moves=1,2&n=6&expanded=none');
  await expect(lab.panel('result').locator('.visits b')).toHaveText(['33', '14', '12']);
  await lab.button('After 1: 5 left, draw').click();
  await expect(lab.button(/^After 1, 2: 3 left/)).toBeVisible();
  expect(await lab.read('link')).toContain('expanded=1');
  await lab.button(/^After 1: /).click();
  await expect(lab.button(/^After 1, 2: /)).toHaveCount(0);
});

test('the tree follows a line to its end by moving its root', async ({ open }) => {
  const lab = await open('#/balls?scene=tree&n=9&expanded=none');
  const after = (moves: number) => lab.button(new RegExp(`^After ${Array(moves).fill(1).join(', ')}: `));
  for (let moves = 1; moves < 9; moves++) await after(moves).click();
  await expect(after(9)).toHaveAccessibleName(/0 left, win/);
  await expect(lab.panel('caption')).toContainText('The tree after taking 1, 1, 1, 1.');
  await lab.button('Up one move').click();
  await expect(lab.panel('caption')).toContainText('The tree after taking 1, 1, 1.');
});

test('judge input is answered, and a pile leads to its game', async ({ open }) => {
  const lab = await open('#/balls?scene=judge&lang=zh');
  await lab.enter('input', '１、４、５\n\n10，11，12，13，15\n');
  await expect(lab.root.getByRole('group', { name: '输出' })).toHaveText('0 - 0 + +');
  await lab.enter('input', '1 4 5\n10 x');
  await expect(lab.root.getByRole('alert')).toContainText('第 2 行第 2 项');
  await lab.enter('input', '1 4 5\n10 11');
  await expect(lab.root.getByRole('group', { name: '输出' })).toHaveText('0 -');
  await lab.button('11 个球：负').click();
  await expect(lab.panel('result')).toContainText('后手必胜');
  await expect(lab.field('moves')).toHaveValue('1,4,5');
});

test('each scene hides the verdict until a guess is played out', async ({ open }) => {
  for (const scene of ['solve', 'play', 'period', 'tree', 'judge', 'code']) {
    const lab = await open(`#/balls?scene=${scene}&n=5&predict=true&playbackRate=20`);
    await expect(lab.panel('caption')).toContainText('With 5 balls and best play');
    await expect(lab.button(/^(Take|After|5 balls).*(win|draw|loss)$/)).toHaveCount(0);
    await expect(lab.panel('result')).toHaveCount(0);
    await lab.button('The second player wins').click();
    await expect(lab.panel('prediction').locator('.good'), scene).toBeVisible();
  }
});

test('the proof weighs each move of a cell, and any cell can be chosen', async ({ open }) => {
  const lab = await open('#/balls?scene=proof&n=7');
  await expect(lab.panel('caption')).toContainText('Taking 2 leaves you a loss, so this cell is a win');
  await lab.seek(2);
  await expect(lab.panel('caption')).toContainText('I take 2, and it is your move. That cell is a loss for you');
  await lab.button('5 balls, me even, you even: loss').click();
  await expect(lab.panel('result')).toContainText('max(−, −, −) = −');
  await lab.button(/^0 balls, me odd, you even/).click();
  await expect(lab.panel('caption')).toContainText(
    'No move fits, so the scoring decides. An odd count wins: this cell is a win',
  );
  const many = await open('#/balls?scene=proof&moves=1-100&n=10^18%2B50&scoring=last');
  await expect(many.panel('result')).toContainText('shows 6 of the 100 moves');
  // 10^18 is 100 modulo 101.
  await expect(many.panel('caption')).toContainText('Taking 49 leaves you a loss');
});

test('the proof hides its cell in predict mode', async ({ open }) => {
  const lab = await open('#/balls?scene=proof&n=5&predict=true&playbackRate=20');
  await expect(lab.panel('caption')).toContainText('What belongs in the cell');
  await expect(lab.panel('result')).toHaveCount(0);
  await lab.button('loss').click();
  await expect(lab.panel('prediction').locator('.good')).toBeVisible();
});

test('no tab gives the verdict away in predict mode', async ({ open, page }) => {
  const lab = await open('#/fox?predict=true');
  const tab = page.getByRole('link', { name: 'Ball Game' });
  for (const press of [() => tab.click(), () => tab.click(), () => lab.visit('code'), () => lab.visit('period')]) {
    await press();
    await lab.settled();
    await expect(lab.panel('caption')).toContainText('and best play on both sides, who wins?');
    await expect(lab.panel('result')).toHaveCount(0);
  }
});
