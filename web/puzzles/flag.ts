import { invalid } from '../engine/lab-error.js';
import { tidy } from '../engine/text/numbers.js';
import { errors } from '../i18n/errors.js';
import { quoted } from '../i18n/typed.js';

/** A yes or no as attributes and links write it. A bare attribute has empty text, and means yes. */
export function readFlag(text: string, name: string): boolean {
  const word = tidy(text).toLowerCase();
  if (['', 'true', '1', name].includes(word)) return true;
  if (['false', '0'].includes(word)) return false;
  throw invalid(name, errors.mustBe(name, errors.flag, quoted(text)));
}
