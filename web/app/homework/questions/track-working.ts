// The steps of a working on a track. cpp/tasks/working.hpp gives the order of their values.
import type { Units } from '../../../engine/text/units.js';
import { pursuitText } from '../../../puzzles/handkerchief/pursuit/text.js';
import { d, is, sum } from './sums.js';

const labels = pursuitText.working;

export const trackStepsIn = (units: Units, headOn: boolean) => ({
  headStart: (lead: number, speed: number, delay: number, result: number) =>
    sum(labels.headStart, `${lead ? `${lead} + ` : ''}${speed} × ${delay} ${is(result)}`, units.length),
  withoutLaps: (distance: number, laps: number, length: number, result: number) =>
    sum(labels.ahead, `${distance} − ${laps} × ${length} ${is(result)}`, units.length),
  gap: (gap: number) => sum(labels.gap[headOn ? 'headOn' : 'chaserGains'], d(gap), units.length),
  restOfLap: (length: number, ahead: number, gap: number) =>
    sum(labels.gap.headOn, `${length} − ${ahead} ${is(gap)}`, units.length),
  moreLaps: (gap: number, laps: number, length: number, result: number) =>
    sum(labels.laps, `${gap} + ${laps} × ${length} ${is(result)}`, units.length),
  speedDifference: (fast: number, slow: number, result: number) =>
    sum(labels.difference, `${fast} − ${slow} ${is(result)}`, units.speed),
  speedSum: (one: number, other: number, result: number) =>
    sum(labels.sum, `${one} + ${other} ${is(result)}`, units.speed),
  running: (distance: number, speed: number, time: number) =>
    sum(
      { en: 'Time that both run', zh: headOn ? '相遇时间' : '追及时间' },
      `${distance} ÷ ${speed} ${is(time)}`,
      units.time,
    ),
  addDelay: (delay: number, running: number, time: number) =>
    sum(labels.time, `${delay} + ${d(running)} ${is(time)}`, units.time),
  closingSpeed: (distance: number, time: number, speed: number) =>
    sum(headOn ? labels.sum : labels.difference, `${distance} ÷ ${time} ${is(speed)}`, units.speed),
  chaserSpeed: (closing: number, runner: number, speed: number) =>
    sum(
      { en: 'B’s speed', zh: '乙的速度' },
      `${headOn ? `${d(closing)} − ${runner}` : `${runner} + ${d(closing)}`} ${is(speed)}`,
      units.speed,
    ),
  runnerSpeed: (closing: number, chaser: number, speed: number) =>
    sum(
      { en: 'A’s speed', zh: '甲的速度' },
      `${headOn ? `${d(closing)} − ${chaser}` : `${chaser} − ${d(closing)}`} ${is(speed)}`,
      units.speed,
    ),
  closed: (speed: number, time: number, distance: number) =>
    sum(
      headOn ? { en: 'Together they run', zh: '两人一共跑了' } : { en: 'B gains', zh: '乙比甲多跑了' },
      `${speed} × ${time} ${is(distance)}`,
      units.length,
    ),
  lead: (length: number, closed: number, lead: number) =>
    headOn
      ? sum(
          { en: 'Behind them lay the rest of the lap', zh: '一圈里剩下的，就是两人背后的那段' },
          `${length} − ${closed} ${is(lead)}`,
          units.length,
        )
      : sum({ en: 'That is just A’s lead', zh: '多跑的正好是甲领先的路程' }, d(lead), units.length),
  perLap: (closed: number, laps: number, length: number) =>
    laps > 1
      ? sum(
          { en: `That is ${laps} laps, so one is`, zh: `这正好是 ${laps} 圈，一圈长` },
          `${closed} ÷ ${laps} ${is(length)}`,
          units.length,
        )
      : sum({ en: 'That is just one lap', zh: '这正好是一圈' }, d(length), units.length),
  meetings(closed: number, gap: number, length: number, count: number) {
    if (count === 0)
      return { en: `${closed} < ${gap}, so they have not met.`, zh: `${closed} < ${gap}，所以一次也没有。` };
    const isFromOnePlace = gap === length;
    const divided = isFromOnePlace ? closed : closed - gap;
    const quotient = `${isFromOnePlace ? closed : `(${closed} − ${gap})`} ÷ ${length} = ${isFromOnePlace ? count : count - 1}`;
    const rest = divided % length;
    const [en, zh] = rest ? [`${quotient} remainder ${rest}`, `${quotient}……${rest}`] : [quotient, quotient];
    return isFromOnePlace
      ? {
          en: `Each whole lap of that is a meeting: ${en}, so ${count}.`,
          zh: `${headOn ? '两人每合跑一圈就相遇一次' : '乙每多跑一圈就追上一次'}：${zh}，所以是 ${count} 次。`,
        }
      : {
          en: `After the first meeting, each whole lap is another: ${en}, so 1 + ${count - 1} = ${count}.`,
          zh: `第一次之后，每${headOn ? '合跑一圈再相遇' : '多跑一圈再追上'}一次：${zh}，所以是 1 + ${count - 1} = ${count}（次）。`,
        };
  },
});
