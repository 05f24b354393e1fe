import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { readHops } from '../../web/puzzles/fox/chase/hops.js';
import { guardEnds, joinScrambled, lettersOf, splitScrambled } from '../../web/puzzles/fox/cipher/letters.js';
import { randomSeat } from '../../web/puzzles/fox/draw/lots.js';
import { closingStepField, huntFields } from '../../web/puzzles/fox/shared/fields.js';
import { stepField } from '../../web/puzzles/fox/shared/plain-fields.js';

const fields = huntFields('41', '3');

test('a step is one number or a list', () => {
  const read = (typed: string) => fields.m.read(typed, 'm');
  assert.deepEqual(read('２，５、3'), [2n, 5n, 3n]);
  assert.deepEqual(read('1,000,000'), [1_000_000n]);
  assert.deepEqual(read('2^64-1'), [2n ** 64n - 1n]);
  assert.throws(() => read(''), { field: 'm' });
});

test('a step that could be thousands or a list is refused, and both ways to say it are taken', () => {
  const read = (typed: string) => fields.m.read(typed, 'm');
  for (const typed of ['12,345', '１２，３４５。', '1,234,567']) {
    assert.throws(() => read(typed), { field: 'm', message: /one step or several/ }, typed);
  }
  assert.deepEqual(read('12345'), [12_345n]);
  for (const typed of ['12, 345', '12、345', '[12,345]']) {
    assert.deepEqual(read(typed), [12n, 345n], typed);
    assert.deepEqual(fields.foxes.read(`m=${typed}`, 'foxes'), [{ m: [12n, 345n] }], typed);
  }
  assert.throws(() => fields.foxes.read('m=12,345 start=2', 'foxes'), { field: 'foxes' });
});

test('a step in t or n is a formula where holes close, and is refused elsewhere', () => {
  const read = (typed: string) => closingStepField('3').read(typed, 'm');
  assert.deepEqual(read('２×T²'), { formula: '2*t^2' });
  assert.deepEqual(read('prime（t）'), { formula: 'prime(t)' });
  assert.deepEqual(read('10^3, 2'), [1000n, 2n]);
  assert.throws(() => fields.m.read('2^t', 'm'), { field: 'm', message: /only where holes close/ });
});

test('a step that changes, written another way, is told how and where to write it', () => {
  const read = (typed: string) => closingStepField('3').read(typed, 'm');
  assert.throws(() => read('1,2,3…'), { field: 'm', message: /formula of the turn/ });
  for (const formula of ['i', '2i+1', 'k+1', 'm+1']) assert.deepEqual(read(formula), { formula });
  assert.deepEqual(read('1e3'), [1000n]);
  const fixed = (typed: string) => stepField('3').read(typed, 'm');
  for (const typed of ['t+1', '2,5', '2、5、3']) assert.throws(() => fixed(typed), { message: /step that changes/ });
  for (const typed of ['3,000', '3 x 10^3', '3e3']) assert.equal(fixed(typed), 3000n);
});

test('foxes are read from settings or from JSON', () => {
  const read = (typed: string) => fields.foxes.read(typed, 'foxes');
  const two = [{ m: [4n] }, { m: [3n, 2n], start: 10n, direction: 'ccw' }];
  assert.deepEqual(read('4；m = 3, 2, start=10 Direction=CCW;'), two);
  assert.deepEqual(read('[{"m":4}, {"m":[3,2],"start":10,"direction":"ccw"}]'), two);
  assert.deepEqual(read(' '), []);
  for (const bad of ['m=2 speed=3', 'm=2 m=3', 'fast', 'm=2 direction=up', 'constructor=1', 'start=']) {
    assert.throws(() => read(bad), { code: 'invalid_input', field: 'foxes' }, bad);
  }
});

test('hops share the chance equally unless each has its own', () => {
  const hops = (left: number) => [
    { by: -1n, chance: left },
    { by: 2n, chance: 1 - left },
  ];
  assert.deepEqual(readHops('-1, 2', 'hops'), hops(0.5));
  assert.deepEqual(readHops('−1： 25%，+2:3/4', 'hops'), hops(0.25));
  assert.deepEqual(readHops('[{"by": -1, "chance": 0.25}, {"by": 2, "chance": 0.75}]', 'hops'), hops(0.25));
  for (const bad of ['', '1:50%, 2', '1:2:3', '0.5'])
    assert.throws(() => readHops(bad, 'hops'), { field: 'hops' }, bad);
});

test('a random seat has no modulo bias', () => {
  const seatFrom = (n: number, ...words: number[]) => randomSeat(n, () => words.shift() ?? assert.fail('no word left'));
  // 2^32 = 10 × 429,496,729 + 6, so the last six words must be drawn again.
  assert.equal(seatFrom(10, 2 ** 32 - 7), 10);
  assert.equal(seatFrom(10, 2 ** 32 - 6, 2 ** 32 - 1, 12), 3);
  assert.equal(seatFrom(8, 2 ** 32 - 1), 8);
  assert.deepEqual(new Set(Array.from({ length: 500 }, () => randomSeat(3))), new Set([1, 2, 3]));
});

test('characters stay whole', () => {
  const letters = ['👨‍👩‍👧', '🇫🇷', 'e\u0301', '𠮷', '\r\n', '👍🏽'];
  assert.deepEqual(lettersOf(letters.join('')), letters);
  assert.equal(joinScrambled(letters), letters.join(''));
});

test('scrambled text that is trimmed keeps the spaces at its ends', () => {
  for (const text of [' a ', '\na', 'a\u3000', ' ']) {
    assert.equal(splitScrambled(guardEnds(joinScrambled(lettersOf(text))).trim()).join(''), text);
  }
});

test('any order of characters can be split again, even those that fuse when they meet', () => {
  const awkward = [...'a 狐\r\n\u0301\u200d\u2060\ufe0f\u1100\u1161\u11a8가\u0600क\u094d🇫🇷👩🏽', '\ud83d', '\ude00'];
  const shuffled = fc
    .array(fc.constantFrom(...awkward), { maxLength: 14 })
    .map((parts) => lettersOf(parts.join('')))
    .chain((letters) => fc.shuffledSubarray(letters, { minLength: letters.length }));
  const survives = (letters: string[]) => {
    const scrambled = joinScrambled(letters);
    for (const text of [scrambled, guardEnds(scrambled)]) assert.deepEqual(splitScrambled(text), letters);
  };
  fc.assert(fc.property(shuffled, survives), { seed: 4, numRuns: 3000 });
});
