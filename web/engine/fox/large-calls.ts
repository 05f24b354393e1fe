// Closing holes at any size: big integers, the counting tree, and steps by formula.
import { type Checked, excludes, flag, later, optional, text } from '../arguments.js';
import { bigInteger, integer } from '../checks.js';
import { define, type Implements, type Wasm } from '../definition.js';
import type { FoxApi } from './api.js';
import { checkHunt, huntShape, plainHuntShape, readHunt, readPlainHunt } from './hunt.js';
import { limits } from './limits.js';
import { sceneLimits } from './scene-limits.js';

export type LargeCall = 'survivor' | 'nth' | 'when' | 'order';

const formula = text(limits.formulaLength);
const orderShape = { ...huntShape(limits.orderHoles), passwords: later, formula: optional(formula) };
const closingShape = { ...huntShape(sceneLimits.mappedHoles), passwords: later };
const count = integer({ limit: sceneLimits.window });
const checks = bigInteger({ min: 0, limit: limits.holes });
const holeOn = (n: bigint, value: unknown, name = 'hole') => bigInteger({ max: n })(value, name);

function formulaHunt(args: Checked<typeof orderShape>, text: string, wasm: Wasm, skips = false) {
  excludes(args, 'formula', 'm', 'growth', 'foxes', 'passwords', 'firstHole');
  const n = integer({ limit: limits.formulaHoles })(args.n, 'n');
  const { foxes, ...hunt } = checkHunt({ ...args, m: 1 });
  return { ...hunt, foxes: [{ ...foxes[0], steps: wasm.foxLarge.listedSteps({ text, n, skips }) }] };
}

export const calls = {
  survivor: define(plainHuntShape, (args, wasm) => wasm.foxLarge.survivor(readPlainHunt(args, wasm))),

  nth: define({ ...plainHuntShape, k: later }, (args, wasm) =>
    wasm.foxLarge.nth({ hunt: readPlainHunt(args, wasm), k: holeOn(args.n, args.k, 'k') }),
  ),

  when: define({ ...plainHuntShape, hole: later }, (args, wasm) =>
    wasm.foxLarge.when({ hunt: readPlainHunt(args, wasm), hole: holeOn(args.n, args.hole) }),
  ),

  order: define(orderShape, (args, wasm) =>
    wasm.foxLarge.order(
      args.formula === undefined ? readHunt(args, wasm.foxLarge) : formulaHunt(args, args.formula, wasm),
    ),
  ),
} satisfies Implements<Pick<FoxApi, LargeCall>>;

export const sceneCalls = {
  /** The order, and its inverse: each hole's place in it, from 1. */
  closings: define(closingShape, (args, wasm) => wasm.foxLarge.closings(readHunt(args, wasm.foxLarge))),

  /** Whole rounds that cover the `count` closings after the first `from`. */
  closingChecks: define({ ...closingShape, from: later, count }, (args, wasm) => {
    const from = integer({ min: 0, max: args.n })(args.from, 'from');
    const to = Math.min(args.n, from + args.count);
    return wasm.foxLarge.closingChecks({ hunt: readHunt(args, wasm.foxLarge), from, to });
  }),

  /** As smallSeatOf, on any ring. */
  seatOf: define({ ...plainHuntShape, hole: later }, (args, wasm) => {
    const hunt = readPlainHunt(args, wasm);
    return wasm.foxLarge.seatOf({ hunt, hole: holeOn(args.n, args.hole) });
  }),

  /** The steps in which a scene shows so many checks, and the start from which they are counted. */
  largeHunt: define({ ...plainHuntShape, checks }, (args, wasm) => ({
    start: readPlainHunt(args, wasm).start,
    lastStep: Number(wasm.foxLarge.stepsToShow(args)),
  })),

  largeStep: define({ checks, step: later }, (args, wasm) => {
    const step = bigInteger({ min: 0, max: wasm.foxLarge.stepsToShow(args) })(args.step, 'step');
    return wasm.foxLarge.largeStep({ ...args, step });
  }),

  /** About how much of the ring is open when the fox stands on `hole`. */
  openShares: define({ ...plainHuntShape, checked: later, hole: later }, (args, wasm) => {
    const checked = bigInteger({ min: 0, max: args.n })(args.checked, 'checked');
    return wasm.foxLarge.openShares({ hunt: readPlainHunt(args, wasm), checked, hole: holeOn(args.n, args.hole) });
  }),

  /** A list of steps that closes the holes as the formula does. */
  formulaSteps: define(
    { ...orderShape, n: integer({ limit: limits.listedSteps }), formula, skips: flag },
    (args, wasm) => formulaHunt(args, args.formula, wasm, args.skips).foxes[0].steps,
  ),

  /** The formula's own steps, on the `count` turns after the first `from`. */
  exactSteps: define(
    { n: integer({ limit: limits.listedSteps }), formula, skips: flag, from: later, count },
    ({ n, formula: text, skips, ...window }, wasm) => {
      const from = integer({ min: 0, max: n })(window.from, 'from');
      return wasm.foxLarge.exactSteps({ formula: { text, n, skips }, from, to: Math.min(n, from + window.count) });
    },
  ),
};
