import { isList, list, optional, seed, text } from '../arguments.js';
import { type Check, integer, oneOf, real } from '../checks.js';
import { define, type Implements, type Wasm, type WasmResult } from '../definition.js';
import { LabError } from '../lab-error.js';
import { pictureOfQuestion } from '../tasks/picture.js';
import { printedItems } from '../tasks/question.js';
import { plainProblem } from '../tasks/task-text.js';
import type { ProblemsApi } from './api.js';
import { descriptionOf } from './description.js';
import { limits } from './limits.js';
import { plainInput } from './number-forms.js';
import { everyMistake, questionCalls } from './question-calls.js';

const problem: Check<string> = (value, name) => plainProblem(text(limits.problemCharacters)(value, name));
const input = text(limits.inputCharacters);
const index = optional(integer({ min: 0, limit: 2 ** 31 }), 0);
const someCases = { problem, input, first: index, count: optional(integer({ limit: limits.cases }), limits.cases) };

const encoded = (content: string) => new TextEncoder().encode(content);
const isAboutInput = (error: unknown): error is LabError => error instanceof LabError && error.field === 'input';

/** An input is first read as its judge would, which is quick. Only one that is refused is searched for 1e6 or 10^6. */
function reading<Args extends { problem: string; input: string }, Result>(
  args: Args,
  wasm: Wasm,
  read: (args: Omit<Args, 'input'> & { input: Uint8Array }) => Result,
) {
  try {
    return read({ ...args, input: encoded(args.input) });
  } catch (error) {
    if (!isAboutInput(error)) throw error;
    const { scientific } = wasm.problems.describe(args).form;
    return read({ ...args, input: encoded(plainInput(args.input, scientific)) });
  }
}

const value = real({ min: -1e15, limit: 1e15 });
const namedNumbers = (numbers: unknown, path: string) =>
  Object.entries(numbers as object).map(([name, given]) => ({
    name,
    values: list(value, { min: 0, limit: limits.inputCharacters })(isList(given) ? given : [given], `${path}.${name}`),
    isList: isList(given),
  }));

const plainCase = ({ numbers, answer, output }: WasmResult<'problems', 'cases'>[number], words: string[]) => ({
  numbers: Object.fromEntries(numbers.map(({ name, values, isList }) => [name, isList ? [...values] : values[0]])),
  items: answer ? printedItems(answer, words) : output.split(/[ ,]+/).filter(Boolean),
});

export const calls = {
  solve: define({ problem, input }, (args, wasm) => reading(args, wasm, wasm.problems.judge)),
} satisfies Implements<Pick<ProblemsApi, 'solve'>>;

export const sceneCalls = {
  ...questionCalls,

  describe: define({ problem }, (args, wasm) => descriptionOf(wasm.problems.describe(args))),

  grammar: define({}, (args, wasm) => wasm.problems.grammar(args)),

  questions: define(someCases, (args, wasm) => reading(args, wasm, wasm.problems.questions)),

  /** `items` has no label or echo. `order` is every removal from a closing ring, in the problem's numbering. */
  cases: define(someCases, (args, wasm) => {
    const { words } = wasm.problems.describe(args);
    return reading(args, wasm, wasm.problems.cases).map((each) => ({
      ...plainCase(each, words),
      order: each.order && Uint32Array.from(each.order.items),
    }));
  }),

  /** For each of many inputs, the right output and the first cases. */
  tests: define({ problem, inputs: list(input, { limit: limits.cases }), count: someCases.count }, (args, wasm) => {
    const { words } = wasm.problems.describe(args);
    return args.inputs.map((each) => {
      const given = { problem: args.problem, input: each, first: 0, count: args.count };
      const expected = reading(given, wasm, wasm.problems.judge);
      return { expected, cases: reading(given, wasm, wasm.problems.cases).map((one) => plainCase(one, words)) };
    });
  }),

  /** The input of cases that are given as numbers by name, or why they are outside the problem. */
  write: define({ problem, cases: list(namedNumbers, { limit: limits.cases }) }, (args, wasm) => {
    try {
      return { input: wasm.problems.write(args) };
    } catch (error) {
      if (!isAboutInput(error)) throw error;
      return { outside: error.text };
    }
  }),

  mistakes: define({ problem, input }, (args, wasm) => {
    const { words, asksItsQuestion } = wasm.problems.describe(args);
    const questions = reading({ ...args, first: 0, count: limits.cases + 1 }, wasm, wasm.problems.questions);
    return asksItsQuestion && questions.length <= limits.cases ? everyMistake(questions, words, wasm) : [];
  }),

  picture: define({ problem, input, first: index, item: index }, (args, wasm) => {
    const [question] = reading({ ...args, count: 1 }, wasm, wasm.problems.questions);
    if (question?.family !== 'handkerchief') return question ? pictureOfQuestion(question, args) : null;
    if (question.ask === 'farthest') {
      const { from, to } = wasm.problems.farthest(question);
      return pictureOfQuestion(question, { answer: [String(from), String(to)] });
    }
    const [{ answer }] = reading({ ...args, count: 1 }, wasm, wasm.problems.cases);
    const words = question.ask === 'escape' ? ['escapes', '', 'caught'] : [];
    return pictureOfQuestion(question, { answer: answer && printedItems(answer, words) });
  }),

  generate: define({ problem, stage: oneOf(['small', 'edges', 'random', 'full']), seed }, (args, wasm) =>
    wasm.problems.generate(args),
  ),

  shrink: define({ problem, input, cut: index }, (args, wasm) =>
    wasm.problems.shrink({ ...args, input: encoded(args.input) }),
  ),
};
