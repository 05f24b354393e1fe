// The arguments that describe a hunt. A call spreads a shape into its own, and passes the hunt that it reads to WASM.

import { type Checked, excludes, flag, isList, later, list, optional, record } from '../arguments.js';
import { bigInteger, type Check, integer, oneOf } from '../checks.js';
import type { Wasm } from '../definition.js';
import { invalid, tooLarge } from '../lab-error.js';
import { foxErrors } from './errors.js';
import { limits } from './limits.js';

const DIRECTIONS = { cw: 'clockwise', ccw: 'counterclockwise', alternate: 'alternate' } as const;

export const step = bigInteger({ limit: limits.step });

export const plainHuntShape = { n: bigInteger({ limit: limits.holes }), m: step, start: later, firstHole: later };

export function checkPlainHunt(args: Checked<typeof plainHuntShape>) {
  excludes(args, 'firstHole', 'start');
  const hole = bigInteger({ max: args.n });
  return {
    n: args.n,
    m: args.m,
    start: optional(hole, 1n)(args.start, 'start'),
    firstHole: optional(hole)(args.firstHole, 'firstHole'),
  };
}

/** The checked hunt, with its start worked out where `firstHole` stands for it. */
export function readPlainHunt(args: Checked<typeof plainHuntShape>, wasm: Wasm) {
  const { firstHole, ...hunt } = checkPlainHunt(args);
  return firstHole ? { ...hunt, start: wasm.foxLarge.plainStartFor({ hunt, firstHole }) } : hunt;
}

const stepList = list(step, { limit: limits.listedSteps });
const steps: Check<bigint[]> = (value, name) => (isList(value) ? stepList(value, name) : [step(value, name)]);

function foxOn(n: number) {
  const check = record({
    m: steps,
    start: optional(integer({ max: n }), 1),
    direction: optional(oneOf(['cw', 'ccw', 'alternate']), 'cw'),
    growth: optional(bigInteger({ min: 0, limit: limits.step }), 0n),
  });
  return (value: unknown, name: string) => {
    const { m, start, direction, growth } = check(value, name);
    return { steps: m, start, direction: DIRECTIONS[direction], growth };
  };
}

/** For a ring of at most `mostHoles`. Where holes close, add `passwords: later`. */
export function huntShape(mostHoles: number) {
  return {
    n: integer({ limit: mostHoles }),
    m: later,
    start: later,
    firstHole: later,
    direction: later,
    growth: later,
    foxes: later,
    together: optional(flag, false),
  };
}

function checkPasswords(value: unknown, n: number): BigUint64Array {
  if (!isList(value) || value.length !== n) throw invalid('passwords', foxErrors.passwordPerHole(n));
  if (n > limits.passwords) throw tooLarge('passwords', foxErrors.tooMuchWork('passwords.length', limits.passwords));
  const passwords = new BigUint64Array(n);
  for (let index = 0; index < n; index++) {
    const each = value[index];
    // There may be millions, so the usual kind skips the full check and the building of its name.
    const isUsual = typeof each === 'number' && Number.isSafeInteger(each) && each > 0;
    passwords[index] = isUsual ? BigInt(each) : step(each, `passwords[${index}]`);
  }
  return passwords;
}

type HuntArgs = Checked<ReturnType<typeof huntShape>> & { passwords?: unknown };

export function checkHunt(args: HuntArgs) {
  const { n, m, start, direction, growth, together } = args;
  excludes(args, 'foxes', 'm', 'start', 'direction', 'growth');
  excludes(args, 'firstHole', 'start', 'foxes');
  const foxes =
    args.foxes === undefined
      ? [foxOn(n)({ m, start, direction, growth }, '')]
      : list(foxOn(n), { limit: limits.foxes })(args.foxes, 'foxes');

  const firstHole = optional(integer({ max: n }))(args.firstHole, 'firstHole');
  if (firstHole && isList(m)) throw invalid('firstHole', foxErrors.firstHoleNeedsPlainStep);

  const hasPasswords = args.passwords !== undefined;
  if (hasPasswords && (foxes.length > 1 || foxes[0].growth > 0n)) {
    throw invalid('passwords', foxErrors.passwordsNeedOneFox);
  }
  return { n, foxes, together, firstHole, passwords: hasPasswords ? checkPasswords(args.passwords, n) : [] };
}

/** The checked hunt, with its start worked out where `firstHole` stands for it. */
export function readHunt(args: HuntArgs, module: Pick<Wasm['fox'], 'startFor'>) {
  const { firstHole, ...hunt } = checkHunt(args);
  const [fox] = hunt.foxes;
  if (firstHole) fox.start = module.startFor({ n: hunt.n, fox, firstHole });
  return hunt;
}
