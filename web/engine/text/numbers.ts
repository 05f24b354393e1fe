// Numbers as people type them. Fields, links, files and judge input all read through here.
import { readable } from '../../i18n/phrase.js';
import { typed } from '../../i18n/typed.js';
import { invalid, tooLarge } from '../lab-error.js';

export const TYPED_LIMITS = { digits: 1100, listItems: 200_000 };

/** Plain digits, punctuation and spaces, with \n line ends and nothing invisible. */
export function tidy(text: string): string {
  return (
    text
      // NFKC on everything would turn 10¹⁸ into 1018, 1½ into 11⁄2 and ①② into 12.
      .replace(/[⁰¹²³⁴-⁹]+/g, (exponent) => `^${exponent.normalize('NFKC')}`)
      .replace(/[^\p{ASCII}\p{No}]/gu, (character) => character.normalize('NFKC'))
      .replace(/[\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufeff]/g, '')
      .replace(/\r\n?|[\u0085\u2028\u2029]/g, '\n')
      .replace(/、/g, ',')
      .replace(/。/g, '.')
      .replace(/[‐-―−]+/g, '-')
      .trim()
  );
}

/** Tidied, without the punctuation that ends a sentence or a list. */
export function bare(text: string): string {
  const tidied = tidy(text);
  let end = tidied.length;
  while (end > 0 && /[\s.,;]/.test(tidied[end - 1])) end--;
  return tidied.slice(0, end);
}

function power(base: bigint, exponent: number, field: string): bigint {
  if (base <= 1n) return exponent === 0 ? 1n : base;
  const digits = String(base);
  const logarithm = digits.length - 1 + Math.log10(Number(`${digits[0]}.${digits.slice(1, 16)}`));
  if (logarithm * exponent >= TYPED_LIMITS.digits) throw tooLarge(field, typed.tooManyDigits(TYPED_LIMITS.digits));
  return base ** BigInt(exponent);
}

function unsigned(text: string, field: string): bigint | undefined {
  if (/^\d+$/.test(text)) return BigInt(text);
  if (/^[1-9]\d{0,2}([, _'])\d{3}(\1\d{3})*$/.test(text)) return BigInt(text.replace(/\D/g, ''));
  if (/^[1-9]\d{0,2}(\.\d{3})+$/.test(text)) throw invalid(field, typed.ambiguousPoint(text));

  const raised = text.match(/^(\d+) ?(?:\^|\*\*) ?(\d+)(?: ?([+-]) ?(\d+))?$/);
  if (raised) return power(BigInt(raised[1]), Number(raised[2]), field) + BigInt(raised[3] ? raised[3] + raised[4] : 0);

  const scientific = text.match(/^(\d+)(?:\.(\d+))?(?:(?:e\+?| ?[x×*·] ?10\^)(\d+))?$/i);
  if (!scientific) return undefined;
  const [, whole, fraction = '', exponent = '0'] = scientific;
  const scaled = BigInt(whole + fraction) * power(10n, Number(exponent), field);
  const divisor = 10n ** BigInt(fraction.length);
  return scaled % divisor === 0n ? scaled / divisor : undefined;
}

/** One integer, exactly: 41, 1,000,000, 1e18, 10^18, 2^64-1 or 3×10^8. */
export function readInteger(text: string, field: string): bigint {
  const cleaned = bare(text).replace(/\s+/g, ' ');
  if (!cleaned) throw invalid(field, typed.empty);
  if (cleaned.replace(/\D/g, '').length > TYPED_LIMITS.digits) {
    throw tooLarge(field, typed.tooManyDigits(TYPED_LIMITS.digits));
  }
  const negative = cleaned.startsWith('-');
  const size = negative && /.[+-]/.test(cleaned) ? undefined : unsigned(cleaned.replace(/^[+-] ?/, ''), field);
  if (size === undefined) throw invalid(field, typed.notWhole(text.trim()));
  return negative ? -size : size;
}

/** One real number: 2.5, 2,5, 1e-3, 15% or 1/3. */
export function readReal(text: string, field: string): number {
  const cleaned = bare(text);
  if (!cleaned) throw invalid(field, typed.empty);
  if (/^[+-]?[1-9]\d{0,2},\d{3}$/.test(cleaned)) throw invalid(field, typed.ambiguousComma(cleaned));
  const plain = /^[+-]?\d+(,\d{3}){2,}$|^\d+\^\d+$/.test(cleaned) ? String(readInteger(cleaned, field)) : cleaned;
  const [, number, unit] =
    plain.replace(',', '.').match(/^([+-]?(?:\d+(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?)\s*(%|[/⁄]\s*\d+)?$/i) ?? [];
  const value = Number(number) / (unit === '%' ? 100 : Number(unit?.slice(1) ?? 1));
  if (!Number.isFinite(value)) throw invalid(field, typed.notNumber(text.trim()));
  return value;
}

/** The items of a list, split on white space, commas, semicolons and 、. */
export function splitList(text: string): string[] {
  return bare(text)
    .replace(/^\[(.*)\]$/s, '$1')
    .split(/[\s,;]+/)
    .filter(Boolean);
}

/** Tidied text with each range as one word: 7~10. */
export function joinRanges(text: string): string {
  return text.replace(/\s+/g, ' ').replace(/(?<=\d)(?: - |-| ?(?:~|\.\.\.?|到|至) ?)(?=\d)/g, '~');
}

/** Dots that stand for a pattern, as in 1, 2, 3… or 1, 3, 5…11, and not for a range. */
export function leavesOut(text: string): boolean {
  const tidied = tidy(text);
  if (!tidied.includes('..')) return false;
  const runs = [...tidied.matchAll(/\d[ ,;]+(\d+)[ ,;]+(\d+) ?\.\.\./g)];
  return joinRanges(tidied).includes('..') || runs.some(([, before, last]) => Number(last) - Number(before) !== 1);
}

/** Integers and ranges: 1, 3, 7-10. */
export function readIntegers(text: string, field: string): bigint[] {
  if (leavesOut(text)) throw invalid(field, typed.leftOut);
  const grouped = tidy(text).match(/(?<!\d)\d{1,3}(,\d{3})*,0\d\d(,\d{3})*(?!\d)/);
  if (grouped) throw invalid(field, typed.ambiguousList(grouped[0]));
  const numbers: bigint[] = [];
  for (const item of splitList(joinRanges(bare(text)))) {
    // 2^64-1 is a difference, as it is in a single-number field.
    const ends = /^\d+\^\d+~\d+$/.test(item) ? [item.replace('~', '-')] : item.split('~');
    if (ends.length > 2) throw invalid(field, typed.notWhole(ends.join('-')));
    const [first, last = first] = ends.map((end) => readInteger(end, field));
    if (last < first) throw invalid(field, typed.backwardRange(ends.join('-')));
    if (last - first >= TYPED_LIMITS.listItems - numbers.length) {
      throw tooLarge(field, typed.tooManyItems(readable(TYPED_LIMITS.listItems)));
    }
    for (let number = first; number <= last; number++) numbers.push(number);
  }
  return numbers;
}
