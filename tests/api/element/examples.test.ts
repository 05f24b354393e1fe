// Every example of every scene opens, and a step looks the same when stepped to, sought, and opened from its link.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { recordedDrawing } from '../../unit/canvas.js';
import { element, Tab } from './tab.js';

const STEP = 3;

/** The caption, and all that is drawn. */
function onShow({ session: { player, solved } }: Tab): string {
  assert.ok(player.shown && solved);
  const { frame } = player.shown;
  const [width, height] = [600, solved.run.height?.(600) ?? 600];
  assert.ok(frame.caption.en && frame.caption.zh);
  return frame.caption.en + (height > 0 ? recordedDrawing(width, height, (surface) => frame.draw(surface, 1)) : '');
}

async function checkExample(link: string, example: number): Promise<void> {
  const tab = await Tab.open(link);
  const { session } = tab;
  await tab.example(example);
  session.pause();
  assert.equal(session.error, undefined);
  const lastStep = session.solved?.run.lastStep ?? 0;
  const step = Math.min(STEP, lastStep);
  for (let each = 0; each <= step; each++) await session.seek(each);
  const [stepped, shared] = [onShow(tab), session.link];
  if (lastStep > 0) {
    await session.seek(step === lastStep ? 0 : lastStep);
    assert.ok(onShow(tab) !== stepped, `${shared} looks the same at another step`);
    await session.seek(step);
    assert.ok(onShow(tab) === stepped, `${shared} differs when sought`);
  }
  const opened = await Tab.open(shared);
  assert.ok(onShow(opened) === stepped, `${shared} differs when opened`);
  for (const each of [tab, opened]) each.session.stop();
}

for (const [puzzle, { load }] of Object.entries(element.puzzles)) {
  for (const scene of Object.keys((await load()).scenes)) {
    test(`the examples of ${puzzle} ${scene}`, async () => {
      const link = `#/${puzzle}?scene=${scene}`;
      const { choice, params } = await Tab.open(link);
      const examples = element.examplesFor(choice.scene, params);
      assert.ok(examples.length > 0);
      for (const example of examples.keys()) await checkExample(link, example);
    });
  }
}

test('a recording tells apart drawings that differ in a point, a colour or a word', () => {
  const drawn = (x: number, fill: string, word: string) =>
    recordedDrawing(100, 100, (surface) => {
      surface.disc({ x, y: 5 }, 3, { fill });
      surface.text(word, { x: 1, y: 1 });
    });
  const drawings = [drawn(1, 'good', 'a'), drawn(2, 'good', 'a'), drawn(1, 'bad', 'a'), drawn(1, 'good', 'b')];
  assert.equal(new Set([...drawings, drawn(1, 'good', 'a')]).size, drawings.length);
});
