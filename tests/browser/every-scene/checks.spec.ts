// Each check is shown a page that has been spoilt on purpose, and must say so.
import { expect, test } from '../support.js';
import * as checks from './checks.js';

test.use({ reducedMotion: 'reduce' });

test('the text check finds English in Chinese, a missing value and a wrong plural', () => {
  const english = ['Next step', 'Hole undefined', 'After 1 rounds', 'After 21 rounds', 'n = 5'];
  expect(checks.textFaults(english, ['Next step', 'n = 5'])).toEqual(english.slice(0, 3));
});

test('the page checks find a nameless button, a wide panel, a leak, a cut chart and a refusal', async ({
  open,
  page,
}) => {
  const lab = await open('#/handkerchief?scene=rounds');
  await lab.root.evaluate(({ shadowRoot }) => {
    const spoilt = `<div class="section result" style="width:2000px"><button></button> An answer</div><p role="alert">No</p>
      <style>.chart .plot { margin-top: 900px }</style>`;
    shadowRoot?.append(document.createRange().createContextualFragment(spoilt));
  });
  expect(await checks.textsIn(lab)).toContain('An answer');
  expect(await checks.accessibilityFaults(page)).toContainEqual(expect.stringContaining('button-name'));
  expect(await checks.widthFaults(page)).toHaveLength(1);
  expect(await checks.predictFaults(lab)).toEqual(['result']);
  expect(await checks.presentFaults(lab)).toContainEqual(expect.stringContaining('loses'));
  expect(await checks.exampleFaults(lab)).toContain('example 0 is refused: No');
});
