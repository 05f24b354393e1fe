import { rosterErrors } from '../../i18n/handkerchief/roster-errors.js';
import { invalid } from '../lab-error.js';

function decoded(bytes: Uint8Array, encoding: string): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** By its BOM, or by the zero bytes of its digits and separators. */
function utf16Order(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const zeros = [0, 0];
  const sample = bytes.subarray(0, 4096);
  for (const [index, byte] of sample.entries()) if (byte === 0) zeros[index % 2]++;
  if (Math.abs(zeros[0] - zeros[1]) < 2 + sample.length / 20) return undefined;
  return zeros[0] > zeros[1] ? 'utf-16be' : 'utf-16le';
}

/** Excel saves in the system's code page. Read as GBK, Western accents become characters inside Latin words. */
function fromCodePage(bytes: Uint8Array): string | undefined {
  const chinese = decoded(bytes, 'gb18030');
  if (chinese && /(?<![a-zA-Z\P{ASCII}])\P{ASCII}+(?![a-zA-Z\P{ASCII}])/u.test(chinese)) return chinese;
  const western = decoded(bytes, 'windows-1252');
  return western && !/\P{ASCII}{4}/u.test(western) ? western : chinese;
}

/** The text of a roster file, in whichever encoding a spreadsheet saved it. */
export function decodeRoster(bytes: Uint8Array): string {
  const order = utf16Order(bytes);
  const text = order ? decoded(bytes, order) : (decoded(bytes, 'utf-8') ?? fromCodePage(bytes));
  // Workbooks and pictures hold zeros, which text never does.
  if (text === undefined || text.includes('\0')) throw invalid('bytes', rosterErrors.notText);
  return text;
}
