import assert from 'node:assert/strict';
import { test } from 'node:test';
import { limits } from '../../web/engine/handkerchief/limits.js';
import { ringOf } from './handkerchief-support.js';
import { assertClose, assertRefused, lab } from './support.js';

const { analyze } = lab.handkerchief;
const pair = {
  players: [
    { name: 'A', speed: 2.5, reaction: 1 },
    { name: 'B', speed: 3, reaction: 0.8 },
  ],
  runner: 1,
  rules: 'lap',
  gaps: [6, 6],
} as const;

test('a tie is a catch, though rounding puts the critical reaction just below it', async () => {
  const { targets, best } = await analyze(pair);
  assert.ok(targets[0].criticalReaction < 0.8);
  assert.deepEqual([targets[0].escapes, best], [false, []]);
  assertClose(targets[0].escapeChance, 0.8);
  assert.equal((await analyze({ ...pair, reactionRange: { min: 0.8, max: 0.8 } })).targets[0].escapeChance, 0);
});

test('the least drop and speed make escape certain', async () => {
  for (const reactionRange of [undefined, { spread: 0 }]) {
    const [{ leastDropDistance, leastSpeed }] = (await analyze({ ...pair, reactionRange })).targets;
    assertClose(leastDropDistance ?? -1, reactionRange ? 0 : 0.75, 1e-7);
    const players = [{ ...pair.players[0], speed: leastSpeed ?? -1 }, pair.players[1]];
    for (const change of [{ dropDistance: leastDropDistance ?? -1 }, { players }]) {
      assert.equal((await analyze({ ...pair, reactionRange, ...change })).targets[0].escapeChance, 1);
    }
  }
});

test('a shortcut serves under opposite and not under lap', async () => {
  const shortcuts = [{ from: 2, to: 1, length: 1.5 }];
  assert.equal((await analyze({ ...pair, shortcuts })).targets[0].chaseDistance, 12);
  assert.equal((await analyze({ ...pair, shortcuts, rules: 'opposite' })).targets[0].chaseDistance, 1.5);
});

test('the extreme reals give finite results', async () => {
  const { smallestReal, largestReal } = limits;
  for (const speed of [smallestReal, largestReal]) {
    for (const gap of [smallestReal, largestReal]) {
      const players = pair.players.map((player) => ({ ...player, speed, reaction: 0 }));
      const [target] = (await analyze({ ...pair, players, gaps: [gap, gap], reactionRange: { spread: 0 } })).targets;
      assert.ok(Object.values(target).every((value) => typeof value !== 'number' || Number.isFinite(value)));
      assert.equal(target.escapeChance, 0);
    }
  }
});

test('bad games are refused by field', async () => {
  const faults = {
    players: [[pair.players[0]], [pair.players[0], { speed: 0, reaction: 1 }], [pair.players[0], { speed: 1 }]],
    runner: [0, 3, 1.5, undefined],
    rules: [undefined, 'Lap'],
    reactionRange: [{}, { min: 2, max: 1 }, { min: 1 }, { min: 0, max: 1, spread: 1 }, { spread: -1 }],
    dropDistance: [-1, Number.NaN],
    gaps: [[1], [1, 0]],
    shortcuts: [[{ from: 1, to: 3, length: 1 }], [{ from: 1, to: 2, length: -1 }], null],
    rounds: [1],
  };
  for (const [field, values] of Object.entries(faults)) {
    for (const value of values) await assertRefused(analyze({ ...pair, [field]: value }), 'invalid_input', field);
  }
});

test('the limits hold from both sides', async () => {
  const { best } = await analyze(ringOf(limits.players, 'opposite'));
  assert.deepEqual(best, [limits.players / 2 + 1]);
  await assertRefused(analyze(ringOf(limits.players + 1)), 'too_large', 'players');

  const shortcuts = Array.from({ length: limits.shortcuts }, () => ({ from: 1, to: 1002, length: 2 }));
  const crowd = { ...ringOf(limits.playersWithShortcuts, 'opposite'), shortcuts };
  assert.equal((await analyze(crowd)).targets[0].runDistance, 2);
  await assertRefused(analyze({ ...crowd, ...ringOf(limits.playersWithShortcuts + 1) }), 'too_large', 'players');
  await assertRefused(analyze({ ...crowd, shortcuts: [...shortcuts, shortcuts[0]] }), 'too_large', 'shortcuts');
  await assertRefused(analyze({ ...pair, gaps: [1, limits.largestReal + 1] }), 'too_large', 'gaps');

  const named = (length: number) => pair.players.map((player) => ({ ...player, name: 'x'.repeat(length) }));
  await analyze({ ...pair, players: named(limits.nameLength) });
  await assertRefused(analyze({ ...pair, players: named(limits.nameLength + 1) }), 'too_large', 'players');
});
