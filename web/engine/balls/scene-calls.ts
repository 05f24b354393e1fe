// cpp/balls/teaching describes these results.
import { flag, optional, record, seed } from '../arguments.js';
import { integer } from '../checks.js';
import { define, type WasmResult } from '../definition.js';
import { game, holdingsOf, pile, position, takes } from './arguments.js';
import { limits } from './limits.js';

export type Rules = WasmResult<'balls', 'rules'>;
export type PlayedMatch = WasmResult<'balls', 'match'>;
export type Stage = PlayedMatch['stages'][number];
export type Holdings = Stage['holdings'];
export type Advice = WasmResult<'balls', 'advise'>;

export const sceneCalls = {
  /** The moves, ascending and distinct, and whether the scoring looks at the hands. */
  rules: define(game, (args, wasm) => wasm.balls.rules(args)),

  /** Makes the moves in `takes`, the computer's reply if it is due, and then up to `extra` best moves. */
  match: define(
    {
      ...position,
      takes,
      computer: optional(record({ player: integer({ min: 0, max: 1 }), perfect: flag })),
      seed: optional(seed, 1n),
      extra: optional(integer({ min: 0, limit: limits.shownMoves }), 0),
    },
    (args, wasm) => {
      const computer = args.computer && { ...args.computer, seed: args.seed };
      return wasm.balls.match({ game: args, start: holdingsOf(args), plan: { ...args, computer } });
    },
  ),

  advise: define({ ...game, pile, hands: record({ mineOdd: flag, theirsOdd: flag }) }, (args, wasm) =>
    wasm.balls.advise({ ...args, game: args }),
  ),
};
