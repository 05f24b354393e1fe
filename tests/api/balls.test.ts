import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { LabError, type Scoring } from 'ring-lab';
import { limits } from '../../web/engine/balls/limits.js';
import { assertRefused, lab, seeded } from './support.js';

const { solve, period, judge } = lab.balls;
const range = (first: number, last: number) => Array.from({ length: last - first + 1 }, (_, i) => first + i);
const sign = (value: number) => '-0+'[value + 1];

/** The rules as stated, by pile and by 2 × mine + theirs. */
function plainTable(moves: number[], scoring: Scoring, n: number): number[][] {
  const table: number[][] = [];
  for (let pile = 0; pile <= n; pile++) {
    table[pile] = [0, 1, 2, 3].map((hands) => {
      const [mine, theirs] = [hands >> 1, hands & 1];
      const values = moves.filter((m) => m <= pile).map((m) => 0 - table[pile - m][2 * theirs + ((mine + m) % 2)]);
      const stuck = { odd: mine - theirs, even: theirs - mine, last: -1, misere: 1 }[scoring];
      return values.length ? Math.max(...values) : stuck;
    });
  }
  return table;
}

const scoring = fc.constantFrom<Scoring>('odd', 'even', 'last', 'misere');
const movesUpTo = (max: number) => fc.array(fc.integer({ min: 1, max }), { minLength: 1, maxLength: 6 });

/** Three moves whose period under `last` is out of reach. */
const unperiodic = { moves: [31_415, 68_584, 99_999], scoring: 'last' } as const;

test('solve agrees with the plain table, with short and long moves', () =>
  fc.assert(
    fc.asyncProperty(
      fc.record({ moves: fc.oneof(movesUpTo(20), movesUpTo(200)), scoring, n: fc.nat(900) }),
      fc.nat(9),
      fc.nat(9),
      async (game, mine, theirs) => {
        const table = plainTable(game.moves, game.scoring, game.n);
        const legal = range(1, game.n).filter((take) => game.moves.includes(take));
        assert.deepEqual(await solve({ ...game, mine, theirs }), {
          verdict: sign(table[game.n][2 * (mine % 2) + (theirs % 2)]),
          options: legal.map((take) => ({
            take,
            verdict: sign(-table[game.n - take][2 * (theirs % 2) + ((mine + take) % 2)]),
          })),
        });
      },
    ),
    seeded,
  ));

test('a huge pile has the verdict of the small one that the period names, and of its best option', () =>
  fc.assert(
    fc.asyncProperty(fc.record({ moves: movesUpTo(12), scoring }), fc.bigInt(1000n, limits.pile), async (game, n) => {
      const { preperiod, length } = await period(game);
      const small = preperiod + Number((n - BigInt(preperiod)) % BigInt(length));
      const { verdict, options } = await solve({ ...game, n });
      assert.equal(verdict, sign(plainTable(game.moves, game.scoring, small)[small][0]));
      assert.equal(verdict, sign(Math.max(...options.map((option) => '-0+'.indexOf(option.verdict) - 1))));
    }),
    seeded,
  ));

test('20,000 moves of up to 100,000 solve a pile of 10^1000', async () => {
  // With moves a to b, the player to move takes the last ball unless n mod (a + b) < a.
  const game = { moves: range(80_001, 100_000), scoring: 'last' } as const;
  assert.deepEqual(await period(game), { preperiod: 0, length: 180_001 });
  const lastLoss = limits.pile - 180_001n - (limits.pile % 180_001n) + 80_000n;
  assert.equal((await solve({ ...game, n: lastLoss })).verdict, '-');
  const { options } = await solve({ ...game, n: lastLoss + 90_000n });
  assert.deepEqual(
    options.filter(({ verdict }) => verdict === '+').map(({ take }) => take),
    range(90_000, 100_000),
  );
});

test('with no period in reach, piles up to the table limit solve and larger ones are refused', async () => {
  const fractions: number[] = [];
  const atLimit = await solve({ ...unperiodic, n: 50_000_000 }, { onProgress: (each) => fractions.push(each) });
  assert.equal(atLimit.options.length, 3);
  assert.ok(fractions.length > 1 && fractions.every((each, i) => each >= (fractions[i - 1] ?? 0) && each <= 1));
  await assertRefused(solve({ ...unperiodic, n: 50_000_001 }), 'too_large', 'n');
  await assertRefused(period(unperiodic), 'too_large', 'moves');
  await assertRefused(judge({ input: `${unperiodic.moves}\n5 ${10n ** 30n}`, scoring: 'last' }), 'too_large', 'input');
});

test('many moves lower the table limit', async () => {
  // Scattered moves, whose period is far out of reach.
  const moves = [...new Set(range(1, 20_000).map((i) => 1 + ((i * i * 7919 + i ** 3) % 100_003)))];
  const limit = Math.floor(2e11 / moves.length);
  const message = new RegExp(`at most ${limit.toLocaleString('en')}`);
  await assert.rejects(solve({ moves, scoring: 'last', n: limit + 1 }), { code: 'too_large', field: 'n', message });
  assert.equal((await solve({ moves, scoring: 'last', n: limit })).options.length, moves.length);
});

