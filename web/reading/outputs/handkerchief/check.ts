import { later, optional, record } from '../../../engine/arguments.js';
import { oneOf } from '../../../engine/checks.js';
import type { SceneLab } from '../../../engine/scene-lab.js';
import type { CallOptions } from '../../../engine/types.js';
import { readConsole } from '../../console/console.js';
import { QuestionMarker } from '../causes.js';
import { mark, pasted } from '../marking.js';
import { fromInput } from '../pasted.js';
import { handkerchiefReadings } from './readings.js';
import { handkerchiefSubject } from './subject.js';

const checkArguments = record({
  ...pasted,
  question: oneOf(['chance', 'escape', 'best', 'chances']),
  rules: optional(oneOf(['lap', 'opposite']), 'opposite'),
  reactionRange: later,
  dropDistance: later,
});

export async function check(args: unknown, lab: SceneLab, options: CallOptions) {
  const { input, output, reading: picked, run, question, ...settings } = checkArguments(args, '');
  const subject = handkerchiefSubject(question, settings);
  return fromInput(async () => {
    const marker = new QuestionMarker(lab, subject.questionsIn(input), subject);
    const console = await readConsole(output, input, run);
    const { length } = await marker.expected({ signal: options.signal });
    const readings = await handkerchiefReadings(console, question, length);
    return mark({ console, readings, picked }, () => marker, options);
  }, ['reading', 'run', ...Object.keys(settings)]);
}
