import { type Language, languageOf } from '../i18n/phrase.js';

export interface Preferences {
  lang: Language;
  theme: 'light' | 'dark';
}

const KEY = 'ring-lab.preferences';

function stored(): Record<string, unknown> {
  try {
    return { ...JSON.parse(localStorage.getItem(KEY) ?? '{}') };
  } catch {
    return {};
  }
}

export function readPreferences(): Preferences {
  const { lang, theme } = stored();
  return {
    lang: languageOf(typeof lang === 'string' ? lang : navigator.language) ?? 'en',
    theme: theme === 'dark' ? 'dark' : 'light',
  };
}

/** Keeps only what the user chose, so that the rest goes on following the browser. */
export function remember(choice: Partial<Preferences>): void {
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: 1, ...stored(), ...choice }));
  } catch {
    // The choice still holds for this visit.
  }
}
