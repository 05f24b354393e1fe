// The module that every fox widget fetches: a small hunt, played out. The rest is in large-calls and studies-calls.
import { later } from '../arguments.js';
import { bigInteger } from '../checks.js';
import { define, type WasmResult } from '../definition.js';
import { huntShape, readHunt, step } from './hunt.js';
import { sceneLimits } from './scene-limits.js';

/** One count and the check that ends it. The fields are those of Check in cpp/fox/hunt.hpp. */
export type TracedCheck = WasmResult<'fox', 'playOut'>['checks'][number];

export const calls = {};

export const sceneCalls = {
  /** The order, each hole's place in it, and every check. */
  playOut: define({ ...huntShape(sceneLimits.smallHoles), passwords: later }, (args, wasm) =>
    wasm.fox.playOut(readHunt(args, wasm.fox)),
  ),

  /** A hole's distance from the start of the first count, and from the start of the second. */
  smallSeatOf: define(
    { n: bigInteger({ limit: sceneLimits.smallHoles }), m: step, start: later, hole: later },
    (args, wasm) => {
      const hole = bigInteger({ max: args.n });
      return wasm.fox.seatOf({ ...args, start: hole(args.start, 'start'), hole: hole(args.hole, 'hole') });
    },
  ),
};
