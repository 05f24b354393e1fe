// A chase in time: as steps to scrub through, or as one motion.
import type { Chase } from '../../engine/handkerchief/scene-types.js';
import { stepText } from '../../i18n/handkerchief/chase.js';
import type { Phrase } from '../../i18n/phrase.js';
import { mix, phase } from '../../stage/motion.js';
import type { Timed } from '../../stage/player.js';
import { covered, legsOf, type Moment } from './chase-picture.js';
import type { Circle } from './circle.js';

export interface ChaseStep extends Timed {
  caption: Phrase;
  moment(progress: number): Moment;
}

const APPROACH_MS = 900;
const SLICES = 6;
const LONGEST_SECONDS = 60;

/** The chase ends when the first child reaches the goal. */
export const endOf = (chase: Chase) => Math.min(...legsOf(chase).map(({ finish }) => finish));

export const isQuickened = (chase: Chase) => endOf(chase) - chase.runner.start > LONGEST_SECONDS;

function millisecondsPerSecond(chase: Chase): number {
  return 1000 * Math.min(1, LONGEST_SECONDS / (endOf(chase) - chase.runner.start));
}

export function outcomeOf(circle: Circle, { runner, pursuers, escaped }: Chase): Phrase {
  const first = pursuers.reduce((one, other) => (other.finish < one.finish ? other : one));
  const [name, rival, margin] = [circle.name(runner.seat), circle.name(first.seat), first.finish - runner.finish];
  if (escaped) return stepText.escapes(name, margin);
  return margin > -1e-9 ? stepText.tie(name, rival) : stepText.caught(name, rival, -margin);
}

/** The drop, any head start, the reaction, slices of the run at true speed, and the outcome. */
export function chaseSteps(circle: Circle, chase: Chase): ChaseStep[] {
  const { runner, pursuers } = chase;
  const [target] = pursuers;
  const [name, chaser] = [circle.name(runner.seat), circle.name(target.seat)];
  const end = endOf(chase);
  const steps: ChaseStep[] = [
    {
      caption: stepText.drops(name, chaser),
      duration: APPROACH_MS,
      moment: (approach) => ({ approach, time: runner.start }),
    },
  ];
  let reached = runner.start;
  const runUntil = (time: number, caption: Phrase) => {
    const from = reached;
    if (time <= from) return;
    const duration = (time - from) * millisecondsPerSecond(chase);
    steps.push({
      caption,
      duration,
      rest: 0,
      moment: (progress) => ({ approach: 1, time: mix(from, time, progress) }),
    });
    reached = time;
  };
  runUntil(0, stepText.headStart(name, covered(runner, 0)));
  const noticed = Math.min(target.start, end);
  runUntil(noticed, stepText.unaware(name, chaser, target.start));
  for (let slice = 1; slice <= SLICES; slice++) {
    const time = mix(noticed, end, slice / SLICES);
    const [left, behind] = [runner, target].map((leg) => leg.distance - covered(leg, time));
    runUntil(time, stepText.running(time, name, left, chaser, behind));
  }
  return [...steps, { caption: outcomeOf(circle, chase), moment: () => ({ approach: 1, time: end, over: true }) }];
}

/** The whole of it as one step. */
export function wholeChase(chase: Chase): Omit<ChaseStep, 'caption'> {
  const [start, end] = [chase.runner.start, endOf(chase)];
  const duration = APPROACH_MS + (end - start) * millisecondsPerSecond(chase) + 1;
  const landed = APPROACH_MS / duration;
  const moment = (progress: number) => ({
    approach: phase(progress, 0, landed),
    time: mix(start, end, phase(progress, landed, 1)),
    over: progress === 1,
  });
  return { duration, rest: 900, moment };
}
