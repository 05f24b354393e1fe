import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { fromAttribute, LINK_LIMITS, readLink, toAttribute, writeLink } from '../../web/element/link.js';
import { LabError } from '../../web/engine/lab-error.js';

const seeded = { seed: 8, numRuns: 300 };
const name = fc.stringMatching(/^[a-z][a-zA-Z]{1,12}$/);

test('a link round-trips, also through a URL', () => {
  fc.assert(
    fc.property(fc.dictionary(name, fc.string({ unit: 'binary' })), (fields) => {
      const settings = { ...fields, puzzle: 'fox' };
      assert.deepEqual(readLink(writeLink(settings)), settings);
      assert.deepEqual(readLink(new URL(writeLink(settings), 'https://example.org/lab/').href), settings);
    }),
    seeded,
  );
});

test('a name round-trips through its attribute', () => {
  fc.assert(
    fc.property(name, (each) => fromAttribute(toAttribute(each)) === each),
    seeded,
  );
});

test('version 1 links keep their meaning, with or without the version', () => {
  const settings = { puzzle: 'balls', moves: '1,2,3', n: '15', step: '2' };
  assert.equal(writeLink(settings), '#/balls?moves=1,2,3&n=15&step=2&v=1');
  assert.deepEqual(readLink('#/balls?moves=1,2,3&n=15&step=2'), settings);
});

test('links as people type them', () => {
  const settings = { puzzle: 'fox', n: '41', firstHole: '3' };
  for (const link of [
    '#fox?n=41&firstHole=3',
    '#/fox/?n=41&first-hole=3',
    '#/fox?n=41&amp;firstHole=3',
    '#/fox？n＝41＆firstHole＝3',
    new URL('https://example.org/?from=chat#/fox？n＝41＆firstHole＝3').href,
  ]) {
    assert.deepEqual(readLink(link), settings, link);
  }
  assert.deepEqual(readLink(''), {});
  assert.deepEqual(readLink('https://example.org/lab/'), {});
});

test('a newer or overlong link is refused', () => {
  assert.throws(() => readLink('#/fox?v=2'), { code: 'invalid_input', field: 'link' });
  const longest = '#/fox?n='.padEnd(LINK_LIMITS.characters, '1');
  assert.equal(readLink(longest).puzzle, 'fox');
  assert.throws(() => readLink(`${longest}1`), { code: 'too_large', field: 'link' });
});

test('any text gives settings or a LabError', () => {
  const piece = fc.oneof(fc.constantFrom('#', '/', '?', '&', '=', '%', 'v', '%E4', '__proto__'), fc.string());
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      try {
        return Object.values(readLink(pieces.join(''))).every((text) => typeof text === 'string');
      } catch (error) {
        return error instanceof LabError;
      }
    }),
    seeded,
  );
});
