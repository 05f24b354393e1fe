import { optional, record } from '../../../engine/arguments.js';
import { integer, oneOf } from '../../../engine/checks.js';
import type { FoxQuestion } from '../../../engine/marking/api.js';
import type { SceneLab } from '../../../engine/scene-lab.js';
import type { CallOptions } from '../../../engine/types.js';
import { type Marker, QuestionMarker } from '../causes.js';
import { mark, pasted } from '../marking.js';
import { fromInput } from '../pasted.js';
import { foxConsole } from './console.js';
import { readHunts } from './input.js';
import { type FoxReading, foxReadings } from './readings.js';
import { foxSubject } from './subject.js';

const checkArguments = record({
  ...pasted,
  question: optional(oneOf(['survivor', 'order', 'safe'])),
  numbering: optional(integer({ min: 0, max: 1 }), 1),
  counting: optional(oneOf(['count', 'skip']), 'count'),
});

export async function check(args: unknown, lab: SceneLab, options: CallOptions) {
  const { input, output, reading: picked, run, question: asked, ...conventions } = checkArguments(args, '');
  return fromInput(async () => {
    const hunts = readHunts(input, conventions);
    const console = await foxConsole(output, input, run, hunts[0].n, asked);
    // What stands before a crash can only be the beginning of an order.
    const isCutShort = console.crash && hunts.length === 1 && hunts[0].n < 1000n && console.lines.length > 0;
    const readings = await foxReadings(console, hunts, asked ?? (isCutShort ? 'order' : undefined));
    const questionOf = (reading?: FoxReading) => reading?.question ?? asked ?? 'survivor';
    const markers = new Map<FoxQuestion, Marker>();
    const markerOf = (reading?: FoxReading) => {
      const question = questionOf(reading);
      const subject = foxSubject(question, conventions);
      const marker = markers.get(question) ?? new QuestionMarker(lab, subject.questionsIn(input), subject);
      markers.set(question, marker);
      return marker;
    };
    const marking = await mark({ console, readings, picked }, markerOf, options);
    return { question: questionOf(readings[(marking.reading ?? 0) - 1]), ...marking };
  }, ['reading', 'run']);
}
