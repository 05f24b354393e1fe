// A terminal keeps every run, and the commands between them.
import { optional } from '../../engine/arguments.js';
import { integer } from '../../engine/checks.js';
import type { Crash, Marking } from '../../engine/marking/api.js';
import type { Boundary } from './chatter.js';
import { type Heard, withoutEcho } from './echo.js';
import { crashAmong } from './failures.js';
import type { Line } from './line.js';

/** The rows from one boundary to the next. */
export interface Stretch {
  line: number;
  opener?: Boundary;
  printed: Line[];
  endings: string[];
  hasCode: boolean;
}

/** One run of a terminal. */
export interface Console extends Heard, Pick<Marking, 'runs' | 'run'> {
  crash: Crash | null;
  isSource: boolean;
  isRunPicked: boolean;
  /** Another run shows the input, and this one does not. */
  isInputElsewhere: boolean;
}

const MOST_RUNS = 20;
const LONGEST_ENDING = 200;

export const joined = (stretches: Stretch[]): Stretch => ({
  line: stretches[0].line,
  printed: stretches.flatMap(({ printed }) => printed),
  endings: stretches.flatMap(({ endings }) => endings),
  hasCode: stretches.some(({ hasCode }) => hasCode),
});

function runsAmong(stretches: Stretch[]): Stretch[] {
  // Words alone that follow no command are a banner, or the user's own.
  const isRun = ({ opener, printed, endings }: Stretch) =>
    opener !== 'aside' && (printed.some(({ text }) => opener || /\d|^[+-]/.test(text)) || crashAmong(endings));
  const runs = stretches.filter(isRun);
  if (runs.length === 0) return [joined(stretches)];
  // A program that has since run and printed nothing must not be marked by what it printed before.
  const latest = stretches.slice(0, -1).findLast(({ opener }) => opener === 'launch');
  return (latest && latest.line > runs[runs.length - 1].line ? [...runs, latest] : runs).slice(-MOST_RUNS);
}

/** The last run, or the one `picked`, which is the caller's and unchecked. */
export async function readRun(stretches: Stretch[], input: string, picked: unknown): Promise<Console> {
  const read = async ({ line, printed, endings, hasCode }: Stretch) => {
    const crash = crashAmong(endings);
    const heard = await withoutEcho(printed, input);
    const text = (crash ?? heard.lines.at(-1))?.text.slice(0, LONGEST_ENDING) ?? '';
    return { entry: { line, text }, crash, isSource: hasCode && !crash, ...heard };
  };
  const found = runsAmong(stretches);
  let all = [];
  for (const stretch of found) all.push(await read(stretch));
  const isInputShown = all.some(({ showsInput }) => showsInput);
  // The cases of one input may have been typed into a run each.
  const together = all.length > 1 && !isInputShown ? await read(joined(found)) : undefined;
  if (together?.showsInput) all = [together];
  const run = optional(integer({ max: all.length }), all.length)(picked, 'run');
  const choice = all.length > 1 ? { runs: all.map(({ entry }) => entry), run } : { runs: [], run: null };
  const { entry: _, ...taken } = all[run - 1];
  return {
    ...taken,
    ...choice,
    isRunPicked: picked !== undefined,
    isInputElsewhere: isInputShown && !taken.showsInput,
  };
}
