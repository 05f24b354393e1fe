import { integer, optional, real } from '../checks.js';
import { define } from '../definition.js';
import { roll } from '../dice.js';
import { gameOf, nonNegative, withGame } from './game.js';
import { limits } from './limits.js';

/** Numbers the C++ enum. */
const mistake = optional(integer({ min: 0, max: 7 }), 0);
const game = withGame(limits.players, { mistake });
const critical = real({ min: -limits.largestReal, limit: limits.largestReal });

export const teachingCalls = {
  roll,

  chanceUnder: define({ critical, min: nonNegative, max: nonNegative, mistake }, (args, wasm) =>
    wasm<number>('handkerchief.chanceUnder', args),
  ),

  bestUnder: define(game, (args, wasm) => wasm<Uint32Array>('handkerchief.bestUnder', { ...args, ...gameOf(args) })),

  /** A table that traced-targets.ts reads. */
  targetsUnder: define(game, (args, wasm) =>
    wasm<Float64Array>('handkerchief.targetsUnder', { ...args, ...gameOf(args) }),
  ),
};
