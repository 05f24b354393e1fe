// The pupil's page on a phone that is shared, or set to large text.
import { expect, test } from '../support.js';
import { everyKind, known, linkOf, press } from './support.js';

test.use({ viewport: { width: 360, height: 740 } });

test('on a shared phone each pupil gets their own paper, with their name on it', async ({ page, site }) => {
  const [owner, reply] = [page.locator('.owner b'), page.locator('[name=reply]')];
  await page.goto(site.url + linkOf('/do', known, '&name=王芳'));
  await press(page, 'Start');
  await reply.fill('3 1');
  await page.goto(site.url + linkOf('/do', known, '&name=李雷'));
  await expect(page.locator('[name=name]')).toHaveValue('李雷');
  await press(page, 'Start');
  await expect(owner).toHaveText('李雷');
  await expect(reply).toHaveValue('');
  await press(page, 'Not you?');
  await page.locator('[name=name]').fill('王芳');
  await press(page, 'Start');
  await expect(page.getByRole('alert')).toContainText('add your number');
  await press(page, 'Carry on as 王芳');
  await page.reload();
  await expect(owner).toHaveText('王芳');
  await expect(reply).toHaveValue('3 1');
});

test('on a short screen the buttons cover neither the reply nor what is wrong with it', async ({ page, site }) => {
  await page.setViewportSize({ width: 360, height: 560 });
  await page.goto(site.url + linkOf('/do', known, '&name=王芳'));
  await press(page, 'Start');
  await page.locator('form .primary').dispatchEvent('click');
  for (const part of [page.locator('form').getByRole('alert'), page.locator('[name=reply]')]) {
    await expect(part).toBeInViewport({ ratio: 1 });
    const buttons = await page.locator('.actions').boundingBox();
    expect(await part.evaluate((node) => node.getBoundingClientRect().bottom)).toBeLessThanOrEqual(buttons?.y ?? 0);
  }
});

// A browser enlarges the whole page, which narrows it. A chat app enlarges the text alone.
for (const [lang, width, fontSize] of [
  ['en', 360, 32],
  ['zh', 180, 16],
] as const) {
  test(`with text twice as large no screen scrolls sideways, in ${lang}`, async ({ page, site }) => {
    await page.setViewportSize({ width, height: 740 });
    const set = everyKind('hard', 16);
    const expectToFit = async () => expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    const eachQuestion = async () => {
      for (let index = 0; index < set.recipe.count; index++) {
        await page.locator('.tabs button').nth(index).dispatchEvent('click');
        await expectToFit();
      }
    };
    await page.goto(site.url + linkOf('/do', set, `&name=Wolfeschlegelsteinhausen&lang=${lang}`));
    await page.addStyleTag({ content: `html:root { font-size: ${fontSize}px }` });
    await page.locator('[name=name]').waitFor();
    await expectToFit();
    await page.locator('.pupil .primary').click();
    await eachQuestion();
    await page.locator('.actions button').first().click();
    await expectToFit();
    await page.locator('.pupil > .primary').click();
    await page.locator('.score').waitFor();
    await expectToFit();
    await eachQuestion();
  });
}
