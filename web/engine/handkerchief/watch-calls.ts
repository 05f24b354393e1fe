import { type Checked, chance, flag, integer, later, list, oneOf, seed } from '../checks.js';
import { define } from '../definition.js';
import type { WatchNode, WatchResult } from './api.js';
import { type ModelAction, pomdpText } from './formats.js';
import { gameOf, nonNegative, positive, seated, withGame } from './game.js';
import { limits } from './limits.js';
import type { WatchTick } from './scene-types.js';

/** In the order of cpp/handkerchief/watch.hpp. */
const ACTIONS = ['chase', 'wait', 'peek'] as const;
const NONE = 2 ** 32 - 1;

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
  return { ...args, ...game, seat: seated(game)(args.seat, 'seat') };
}

export const watch = define(watching, (args, wasm): WatchResult => {
  type Solved = Omit<WatchResult, 'policy'> & { controller: Uint32Array };
  const { controller, ...values } = wasm<Solved>('handkerchief.watch', watchOf(args));
  const nodeAt = (cell: number) => (controller[cell] === NONE ? null : controller[cell]);
  const policy: WatchNode[] = [];
  for (let cell = 0; cell < controller.length; cell += 3) {
    policy.push({ action: ACTIONS[controller[cell]], yes: nodeAt(cell + 2), no: nodeAt(cell + 1) });
  }
  return { ...values, policy };
});

export const exportPomdp = define(watching, (args, wasm) =>
  pomdpText(ACTIONS, wasm<ModelAction[]>('handkerchief.watchModel', watchOf(args)), args.horizon),
);

/** Plays `actions` against the truth of a seed. With `finish`, best play goes on to the end. */
export const watchPlay = define(
  { ...watching, seed, finish: flag, actions: list(oneOf(ACTIONS), { min: 0, limit: limits.horizon }) },
  (args, wasm): WatchTick[] => {
    type Played = Record<'age' | 'best' | 'action' | 'observation' | 'reward', number> &
      Record<'belief' | 'values', Float64Array>;
    const actions = args.actions.map((action) => ACTIONS.indexOf(action));
    return wasm<Played[]>('handkerchief.watchPlay', { ...watchOf(args), actions }).map(
      ({ values: [chase, wait, peek], best, action, observation, ...tick }) => ({
        ...tick,
        values: { chase, wait, peek },
        best: ACTIONS[best],
        action: ACTIONS[action],
        observed: observation === NONE ? undefined : observation === 1,
      }),
    );
  },
);
