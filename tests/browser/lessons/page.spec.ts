import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { test } from '../delivery.js';
import { presentFaults } from '../every-scene/checks.js';
import { dist, serveFolder } from '../server.js';
import { expect } from '../support.js';
import { Reader } from './reader.js';

test.use({ reducedMotion: 'reduce' });

test('a lesson keeps its card and replies through a reload, another language and Back', async ({ page, site }) => {
  await page.setViewportSize({ width: 640, height: 360 });
  await page.goto(`${site.url}#/learn/fox?lang=en`);
  const reader = new Reader(page);
  await reader.expectReady('guess');
  const hole = reader.figure.root.locator('.spot').first();
  await expect.poll(() => hole.evaluate((spot) => spot.clientWidth), 'on a phone on its side').toBeGreaterThan(24);
  await reader.next();
  await reader.expectReady('count');
  await reader.reply('7');
  await expect(reader.sequel).toContainText('simulation');
  await expect(page).toHaveURL(/card=2/);

  await page.getByRole('button', { name: '中文' }).click();
  await expect(reader.sequel).toContainText('模拟');
  await reader.next();
  await reader.expectReady('position');
  for (const id of ['count', 'guess']) {
    await page.goBack();
    await reader.expectReady(id);
  }
  await page.goForward();
  await reader.expectReady('count');

  await page.goto('about:blank');
  await page.goto(`${site.url}#/learn/fox?lang=en`);
  await expect(reader.sequel).toContainText('simulation');
});

test('a link opens its card, and a wrong one is no dead end', async ({ page, site }) => {
  const reader = new Reader(page);
  for (const [card, id] of [
    ['4', 'five'],
    ['period', 'period'],
    ['99', 'period'],
  ]) {
    await page.goto(`${site.url}#/learn/balls?lang=en&card=${card}`);
    await reader.expectReady(id);
  }
  await expect(page).toHaveURL(/card=12/);
  await page.goto(`${site.url}#/learn/chess`);
  await page.locator('.lessons').getByRole('link', { name: 'Drop the Handkerchief' }).click();
  await reader.expectReady('caught');
});

test('a press that comes before a card’s figure takes no step in the last card’s', async ({ page, site }) => {
  await page.goto(`${site.url}#/learn/fox?lang=en&card=recurrence`);
  const reader = new Reader(page);
  await reader.expectReady('recurrence');
  await reader.reveal();
  await page.goto(`${site.url}#/learn/fox?lang=en&card=guess`);
  await reader.expectReady('guess');
  await reader.story.evaluate(async (story) => {
    const turned = new Promise((resolve) => story.addEventListener('card', resolve));
    story.setAttribute('card', 'recurrence');
    await turned;
    story.dispatchEvent(new KeyboardEvent('keydown', { key: 'PageDown', bubbles: true }));
  });
  await expect(page).toHaveURL(/card=10/);
});

test('a move is chosen in the picture as well as under the question', async ({ page, site }) => {
  await page.goto(`${site.url}#/learn/balls?lang=en&card=five`);
  const reader = new Reader(page);
  await reader.expectReady('five');
  await reader.figure.root.getByRole('button', { name: 'Take 3' }).click();
  await expect(reader.question.getByRole('status')).toHaveText('');
  await reader.figure.root.getByRole('button', { name: 'Take 2' }).click();
  await expect(reader.question.locator('.choice.wrong')).toHaveCount(1);
});

test('a figure takes no taps or keys of its own until the question is settled', async ({ page, site }) => {
  await page.goto(`${site.url}#/learn/handkerchief?lang=en&card=choose`);
  const reader = new Reader(page);
  const { figure } = reader;
  await reader.expectReady('choose');
  await expect(figure.root.locator('.spot')).toHaveCount(0);
  await figure.root.locator('.lab').press('Home');
  expect(await figure.read('step')).toBe(await figure.read('lastStep'));
  await reader.reply('6');
  await expect(figure.root.locator('.spot')).toHaveCount(5);
});

test('no choice moves when one is marked', async ({ page, site }) => {
  await page.goto(`${site.url}#/learn/balls?lang=zh&card=table`);
  const reader = new Reader(page);
  await reader.expectReady('table');
  const widths = () => reader.question.locator('.choice').evaluateAll((all) => all.map((each) => each.clientWidth));
  const before = await widths();
  await reader.reply('same');
  await expect(reader.question.locator('.choice.wrong')).toHaveCount(1);
  expect(await widths()).toEqual(before);
});

test('a show of hands stays beside the answer, until the lesson starts over', async ({ page, site }) => {
  await page.goto(`${site.url}#/learn/track?lang=en&card=lap`);
  const reader = new Reader(page);
  await reader.expectReady('lap');
  await reader.question.getByRole('button', { name: 'Show of hands' }).click();
  const [half, lap] = ['Half a lap', 'One lap'].map((choice) => reader.question.getByLabel(`Hands for ${choice}`));
  await half.fill('１２人');
  await lap.fill('30');
  await reader.reveal();
  await page.reload();
  await expect(reader.question.locator('.polled', { has: page.locator('.right') }).locator('input')).toHaveValue('30');
  await expect(half).toHaveValue('12');

  await reader.story.getByRole('combobox').selectOption({ index: 9 });
  await reader.story.getByRole('button', { name: 'Start over' }).click();
  await reader.story.getByRole('combobox').selectOption({ index: 2 });
  await expect(reader.question.getByRole('button', { name: 'Show of hands' })).toBeVisible();
});

test('a prediction keeps its show of hands when the answer is shown, and all fits a projector', async ({
  open,
  page,
}) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  const lab = await open('#/handkerchief?scene=pursuit&predict=true');
  await lab.button('Show of hands').click();
  await lab.root.getByLabel('Hands for 300 to under 400 m').fill('7');
  await lab.root.locator('.prediction button').last().click();
  await expect(lab.root.locator('.polled', { hasText: '✓' }).locator('input')).toHaveValue('7');
  expect(await presentFaults(lab)).toEqual([]);
});

test('the last card leads into the lab, and Back returns to it', async ({ page, site }) => {
  await page.goto(`${site.url}#/learn/balls?lang=en&card=sandbox`);
  const reader = new Reader(page);
  await reader.card.getByRole('link', { name: 'Practise' }).click();
  await expect(reader.figure.panel('result')).toContainText('0 answered');
  await page.goBack();
  await reader.expectReady('sandbox');
});

test('a lesson works in the single file', async ({ page }) => {
  await page.goto(`${pathToFileURL(join(dist, 'ring-lab.html'))}#/learn/fox?lang=zh&card=jumps`);
  const reader = new Reader(page);
  await reader.expectReady('jumps');
  await reader.reveal();
  await expect(reader.sequel).toContainText(/774\D?011\D?304/);
});

test.describe(() => {
  test.use({ serviceWorkers: 'allow' });

  test('a lesson works offline after a visit to the front page', async ({ page, running }) => {
    test.slow();
    const server = await running(serveFolder());
    await page.goto(server.url);
    await expect(page.locator('footer')).toContainText('Ready offline');
    await server.stop();
    await page.goto(`${server.url}#/learn/handkerchief?lang=zh&card=allies`);
    await page.reload();
    const reader = new Reader(page);
    await reader.expectReady('allies');
    await reader.reveal();
    await expect(reader.sequel).toContainText('47%');
  });
});
