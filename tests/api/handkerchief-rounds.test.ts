import assert from 'node:assert/strict';
import { test } from 'node:test';
import { limits } from '../../web/engine/handkerchief/limits.js';
import { ringOf, seatsFrom, sum } from './handkerchief-support.js';
import { assertClose, assertRefused, lab } from './support.js';

const { simulate, expected } = lab.handkerchief;
const everyRule = (['greedy', 'random'] as const).flatMap((policy) =>
  (['pass', 'again'] as const).map((onCatch) => ({ policy, onCatch })),
);

test('one seed gives the counts that tests/cpp/handkerchief/handkerchief_test.cpp gets natively', async () => {
  const players = [2, 2.5, 3, 3.5].map((speed) => ({ name: '', speed, reaction: 1 }));
  const game = { players, runner: 1, rules: 'lap', gaps: [1, 2, 3, 4] } as const;
  const { caught } = await simulate({ ...game, rounds: 1e6, seed: 42, policy: 'random', onCatch: 'again' });
  assert.deepEqual([...caught], [372803, 42768, 0, 0]);
});

test('the mean of many simulations is within five standard errors of expected', async () => {
  for (const rules of everyRule) {
    const args = { ...ringOf(6), reactionRange: { min: 0, max: 1.5 }, runner: 3, rounds: 5000, ...rules };
    const exact = await expected(args);
    const runs = await Promise.all(seatsFrom(1, 60).map((seed) => simulate({ ...args, seed })));
    for (const count of ['caught', 'ran'] as const) {
      exact[count].forEach((value, seat) => {
        const samples = runs.map((run) => run[count][seat]);
        const mean = sum(samples) / runs.length;
        const variance = sum(samples.map((sample) => (sample - mean) ** 2)) / (runs.length - 1);
        assertClose(mean, value, 5 * Math.sqrt(variance / runs.length) + 0.1);
      });
    }
  }
});

test('rounding does not compound over 10^12 rounds', async () => {
  // Under random drops and pass, the first runner's lead is (1 − 1/n)² rounds.
  const { ran } = await expected({ ...ringOf(200), rounds: 1e12, policy: 'random' });
  assertClose(ran[0], 1e12 / 200 + (199 / 200) ** 2, 1e-3);
  for (const rules of everyRule) {
    assertClose(sum((await expected({ ...ringOf(30), rounds: limits.expectedRounds, ...rules })).ran) / 1e15, 1, 1e-13);
  }
});

test('a runner who almost never escapes stays for the right time', async () => {
  const players = [1, 2].map((speed) => ({ name: '', speed, reaction: 1 }));
  const game = { players, runner: 1, rules: 'lap', reactionRange: { min: 0, max: 1 + 2 ** -27 } } as const;
  const slim = 2 ** -27 / (1 + 2 ** -27);
  const { ran } = await expected({ ...game, rounds: 1e12, onCatch: 'again' });
  assertClose(ran[1], (1e12 * slim) / (1 + slim) - slim / (1 + slim) ** 2, 1e-7);
});

test('the limits hold from both sides', async () => {
  assert.equal(sum((await simulate({ ...ringOf(limits.simulatePlayers), rounds: 1e5, policy: 'random' })).ran), 1e5);
  await assertRefused(simulate({ ...ringOf(limits.simulatePlayers + 1), rounds: 1 }), 'too_large', 'players');
  assertClose(sum((await expected({ ...ringOf(limits.expectedPlayers), rounds: 9 })).ran), 9);
  await assertRefused(expected({ ...ringOf(limits.expectedPlayers + 1), rounds: 1 }), 'too_large', 'players');
  await assertRefused(expected({ ...ringOf(3), rounds: limits.expectedRounds + 1 }), 'too_large', 'rounds');
  await assertRefused(simulate({ ...ringOf(3), rounds: limits.simulateRounds + 1 }), 'too_large', 'rounds');
  await assertRefused(simulate({ ...ringOf(3), rounds: 0 }), 'invalid_input', 'rounds');

  const stop = new AbortController();
  const options = { signal: stop.signal, onProgress: () => stop.abort('under way') };
  await assert.rejects(simulate({ ...ringOf(3), rounds: limits.simulateRounds }, options), /under way/);
});
