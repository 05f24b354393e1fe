import type { StressReport } from '../../../web/programs/search/types.js';

/** A program written for these tests, with what must be reported. In its source, `HERE` marks the line at fault. */
export interface TestProgram {
  name: string;
  problem: string;
  source: string;
  verdict: StressReport['verdict'];
  /** The smallest failing input. */
  input?: string;
  mistake?: string;
  upTo?: number;
  /** The first task that it is said to solve, or else to be written for. */
  offer?: string;
  /** The first task that it may be meant for, beside one that it solves. */
  guess?: string;
  /** Words that the report must show. */
  says?: string | string[];
}

export function faultyLine({ source }: TestProgram): number | undefined {
  return source.split('\n').findIndex((line) => line.includes('HERE')) + 1 || undefined;
}
