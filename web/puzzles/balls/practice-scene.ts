import { fieldText, outcomes } from '../../i18n/balls/game.js';
import { ballsQuestions } from '../../i18n/teaching/practice.js';
import { borrow } from '../teaching/borrow.js';
import { practiceScene } from '../teaching/practice.js';
import { VERDICTS } from './verdicts.js';

const SCORINGS = ['odd', 'odd', 'odd', 'last', 'odd', 'odd', 'even', 'odd', 'misere', 'odd'] as const;

export const scene = practiceScene({
  puzzle: 'balls',
  set(index, pick, context) {
    // Two or three moves, in any order, and a pile that grows through the set. An even one is too often a draw.
    const unused = [1, 2, 3, 4, 5];
    const moves = Array.from({ length: pick(2, 3) }, () => unused.splice(pick(0, unused.length - 1), 1)[0]);
    const pile = 2 * pick(1, 2 + Math.floor(index / 2)) + (pick(1, 4) > 1 ? 1 : 2);
    const scoring = SCORINGS[index];
    const input = `${moves.join(' ')}\n${pile}`;
    return {
      prompt: ballsQuestions.verdict(moves, pile, fieldText.scorings[scoring]),
      asked: { input, scoring },
      choices: VERDICTS.map((verdict) => [verdict, outcomes[verdict]]),
      mark: (output) => context.lab.balls.check({ input, output, scoring }),
      show: () => borrow(import('./solve-scene.js'), { moves: moves.join(), n: String(pile), scoring }, context),
    };
  },
});
