import { errors } from '../i18n/errors.js';
import { type Phrase, readable, sentences } from '../i18n/phrase.js';
import { quoted } from '../i18n/typed.js';
import { LabError, type LabErrorCode } from './lab-error.js';

/** Accepts a value in normal form or throws a LabError. `name` is its path, such as `players[2].speed`. */
export type Check<T> = (value: unknown, name: string) => T;

export function shown(value: unknown): string | undefined {
  if (typeof value === 'bigint' || typeof value === 'number') return readable(value);
  if (typeof value === 'string') return quoted(value);
  return value === null || typeof value === 'boolean' ? String(value) : undefined;
}

export function refuse(
  name: string,
  wanted: Phrase,
  value: unknown,
  code: LabErrorCode = 'invalid_input',
  hint?: Phrase,
) {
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

export function real(bounds: { min: number } & Ceiling<number>): Check<number> {
  const [max, codePastMax] = ceilingOf(bounds);
  return (value, name) => {
    const finite = typeof value === 'number' && Number.isFinite(value);
    if (finite && value >= bounds.min && value <= max) return value;
    throw refuse(name, errors.realNumber(bounds.min, max), value, finite && value > max ? codePastMax : undefined);
  };
}

export function oneOf<const T extends string>(choices: readonly T[]): Check<T> {
  return (value, name) => {
    if (choices.includes(value as T)) return value as T;
    throw refuse(name, errors.oneOf(choices), value);
  };
}
