// What goes into a fair draw: the names, and the one random number.
import { sceneLimits } from '../../engine/fox/scene-limits.js';
import { invalid, tooLarge } from '../../engine/lab-error.js';
import { drawText } from '../../i18n/fox/draw.js';
import { readable } from '../../i18n/phrase.js';

/** Lines come first, so that "Doe, Jane" on a line of its own is one name. Spaces separate Chinese names only. */
export function readNames(typed: string, field: string): string[] {
  const split = (separator: RegExp) =>
    typed
      .split(separator)
      .map((name) => name.replace(/\s+/g, ' ').replace(/^[ ,，、;；]+|[ ,，、;；]{1,9}$/g, ''))
      .filter(Boolean);
  const separators = [/[\r\n]/, /[\t,，、;；]/, ...(/^[\p{Script=Han}\s·]+$/u.test(typed) ? [/\s/] : [])];
  const lists = separators.map(split);
  const names = lists.find((list) => list.length > 1) ?? lists[0];
  if (names.length === 0) throw invalid(field, drawText.noNames);
  if (names.length > sceneLimits.drawNames) throw tooLarge(field, drawText.tooMany(readable(sceneLimits.drawNames)));
  return names;
}

const secureWord = () => crypto.getRandomValues(new Uint32Array(1))[0];

/** Exactly uniform on 1 to n. Words in the last, incomplete run of n would favour low seats, so they are drawn again. */
export function randomSeat(n: number, nextWord = secureWord): number {
  const usable = 2 ** 32 - (2 ** 32 % n);
  for (;;) {
    const word = nextWord();
    if (word < usable) return (word % n) + 1;
  }
}
