import { flag, integer, list } from '../checks.js';
import { define } from '../definition.js';
import { roll } from '../dice.js';
import type { Verdict } from './api.js';
import { game, gameForWasm, pile } from './arguments.js';
import { limits } from './limits.js';

/** It follows the mistakes of the C++ enum: this program is right, but about the wrong piles. */
const OVERFLOW = 10;

export const teachingCalls = {
  roll,

  /** Undefined where a pile lies beyond the work limit. */
  verdictsUnder: define(
    { ...game, piles: list(pile, { limit: limits.judgePiles }), mistake: integer({ min: 0, max: OVERFLOW }) },
    (args, wasm) => {
      const overflows = args.mistake === OVERFLOW;
      const piles = args.piles.map((n) => ({ n: overflows ? BigInt(wasm<number>('balls.wrappedPile', { n })) : n }));
      let largest = 0n;
      for (const { n } of piles) if (n > largest) largest = n;
      const name = args.mistake && !overflows ? 'balls.verdictsUnder' : 'balls.judge';
      return wasm<Verdict[] | undefined>(name, { ...args, ...gameForWasm(args), piles, largest });
    },
  ),

  /** Five numbers an event, as cpp/balls/search_trace.hpp lists them. */
  traceSearch: define(
    { moves: game.moves, n: integer({ min: 0, limit: limits.treePile }), memoised: flag },
    (args, wasm) => wasm<Uint32Array>('balls.traceSearch', { ...args, scoring: 0 }),
  ),
};
