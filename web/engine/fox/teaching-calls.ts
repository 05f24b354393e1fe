import { bigInteger, flag, integer, optional } from '../checks.js';
import { define } from '../definition.js';
import { roll } from '../dice.js';
import { limits } from '../marking-limits.js';
import { checkHunt, checkPlainHunt, huntShape, plainHuntShape, step } from './hunt.js';
import { sceneLimits } from './scene-limits.js';

const program = { mistake: integer({ min: 0, max: 11 }), fromZero: optional(flag, false) };
const size = bigInteger({ limit: sceneLimits.methodSize });
const byMethod = { method: integer({ min: 0, max: 4 }), n: size, m: size };

export interface MethodRun {
  steps: number;
  /** 0 for none; else too many steps, too deep a stack, or m is not 2. */
  obstacle: number;
  survivor?: bigint;
}

/** `mistake` and `method` number the C++ enums. */
export const teachingCalls = {
  roll,

  survivorUnder: define({ ...plainHuntShape, ...program, right: plainHuntShape.n }, (args, wasm) =>
    wasm<bigint | number>('fox.survivorUnder', { ...args, ...checkPlainHunt(args) }),
  ),

  /** The order, or the safe holes. */
  holesUnder: define({ ...huntShape(limits.checkedHoles), ...program, safe: flag }, (args, wasm) =>
    wasm<Uint32Array>('fox.holesUnder', { ...args, ...checkHunt(args) }),
  ),

  /** Runs a method `repeats` times. */
  timeMethod: define({ ...byMethod, repeats: integer({ limit: 1e8 }) }, (args, wasm) => {
    const began = performance.now();
    return { ...wasm<MethodRun>('fox.runMethod', args), milliseconds: performance.now() - began };
  }),

  /** Pairs of a ring's size and its survivor's seat. */
  traceRings: define(byMethod, (args, wasm) => wasm<BigUint64Array>('fox.traceRings', args)),

  /** Pairs of count and hole. */
  traceTurn: define({ n: integer({ limit: limits.checkedHoles }), m: step, start: size, turn: size }, (args, wasm) => {
    const within = integer({ max: args.n });
    const place = { start: within(args.start, 'start'), turn: within(args.turn, 'turn') };
    return wasm<BigUint64Array>('fox.traceTurn', { ...args, ...place });
  }),
};
