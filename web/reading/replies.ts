// A reply as a learner types it: in a lesson, in practice and in homework.
import { invalid, LabError } from '../engine/lab-error.js';
import { placesIn, type Written } from '../engine/tasks/agreement.js';
import type { AnswerKind } from '../engine/tasks/question.js';
import { readInteger, readIntegers, readReal, tidy } from '../engine/text/numbers.js';
import { readReals } from '../engine/text/reals.js';
import { splitUnit, UNITS } from '../engine/text/units.js';
import type { Phrase } from '../i18n/phrase.js';

/** What a question asks for. It says nothing of the answer's values. A verdict is chosen, and needs no reading. */
export interface Wanted {
  kind: Exclude<AnswerKind, 'verdict'>;
  isWhole?: boolean;
  /** The length of an order. */
  count?: number;
  unit?: 'seconds' | 'percent';
  /** Any other unit of a track. */
  measure?: Phrase;
}

const FIELD = 'reply';

const howTo = {
  list: { en: 'Write every number, with spaces between: 3 6 2 …', zh: '请写出每一个数，中间用空格隔开，如 3 6 2 …' },
  whole: { en: 'Write one whole number in digits, such as 12.', zh: '请只写一个整数，如 12。' },
  number: { en: 'Write one number in digits, such as 12 or 2.5.', zh: '请只写一个数，如 12 或 2.5。' },
  seconds: { en: 'Write just the number of seconds, such as 12 or 2.5.', zh: '请只写秒数，如 12 或 2.5。' },
  percent: { en: 'Write just a percentage, such as 25%.', zh: '请只写一个百分数，如 25%。' },
  chance: { en: 'Write a chance like 25%, 0.25 or 1/4.', zh: '概率请写成 25%、0.25 或 1/4 这样的形式。' },
  one: { en: 'Do you mean 100% or 1%? Write it with the % sign.', zh: '是 100% 还是 1%？请带上百分号。' },
};

const DIGITS = '零一二三四五六七八九';
const DIGIT = `([${DIGITS}])`;
/** Only whole numerals below 10,000, with no place left unsaid: the like of 一百二 could be misread. */
const NUMERAL = new RegExp(`^(?:${DIGIT}千)?(?:零?${DIGIT}百)?(?:零?${DIGIT}十)?(?:(?:零|(?<![百千]))${DIGIT})?$`);
const NUMERALS = /[\d.]*[零一二三四五六七八九十百千万][\d.零一二三四五六七八九十百千万]*/g;
/** Words that lead up to an answer, and change nothing in it. */
const OPENING =
  /^(?:(?:答案?|每(?:秒|分钟|小时)[跑走行]?(?=\s*\d)|最后|剩下的?|幸存者|顺序|概率|先?取|是|为|有|:|no\.|(?:the|answer|survivor|last|order|chance|is|are|take|number)(?![a-z]))\s*)+/i;
/** A sum or a name, up to its equals sign. */
const WORKING = /^(?:(?:f\(\d+\)|[a-z]|[\d.()+×*÷/% -]+)\s*[=≈]\s*)+/i;
/** As a textbook ends a sum: 80（米）. */
const BRACKETED_UNIT = /(?<=\d) ?\(([\p{L}/]+)\)(?=\.?$)/u;
const BEFORE = /第|\b(?:hole|seat)s?(?![a-z])|\b(?:prev|cur)\s*[=:]?/gi;
/** The lab's own units. Any other, such as 万 or min, changes the number and so is refused. */
const AFTER =
  /[号个洞球人和]|同学|小朋友|\band\b|(?<=\d) ?(?:[次格秒米]|米[/每]秒|m\/s|[ms]|sec(?:ond)?s?|met(?:re|er)s?|holes?|balls?)(?=[\s,.]|$)/gi;
const MINUTES = /^(\d+)\s*(?:分钟?|min)\s*([\d.]*)[\s,.]*$/i;
const NONE = /^(none|无|没有)\W*$/i;

function inDigits(numeral: string): string {
  const places = numeral.replace(/^十/, '一十').match(NUMERAL)?.slice(1);
  return places ? String(places.reduce((sum, digit = '零') => 10 * sum + DIGITS.indexOf(digit), 0)) : numeral;
}

