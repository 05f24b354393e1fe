// The fields that describe a hunt, and the engine's arguments that they stand for.
import { bigInteger } from '../../../engine/checks.js';
import type { Fox, Hunt, PlainHunt } from '../../../engine/fox/api.js';
import { limits } from '../../../engine/fox/limits.js';
import { invalid } from '../../../engine/lab-error.js';
import { leavesOut, readInteger, readIntegers, tidy } from '../../../engine/text/numbers.js';
import { choiceField, flagField, integerField, integersField, lineInput, optional } from '../../fields.js';
import type { Field, Params, Values } from '../../scene.js';
import { Convention, conventionFields } from './convention.js';
import { fieldText as text } from './fields-text.js';
import { labelled, type Wording } from './wording.js';

const advanced = { advanced: true, shared: true, initial: '' };

export const holesField = (initial: string): Field<bigint> => ({
  ...integerField({ ...labelled(text, 'n'), shared: true, initial }),
  read: (typed, name) => bigInteger({ limit: limits.holes })(readInteger(typed, name), name),
});

export const isFormula = (typed: string) => /\b([a-df-wyz]|prime)\b|\d[tni]|[()]/i.test(tidy(typed));

export const startField = optional(integerField({ ...advanced, ...labelled(text, 'start') }));
export const firstHoleField = optional(integerField({ ...advanced, ...labelled(text, 'firstHole') }));
const directionField = choiceField({ ...advanced, label: text.direction, initial: 'cw', choices: text.directions });

/** One step or several. No list has an item that begins with 0, so 1,000 is one number, but 12,345 could be either. */
function readSteps(typed: string, name: string): bigint[] {
  const isOne = /^(\d{1,3}([, ]\d{3})*[, ]0\d\d([, ]\d{3})*)?$/.test(tidy(typed));
  if (isOne) return [readInteger(typed, name)];
  const grouped = !typed.includes('、') && tidy(typed).match(/^(\d{1,3}(?:,\d{3})+)[.,;]?$/);
  if (grouped) throw invalid(name, text.oneStepOrSeveral(grouped[1]));
  return readIntegers(typed, name);
}

/** A step that is a formula of the turn. C++ reads it. */
export interface Formula {
  formula: string;
}

function readStepsAlone(typed: string, name: string): bigint[] {
  if (isFormula(typed)) throw invalid(name, text.formulaNeedsClosing);
  return readSteps(typed, name);
}

function readStepsOrFormula(typed: string, name: string): bigint[] | Formula {
  if (leavesOut(typed)) throw invalid(name, text.listOrFormula);
  if (!isFormula(typed)) return readSteps(typed, name);
  return { formula: tidy(typed).toLowerCase().replace(/[×·]/g, '*').replaceAll('÷', '/') };
}

/** `start=n` is the last hole, whatever n becomes. */
const readStart = (typed: string, name: string) =>
  /^(n|last)$/.test(typed.trim()) ? 'last' : readInteger(typed, name);

const FOX_SETTINGS = { m: readSteps, start: readStart, direction: directionField.read, growth: readInteger };
type TypedFox = { [Name in keyof typeof FOX_SETTINGS]?: ReturnType<(typeof FOX_SETTINGS)[Name]> };

