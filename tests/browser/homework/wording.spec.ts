import { expect, test } from '../support.js';
import { follow, press } from './support.js';

test('a teacher asks for a speed in a textbook’s numbers and their own words, and the pupil gets just that', async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}#/homework?topic=pursuit&lang=en`);
  const card = page.locator('.questions > li').first();
  const use = (name: string) => card.getByRole('button', { name, exact: true }).click();
  await card.getByLabel('Ask for').selectOption({ label: 'B’s speed (behind, in a chase)' });
  await expect(card.locator('.prompt')).toContainText('What is B’s speed?');
  await use('Change numbers');
  await card.locator('[name=direction]').selectOption({ label: 'The same way' });
  await card.locator('[name=units]').selectOption({ label: 'Metres and minutes' });
  const numbers = { length: 400, lead: 0, k: 1, runnerSpeed: 250, time: 10 };
  for (const [name, value] of Object.entries(numbers)) await card.locator(`[name=${name}]`).fill(String(value));
  await use('Use these numbers');
  await expect(card.locator('.prompt')).toContainText('250 m/min');

  // These words ask for the slower one's speed, which is not what the lab was asking.
  const wordsFor = (minutes: number) =>
    `Bo does 290 m a minute on a 400 m track, and laps <b>Ann</b> in ${minutes} minutes. How fast is she?`;
  await use('Reword');
  await card.locator('textarea').fill(wordsFor(10));
  await card.getByLabel('A is called').fill('Ann');
  await card.getByLabel('Your answer to it').fill('250');
  await use('Use these words');
  await expect(card.getByRole('alert')).toContainText('marked against 290 m/min');
  await card.getByLabel('Ask for').selectOption({ label: 'A’s speed (ahead, in a chase)' });
  await expect(card.locator('.prompt')).toContainText('B runs at 290 m/min');
  await use('Reword');
  await card.getByLabel('Your answer to it').fill('250');
  await use('Use these words');
  await expect(card.locator('.prompt')).toHaveText(wordsFor(10));

  await use('Change numbers');
  await card.locator('[name=time]').fill('8');
  await use('Use these numbers');
  await expect(card.locator('.prompt')).toHaveText(wordsFor(8));
  await use('Swap');
  await expect(card.locator('.prompt')).not.toContainText('Ann');
  await press(page, 'Undo');
  await expect(card.locator('.prompt')).toHaveText(wordsFor(8));
  await page.locator('[name=count]').fill('9');
  await expect(page.locator('.questions > li')).toHaveCount(9);
  await expect(card.locator('.prompt')).toHaveText(wordsFor(8));

  await follow(page, 'Next: send it');
  await page.goto(`${await page.locator('[name=link]').inputValue()}&paper=2`);
  await page.locator('[name=name]').fill('Li');
  await press(page, 'Start');
  await expect(page.locator('.prompt')).toHaveText(wordsFor(8));
  await page.locator('[name=reply]').fill('240 m/min');
  await press(page, 'Check');
  await expect(page.locator('.verdict')).toContainText('Right');
  await expect(page.locator('.working')).toContainText('Ann’s speed: 290 − 50 = 240 m/min');
});
