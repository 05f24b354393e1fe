import { type Checked, optional } from '../arguments.js';
import { bigInteger, integer, oneOf, real } from '../checks.js';
import { define } from '../definition.js';
import { invalid } from '../lab-error.js';
import type { PursuitResult } from './api.js';
import { gameErrors } from './errors.js';
import { nonNegative, positive } from './game.js';
import { limits } from './limits.js';

const trackShape = {
  length: positive,
  runnerSpeed: positive,
  chaserSpeed: positive,
  lead: optional(real({ min: 0, max: limits.largestReal }), 0),
  delay: optional(nonNegative, 0),
  direction: optional(oneOf(['same', 'opposite']), 'same'),
};

function checkTrack(track: Checked<typeof trackShape>) {
  if (track.lead >= track.length) throw invalid('lead', gameErrors.leadPastLap(track.length));
  return track;
}

export const pursuit = define(
  { ...trackShape, k: optional(bigInteger({ limit: limits.meetings }), 1n) },
  ({ k, ...track }, wasm): PursuitResult => {
    const meeting = wasm.handkerchiefTeaching.meet({ track: checkTrack(track), k });
    if (!meeting) return { meets: false };
    return {
      meets: true,
      time: meeting.time.value,
      position: meeting.position.value,
      runnerDistance: meeting.runnerDistance.value,
      chaserDistance: meeting.chaserDistance.value,
    };
  },
);

/** The first k meetings with their working, in exact fractions. None if the two never meet. */
export const meetings = define({ ...trackShape, k: integer({ limit: limits.shownMeetings }) }, (args, wasm) => {
  const track = checkTrack(args);
  const meet = (_: unknown, index: number) => wasm.handkerchiefTeaching.meet({ track, k: BigInt(index + 1) });
  return Array.from({ length: args.k }, meet).filter((meeting) => meeting !== undefined);
});