/** `m=4; m=3 start=10`, where a leading `m=` may be left out. The API's JSON reads the same way. */
function readFoxes(typed: string, name: string): TypedFox[] {
  const foxes = tidy(typed.replaceAll('、', ', '))
    .replace(/\[[\d,]+\]/g, (list) => list.replaceAll(',', ', '))
    .replace(/[[\]{"']/g, '')
    .split(/[;}\n]/);
  return foxes
    .map((fox) => fox.replace(/^[\s,]*(?=\d)/, 'm=').replace(/^[\s,]+/, ''))
    .filter(Boolean)
    .map((fox) => {
      const [stray, ...parts] = fox.toLowerCase().split(/\b([a-z]+)\s*[=:]/);
      const settings: Record<string, unknown> = {};
      if (stray) throw invalid(name, text.foxSettings);
      for (let index = 0; index < parts.length; index += 2) {
        const key = parts[index] as keyof TypedFox;
        if (!Object.hasOwn(FOX_SETTINGS, key) || key in settings) throw invalid(name, text.foxSettings);
        settings[key] = FOX_SETTINGS[key](parts[index + 1].replace(/[\s,]+$/, ''), name);
      }
      return settings;
    });
}

function usesCommonStep({ foxes }: Params): boolean {
  try {
    const listed = readFoxes(foxes, 'foxes');
    return listed.length === 0 || listed.some(({ m }) => !m);
  } catch {
    return true;
  }
}

/** Any hunt, whether holes close or stay open. */
export const huntFields = (n: string, m: string) => ({
  n: holesField(n),
  m: {
    ...labelled(text, 'm', 'mHint'),
    shared: true,
    initial: m,
    input: lineInput,
    read: readStepsAlone,
    when: usesCommonStep,
  },
  ...conventionFields,
  start: startField,
  firstHole: firstHoleField,
  direction: directionField,
  growth: integerField({ ...advanced, label: text.growth, initial: '0' }),
  foxes: { ...advanced, wide: true, ...labelled(text, 'foxes', 'foxesHint'), read: readFoxes, input: lineInput },
});

/** The step of a hunt where holes close, which may also be a formula. */
export const closingStepField = (m: string) => ({
  ...huntFields('', m).m,
  ...labelled(text, 'm', 'formulaHint'),
  reports: ['formula'],
  read: readStepsOrFormula,
});

/** The variants that exist only where holes close. */
export const closingFields = {
  together: flagField({ advanced: true, wide: true, ...labelled(text, 'together'), initial: 'false' }),
  passwords: optional(
    integersField({ advanced: true, wide: true, initial: '', ...labelled(text, 'passwords', 'passwordsHint') }),
  ),
};

export type Plain = PlainHunt & { n: bigint; m: bigint; start?: bigint; firstHole?: bigint };

/** A hunt in the engine's terms. */
export interface Setup {
  n: bigint;
  convention: Convention;
  foxCount: number;
  args: Hunt & { passwords?: bigint[] };
  /** The same hunt, where `survivor`, `nth` and `when` can answer for it. */
  plain?: Plain;
  /** What `args` lists the steps of. */
  formula?: string;
}

export function plainSetup(
  values: Values<typeof conventionFields> & Plain & { wording?: Wording },
): Setup & { plain: Plain } {
  const convention = new Convention(values);
  const { n } = values;
  const plain = {
    n,
    m: convention.readStep(values.m, 'm'),
    start: convention.readHole(values.start, n, 'start'),
    firstHole: convention.readHole(values.firstHole, n, 'firstHole'),
  };
  return { n, convention, foxCount: 1, args: plain, plain };
}

export type HuntValues = Values<ReturnType<typeof huntFields>> &
  Partial<Values<typeof closingFields>> & { wording?: Wording };

export function huntSetup(values: HuntValues): Setup {
  const { n, m, foxes, direction, growth, together } = values;
  const isPlain = m.length === 1 && direction === 'cw' && growth === 0n && foxes.length === 0 && !values.passwords;
  if (isPlain) return plainSetup({ ...values, m: m[0] });

  const convention = new Convention(values);
  const steps = (typed: bigint[], name: string) => typed.map((step) => convention.readStep(step, name));
  // A listed fox takes what it does not set from the fields for a single fox.
  const foxOf = (own: TypedFox): Fox => {
    const list = own.m ? steps(own.m, 'foxes') : steps(m, 'm');
    const start = own.start === 'last' ? n : convention.readHole(own.start, n, 'foxes');
    return {
      m: list.length === 1 ? list[0] : list,
      start: start ?? convention.readHole(values.start, n, 'start'),
      direction: own.direction ?? direction,
      growth: own.growth ?? growth,
    };
  };
  const args = {
    n,
    together,
    firstHole: convention.readHole(values.firstHole, n, 'firstHole'),
    ...(foxes.length > 0 ? { foxes: foxes.map(foxOf) } : foxOf({})),
    ...(values.passwords && { passwords: steps(values.passwords, 'passwords') }),
  };
  return { n, convention, foxCount: foxes.length || 1, args };
}
