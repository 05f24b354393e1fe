import { foxErrors } from '../../i18n/fox/errors.js';
import { bigInteger, type Checked, integer, later, optional } from '../checks.js';
import { define, type Implements } from '../definition.js';
import { tooLarge } from '../lab-error.js';
import type { ChaseResult, FoxApi, SearchResult } from './api.js';
import { checkHops, checkHunt, checkPlainHunt, hopList, huntShape, plainHuntShape, step } from './hunt.js';
import { limits } from './limits.js';
import { traceCalls } from './scene-calls.js';
import { teachingCalls } from './teaching-calls.js';

export const chaseShape = {
  ...huntShape(limits.chaseHoles),
  turns: integer({ limit: limits.chaseTurns }),
  hops: hopList,
};

export function checkChase(args: Checked<typeof chaseShape>) {
  const checked = { ...checkHunt(args), turns: args.turns, hops: checkHops(args.hops, args.n) };
  if (args.n * args.turns * args.hops.length > limits.chaseWork) {
    throw tooLarge('turns', foxErrors.tooMuchWork('n × turns × hops', limits.chaseWork));
  }
  return checked;
}

export const calls = {
  survivor: define(plainHuntShape, (args, wasm) => wasm<bigint>('fox.survivor', checkPlainHunt(args))),

  nth: define({ ...plainHuntShape, k: later }, (args, wasm) =>
    wasm<bigint>('fox.nth', { ...checkPlainHunt(args), k: bigInteger({ max: args.n })(args.k, 'k') }),
  ),

  when: define({ ...plainHuntShape, hole: later }, (args, wasm) =>
    wasm<bigint>('fox.when', { ...checkPlainHunt(args), hole: bigInteger({ max: args.n })(args.hole, 'hole') }),
  ),

  stepFor: define({ n: integer({ limit: limits.stepForHoles }), hole: later, start: later }, (args, wasm) => {
    const hole = integer({ max: args.n });
    const start = optional(hole, 1)(args.start, 'start');
    return wasm<number>('fox.stepFor', { n: args.n, hole: hole(args.hole, 'hole'), start });
  }),

  order: define({ ...huntShape(limits.orderHoles), passwords: later }, (args, wasm) =>
    wasm<Uint32Array>('fox.order', { ...checkHunt(args), holes: new Uint32Array(args.n) }),
  ),

  odds: define({ n: integer({ limit: limits.oddsHoles }), mMin: step, mMax: later, start: later }, (args, wasm) => {
    const { n, mMin } = args;
    const mMax = bigInteger({ min: mMin, limit: limits.step })(args.mMax, 'mMax');
    const start = args.start === 'any' ? undefined : optional(integer({ max: n }), 1)(args.start, 'start');
    if (BigInt(n) * (mMax - mMin + 1n) > limits.oddsWork) {
      throw tooLarge('mMax', foxErrors.tooMuchWork('n × (mMax − mMin + 1)', limits.oddsWork));
    }
    return wasm<Float64Array>('fox.odds', { n, mMin, mMax, start });
  }),

  search: define({ ...huntShape(limits.searchHoles), turns: optional(step) }, (args, wasm) =>
    wasm<SearchResult>('fox.search', { ...checkHunt(args), turns: args.turns }),
  ),

  chase: define(chaseShape, (args, wasm) => wasm<ChaseResult>('fox.chase', checkChase(args))),
} satisfies Implements<Omit<FoxApi, 'check'>>;

export const sceneCalls = { ...teachingCalls, ...traceCalls };
