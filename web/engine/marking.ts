// What the three `check` calls share. C++ works out what each mistake would print; this only compares.
import { text } from './checks.js';
import { LabError } from './lab-error.js';
import type { Marking } from './marking-api.js';
import { limits } from './marking-limits.js';
import type { CallOptions } from './types.js';

export const pasted = { input: text(limits.checkedCharacters), output: text(limits.checkedCharacters) };

/** Which program to imitate: `mistake` 0 is the right one. `fromZero` adds numbering from 0 to a mistake. */
export interface Program {
  mistake: number;
  fromZero?: boolean;
}

/** A long list of holes stays numbers, since most comparisons end at its first item. */
type Items = string[] | Uint32Array;

export interface Marker<Id extends string> {
  /** In the order of the C++ enum, after None. The variants of one mistake share its id. */
  mistakes: readonly Id[];
  /** What a program prints. Undefined if that is too much work to find. */
  answer(input: string, program: Program, options: CallOptions): Promise<Items | undefined>;
  /** Inputs of this kind, smallest first. */
  smallInputs(): Iterable<string>;
  matches?(given: string, value: string): boolean;
  /** Whether `answer` knows `fromZero`. The first mistake is then `zeroBased`. */
  pairs?: boolean;
}

async function smallestInput({ answer, smallInputs }: Marker<string>, mistake: number, signal?: AbortSignal) {
  for (const input of smallInputs()) {
    const wrong = (await answer(input, { mistake }, { signal }))?.join(' ');
    const right = (await answer(input, { mistake: 0 }, { signal }))?.join(' ');
    if (wrong !== undefined && right !== undefined && wrong !== right) return { input, wrong, right };
  }
  return null;
}

export async function mark<Id extends string>(
  input: string,
  given: string[],
  marker: Marker<Id>,
  { signal, onProgress }: CallOptions,
): Promise<Marking<Id>> {
  const { mistakes, matches = Object.is } = marker;
  const firstMismatch = (values: Items) => {
    const index = values.findIndex((value, at) => at >= given.length || !matches(given[at], String(value)));
    return index < 0 && given.length > values.length ? values.length : index;
  };
  let done = 0;
  const answer = (program: Program) =>
    marker.answer(input, program, {
      signal,
      onProgress(fraction) {
        done = Math.max(done, (program.mistake + fraction) / (mistakes.length + 2));
        onProgress?.(done);
      },
    });

  const expected = Array.from<string | number, string>((await answer({ mistake: 0 })) ?? [], String);
  const index = firstMismatch(expected);
  const untested = new Set<Id>();
  const fitting = async (fromZero: boolean) => {
    const found = new Map<Id, number>();
    for (const [at, id] of mistakes.entries()) {
      if (found.has(id)) continue;
      const wrong = await answer({ mistake: at + 1, fromZero }).catch((error) => {
        if (!(error instanceof LabError && error.code === 'too_large')) throw error;
      });
      if (!wrong) untested.add(id);
      else if (firstMismatch(wrong) < 0) found.set(id, at + 1);
    }
    return [...found];
  };
  const alone = index < 0 ? [] : await fitting(false);
  // Two mistakes at once would explain a short output by luck too often.
  const paired = index >= 0 && alone.length === 0 && marker.pairs && given.length > 2 ? await fitting(true) : [];
  const causes: Marking<Id>['mistakes'] = [];
  for (const [id, mistake] of paired.length > 0 ? [[mistakes[0], 1] as const, ...paired] : alone) {
    causes.push({ id, smallest: await smallestInput(marker, mistake, signal) });
  }
  onProgress?.(1);
  return {
    correct: index < 0,
    expected,
    given,
    difference:
      index < 0 ? null : { position: index + 1, expected: expected[index] ?? null, given: given[index] ?? null },
    mistakes: causes,
    together: paired.length > 0,
    untested: [...untested].filter((id) => !causes.some((cause) => cause.id === id)),
  };
}

/** `count` whole numbers in a row. */
export const upFrom = (first: number, count: number) => Array.from({ length: count }, (_, index) => first + index);
