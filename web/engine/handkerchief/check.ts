import { later, oneOf, optional, record } from '../checks.js';
import type { SceneLab } from '../engine.js';
import { type Marker, mark, pasted, upFrom } from '../marking.js';
import type { HandkerchiefMistake, HandkerchiefQuestion } from '../marking-api.js';
import { readReal } from '../text/numbers.js';
import { fromInput, integersIn, withoutLabels } from '../text/pasted.js';
import type { CallOptions } from '../types.js';
import { readHalfLaps, readRanges, readRing } from './check-input.js';
import { tracedTargets } from './traced-targets.js';

const MISTAKES: HandkerchiefMistake[] = [
  ...(['zeroBased', 'chanceReversed', 'chanceReversed', 'chanceUnclamped'] as const),
  ...(['wrongSpeed', 'tieEscapes', 'reactionIgnored'] as const),
];

const CHANCE = /-?(\d{1,30}(\.\d{1,30})?|\.\d{1,30})(e-\d+)?( ?%|\/[1-9]\d{0,30})?/g;
const OUTCOME =
  /(not |n't |[不没未][有能会]?|无法)?(?:(escap|逃脱|逃[掉走]|跑掉)|被?[抓追捉]|caught|catch)|\b(?:(yes|true|1)|no|false|0)\b/gi;

function outcomesIn(output: string): string[] {
  const words = [...withoutLabels(output).matchAll(OUTCOME)];
  // In "No, caught" the first word only agrees with the second.
  const spelled = words.filter(([word]) => !/^(yes|no)$/i.test(word));
  const outcome = ([, not, away, yes]: string[]) => (!not === !(away ?? yes) ? 'caught' : 'escapes');
  return (spelled.length > 0 ? spelled : words).map(outcome);
}

function itemsIn(output: string, question: HandkerchiefQuestion): string[] {
  if (question === 'escape') return outcomesIn(output);
  if (question === 'best') return integersIn(output).sort((a, b) => Number(a) - Number(b));
  return withoutLabels(output).match(CHANCE) ?? [];
}

/** Right to the digits given, and to two places at least. Without its sign, 80 still means 80%. */
function isNear(given: string, value: string): boolean {
  const number = /^-?\d+\.?\d*$/.test(given) ? Number(given) : readReal(given, 'output');
  const places = /[/e]/.test(given) ? 7 : (given.match(/\.(\d+)/)?.[1].length ?? 0);
  const near = (chance: number, digits: number) =>
    Math.abs(chance - Number(value)) <= 0.5 / 10 ** Math.max(2, digits) + 1e-7;
  return near(number, places + (given.includes('%') ? 2 : 0)) || (number > 1 && near(number / 100, places + 2));
}

/** Whole numbers up to 5, by their sum. A ring's seated players are all alike. */
function* smallInputs(question: HandkerchiefQuestion) {
  for (const sum of upFrom(1, 20)) {
    for (const code of upFrom(0, 6 ** 4)) {
      const [a, b, c, d] = [...code.toString(6).padStart(4, '0')].map(Number);
      if (a + b + c + d !== sum) continue;
      if (question === 'chance' && b < c && !d) yield `${a} ${b} ${c}`;
      if (question === 'chance' || a < 2 || !c || !d) continue;
      yield question === 'escape' ? `${a} ${b} ${c} ${d}` : `${a} 1\n${c} 0${`\n${d} ${b}`.repeat(a - 1)}`;
    }
  }
}

const checkArguments = record({
  ...pasted,
  question: oneOf(['chance', 'escape', 'best', 'chances']),
  rules: optional(oneOf(['lap', 'opposite']), 'opposite'),
  reactionRange: later,
  dropDistance: later,
});

export async function check(args: unknown, { handkerchief }: SceneLab, options: CallOptions) {
  const { input, output, question, ...settings } = checkArguments(args, '');
  const rounded = (chance: number) => String(Number(chance.toFixed(9)));
  const answer: Marker<HandkerchiefMistake>['answer'] = async (text, { mistake }, calling) => {
    const targets = async (game: object) =>
      tracedTargets(await handkerchief.targetsUnder({ ...game, mistake }, calling));
    const items: string[] = [];
    if (question === 'chance') {
      for (const range of readRanges(text))
        items.push(rounded(await handkerchief.chanceUnder({ ...range, mistake }, calling)));
      return items;
    }
    if (question === 'escape') {
      for (const game of readHalfLaps(text)) items.push((await targets(game))[0].escapes ? 'escapes' : 'caught');
      return items;
    }
    const game = { ...readRing(text), ...settings };
    return question === 'best'
      ? Array.from(await handkerchief.bestUnder({ ...game, mistake }, calling), String)
      : (await targets(game)).map(({ chance }) => rounded(chance));
  };
  const matches = question.startsWith('chance') ? isNear : undefined;
  const marker = { mistakes: MISTAKES, answer, matches, smallInputs: () => smallInputs(question) };
  return fromInput(() => mark(input, itemsIn(output, question), marker, options), Object.keys(settings));
}
