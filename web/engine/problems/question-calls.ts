// The calls that take or give questions, with no input between.

import { flag, list, optional, seed, text } from '../arguments.js';
import { readJudgeInput } from '../balls/judge-input.js';
import { integer, oneOf } from '../checks.js';
import { define, type Wasm, type WasmArgs } from '../definition.js';
import { limits } from '../marking/limits.js';
import { printedItems, type Question, question } from '../tasks/question.js';

const WORK = { lines: limits.checkedWork, mostItems: limits.checkedHoles };
/** Where every mistake's answer is kept at once. */
const MOST_ITEMS_OF_ALL = 100_000;

type Questions = WasmArgs<'problems', 'answers'>['questions'];

/** A row for each faulty program that applies. */
export function everyMistake(questions: Question[], words: string[], wasm: Wasm) {
  const answersOf = (program?: number) =>
    wasm.problems.answers({ ...WORK, questions: questions as Questions, program, renumbered: false });
  const printed = (answers: ReturnType<typeof answersOf>) => answers.flatMap((answer) => printedItems(answer, words));
  const right = printed(answersOf());
  const faults = questions.length > 0 ? wasm.problems.faults({ question: questions[0] }) : [];
  return faults.map(({ mistake: id, program, symptom }) => {
    const answers = right.length > MOST_ITEMS_OF_ALL ? [] : answersOf(program);
    const ending = answers.at(-1)?.ending ?? 'tooLong';
    const items = ending === 'tooLong' ? [] : printed(answers);
    const differs = ending === 'finished' ? String(items) !== String(right) : ending !== 'tooLong';
    return { id, program, items, ending, differs, partial: symptom === 'beginning' };
  });
}

export const questionCalls = {
  practice: define({ puzzle: oneOf(['fox', 'balls', 'handkerchief']), seed }, (args, wasm) =>
    wasm.problems.practice(args),
  ),

  faults: define({ question }, (args, wasm) => wasm.problems.faults(args)),

  /** Of the faulty `program`, or else the right ones. */
  answers: define(
    {
      questions: list(question, { limit: limits.checkedCases }),
      program: optional(integer({ min: 0, limit: 1000 })),
      renumbered: optional(flag, false),
    },
    (args, wasm) => wasm.problems.answers({ ...WORK, ...args }),
  ),

  /** The moves and piles of a ball game's input, which could hold up the page if it were read there. */
  ballsIn: define({ input: text(limits.checkedCharacters) }, ({ input }) => readJudgeInput(input)),
};
