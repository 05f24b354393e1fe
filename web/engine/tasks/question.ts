// A question of cpp/tasks: one case, with every number by name.

import { list, optional, record, text } from '../arguments.js';
import { pile, SCORINGS } from '../balls/arguments.js';
import { limits as ballsLimits } from '../balls/limits.js';
import { bigInteger, type Check, integer, oneOf, real } from '../checks.js';
import type { WasmArgs, WasmResult } from '../definition.js';
import { limits as foxLimits } from '../fox/limits.js';
import { nonNegative, positive } from '../handkerchief/game.js';
import { limits as handkerchiefLimits } from '../handkerchief/limits.js';
import { limits } from '../marking/limits.js';

export type Question = WasmResult<'problems', 'questions'>[number];
export type Family = Question['family'];
export type QuestionOf<Name extends Family> = Extract<Question, { family: Name }>;
export type Answer = WasmResult<'problems', 'answers'>[number];
export type AnswerKind = WasmResult<'problems', 'describe'>['kind'];

type Whole = WasmArgs<'problems', 'faults'>['question'];

/** A question with only the numbers that matter to it. */
export type Asked = {
  [Name in Family]: Pick<QuestionOf<Name>, 'family' | 'ask'> & Partial<Extract<Whole, { family: Name }>>;
}[Family];

/** The asks that are answered without following every seat. */
const AT_ANY_SIZE = ['survivor', 'nth', 'anySafe'];
const LARGEST_MOVE = 1_000_000;

const name = text(20);
const step = bigInteger({ min: 0, limit: foxLimits.step });
const seat = optional(bigInteger({ min: 0, limit: foxLimits.holes }));
const listOf = <Item>(item: Check<Item>) => optional(list(item, { min: 0, limit: limits.checkedHoles }), []);
const whole = optional(integer({ limit: 2 ** 31 - 1 }), 1);
const [one, zero] = [optional(positive, 1), optional(nonNegative, 0)];

const SHAPES = {
  ring: (ask: string) => ({
    n: bigInteger({ limit: AT_ANY_SIZE.includes(ask) ? foxLimits.holes : limits.checkedHoles }),
    m: step,
    start: seat,
    firstHole: seat,
    k: whole,
    numbering: optional(integer({ min: 0, max: 1 }), 1),
    counting: optional(name, 'count'),
    direction: optional(name, 'clockwise'),
    growth: optional(step, 0n),
    steps: listOf(step),
    passwords: listOf(step),
    backStep: optional(step),
  }),
  balls: () => ({
    piles: list(pile, { limit: ballsLimits.judgePiles }),
    moves: list(integer({ limit: LARGEST_MOVE }), { limit: ballsLimits.moves }),
    scoring: oneOf(SCORINGS),
  }),
  handkerchief: () => ({
    run: one,
    chase: optional(positive),
    v1: one,
    v2: one,
    t: zero,
    critical: optional(real({ min: -handkerchiefLimits.largestReal, limit: handkerchiefLimits.largestReal })),
    low: optional(nonNegative, 0.5),
    high: optional(nonNegative, 2),
    spread: optional(nonNegative),
    speeds: listOf(positive),
    reactions: listOf(nonNegative),
    runner: whole,
    rules: optional(name, 'opposite'),
    dropDistance: zero,
    gaps: listOf(whole),
  }),
  track: () => ({
    length: one,
    runnerSpeed: one,
    chaserSpeed: one,
    lead: zero,
    delay: zero,
    direction: name,
    k: whole,
    time: zero,
  }),
};

/** Each number by itself. How they bound one another is the caller's to check, as is the spelling of a choice. */
export const question: Check<Whole> = (value) => {
  const { family, ask } = value as Asked;
  return record({ family: name, ask: name, ...SHAPES[family](ask) })(value, '') as Whole;
};

/** As a judge prints them. `words` are a verdict's, for a win, a draw and a loss. */
export function printedItems({ items, huge }: Answer, words: string[] = []): string[] {
  const printed = (item: number) => words[1 - item] ?? String(Number.isInteger(item) ? item : Number(item.toFixed(9)));
  return huge === undefined ? Array.from(items, printed) : [String(huge)];
}
