import assert from 'node:assert/strict';
import { test } from 'node:test';
import { LINES } from '../../web/puzzles/teaching/lines.js';
import { filesIn } from './files.js';

for (const [puzzle, listings] of Object.entries(LINES)) {
  const files = filesIn(`web/puzzles/${puzzle}/listings`, /\.(cpp|java|py)$/);
  for (const [name, lines] of Object.entries(listings)) {
    test(`every line that the ${name} trace names is marked once in each language`, () => {
      const sources = files.filter(({ path }) => path.toLowerCase().includes(`/${name}.`));
      assert.equal(sources.length, 3);
      for (const { path, text } of sources) {
        const marked = Array.from(text.matchAll(/\S +(?:\/\/|#) @(\w+)$/gm), ([, line]) => line);
        assert.deepEqual(marked.sort(), [...lines].sort(), path);
      }
    });
  }
}