test('a search for a period can be aborted', async () => {
  const controller = new AbortController();
  const search = period(unperiodic, { signal: controller.signal, onProgress: () => controller.abort('enough') });
  await assert.rejects(search, (reason) => reason === 'enough');
  assert.equal((await solve({ moves: [1, 2, 3], n: 5 })).verdict, '-');
});

test('limits on arguments hold from both sides', async () => {
  assert.deepEqual(await solve({ moves: [limits.take], n: 0 }), { verdict: '0', options: [] });
  await assertRefused(solve({ moves: [limits.take + 1], n: 0 }), 'too_large', 'moves');
  assert.equal((await solve({ moves: range(1, limits.moves), n: 3 })).options.length, 3);
  await assertRefused(solve({ moves: range(0, limits.moves), n: 3 }), 'too_large', 'moves');
  assert.equal((await solve({ moves: [2], n: limits.pile, mine: limits.pile - 1n })).verdict, '+');
  await assertRefused(solve({ moves: [2], n: limits.pile + 1n }), 'too_large', 'n');
  assert.equal((await judge({ input: `1\n${'2 '.repeat(limits.judgePiles)}` })).length, 2 * limits.judgePiles - 1);
  await assertRefused(judge({ input: `1\n${'2 '.repeat(limits.judgePiles + 1)}` }), 'too_large', 'input');
  assert.equal(await judge({ input: '1\n1'.padEnd(limits.judgeCharacters) }), '+');
  await assertRefused(judge({ input: '1\n1'.padEnd(limits.judgeCharacters + 1) }), 'too_large', 'input');
});

test('bad arguments are refused by name', async () => {
  const bad = { moves: [[], [0], [1.5], 3], n: [-1, 0.5, '1e3', undefined], scoring: ['most'], theirs: [-1], m: [1] };
  for (const [field, values] of Object.entries(bad)) {
    for (const value of values)
      await assertRefused(solve({ moves: [1], n: 5, [field]: value }), 'invalid_input', field);
  }
});

test('judge reads input as people type and save it', async () => {
  for (const input of [
    '3 1 2 2\n5 0 1',
    '\ufeff\r\n1\t2\t3\t\r\n,,,\r\n5\u00a00\u30001\r\n\r\n',
    '１、２、３。\r５，０，１。',
    '"1";"2";"3"\n"5.0";"0";"01"',
  ]) {
    assert.equal(await judge({ input }), '- 0 +', input);
  }
  assert.equal(await judge({ input: '1 2 3\n1,005' }), '+ -', 'a comma always separates');
  assert.equal(await judge({ input: `1 2 3\n4 ${10n ** 999n + 1n}`, scoring: 'last' }), '- +');
});

test('judge takes the number forms and ranges of any field', async () => {
  const plain = await judge({ input: `1 2 3\n3 4 5 100 1000 ${2n ** 64n - 1n} ${10n ** 18n + 1n}` });
  assert.equal(await judge({ input: '1-3\n3..5 10² 1e3 2^64-1 10^18+1' }), plain);
  assert.equal(await judge({ input: '1 到 3\n3 - 5, 10^2, 1×10^3, 2^64-1, 10**18+1' }), plain);
  assert.equal((await judge({ input: `1\n1-${limits.judgePiles}` })).length, 2 * limits.judgePiles - 1);
  await assertRefused(judge({ input: `1\n0-${limits.judgePiles}` }), 'too_large', 'input');
  await assertRefused(judge({ input: '1\n1-10^18' }), 'too_large', 'input');
  await assert.rejects(judge({ input: '1\n2 5-3' }), { message: /^Item 2 on line 2: The range “5-3” runs backwards/ });
});

test('judge names the line and the item at fault', async () => {
  for (const input of ['', '1 2 3', '1\n2\n3', '0\n1', '1\n-1', '1\n2.5', '1\n1.000', '3-1\n4', '0-2\n4', '1\n1e-1']) {
    await assertRefused(judge({ input }), 'invalid_input', 'input');
  }
  await assert.rejects(judge({ input: '\n1 2\n\n3 x' }), { message: /^Item 2 on line 4 must be .*“x”/ });
});

test('any JSON argument gives a result or a LabError', () => {
  const value = fc.oneof(fc.jsonValue(), fc.nat(50), movesUpTo(9), scoring);
  const args = fc.dictionary(fc.constantFrom('moves', 'n', 'scoring', 'mine', 'input'), value);
  return fc.assert(
    fc.asyncProperty(fc.constantFrom(solve, period, judge), fc.oneof(args, fc.jsonValue()), async (call, given) => {
      await call(given as never).catch((error) => assert.ok(error instanceof LabError && error.code !== 'internal'));
    }),
    seeded,
  );
});
