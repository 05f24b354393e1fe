import { readable } from '../../i18n/phrase.js';
import { typed } from '../../i18n/typed.js';
import { invalid, tooLarge } from '../lab-error.js';
import { bare, readReal, splitList, TYPED_LIMITS, tidy } from './numbers.js';

/** A list of real numbers. Commas mark decimals only where semicolons separate the items. */
export function readReals(text: string, field: string): number[] {
  if (tidy(text).includes('..')) throw invalid(field, typed.leftOut);
  const cleaned = bare(text);
  if (!cleaned.includes(';') && /\d,\d+\s+\d+,\d/.test(cleaned)) throw invalid(field, typed.ambiguousComma(cleaned));
  const items = cleaned.includes(';') ? cleaned.split(/[;\n]/).filter((item) => item.trim()) : splitList(text);
  if (items.length > TYPED_LIMITS.listItems)
    throw tooLarge(field, typed.tooManyItems(readable(TYPED_LIMITS.listItems)));
  return items.map((item) => readReal(item, field));
}
