import { type Checked, list, optional } from '../arguments.js';
import { bigInteger, integer, oneOf } from '../checks.js';
import { limits } from './limits.js';

export const SCORINGS = ['odd', 'even', 'last', 'misere'] as const;

export const take = integer({ limit: limits.take });
export const pile = bigInteger({ min: 0, limit: limits.pile });

export const game = { moves: list(take, { limit: limits.moves }), scoring: optional(oneOf(SCORINGS), 'odd') };
export const position = { ...game, n: pile, mine: optional(pile, 0n), theirs: optional(pile, 0n) };

export const holdingsOf = ({ n, mine, theirs }: Checked<typeof position>) => ({ pile: n, hands: [mine, theirs] });

/** The moves of one game, in the order made. */
export const path = list(take, { min: 0, limit: limits.shownMoves });
export const takes = optional(path, []);
