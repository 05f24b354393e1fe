import type { Wasm } from '../../web/engine/definition.js';

/** Runs in the bench module, which has the shipped calls and the baselines, and returns the answer. */
export type Contender = (wasm: Wasm) => unknown;

/** One comparison. For each PUZZLE_baselines.cpp in this folder, PUZZLE.ts exports `rows`. */
export interface Row {
  work: string;
  ours: Contender;
  /** By name. The fastest one sets the ratio. */
  baselines: Record<string, Contender>;
  /** The least ratio of the baseline's time to ours. */
  target: number;
  /** Throws if two answers differ. By default they must be deeply equal. */
  agree?: (ours: unknown, baseline: unknown) => void;
}
