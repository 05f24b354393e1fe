import { rosterErrors } from '../../i18n/handkerchief/roster-errors.js';
import { typed } from '../../i18n/typed.js';
import { type Check, excludes, optional, real, record, text } from '../checks.js';
import { invalid, LabError, tooLarge } from '../lab-error.js';
import { readReal } from '../text/numbers.js';
import type { Player } from './api.js';
import { limits } from './limits.js';
import { findLayout, type Layout } from './roster-layout.js';
import { rosterLimits } from './roster-limits.js';
import { type Row, readTable, type Table } from './roster-table.js';
import { decodeRoster } from './roster-text.js';
import { isQuantity, isRemarkRow, isSummary, MEASURES, type Measure, quantity, unitSize } from './roster-words.js';

export interface Roster {
  players: Player[];
  /** The columns that the roster lacks, for which every player got the value in ROSTER_DEFAULTS. */
  defaulted: Measure[];
}

export const ROSTER_DEFAULTS = { speed: 3, reaction: 1 };

const bytes: Check<Uint8Array> = (value) => {
  const isView = ArrayBuffer.isView(value);
  if (!isView && !(value instanceof ArrayBuffer)) throw invalid('bytes', rosterErrors.bytes);
  const { rosterSize } = rosterLimits;
  if (value.byteLength > rosterSize) throw tooLarge('bytes', rosterErrors.tooManyBytes(rosterSize));
  return isView ? new Uint8Array(value.buffer, value.byteOffset, value.byteLength) : new Uint8Array(value);
};

const checkArguments = record({ bytes: optional(bytes), text: optional(text(rosterLimits.rosterSize)) });
const checkName = text(limits.nameLength);
const checkMeasure = {
  speed: real({ min: limits.smallestReal, limit: limits.largestReal }),
  reaction: real({ min: 0, limit: limits.largestReal }),
};

function nameIn({ cells }: Row, layout: Layout): string {
  const parts = layout.name.map((column) => cells[column] ?? '').filter(Boolean);
  const name = parts.join(parts.every((part) => /^\p{Script=Han}+$/u.test(part)) ? '' : ' ');
  // A typed list is often numbered: "1. 小明".
  return name.replace(/^\d{1,3}[.．、)）] ?(?=\p{L})/u, '');
}

/** The rows of players: not a total, a repeated header, a footnote or an empty seat. */
function playerRows(layout: Layout): Row[] {
  const columns = MEASURES.flatMap((measure) => layout.measures[measure]?.column ?? []);
  const header = layout.header?.cells.join();
  let afterSummary = false;
  const isPlayer = layout.body.map((row) => {
    const { cells } = row;
    const [label, name] = [cells.find(Boolean) ?? '', nameIn(row, layout)];
    // Max and Min are children, until the sums have begun.
    const sumsUp = isSummary(label) || isSummary(name) || (afterSummary && /^(max|min)$/i.test(label));
    afterSummary = sumsUp;
    if (sumsUp || cells.join() === header) return false;
    if (columns.some((column) => isQuantity(cells[column]))) return true;
    const isProse = columns.length > 0 && name.length > 24 && columns.every((column) => !cells[column]);
    return !!name && !isRemarkRow(cells) && !isProse;
  });
  // Sum, Count and Mean are children too, where other children follow them.
  const last = isPlayer.lastIndexOf(true);
  const isNamesake = (row: Row) => /^(sum|count|mean)$/i.test(nameIn(row, layout));
  return layout.body.filter((row, index) => isPlayer[index] || (index < last && isNamesake(row)));
}

/** Where commas separate the cells, an unquoted decimal comma splits a number in two and shifts the rest. */
function refuseSplitNumber(table: Table, { header, measures, body }: Layout, row: Row) {
  if (table.delimiter !== ',' || !measures.speed) return;
  // A header, or a row of the same length with decimal points, shows that the cells are in their places.
  const columns = [measures.speed.column, measures.reaction?.column ?? measures.speed.column];
  const [first, last] = [Math.min(...columns), Math.max(...columns)];
  const fitsHeader = header && row.cells.length <= header.cells.length && header.cells[last + 1];
  const hasPoints = ({ cells }: Row) =>
    cells.length === row.cells.length && columns.every((each) => cells[each]?.includes('.'));
  if (fitsHeader || body.slice(0, 20).some(hasPoints) || !isQuantity(row.cells[last + 1])) return;
  for (let column = first; column <= last; column++) {
    const pair = row.cells.slice(column, column + 2).join();
    if (/^\d+,\d+$/.test(pair)) throw table.fault(row, column, rosterErrors.splitNumber(pair));
  }
}

function readPlayers(table: Table, layout: Layout, rows: Row[]): Player[] {
  // 2,500 alone could mean thousands. Beside 0,8 it cannot.
  const hasDecimalCommas = rows.some(({ cells }) => cells.some((cell) => /^(0,\d+|\d+,\d\d?)$/.test(cell)));

  function inCell<T>(row: Row, column: number, read: (cell: string) => T): T {
    try {
      return read(row.cells[column] ?? '');
    } catch (error) {
      throw error instanceof LabError ? table.fault(row, column, error.text, error.code) : error;
    }
  }

  function measureIn(row: Row, measure: Measure): number {
    const place = layout.measures[measure];
    if (!place) return ROSTER_DEFAULTS[measure];
    return inCell(row, place.column, (cell) => {
      if (!cell) throw invalid(measure, rosterErrors.missing(measure));
      const parts = quantity(cell);
      const unit = parts?.unit ? unitSize(measure, parts.unit) : place.unit;
      if (!parts || !unit) throw invalid(measure, typed.notNumber(cell));
      const number = readReal(hasDecimalCommas ? parts.number.replace(',', '.') : parts.number, measure);
      return checkMeasure[measure](unit === 1 ? number : Number((number / unit).toPrecision(12)), measure);
    });
  }

  return rows.map((row) => {
    refuseSplitNumber(table, layout, row);
    const name = inCell(row, layout.name[0] ?? 0, () => {
      const given = nameIn(row, layout);
      if (!given) throw invalid('name', rosterErrors.missing('name'));
      return checkName(given, 'name');
    });
    return { name, speed: measureIn(row, 'speed'), reaction: measureIn(row, 'reaction') };
  });
}

/** `parseRoster` with what a page needs besides. Takes `{ bytes }` or `{ text }`, and throws a LabError. */
export function readRoster(args: unknown): Roster {
  const source = checkArguments(args, '');
  excludes(source, 'bytes', 'text');
  const field = source.bytes ? 'bytes' : 'text';
  const content = source.bytes ? decodeRoster(source.bytes) : source.text;
  if (content === undefined) throw invalid(field, rosterErrors.source);

  const table = readTable(content, field);
  const layout = findLayout(table);
  const rows = playerRows(layout);
  if (rows.length > limits.players) throw tooLarge(field, rosterErrors.tooManyPlayers(limits.players));
  const defaulted = MEASURES.filter((measure) => !layout.measures[measure]);
  // Any stray line of text would pass for a list of one name.
  const fewest = layout.header || layout.measures.speed ? 1 : 2;
  if (rows.length < fewest) throw invalid(field, rosterErrors.noPlayers);
  return { players: readPlayers(table, layout, rows), defaulted };
}
