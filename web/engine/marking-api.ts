/** A program's input and output, as pasted. */
export interface Pasted {
  input: string;
  output: string;
}

/** What a `check` call finds. */
export interface Marking<Mistake extends string = string> {
  correct: boolean;
  /** The items of the right output. */
  expected: string[];
  /** The items that were read from `output`. */
  given: string[];
  /** The first item that differs, counted from 1. A side that has ended by then is null. */
  difference: { position: number; expected: string | null; given: string | null } | null;
  /** Every known mistake that gives exactly this wrong output, with the smallest input on which it shows. */
  mistakes: { id: Mistake; smallest: { input: string; wrong: string; right: string } | null }[];
  /** Whether no mistake fits alone, and each one listed after `zeroBased` fits together with it. */
  together: boolean;
  /** Mistakes whose output for this input is too much work to find. */
  untested: Mistake[];
}

export type FoxQuestion = 'survivor' | 'order' | 'safe';

export type FoxMistake =
  | 'zeroBased'
  | 'skipAsCount'
  | 'countAsSkip'
  | 'nextHole'
  | 'moduloN'
  | 'shrinkingPositions'
  | 'inverse'
  | 'holesClose'
  | 'overflow';

export type BallsMistake = 'unsortedMoves' | 'anyLine' | 'bothEven' | 'overflow';

export type HandkerchiefQuestion = 'chance' | 'escape' | 'best' | 'chances';

export type HandkerchiefMistake =
  'zeroBased' | 'chanceReversed' | 'chanceUnclamped' | 'wrongSpeed' | 'tieEscapes' | 'reactionIgnored';
