import Papa from 'papaparse';
import { tooLarge } from '../../engine/lab-error.js';
import type { CallOptions } from '../../engine/types.js';
import type { Language } from '../../i18n/phrase.js';
import { toolsText } from '../../i18n/tools.js';
import type { Cell, Table } from '../../puzzles/scene.js';
import { EXPORT_LIMITS } from './limits.js';
import { breathe } from './pace.js';

const ROWS_PER_BREATH = 4000;
/** What a spreadsheet would run. A sign on its own is a verdict, and is harmless. */
const FORMULA = /^(?![+-]$)(?:[\t\r\n]|\s*[=+\-@＝＋－＠])/;
const SPREADSHEET_DIGITS = 15;

function plain(cell: Cell, lang: Language): string | number {
  if (typeof cell === 'object') return cell[lang];
  if (typeof cell !== 'bigint') return cell;
  // A spreadsheet would round a longer number. The tab makes it text, and programs skip it as white space.
  return String(cell).length > SPREADSHEET_DIGITS ? `${cell}\t` : Number(cell);
}

function lines(rows: Cell[][], lang: Language): string {
  const cells = rows.map((row) => row.map((cell) => plain(cell, lang)));
  return `${Papa.unparse(cells, { escapeFormulae: FORMULA, quotes: (cell) => typeof cell === 'string' })}\r\n`;
}

/** With a byte order mark, without which Excel garbles Chinese. */
export async function csvOf(table: Table, lang: Language, options: CallOptions = {}): Promise<Blob> {
  if (table.length > EXPORT_LIMITS.csvRows) throw tooLarge('table', toolsText.tooManyRows(EXPORT_LIMITS.csvRows));
  const parts = [new Blob(['\ufeff', lines([table.head], lang)])];
  for (let from = 0; from < table.length; from += ROWS_PER_BREATH) {
    parts.push(new Blob([lines(await table.rows(from, Math.min(table.length, from + ROWS_PER_BREATH)), lang)]));
    await breathe(from / table.length, options);
  }
  return new Blob(parts, { type: 'text/csv;charset=utf-8' });
}
