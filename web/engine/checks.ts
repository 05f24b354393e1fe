import { errors } from '../i18n/errors.js';
import { type Phrase, readable, sentences } from '../i18n/phrase.js';
import { quoted } from '../i18n/typed.js';
import { invalid, LabError, type LabErrorCode } from './lab-error.js';

/** Accepts a value in normal form or throws a LabError. `name` is its path, such as `players[2].speed`. */
export type Check<T> = (value: unknown, name: string) => T;
export type Shape = Record<string, Check<unknown>>;
export type Checked<S extends Shape> = { [Name in keyof S]: ReturnType<S[Name]> };

function shown(value: unknown): string | undefined {
  if (typeof value === 'bigint' || typeof value === 'number') return readable(value);
  if (typeof value === 'string') return quoted(value);
  return value === null || typeof value === 'boolean' ? String(value) : undefined;
}

function refuse(name: string, wanted: Phrase, value: unknown, code: LabErrorCode = 'invalid_input', hint?: Phrase) {
  const text = value === undefined ? errors.missing(name, wanted) : errors.mustBe(name, wanted, shown(value));
  return new LabError(code, name.split(/[.[]/)[0], sentences(text, hint));
}

/** `max` is part of the rules, so past it is invalid_input. `limit` is what can be computed, so past it is too_large. */
type Ceiling<T> = { max: T } | { limit: T };

function ceilingOf<T>(bounds: Ceiling<T>): [T, LabErrorCode] {
  return 'max' in bounds ? [bounds.max, 'invalid_input'] : [bounds.limit, 'too_large'];
}

type IntegerBounds = { min?: number | bigint } & Ceiling<number | bigint>;

/** An integer of any size, from 1 unless `min` is given. */
export function bigInteger(bounds: IntegerBounds): Check<bigint> {
  const min = bounds.min ?? 1;
  const [max, codePastMax] = ceilingOf(bounds);
  return (value, name) => {
    const refusal = (code?: LabErrorCode, hint?: Phrase) =>
      refuse(name, errors.wholeNumber(min, max), value, code, hint);
    if (typeof value === 'number' && !Number.isSafeInteger(value)) {
      throw refusal('invalid_input', Number.isInteger(value) ? errors.unsafe : undefined);
    }
    if (typeof value === 'string') {
      if (!/^-?\d+$/.test(value)) throw refusal();
      // Converting megabytes of digits would be slow, so their count decides.
      const tooLong = value.length > 40 && value.replace(/^-?0*/, '').length > String(max).length;
      if (tooLong) throw refusal(value[0] === '-' ? 'invalid_input' : codePastMax);
    } else if (typeof value !== 'number' && typeof value !== 'bigint') {
      throw refusal();
    }
    const number = BigInt(value);
    if (number < min) throw refusal();
    if (number > max) throw refusal(codePastMax);
    return number;
  };
}

/** As bigInteger, for bounds within the safe range. */
export function integer(bounds: IntegerBounds): Check<number> {
  const check = bigInteger(bounds);
  return (value, name) => Number(check(value, name));
}

export const seed = bigInteger({ min: 0, max: 2n ** 64n - 1n });

export function real(bounds: { min: number } & Ceiling<number>): Check<number> {
  const [max, codePastMax] = ceilingOf(bounds);
  return (value, name) => {
    const finite = typeof value === 'number' && Number.isFinite(value);
    if (finite && value >= bounds.min && value <= max) return value;
    throw refuse(name, errors.realNumber(bounds.min, max), value, finite && value > max ? codePastMax : undefined);
  };
}

export const chance = real({ min: 0, max: 1 });

export function oneOf<const T extends string>(choices: readonly T[]): Check<T> {
  return (value, name) => {
    if (choices.includes(value as T)) return value as T;
    throw refuse(name, errors.oneOf(choices), value);
  };
}

export const flag: Check<boolean> = (value, name) => {
  if (typeof value === 'boolean') return value;
  throw refuse(name, errors.flag, value);
};

export function text(limit: number): Check<string> {
  return (value, name) => {
    if (typeof value !== 'string') throw refuse(name, errors.text(limit), value);
    if (value.length > limit) throw refuse(name, errors.text(limit), value.length, 'too_large');
    return value;
  };
}

export function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && 'length' in value);
}

/** An array or typed array, of at least one item unless `min` is given. */
export function list<T>(item: Check<T>, { min = 1, limit }: { min?: number; limit: number }): Check<T[]> {
  return (value, name) => {
    if (!isList(value)) throw refuse(name, errors.list(min, limit), value);
    if (value.length < min || value.length > limit) {
      throw refuse(name, errors.list(min, limit), value.length, value.length > limit ? 'too_large' : undefined);
    }
    return Array.from(value, (each, index) => item(each, `${name}[${index}]`));
  };
}

/** An object with no names but these. With an empty `name` it is the argument of a call. */
export function record<S extends Shape>(shape: S): Check<Checked<S>> {
  const names = Object.keys(shape);
  return (value, name) => {
    if (typeof value !== 'object' || value === null || isList(value)) {
      if (name) throw refuse(name, errors.object, value);
      throw invalid(undefined, errors.mustBe('args', errors.object, shown(value)));
    }
    const given = value as Record<string, unknown>;
    const path = (key: string) => (name ? `${name}.${key}` : key);
    const stray = Object.keys(given).find((key) => !Object.hasOwn(shape, key));
    if (stray !== undefined)
      throw invalid(name ? name.split(/[.[]/)[0] : stray, errors.unknownName(path(stray), names));
    return Object.fromEntries(names.map((key) => [key, shape[key](given[key], path(key))])) as Checked<S>;
  };
}

export function optional<T>(check: Check<T>): Check<T | undefined>;
export function optional<T>(check: Check<T>, fallback: T): Check<T>;
export function optional<T>(check: Check<T>, fallback?: T): Check<T | undefined> {
  return (value, name) => (value === undefined ? fallback : check(value, name));
}

/** Leaves a value for a later check whose range depends on another argument. */
export const later: Check<unknown> = (value) => value;

/** Refuses `name` when it is given together with any of `others`. */
export function excludes<Args extends object>(
  args: Args,
  name: keyof Args & string,
  ...others: (keyof Args & string)[]
) {
  const other = others.find((each) => args[each] !== undefined);
  if (args[name] !== undefined && other) throw invalid(name, errors.exclusive(name, other));
}
