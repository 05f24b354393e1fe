import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { LabError } from '../../web/engine/lab-error.js';
import { readInteger, readIntegers, readReal, TYPED_LIMITS, tidy } from '../../web/engine/text/numbers.js';
import { readReals } from '../../web/engine/text/reals.js';

const seeded = { seed: 3, numRuns: 500 };
type Reader = (text: string, field: string) => unknown;

function assertReads(read: Reader, expected: unknown, texts: string[]) {
  for (const text of texts) assert.deepEqual(read(text, 'n'), expected, text);
}

function assertRefuses(read: Reader, texts: string[], code = 'invalid_input') {
  for (const text of texts) assert.throws(() => read(text, 'n'), { code, field: 'n' }, text);
}

test('tidy leaves plain digits, punctuation and line ends', () => {
  assert.equal(tidy('\ufeff１、２，３\u00a0４。５\r\n−６\u200b\r７ '), '1,2,3 4.5\n-6\n7');
});

test('a refusal quotes the start of a long text in whole characters', () => {
  assert.throws(() => readInteger(`x${'🦊'.repeat(40)}`, 'n'), { message: /^“x(🦊){29}…”/u });
});

test('an integer reads exactly, however it is written', () => {
  const million = [
    '1,000,000',
    '1 000 000',
    '１，０００，０００。',
    '1e6',
    '1.0E+06',
    '10^6',
    '10**6',
    '10⁶',
    '1×10^6',
  ];
  assertReads(readInteger, 1_000_000n, million);
  assertReads(readInteger, 2n ** 64n - 1n, ['2^64-1', '2^64 − 1', '18446744073709551615']);
  assertReads(readInteger, -12n, ['-12', '－１２', '-1.2e1']);
  assertRefuses(readInteger, [
    '',
    ' ',
    '2.5',
    '1.000',
    '1,00',
    '1 2',
    '1e-1',
    '0x10',
    '12abc',
    '1½',
    '--1',
    '①②',
    '1₂',
  ]);
});

test('a real number reads with a point, a comma, a percent sign or a slash', () => {
  assertReads(readReal, 0.25, ['0.25', '.25', '0,25', '０。２５', '25%', '1/4', '2.5e-1', '0,250']);
  assertRefuses(readReal, ['', '1,250', '1.2.3', '1/0', '1e999', 'NaN', '1 2', '1½', '10^400']);
});

test('lists take any separator, and ranges', () => {
  assertReads(
    readIntegers,
    [1n, 3n, 4n, 5n],
    ['1,3,4,5', '1、3～5。', '[1; 3..5]', '1\r\n3 - 5', '１，３到５', '1 3–5'],
  );
  assertRefuses(readIntegers, ['1,000', '5-3', '1-2-3', '1 x']);
  assertReads(readReals, [1.5, 2], ['1.5, 2', '1,5; 2', '1.5、2']);
  assertRefuses(readReals, ['1,5 2,5']);
});

test('dots that stand for a pattern are refused, not dropped or taken for a range', () => {
  assertRefuses(readIntegers, [
    '1,2,3…',
    '1、2、3……',
    '1, 2, 3, ...',
    '1,2,3。。。',
    '1,2,…,9',
    '1,3,5…11',
    '2 4 8...64',
  ]);
  assertRefuses(readReals, ['1.5, 2, …']);
  assertReads(readIntegers, [1n, 2n, 3n, 4n, 5n], ['1…5', '1,2,3...5', '1,2,3,4,5.']);
});

test('limits hold from both sides', () => {
  const { digits, listItems } = TYPED_LIMITS;
  assertReads(readInteger, 10n ** BigInt(digits - 1), [`1e${digits - 1}`, '1'.padEnd(digits, '0')]);
  assertRefuses(readInteger, [`1e${digits}`, '1'.padEnd(digits + 1, '0'), '9^99999999999'], 'too_large');
  assert.equal(readIntegers(`1-${listItems}`, 'n').length, listItems);
  assertRefuses(readIntegers, [`0-${listItems}`, '1-1e18'], 'too_large');
});

test('numbers survive being written', () => {
  fc.assert(
    fc.property(fc.bigInt(), fc.double({ noNaN: true, noDefaultInfinity: true }), (integer, real) => {
      assertReads(readInteger, integer, [String(integer), integer.toLocaleString('en'), integer.toLocaleString('fr')]);
      assert.ok(readReal(String(real), 'n') === real);
    }),
    seeded,
  );
});

test('any text gives finite numbers or a LabError', () => {
  const text = fc.string({ unit: fc.constantFrom(...'0019 ,.;-+^e*/%~[]\n²½、'), maxLength: 9 });
  fc.assert(
    fc.property(fc.constantFrom<Reader>(readInteger, readIntegers, readReal, readReals), text, (read, given) => {
      try {
        return [read(given, 'n')].flat().every((each) => typeof each === 'bigint' || Number.isFinite(each));
      } catch (error) {
        return error instanceof LabError;
      }
    }),
    seeded,
  );
});
