import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { WatchNode } from 'ring-lab';
import { limits } from '../../web/engine/handkerchief/limits.js';
import { sum } from './handkerchief-support.js';
import { assertClose, assertRefused, lab } from './support.js';

const { watch, exportPomdp } = lab.handkerchief;

/** The run lasts 4 seconds, and the critical reaction is 1. */
const args = {
  players: [3, 4].map((speed) => ({ name: '', speed, reaction: 1 })),
  runner: 1,
  rules: 'lap',
  gaps: [6, 6],
  seat: 2,
  tick: 0.5,
  horizon: 12,
  dropChance: 0.2,
  hintChance: 0.7,
  falseAlarm: 0.15,
  peekCost: 0.08,
  falseStartCost: 0.5,
  missCost: 1,
} as const;

/** Reads a .pomdp file, and gives what a policy earns in it. */
function earned(file: string, policy: WatchNode[], horizon: number) {
  const entries = [...file.matchAll(/^([TOR]): (.+) (\S+)$/gm)];
  const table = new Map(entries.map(([, kind, cells, number]) => [`${kind} ${cells.replaceAll(' :', '')}`, +number]));
  const at = (kind: string, action: string, cells: string) =>
    table.get(`${kind} ${action} ${cells}`) ?? table.get(`${kind} * ${cells}`) ?? 0;
  const states = /^states: (.+)$/m.exec(file)?.[1].split(' ') ?? [];
  const known = new Map<string, number>();
  function value(node: number | null, state: string, left: number): number {
    if (node === null || left === 0) return 0;
    const key = `${node} ${state} ${left}`;
    const { action, yes, no } = policy[node];
    if (!known.has(key)) {
      const moves = states.map((to) => ({ to, chance: at('T', action, `${state} ${to}`) })).filter((m) => m.chance);
      assertClose(sum(moves.map(({ chance }) => chance)), 1);
      const after = (to: string) =>
        at('O', action, `${to} yes`) * value(yes, to, left - 1) + at('O', action, `${to} no`) * value(no, to, left - 1);
      known.set(key, at('R', action, `${state} * *`) + sum(moves.map(({ to, chance }) => chance * after(to))));
    }
    return known.get(key) ?? 0;
  }
  return value(0, 'clear', horizon);
}

test('the policy earns the value in the exported model, and beats the simple ones', async () => {
  for (const game of [args, { ...args, tick: 0.1, horizon: 20 }]) {
    const { value, policy, neverPeekValue, firstHintValue } = await watch(game);
    const file = await exportPomdp(game);
    assertClose(earned(file, policy, game.horizon), value);
    const firstHint: WatchNode[] = [
      { action: 'wait', yes: 1, no: 0 },
      { action: 'chase', yes: null, no: null },
    ];
    assertClose(earned(file, firstHint, game.horizon), firstHintValue);
    assert.ok(value >= neverPeekValue && neverPeekValue > firstHintValue);
  }
});

test('free peeks catch every drop but one on the last tick', async () => {
  assertClose((await watch({ ...args, peekCost: 0 })).value, 1 - 0.8 ** 11);
});

test('ties count when ticks are rounded', async () => {
  // 2.1 / 0.3 is just above 7 in floating point, and 3 × 0.1 just above 0.3.
  assert.equal((await watch({ ...args, gaps: [3.15, 3.15], tick: 0.3 })).ages, 7);
  assert.equal((await watch({ ...args, gaps: [1.8, 1.8], tick: 0.1 })).catchableAges, 3);
  assert.equal((await watch({ ...args, dropDistance: 99 })).ages, 1);
});

test('arguments are checked, and the limits hold from both sides', async () => {
  for (const [field, value] of Object.entries({ seat: 1, tick: 0, horizon: 0, dropChance: 1.1, missCost: -1 })) {
    await assertRefused(watch({ ...args, [field]: value }), 'invalid_input', field);
  }
  assert.ok((await watch({ ...args, horizon: limits.horizon })).value > 0);
  await assertRefused(watch({ ...args, horizon: limits.horizon + 1 }), 'too_large', 'horizon');
  assert.equal((await watch({ ...args, tick: 4 / 10_000 })).ages, 10_000);
  await assertRefused(watch({ ...args, tick: 4 / 10_001 }), 'too_large', 'tick');
});
