import { invalid, tooLarge } from '../engine/lab-error.js';
import { elementText } from '../i18n/element.js';
import { readable } from '../i18n/phrase.js';
import type { Params } from '../puzzles/scene.js';

const LINK_VERSION = 1;
export const LINK_LIMITS = { characters: 1_000_000 };

export const toAttribute = (name: string) => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
export const fromAttribute = (name: string) => name.replace(/-([a-z])/g, (_, letter) => letter.toUpperCase());

/** `#/fox?n=41&m=3&v=1`, from settings that include `puzzle`. */
export function writeLink({ puzzle, ...rest }: Params): string {
  // A comma is safe in a fragment, and lists read better with it.
  const query = String(new URLSearchParams({ ...rest, v: String(LINK_VERSION) })).replaceAll('%2C', ',');
  return `#/${encodeURIComponent(puzzle)}?${query}`;
}

/** The settings in a link or in its fragment alone. A link without `v` is version 1. */
export function readLink(link: string): Params {
  if (link.length > LINK_LIMITS.characters) {
    throw tooLarge('link', elementText.linkTooLong(readable(LINK_LIMITS.characters)));
  }
  // A link that was typed with a Chinese keyboard may have a full-width question mark.
  const [, puzzle, query = ''] =
    link.slice(link.indexOf('#') + 1).match(/^\/?(.*?)\/?(?:(?:[?？]|%EF%BC%9F)(.*))?$/s) ?? [];
  const entries = [...new URLSearchParams(query)].map(([name, text]) => [fromAttribute(name.trim()), text]);
  const { v = '1', ...settings } = Object.fromEntries(entries);
  if (Number.parseInt(v, 10) > LINK_VERSION) throw invalid('link', elementText.linkTooNew);
  return { ...settings, ...(puzzle.trim() && { puzzle: puzzle.trim() }) };
}
