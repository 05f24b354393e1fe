// Holes that stay open, questions about many steps, and the tables behind the patterns and the proof.
import { type Checked, chance, later, list, optional, record, seed } from '../arguments.js';
import { bigInteger, integer } from '../checks.js';
import { define, type Implements, type Wasm } from '../definition.js';
import { invalid, tooLarge } from '../lab-error.js';
import type { FoxApi, SearchResult } from './api.js';
import { foxErrors } from './errors.js';
import { huntShape, readHunt, step } from './hunt.js';
import type { LargeCall } from './large-calls.js';
import { limits } from './limits.js';
import { sceneLimits } from './scene-limits.js';

const hop = record({ by: bigInteger({ min: -limits.step, limit: limits.step }), chance });
const chaseShape = {
  ...huntShape(limits.chaseHoles),
  turns: integer({ limit: limits.chaseTurns }),
  hops: list(hop, { limit: limits.hops }),
};
const oddsShape = { n: integer({ limit: limits.oddsHoles }), mMin: step, mMax: later, start: later };
const ringShape = { n: integer({ limit: sceneLimits.renumberHoles }), m: step };

function readHops({ n, hops: given }: Checked<typeof chaseShape>, wasm: Wasm) {
  const directed = given.map(({ by, chance }) => ({ distance: by < 0n ? -by : by, clockwise: by >= 0n, chance }));
  const { sum, hops } = wasm.foxStudies.fitHops({ n, hops: directed });
  if (!hops) throw invalid('hops', foxErrors.hopChances(sum));
  return hops;
}

function checkOdds(args: Checked<typeof oddsShape>) {
  const { n, mMin } = args;
  const mMax = bigInteger({ min: mMin, limit: limits.step })(args.mMax, 'mMax');
  const start = args.start === 'any' ? undefined : optional(integer({ max: n }), 1)(args.start, 'start');
  if (BigInt(n) * (mMax - mMin + 1n) > limits.oddsWork) {
    throw tooLarge('mMax', foxErrors.tooMuchWork('n × (mMax − mMin + 1)', limits.oddsWork));
  }
  return { n, mMin, mMax, start };
}

export const calls = {
  stepFor: define({ n: integer({ limit: limits.stepForHoles }), hole: later, start: later }, (args, wasm) => {
    const hole = integer({ max: args.n });
    const start = optional(hole, 1)(args.start, 'start');
    return Number(wasm.foxStudies.stepFor({ n: args.n, hole: hole(args.hole, 'hole'), start }));
  }),

  odds: define(oddsShape, (args, wasm) => wasm.foxStudies.odds(checkOdds(args))),

  search: define({ ...huntShape(limits.searchHoles), turns: optional(step) }, (args, wasm): SearchResult => {
    const hunt = readHunt(args, wasm.foxStudies);
    const { repeats, repeat, gcd, ...holes } = wasm.foxStudies.search({ hunt, turns: args.turns });
    return { ...holes, repeat: Number(repeat), repeats: Array.from(repeats, Number), ...(gcd > 0 && { gcd }) };
  }),

  chase: define(chaseShape, (args, wasm) => {
    const { n, turns } = args;
    const hunt = readHunt(args, wasm.foxStudies);
    const hops = readHops(args, wasm);
    if (n * turns * hops.length > limits.chaseWork) {
      throw tooLarge('turns', foxErrors.tooMuchWork('n × turns × hops', limits.chaseWork));
    }
    return wasm.foxStudies.chase({ hunt, turns, hops });
  }),
} satisfies Implements<Omit<FoxApi, LargeCall | 'check'>>;

export const sceneCalls = {
  oddsReport: define(oddsShape, (args, wasm) => wasm.foxStudies.oddsReport(checkOdds(args))),

  /** The checks of the `count` turns after the first `from`, where holes stay open. */
  openChecks: define(
    {
      ...huntShape(limits.searchHoles),
      from: bigInteger({ min: 0, limit: Number.MAX_SAFE_INTEGER }),
      count: bigInteger({ limit: sceneLimits.window }),
    },
    (args, wasm) =>
      wasm.foxStudies.openChecks({
        hunt: readHunt(args, wasm.foxStudies),
        from: args.from,
        to: args.from + args.count,
      }),
  ),

  /** How far a single fox has gone when it repeats. */
  circuitOf: define(huntShape(limits.searchHoles), (args, wasm) =>
    wasm.foxStudies.circuitOf(readHunt(args, wasm.foxStudies)),
  ),

  /** A chase after each of the turns `from` to `turns`. Without `rabbit` the start is uniform. */
  chaseWindow: define({ ...chaseShape, from: later, rabbit: later, seed }, (args, wasm) => {
    const { n, turns } = args;
    const earliest = Math.max(0, turns + 1 - Math.floor(sceneLimits.windowHeat / n));
    const hunt = readHunt(args, wasm.foxStudies);
    const hops = readHops(args, wasm);
    const from = integer({ min: earliest, max: turns })(args.from, 'from');
    const start = optional(integer({ max: n }), 0)(args.rabbit, 'rabbit');
    return wasm.foxStudies.chaseWindow({ hunt, rabbit: { hops, start, seed: args.seed }, from, to: turns });
  }),

  /** A row for each ring up to `n`, a column for each of `steps` steps from `m`: the safe hole from 0, and gcd(n, m). */
  survivors: define(
    { n: integer({ limit: sceneLimits.patternHoles }), m: step, steps: integer({ limit: sceneLimits.patternSteps }) },
    (args, wasm) => wasm.foxStudies.survivors(args),
  ),

  /** The first removal from each ring of 1 to `n` seats. */
  removals: define(ringShape, (args, wasm) => wasm.foxStudies.removals(args)),

  /** For each size from 1 to `n`, the open holes from the one on which the next count begins. */
  shrinkingRings: define(ringShape, (args, wasm) => wasm.foxStudies.shrinkingRings(args)),
};
