// What the three `check` calls share: from the readings of a console to a verdict.

import { later, optional, text } from '../../engine/arguments.js';
import { integer } from '../../engine/checks.js';
import type { Marking } from '../../engine/marking/api.js';
import { limits } from '../../engine/marking/limits.js';
import type { CallOptions } from '../../engine/types.js';
import type { Phrase } from '../../i18n/phrase.js';
import type { Console } from '../console/console.js';
import { firstMismatch, type Marker } from './causes.js';
import type { Reading } from './reading.js';
import { reasons } from './reasons.js';
import { mapInSlices } from './slices.js';

export const pasted = {
  input: text(limits.checkedCharacters),
  output: text(limits.checkedCharacters),
  reading: later,
  run: later,
};

const LISTED_PARTS = 50;

/** The marking of items that need no reading, with no search for a cause. */
export function compared(given: string[], expected: string[], matches = Object.is): Marking<never> {
  const index = firstMismatch(given, expected, matches);
  return {
    verdict: index < 0 ? 'right' : 'wrong',
    correct: index < 0,
    reason: null,
    crash: null,
    expected,
    given,
    difference:
      index < 0 ? null : { position: index + 1, expected: expected[index] ?? null, given: given[index] ?? null },
    runs: [],
    run: null,
    readings: [],
    reading: null,
    mistakes: [],
    together: false,
    untested: [],
  };
}

const unclear = (reason: Phrase) => ({ verdict: 'unclear' as const, correct: false, reason });

/** The marking of a console that shows a crash, or source code, or no answer. */
export function unread({ crash, isSource }: Console, expected: string[], given: string[] = []): Marking<never> {
  const comparison = compared(given, expected);
  if (crash) return { ...comparison, verdict: 'crash', correct: false, crash };
  return { ...comparison, ...unclear(isSource ? reasons.source : reasons.noAnswer) };
}

export interface Submission<Each extends Reading> {
  console: Console;
  /** As `shortlist` leaves them. */
  readings: Each[];
  /** The caller's `reading`, unchecked. */
  picked?: unknown;
}

function listing({ parts, items }: Reading): Marking['readings'][number] {
  const listed = parts.slice(0, LISTED_PARTS).map(({ line, text }) => ({ line, text }));
  return { parts: listed, count: items.length };
}

/** The readings that have a say, the one to report first. */
function readingsThatCount<Each extends Reading>({ console, readings, picked }: Submission<Each>): Each[] {
  const number = optional(integer({ max: readings.length }))(picked, 'reading');
  if (number) return [{ ...readings[number - 1], weight: 'likely', doubt: undefined, whyUnclear: undefined }];
  const isRead = readings[0]?.weight === 'likely' && !console.isSource;
  return isRead ? readings.filter(({ weight }) => weight !== 'offered') : [];
}

/** `markerOf` gives the same marker for readings that answer the same question. */
export async function mark<Each extends Reading>(
  submission: Submission<Each>,
  markerOf: (reading?: Each) => Marker,
  { signal, onProgress }: CallOptions,
): Promise<Marking> {
  const { console, readings } = submission;
  let done = 0;
  const share = (from: number, size: number): CallOptions => ({
    signal,
    onProgress(fraction) {
      done = Math.max(done, from + size * fraction);
      onProgress?.(done);
    },
  });
  const answers = new Map<object, string[]>();
  const expectedBy = async (marker: Marker) => {
    if (!answers.has(marker)) {
      answers.set(marker, await mapInSlices<string | number, string>(await marker.expected(share(0, 0.2)), String));
    }
    return answers.get(marker) as string[];
  };

  const marked: { reading: Each; marking: Marking<never> }[] = [];
  for (const reading of readingsThatCount(submission)) {
    const marker = markerOf(reading);
    marked.push({ reading, marking: compared(reading.items, await expectedBy(marker), marker.matches) });
  }
  const taken = marked.find(({ reading, marking }) => reading.weight === 'likely' && !marking.correct) ?? marked.at(0);
  const marker = markerOf(taken?.reading);
  const given = taken?.reading.items ?? [];

  const judge = async (): Promise<Marking> => {
    const causes = () => marker.causes({ given, crash: console.crash?.kind }, share(0.2, 0.8));
    if (console.crash) return { ...unread(console, await expectedBy(marker), given), ...(await causes()) };
    if (!taken) return unread(console, await expectedBy(marker));
    if (taken.reading.whyUnclear) return { ...taken.marking, ...unclear(taken.reading.whyUnclear) };
    if (taken.marking.correct) return taken.marking;
    const { otherInput } = console;
    if (otherInput && submission.picked === undefined) {
      return { ...taken.marking, ...unclear(reasons.otherInput(otherInput)) };
    }
    // A run with too few answers may have been given one case of several.
    const isShort = console.run && !console.showsInput && given.length < taken.marking.expected.length;
    if ((console.isInputElsewhere || isShort) && !console.isRunPicked && submission.picked === undefined) {
      return { ...taken.marking, ...unclear(reasons.otherRun) };
    }
    if (marked.some(({ marking }) => marking.correct)) return { ...taken.marking, ...unclear(reasons.disagree) };
    const found = await causes();
    const { doubt } = taken.reading;
    const isExplained = found.mistakes.length > 0 && given.length > 0;
    return { ...taken.marking, ...(doubt && !isExplained ? unclear(doubt) : found) };
  };
  const marking = await judge();
  onProgress?.(1);
  const reading = taken ? readings.findIndex(({ items }) => items === given) + 1 : null;
  return { ...marking, runs: console.runs, run: console.run, readings: readings.map(listing), reading };
}
