import { bigInteger, type Checked, integer, list, oneOf, optional } from '../checks.js';
import { limits } from './limits.js';

/** In the order of the C++ enum. */
export const SCORINGS = ['odd', 'even', 'last', 'misere'] as const;

export const take = integer({ limit: limits.take });
export const pile = bigInteger({ min: 0, limit: limits.pile });

export const game = { moves: list(take, { limit: limits.moves }), scoring: optional(oneOf(SCORINGS), 'odd') };
export const position = { ...game, n: pile, mine: optional(pile, 0n), theirs: optional(pile, 0n) };

export function gameForWasm({ moves, scoring }: Checked<typeof game>) {
  return { moves, scoring: SCORINGS.indexOf(scoring) };
}

export function positionForWasm(args: Checked<typeof position>) {
  return { ...gameForWasm(args), n: args.n, mineOdd: args.mine % 2n === 1n, theirsOdd: args.theirs % 2n === 1n };
}
