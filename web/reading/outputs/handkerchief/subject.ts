// The questions in a pasted handkerchief input.
import { record } from '../../../engine/arguments.js';
import { gameOf, withGame } from '../../../engine/handkerchief/game.js';
import { limits } from '../../../engine/handkerchief/limits.js';
import type { HandkerchiefQuestion } from '../../../engine/marking/api.js';
import type { Asked } from '../../../engine/tasks/question.js';
import { type Subject, upFrom } from '../causes.js';
import { isNearChance } from '../reals.js';
import { readHalfLaps, readRanges, readRing } from './input.js';

export const OUTCOMES = ['escapes', 'caught', 'caught'];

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

function questionsIn(input: string, ask: HandkerchiefQuestion, settings: object): Asked[] {
  const asked = { family: 'handkerchief', ask } as const;
  if (ask === 'chance')
    return readRanges(input).map(({ critical, min, max }) => ({ ...asked, critical, low: min, high: max }));
  if (ask === 'escape') return readHalfLaps(input).map((race) => ({ ...asked, ...race }));
  const game = gameOf(record(withGame(limits.players, {}))({ ...readRing(input), ...settings }, ''));
  const { speeds, reactions, runner, rules, dropDistance, range, spread } = game;
  return [{ ...asked, speeds, reactions, runner, rules, dropDistance, spread, low: range?.min, high: range?.max }];
}

/** `settings` are a ring's `rules`, `reactionRange` and `dropDistance`, unchecked. */
export const handkerchiefSubject = (ask: HandkerchiefQuestion, settings: object = { rules: 'opposite' }) =>
  ({
    questionsIn: (input: string) => questionsIn(input, ask, settings),
    smallInputs: () => smallInputs(ask),
    words: ask === 'escape' ? OUTCOMES : undefined,
    matches: ask.startsWith('chance') ? isNearChance : undefined,
  }) satisfies Subject;
