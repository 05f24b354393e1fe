// The saved-work file. Version 1 must stay readable for ever.
import { LINK_LIMITS } from '../../element/link.js';
import { invalid, tooLarge } from '../../engine/lab-error.js';
import { callErrors } from '../../i18n/call-errors.js';
import { errors } from '../../i18n/errors.js';
import { savedErrors } from './text.js';

export const SAVED_LIMITS = { fileBytes: 20_000_000, items: 1000, nameCharacters: 200 };

const FORMAT = 'ring-lab-saved';
const VERSION = 1;
const HALF_A_CHARACTER = /\p{Surrogate}$/u;
/** Each list, and the key under which the file holds an item's content. */
const CONTENT_KEYS = { scenes: 'link', rosters: 'players' } as const;

export type Kind = keyof typeof CONTENT_KEYS;
export const KINDS = Object.keys(CONTENT_KEYS) as Kind[];

export interface Item {
  name: string;
  /** A scene's link, or the text of a roster. */
  content: string;
}
export type SavedWork = Record<Kind, Item[]>;

function readText(value: unknown, path: string, limit: number): string {
  if (typeof value !== 'string' || value.length > limit)
    throw invalid('file', errors.mustBe(path, callErrors.text(limit), undefined));
  if (!value.trim()) throw invalid('file', errors.missing(path, callErrors.text(limit)));
  return value;
}

function readItems(list: unknown, kind: Kind): Item[] {
  if (!Array.isArray(list))
    throw invalid('file', errors.mustBe(kind, callErrors.list(0, SAVED_LIMITS.items), undefined));
  if (list.length > SAVED_LIMITS.items) throw tooLarge('file', savedErrors.tooMany(SAVED_LIMITS.items));
  const key = CONTENT_KEYS[kind];
  return list.map((item, index) => ({
    name: readText(item?.name, `${kind}[${index}].name`, SAVED_LIMITS.nameCharacters).trim(),
    content: readText(item?.[key], `${kind}[${index}].${key}`, LINK_LIMITS.characters),
  }));
}

/** All of it, or a LabError: a part is never dropped in silence. */
export function readSaved(text: string): SavedWork {
  let data: Record<string, unknown>;
  try {
    data = Object(JSON.parse(text.trim()));
  } catch {
    throw invalid('file', text.trim().startsWith('{') ? savedErrors.notJson : savedErrors.notOurs);
  }
  const version = typeof data.version === 'object' ? Number.NaN : Number(data.version);
  if (data.format !== FORMAT || !(version >= 1)) throw invalid('file', savedErrors.notOurs);
  if (version > VERSION) throw invalid('file', savedErrors.tooNew);
  return { scenes: readItems(data.scenes, 'scenes'), rosters: readItems(data.rosters, 'rosters') };
}

export async function readSavedFile(file: Blob): Promise<SavedWork> {
  if (file.size > SAVED_LIMITS.fileBytes) throw tooLarge('file', savedErrors.tooLarge(SAVED_LIMITS.fileBytes));
  const bytes = await file.arrayBuffer().catch(() => Promise.reject(invalid('file', savedErrors.unreadable)));
  // An editor may have saved it again in another encoding.
  const text = (await import('../../engine/text/decode.js')).decodeText(new Uint8Array(bytes));
  if (text === undefined) throw invalid('file', savedErrors.notOurs);
  return readSaved(text);
}

export function writeSaved(work: SavedWork, indent = 2): string {
  const lists = KINDS.map((kind) => [
    kind,
    work[kind].map(({ name, content }) => ({ name, [CONTENT_KEYS[kind]]: content })),
  ]);
  return JSON.stringify({ format: FORMAT, version: VERSION, ...Object.fromEntries(lists) }, null, indent);
}

/** Adds an item to the list unless it is there, and returns it. A name that is taken gets a number, so nothing is replaced. */
export function addItem(list: Item[], { name, content }: Item): Item {
  const byName = new Map(list.map((item) => [item.name, item]));
  for (let copy = 1; ; copy++) {
    const suffix = copy === 1 ? '' : ` (${copy})`;
    const stem = name.slice(0, SAVED_LIMITS.nameCharacters - suffix.length).replace(HALF_A_CHARACTER, '');
    const item = { name: stem + suffix, content };
    const holder = byName.get(item.name);
    if (holder?.content === content) return holder;
    if (holder) continue;
    if (list.length >= SAVED_LIMITS.items) throw tooLarge('file', savedErrors.tooMany(SAVED_LIMITS.items));
    list.push(item);
    return item;
  }
}
