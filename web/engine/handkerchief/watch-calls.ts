import { type Checked, chance, flag, later, list, seed } from '../arguments.js';
import { integer, oneOf } from '../checks.js';
import { define } from '../definition.js';
import type { WatchResult } from './api.js';
import { pomdpText } from './formats.js';
import { gameOf, nonNegative, positive, seated, withGame } from './game.js';
import { limits } from './limits.js';

const actions = list(oneOf(['chase', 'wait', 'peek']), { min: 0, limit: limits.horizon });

const watching = withGame(limits.players, {
  seat: later,
  tick: positive,
  horizon: integer({ limit: limits.horizon }),
  dropChance: chance,
  hintChance: chance,
  falseAlarm: chance,
  peekCost: nonNegative,
  falseStartCost: nonNegative,
  missCost: nonNegative,
});

function watchOf(args: Checked<typeof watching>) {
  const game = gameOf(args);
  return { ...args, game, seat: seated(game)(args.seat, 'seat') };
}

export const watch = define(watching, (args, wasm): WatchResult => {
  const { policy, ...values } = wasm.handkerchiefStrategy.watch(watchOf(args));
  return { ...values, policy: policy.map(({ action, yes = null, no = null }) => ({ action, yes, no })) };
});

export const exportPomdp = define(watching, (args, wasm) =>
  pomdpText(wasm.handkerchiefStrategy.watchModel(watchOf(args)), args.horizon),
);

/** Plays `actions` against the truth of a seed. With `finish`, best play goes on to the end. */
export const watchPlay = define({ ...watching, seed, finish: flag, actions }, (args, wasm) =>
  wasm.handkerchiefStrategy.watchPlay({ ...args, watch: watchOf(args) }),
);
