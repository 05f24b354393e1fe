import { integer, list, optional, seed } from '../checks.js';
import { define } from '../definition.js';
import type { BallPeriod, Verdict } from './api.js';
import { game, gameForWasm, pile, position, positionForWasm, take } from './arguments.js';
import { limits } from './limits.js';
import { teachingCalls } from './teaching-calls.js';

/** How a position or a move turns out for the player to move, when the winner hurries and the loser delays. */
export interface Outlook {
  take: number;
  verdict: Verdict;
  /** The moves left in the game, this one included. Absent in very large piles. */
  remaining?: number;
}

export interface Line {
  /** From the start on, each with the move that was made from it. The last has `take` 0. */
  positions: Outlook[];
  /** The legal moves of the last position. */
  options: Outlook[];
  /** What a perfect player and a beginner take there, or 0 when the game is over. */
  best: number;
  casual: number;
}

export interface Strip {
  /** Four a pile, by the parities of mover and opponent: even-even, even-odd, odd-even, odd-odd. */
  verdicts: Verdict[];
  /** The periods of the opening verdict and of all four, unless none showed in piles up to `searched`. */
  opening?: BallPeriod;
  whole?: BallPeriod;
  searched: number;
}

/** The positions that each search visits, by opening pile from 0. */
export type Searches = Record<'plain' | 'holdings' | 'parities', Float64Array>;

export const sceneCalls = {
  ...teachingCalls,

  /** Makes the moves in `takes`, and then up to `extra` best ones. */
  follow: define(
    {
      ...position,
      takes: optional(list(take, { min: 0, limit: limits.shownMoves }), []),
      extra: optional(integer({ min: 0, limit: limits.shownMoves }), 0),
      seed: optional(seed, 0n),
    },
    (args, wasm) => wasm<Line>('balls.follow', { ...args, ...positionForWasm(args) }),
  ),

  strip: define({ ...game, first: pile, count: integer({ limit: limits.stripPiles }) }, (args, wasm) =>
    wasm<Strip>('balls.strip', { ...args, ...gameForWasm(args), last: args.first + BigInt(args.count - 1) }),
  ),

  searches: define({ ...game, n: integer({ min: 0, limit: limits.treePile }) }, (args, wasm) =>
    wasm<Searches>('balls.searches', { ...args, ...gameForWasm(args) }),
  ),
};
