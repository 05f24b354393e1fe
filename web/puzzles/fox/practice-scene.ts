import type { FoxQuestion } from '../../engine/marking-api.js';
import { sentences } from '../../i18n/phrase.js';
import { foxQuestions as text } from '../../i18n/teaching/practice.js';
import { type Pick, practiceScene } from '../teaching/practice.js';
import { foxEvidence } from './evidence.js';

type Kind = (pick: Pick) => { question: FoxQuestion; n: number; m: number; skips?: boolean };

/** Each invites one of the usual mistakes. */
const KINDS: Kind[] = [
  (pick) => ({ question: 'survivor', n: pick(6, 12), m: pick(2, 4) }),
  (pick) => ({ question: 'order', n: pick(5, 8), m: pick(2, 4) }),
  (pick) => ({ question: 'order', n: pick(5, 8), m: pick(1, 3), skips: true }),
  (pick) => {
    const factor = pick(2, 3);
    return { question: 'safe', n: factor * pick(3, 4), m: factor * pick(1, 3) };
  },
  (pick) => ({ question: 'survivor', n: pick(4, 6), m: pick(7, 14) }),
  (pick) => ({ question: 'survivor', n: 16 * pick(1, 3) + pick(0, 15), m: 2 }),
];

export const scene = practiceScene({
  puzzle: 'fox',
  set(index, pick, context) {
    const { question, n, m, skips } = KINDS[index % KINDS.length](pick);
    const input = skips ? `n=${n} skip=${m}` : `${n} ${m}`;
    return {
      prompt: sentences((skips ? text.skips : text.counts)(n, m), text[question]),
      asked: { question, input },
      mark: (output) => context.lab.fox.check({ input, output, question }),
      // Its note would give away how to read "skip".
      show: async () => ({ ...(await foxEvidence(input, question, context)).showing, note: undefined }),
    };
  },
});