function plain(typed: string): string {
  return tidy(typed)
    .replace(OPENING, '')
    .replace(/百分之\s*(.*?)\.?$/, '$1%')
    .replaceAll('两', '二')
    .replace(NUMERALS, (numeral) => numeral.replace(/.*[^.]/, inDigits))
    .replace(BRACKETED_UNIT, '$1');
}

const withoutNouns = (text: string) => text.replace(AFTER, ', ').replace(BEFORE, ' ').trim();

/** A textbook answers “how far each second?” in metres. */
function withoutMeasure(typed: string, { en, zh }: Phrase): string {
  const { number, unit = en } = splitUnit(plain(typed));
  const isOtherPace = Object.values(UNITS).some(({ per, speed }) => typed.includes(per) && speed.en !== en);
  if (!isOtherPace && (unit === en || unit === en.split('/')[0])) return number;
  throw invalid(FIELD, { en: `Write just the number, in ${en}.`, zh: `请只写一个数，单位是“${zh}”。` });
}

const hasFraction = (text: string) => /[./⁄%]|e-/i.test(text.replace(/\.\.+|\.[\s,]*$/g, ''));

/** Undefined where it cannot be read so. */
function attempt<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch (thrown) {
    if (!(thrown instanceof LabError)) throw thrown;
  }
}

function readNumber(text: string, { isWhole, unit }: Wanted): Written {
  const [, minutes, seconds] = (unit === 'seconds' && text.match(MINUTES)) || [];
  if (minutes) return { value: 60 * Number(minutes) + readReal(seconds || '0', FIELD), places: placesIn(seconds) };
  const isReal = !isWhole && (hasFraction(text) || /^\d+,\d\d?\D*$/.test(text));
  return isReal
    ? { value: readReal(text, FIELD), places: placesIn(text) }
    : { value: readInteger(text, FIELD), places: 0 };
}

/** 80, 80%, 0.8 and 4/5 are all one chance. */
function readChance(text: string): Written {
  const [value, places] = [readReal(text, FIELD), placesIn(text)];
  const isPercent = !/[%/⁄]/.test(text) && Math.abs(value) > 1;
  return isPercent ? { value: value / 100, places: places === undefined ? places : places + 2 } : { value, places };
}

/** In 3-6-2 or 3.6.2 the signs part the numbers. 2-4 is a range in a set, and in an order that needs one for its length. */
function readList(text: string, { kind, isWhole, count }: Wanted): Written[] {
  const spaced = text.replace(/-*>|[→=:]/g, ' ');
  if (!isWhole && hasFraction(spaced))
    return readReals(spaced, FIELD).map((value) => ({ value, places: placesIn(String(value)) }));
  const parted = spaced.replace(/(?<=\d)\.(?=\d)/g, ' ');
  const ranged = attempt(() => readIntegers(parted, FIELD));
  const isRanged = ranged && (kind === 'set' || ranged.length === count);
  return (isRanged ? ranged : readIntegers(parted.replace(/(?<=\d) ?-/g, ' '), FIELD)).map((value) => ({ value }));
}

function numbersIn(text: string, wanted: Wanted): Written[] {
  if (wanted.kind === 'order' || wanted.kind === 'set') return readList(text, wanted);
  const result = text.replace(WORKING, '');
  return [wanted.kind === 'chance' ? readChance(result) : readNumber(result, wanted)];
}

function howToWrite({ kind, isWhole, unit }: Wanted): Phrase {
  if (kind === 'order' || kind === 'set') return howTo.list;
  return howTo[unit ?? (kind === 'number' && isWhole ? 'whole' : kind)];
}

/** Throws a LabError that says how to write it: a reply that cannot be read is not a wrong one. */
export function readReply(typed: string, wanted: Wanted): Written[] {
  const text = withoutNouns(wanted.measure ? withoutMeasure(typed, wanted.measure) : plain(typed));
  if (wanted.kind === 'set' && NONE.test(text)) return [];
  if (wanted.unit === 'percent' && /(^|[=≈]\s*)1(\.0*)?[\s.,;]*$/.test(text)) throw invalid(FIELD, howTo.one);
  // The number readers' own messages are written for fields that take 10^18.
  const numbers = attempt(() => numbersIn(text, wanted)) ?? [];
  // 31524 may be five seats.
  const least = wanted.kind === 'order' && (wanted.count ?? 2) > 1 ? 2 : 1;
  if (numbers.length < least) throw invalid(FIELD, howToWrite(wanted));
  return numbers;
}
