import type { HandkerchiefQuestion } from '../../engine/marking-api.js';
import type { Phrase } from '../../i18n/phrase.js';
import { handkerchiefQuestions as text } from '../../i18n/teaching/practice.js';
import { type Exercise, type Pick, practiceScene } from '../teaching/practice.js';
import { handkerchiefEvidence, NO_SETTINGS } from './evidence.js';

type Kind = (pick: Pick) => {
  question: HandkerchiefQuestion;
  input: string;
  prompt: Phrase;
  choices?: Exercise['choices'];
};

const halfLap: Kind = (pick) => {
  const [distance, t, v1] = [6 * pick(1, 3), pick(1, 4) / 2, pick(2, 4)];
  const v2 = v1 + pick(1, 3);
  return {
    question: 'escape',
    input: `${2 * distance} ${t} ${v1} ${v2}`,
    prompt: text.escape(distance, t, v1, v2),
    choices: [
      ['escapes', text.escapes],
      ['caught', text.caught],
    ],
  };
};

/** In tenths of a second. Now and then the critical time lies outside the range. */
const chance: Kind = (pick) => {
  const [least, tenth] = [pick(3, 8), pick(1, 2)];
  const [critical, min, max] = [least + tenth * pick(-1, 11), least, least + 10 * tenth].map((time) => time / 10);
  return { question: 'chance', input: `${critical} ${min} ${max}`, prompt: text.chance(critical, min, max) };
};

const best: Kind = (pick) => {
  const n = pick(5, 12);
  const runner = pick(1, n);
  return { question: 'best', input: `${n} ${runner}${'\n3 1'.repeat(n)}`, prompt: text.best(n, runner) };
};

const KINDS = [halfLap, chance, halfLap, chance, best];

export const scene = practiceScene({
  puzzle: 'handkerchief',
  set(index, pick, context) {
    const { question, input, prompt, choices } = KINDS[index % KINDS.length](pick);
    const mark = (output: string) => context.lab.handkerchief.check({ input, output, question });
    return {
      prompt,
      choices,
      asked: { question, input },
      mark,
      async show(marking) {
        return (await handkerchiefEvidence({ input, question, settings: NO_SETTINGS }, context, marking)).showing;
      },
    };
  },
});
