// What changes the answer is in view.
import { expect, test } from '../support.js';

test('a folded setting that came along stands beside the answer, and beside the refusal that it causes', async ({
  open,
}) => {
  const lab = await open('#/fox?scene=search&n=10&m=1&growth=1');
  await lab.visit('hunt');
  await lab.enter('n', '41');
  await lab.enter('m', '3');
  expect(await lab.answer()).toBe(11n);
  await lab.button('Reset Growth per turn: 1').click();
  expect(await lab.answer()).toBe(31n);
  await expect(lab.panel('in-force')).toHaveCount(0);

  await lab.button('Undo').click();
  await lab.enter('n', '10^18');
  await lab.enter('m', '2');
  await expect(lab.root.getByRole('alert')).toContainText('because of “Growth per turn: 1”');
  await lab.root.getByRole('alert').getByRole('button', { name: 'Reset' }).click();
  expect(await lab.answer()).toBe(2n * (10n ** 18n - 2n ** 59n) + 1n);
});

test('a folded setting that an edit has put out of range is marked beside the answer', async ({ open }) => {
  const lab = await open('#/fox?n=10&m=3&start=9&growth=1');
  await lab.enter('n', '5');
  await expect(lab.panel('in-force').locator('.refused')).toHaveText(/^Start counting at hole: 9/);
});
