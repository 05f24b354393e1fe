import { asLabError, invalid } from '../../engine/lab-error.js';
import type { Phrase } from '../../i18n/phrase.js';
import { savedErrors } from '../../i18n/saved.js';
import { readSaved, type SavedWork, writeSaved } from './format.js';

const KEY = 'ring-lab.saved';

export interface Stored {
  work: SavedWork;
  problem?: Phrase;
  /** The stored text, if it cannot be read. Nothing is written over it. */
  damaged?: string;
}

/** What stands in for the storage where that is blocked. */
let unstored: string | null = null;

function storedText(): { text: string | null; blocked: boolean } {
  try {
    return { text: localStorage.getItem(KEY), blocked: false };
  } catch {
    return { text: unstored, blocked: true };
  }
}

function write(key: string, text: string): void {
  try {
    localStorage.setItem(key, text);
  } catch (thrown) {
    throw invalid(undefined, (thrown as Error).name === 'QuotaExceededError' ? savedErrors.full : savedErrors.refused);
  }
}

export function readStore(): Stored {
  const { text, blocked } = storedText();
  const empty = { scenes: [], rosters: [] };
  try {
    return { work: text ? readSaved(text) : empty, problem: blocked ? savedErrors.blocked : undefined };
  } catch (thrown) {
    return { work: empty, problem: savedErrors.damaged(asLabError(thrown).text), damaged: text ?? '' };
  }
}

/** Reads afresh first, since another tab may have saved meanwhile. If this throws, nothing has changed. */
export function changeStore<Result>(change: (work: SavedWork) => Result): Result {
  const { work, problem, damaged } = readStore();
  if (problem && damaged) throw invalid(undefined, problem);
  const result = change(work);
  const text = writeSaved(work);
  // Never store what could not be read back.
  readSaved(text);
  if (storedText().blocked) unstored = text;
  else write(KEY, text);
  return result;
}

/** Moves unreadable data to a key of its own. */
export function setAside(): void {
  const { damaged } = readStore();
  if (!damaged) return;
  write(`${KEY}.damaged.${Date.now()}`, damaged);
  localStorage.removeItem(KEY);
}
