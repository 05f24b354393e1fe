// Driven from the registry, so that a new puzzle or scene is tested without a line being written here.
import { puzzles } from '../../../web/puzzles/index.js';
import { expect, test } from '../support.js';
import * as checks from './checks.js';

test.use({ reducedMotion: 'reduce', viewport: { width: 1024, height: 768 } });
test.describe.configure({ mode: 'parallel' });

for (const [puzzle, { load }] of Object.entries(puzzles)) {
  for (const [index, scene] of Object.keys((await load()).scenes).entries()) {
    test(`${puzzle} ${scene} plays, is translated and accessible, and fits`, async ({ open, page }) => {
      const lab = await open(`#/${puzzle}?scene=${scene}&step=1`);
      expect.soft(await checks.presentFaults(lab), 'Present').toEqual([]);
      await checks.unfoldAll(lab);
      if (await lab.root.locator('.picture').count()) await expect(lab.panel('table')).toBeVisible();
      const english = await checks.textsIn(lab);

      // Scenes share their colours, and axe is slow, so they take the two themes in turn.
      if (index % 2) await page.getByRole('button', { name: 'Dark theme' }).click();
      await page.getByRole('button', { name: '中文' }).click();
      await page.setViewportSize({ width: 360, height: 740 });
      expect.soft(await checks.accessibilityFaults(page), 'accessibility').toEqual([]);
      expect.soft(checks.textFaults(english, await checks.textsIn(lab)), 'text').toEqual([]);
      expect.soft(await checks.widthFaults(page), 'width').toEqual([]);
      expect.soft(await checks.predictFaults(lab), 'Predict').toEqual([]);
      expect.soft(await checks.exampleFaults(lab), 'examples').toEqual([]);
    });
  }
}
