import { bigInteger, integer, later, optional, seed } from '../checks.js';
import { define } from '../definition.js';
import { checkHops, checkHunt, hopList, huntShape, step } from './hunt.js';
import { limits } from './limits.js';
import { sceneLimits } from './scene-limits.js';

/** One count and the check that ends it. The fields are those of Check in cpp/fox/hunt.hpp. */
export interface TracedCheck<Hole = number> {
  fox: number;
  turn: number;
  step: bigint;
  clockwise: boolean;
  began: Hole;
  hole: Hole;
  closes: boolean;
  closedBefore: number;
}

/** As in cpp/fox/traces.hpp. */
export interface ChaseWindow {
  heat: Float64Array;
  holes: Uint32Array;
  caughtOn: Float64Array;
  caught: number;
}

const closingShape = { ...huntShape(sceneLimits.mappedHoles), passwords: later };
const count = integer({ limit: sceneLimits.window });

export const traceCalls = {
  /** The order, and its inverse: each hole's place in it, from 1. */
  closings: define(closingShape, (args, wasm) => {
    const order = wasm<Uint32Array>('fox.order', { ...checkHunt(args), holes: new Uint32Array(args.n) });
    const places = new Uint32Array(args.n);
    for (let index = 0; index < args.n; index++) places[order[index] - 1] = index + 1;
    return { order, places };
  }),

  /** Whole rounds that cover the `count` closings after the first `from`. */
  closingChecks: define({ ...closingShape, from: later, count }, (args, wasm) => {
    const from = integer({ min: 0, max: args.n })(args.from, 'from');
    const to = Math.min(args.n, from + args.count);
    return wasm<TracedCheck[]>('fox.closingChecks', { ...checkHunt(args), from, to });
  }),

  /** The checks of the `count` turns after the first `from`, where holes stay open. */
  openChecks: define(
    { ...huntShape(limits.searchHoles), from: bigInteger({ min: 0, limit: Number.MAX_SAFE_INTEGER }), count },
    (args, wasm) =>
      wasm<TracedCheck[]>('fox.openChecks', {
        ...checkHunt(args),
        from: args.from,
        to: args.from + BigInt(args.count),
      }),
  ),

  /** A chase after each of the turns `from` to `turns`. Without `rabbit` the start is uniform. */
  chaseWindow: define(
    {
      ...huntShape(limits.chaseHoles),
      turns: integer({ limit: limits.chaseTurns }),
      hops: hopList,
      from: later,
      rabbit: later,
      seed,
    },
    (args, wasm) => {
      const { n, turns } = args;
      const earliest = Math.max(0, turns + 1 - Math.floor(sceneLimits.windowHeat / n));
      return wasm<ChaseWindow>('fox.chaseWindow', {
        ...args,
        ...checkHunt(args),
        hops: checkHops(args.hops, n),
        from: integer({ min: earliest, max: turns })(args.from, 'from'),
        rabbit: optional(integer({ max: n }), 0)(args.rabbit, 'rabbit'),
      });
    },
  ),

  /** A row for each ring up to `n`, a column for each of `steps` steps from `m`: the safe hole from 0, and gcd(n, m). */
  survivors: define(
    { n: integer({ limit: sceneLimits.patternHoles }), m: step, steps: integer({ limit: sceneLimits.patternSteps }) },
    (args, wasm) => wasm<Record<'offsets' | 'gcds', Uint32Array>>('fox.survivors', args),
  ),
};
