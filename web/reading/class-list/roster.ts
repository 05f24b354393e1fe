// A class list from what a caller or a page was given: text, a text file or a workbook.
import { excludes, optional, record, text } from '../../engine/arguments.js';
import { type Check, integer, oneOf } from '../../engine/checks.js';
import { invalid, tooLarge } from '../../engine/lab-error.js';
import { type ClassList, readClassList } from './class-list.js';
import { shareOf } from './columns.js';
import { rosterErrors } from './errors.js';
import { type Sheet, sheetsOfFile, sheetsOfText } from './file.js';
import type { Choice } from './layout.js';
import { rosterLimits } from './limits.js';
import { looksLikeName } from './names.js';

export interface Roster extends ClassList {
  sheet: string;
  /** The sheets that hold anything. */
  sheets: string[];
}

const bytes: Check<Uint8Array> = (value) => {
  const isView = ArrayBuffer.isView(value);
  if (!isView && !(value instanceof ArrayBuffer)) throw invalid('bytes', rosterErrors.bytes);
  const { rosterSize } = rosterLimits;
  if (value.byteLength > rosterSize) throw tooLarge('bytes', rosterErrors.tooManyBytes(rosterSize));
  return isView ? new Uint8Array(value.buffer, value.byteOffset, value.byteLength) : new Uint8Array(value);
};

const checkArguments = record({
  bytes: optional(bytes),
  text: optional(text(rosterLimits.rosterSize)),
  sheet: optional(text(rosterLimits.rosterSize)),
  nameColumn: optional(integer({ max: rosterLimits.columns })),
});

async function sheetsOf(source: ReturnType<typeof checkArguments>): Promise<Sheet[]> {
  excludes(source, 'bytes', 'text');
  if (source.bytes) return sheetsOfFile(source.bytes);
  if (source.text === undefined) throw invalid('text', rosterErrors.source);
  return sheetsOfText(source.text, 'text');
}

/** Unlike a sheet of notes or sums. */
const holdsPeople = ({ hasHeader, players }: ClassList) =>
  hasHeader || shareOf(players, ({ name }) => looksLikeName(name)) >= 0.6;

function readSheets(all: Sheet[], choice: Choice): Roster {
  const filled = all.filter(({ table }) => table.rows.length > 0);
  const sheets = filled.map(({ name }) => name);
  const wanted = choice.sheet === undefined ? undefined : oneOf(sheets)(choice.sheet, 'sheet');
  const rosters = (filled.length > 0 ? filled : all)
    .filter(({ name }) => name === (wanted ?? name))
    .map(({ name, table }) => ({ ...readClassList(table, choice), sheet: name, sheets }));
  const classes = rosters.filter(holdsPeople);
  if (classes.length < 2) return classes[0] ?? rosters[0];
  return { ...classes[0], fault: invalid('bytes', rosterErrors.severalSheets(classes.map(({ sheet }) => sheet))) };
}

/** Takes the arguments of `parseRoster`. Throws a LabError only for what is no table at all. */
export async function readRoster(args: unknown, choice: Choice = {}): Promise<Roster> {
  const source = checkArguments(args, '');
  const naming = source.nameColumn === undefined ? undefined : source.nameColumn - 1;
  return readSheets(await sheetsOf(source), { sheet: source.sheet, naming, ...choice });
}
