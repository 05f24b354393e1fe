import { flag, list, optional, record } from '../arguments.js';
import { integer, oneOf, real } from '../checks.js';
import { define } from '../definition.js';
import { limits } from './limits.js';
import { keyOf, markScripts } from './marking.js';
import { LEVELS, NEWEST_VERSION, type Parameter, type Solved, TOPICS } from './types.js';

const word = integer({ min: 0, max: 2 ** 32 - 1 });
const numbers = list(word, { min: 0, limit: limits.replyNumbers });
const place = integer({ min: 0, limit: limits.homeworkQuestions - 1 });
const variant = integer({ min: 0, limit: limits.homeworkPupils });
const edit = record({ index: place, swaps: integer({ min: 0, limit: limits.homeworkSwaps }), numbers });

const recipe = record({
  version: integer({ max: NEWEST_VERSION }),
  seed: word,
  topics: list(oneOf(TOPICS), { limit: TOPICS.length }),
  count: integer({ limit: limits.homeworkQuestions }),
  level: oneOf(LEVELS),
  edits: list(edit, { min: 0, limit: limits.homeworkQuestions }),
});

const reply = list(real({ min: -limits.replyValue, limit: limits.replyValue }), { min: 0, limit: limits.replyNumbers });
const script = record({
  variant,
  replies: list(reply, { limit: limits.homeworkQuestions }),
  counts: optional(flag, true),
});

export const calls = {};

export const sceneCalls = {
  papers: define({ recipe, variants: list(variant, { limit: limits.homeworkPupils }) }, (args, wasm) =>
    wasm.homework.papers(args).map((paper) => paper.map(({ key, ...rest }): Solved => ({ ...rest, ...keyOf(key) }))),
  ),

  /** The ranges of one question's numbers, were they these. */
  parameters: define({ recipe, index: place, numbers }, (args, wasm) => {
    const { kind } = wasm.homework.papers({ recipe: args.recipe, variants: [0] })[0][args.index];
    return wasm.homework.parameters({ kind, listed: args.numbers }) as Parameter[];
  }),

  mark: define(
    { recipe, scripts: list(script, { min: 0, limit: limits.homeworkCodes }) },
    ({ recipe, scripts }, wasm) => {
      for (const { replies } of scripts) integer({ min: recipe.count, max: recipe.count })(replies.length, 'scripts');
      const variants = [...new Set(scripts.map((each) => each.variant))];
      const papers = wasm.homework.keys({ recipe, variants });
      return markScripts(new Map(papers.map((paper, at) => [variants[at], paper.map(keyOf)])), scripts, recipe.count);
    },
  ),
};
