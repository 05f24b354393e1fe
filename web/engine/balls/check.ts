import { record } from '../checks.js';
import type { SceneLab } from '../engine.js';
import { type Marker, mark, pasted, upFrom } from '../marking.js';
import type { BallsMistake } from '../marking-api.js';
import { withoutLabels } from '../text/pasted.js';
import type { CallOptions } from '../types.js';
import { game } from './arguments.js';
import { readJudgeInput } from './judge-input.js';

const MISTAKES: BallsMistake[] = [
  'unsortedMoves',
  'unsortedMoves',
  'anyLine',
  ...Array(6).fill('bothEven'),
  'overflow',
];

/** By pile, then by the number of moves, which are up to three of 1 to 4. */
function* smallInputs() {
  for (const pile of [...upFrom(1, 9), ...upFrom(2 ** 31, 4)]) {
    for (const code of upFrom(1, 124)) {
      const moves = code.toString(5);
      if (!/0|(.).*\1/.test(moves)) yield `${[...moves].join(' ')}\n${pile}`;
    }
  }
}

const VERDICT = /(-1?|\blos|[负输败])|(\+1?|1|\bw[io]n|[胜赢])|0|\bdraw|\btie|[平和]/gi;

function verdictsIn(output: string): string[] {
  return Array.from(withoutLabels(output).matchAll(VERDICT), ([, loss, win]) => (loss ? '-' : win ? '+' : '0'));
}

const checkArguments = record({ ...pasted, scoring: game.scoring });

export async function check(args: unknown, lab: SceneLab, options: CallOptions) {
  const { input, output, scoring } = checkArguments(args, '');
  const answer: Marker<BallsMistake>['answer'] = (text, { mistake }, calling) =>
    lab.balls.verdictsUnder({ ...readJudgeInput(text), scoring, mistake }, calling);
  return mark(input, verdictsIn(output), { mistakes: MISTAKES, answer, smallInputs }, options);
}
