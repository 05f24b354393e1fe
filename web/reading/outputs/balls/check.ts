import { record } from '../../../engine/arguments.js';
import { game } from '../../../engine/balls/arguments.js';
import type { SceneLab } from '../../../engine/scene-lab.js';
import type { CallOptions } from '../../../engine/types.js';
import { readConsole } from '../../console/console.js';
import { QuestionMarker } from '../causes.js';
import { mark, pasted } from '../marking.js';
import { ballsReadings } from './readings.js';
import { ballsSubject, hasDraws } from './subject.js';

const checkArguments = record({ ...pasted, scoring: game.scoring });

export async function check(args: unknown, lab: SceneLab, options: CallOptions) {
  const { input, output, reading: picked, run, scoring } = checkArguments(args, '');
  const subject = ballsSubject(lab, scoring, options.signal);
  const questions = await subject.questionsIn(input);
  const marker = new QuestionMarker(lab, questions, subject);
  const console = await readConsole(output, input, run);
  const readings = await ballsReadings(console, questions[0].piles.length, hasDraws(scoring));
  return mark({ console, readings, picked }, () => marker, options);
}
