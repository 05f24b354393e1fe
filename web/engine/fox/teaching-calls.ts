import { optional, text } from '../arguments.js';
import { bigInteger, integer, oneOf } from '../checks.js';
import { define, type WasmArgs, type WasmResult } from '../definition.js';
import { limits } from '../marking/limits.js';
import { step } from './hunt.js';
import { sceneLimits } from './scene-limits.js';

export type MethodRun = WasmResult<'foxTeaching', 'runMethod'>;
export type Recording = WasmResult<'foxTeaching', 'recordingOf'>;
export type Outline = WasmResult<'foxTeaching', 'outlineOf'>;
export type Structure = WasmArgs<'foxTeaching', 'operationsOf'>['structure'];
export type Operations = WasmResult<'foxTeaching', 'operationsOf'>;

const mistake = optional(text(40), 'none');
const structure = oneOf(['marked', 'shrinking', 'queue', 'list', 'stack']);
const followed = {
  structure,
  mistake,
  n: integer({ limit: sceneLimits.structureHoles }),
  m: integer({ limit: sceneLimits.structureStep }),
  start: optional(integer({ limit: sceneLimits.structureHoles }), 1),
};
const size = bigInteger({ limit: sceneLimits.methodSize });
const byMethod = { method: oneOf(['simulation', 'recursion', 'loop', 'closed', 'jumps']), n: size, m: size };

export const calls = {};

export const sceneCalls = {
  outlineOf: define(followed, (args, wasm) => wasm.foxTeaching.outlineOf(args)),

  recordingOf: define(followed, (args, wasm) => wasm.foxTeaching.recordingOf(args)),

  smallestFailure: define({ structure, mistake }, (args, wasm) => wasm.foxTeaching.smallestFailure(args)),

  operationsOf: define({ structure, n: size, m: size }, (args, wasm) => wasm.foxTeaching.operationsOf(args)),

  /** Runs a method `repeats` times. */
  timeMethod: define({ ...byMethod, repeats: integer({ limit: 1e8 }) }, (args, wasm) => {
    const began = performance.now();
    return { ...wasm.foxTeaching.runMethod(args), milliseconds: performance.now() - began };
  }),

  /** Pairs of a ring's size and its survivor's seat. */
  traceRings: define(byMethod, (args, wasm) => wasm.foxTeaching.traceRings(args)),

  /** Pairs of count and hole. */
  traceTurn: define({ n: integer({ limit: limits.checkedHoles }), m: step, start: size, turn: size }, (args, wasm) => {
    const within = integer({ max: args.n });
    return wasm.foxTeaching.traceTurn({ ...args, start: within(args.start, 'start'), turn: within(args.turn, 'turn') });
  }),
};
