// The checks that only the arguments of a call need. A form's fields do with those of checks.ts.

import { callErrors } from '../i18n/call-errors.js';
import { errors } from '../i18n/errors.js';
import { bigInteger, type Check, real, refuse, shown } from './checks.js';
import { invalid } from './lab-error.js';

export type Shape = Record<string, Check<unknown>>;
export type Checked<S extends Shape> = { [Name in keyof S]: ReturnType<S[Name]> };

export const seed = /* @__PURE__ */ bigInteger({ min: 0, max: 2n ** 64n - 1n });

export const chance = /* @__PURE__ */ real({ min: 0, max: 1 });

export const flag: Check<boolean> = (value, name) => {
  if (typeof value === 'boolean') return value;
  throw refuse(name, errors.flag, value);
};

export function text(limit: number): Check<string> {
  return (value, name) => {
    if (typeof value !== 'string') throw refuse(name, callErrors.text(limit), value);
    if (value.length > limit) throw refuse(name, callErrors.text(limit), value.length, 'too_large');
    return value;
  };
}

export function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && 'length' in value);
}

/** An array or typed array, of at least one item unless `min` is given. */
export function list<T>(item: Check<T>, { min = 1, limit }: { min?: number; limit: number }): Check<T[]> {
  return (value, name) => {
    if (!isList(value)) throw refuse(name, callErrors.list(min, limit), value);
    if (value.length < min || value.length > limit) {
      throw refuse(name, callErrors.list(min, limit), value.length, value.length > limit ? 'too_large' : undefined);
    }
    return Array.from(value, (each, index) => item(each, `${name}[${index}]`));
  };
}

/** An object with no names but these. With an empty `name` it is the argument of a call. */
export function record<S extends Shape>(shape: S): Check<Checked<S>> {
  const names = Object.keys(shape);
  return (value, name) => {
    if (typeof value !== 'object' || value === null || isList(value)) {
      if (name) throw refuse(name, callErrors.object, value);
      throw invalid(undefined, errors.mustBe('args', callErrors.object, shown(value)));
    }
    const given = value as Record<string, unknown>;
    const path = (key: string) => (name ? `${name}.${key}` : key);
    const stray = Object.keys(given).find((key) => !Object.hasOwn(shape, key));
    if (stray !== undefined)
      throw invalid(name ? name.split(/[.[]/)[0] : stray, callErrors.unknownName(path(stray), names));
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
  if (args[name] !== undefined && other) throw invalid(name, callErrors.exclusive(name, other));
}
