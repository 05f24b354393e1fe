// Reads the cells of each person as a player, and names the cell that will not do.

import { text } from '../../engine/arguments.js';
import { real } from '../../engine/checks.js';
import type { Player } from '../../engine/handkerchief/api.js';
import { limits } from '../../engine/handkerchief/limits.js';
import { invalid, LabError } from '../../engine/lab-error.js';
import { readReal } from '../../engine/text/numbers.js';
import { typed } from '../../i18n/typed.js';
import { rosterErrors } from './errors.js';
import type { Layout } from './layout.js';
import { ROSTER_DEFAULTS } from './limits.js';
import type { Entry } from './people.js';
import { faultAt, type Row, type Table } from './table.js';
import { isQuantity, type Measure, quantity, unitSize } from './words.js';

const checkName = text(limits.nameLength);
const checkMeasure = {
  speed: real({ min: limits.smallestReal, limit: limits.largestReal }),
  reaction: real({ min: 0, limit: limits.largestReal }),
};

function readName(name: string): string {
  if (!name) throw invalid('name', rosterErrors.missing('name'));
  return checkName(name, 'name');
}

function readMeasure(cell: string, measure: Measure, columnUnit: number, hasDecimalCommas: boolean): number {
  if (!cell) throw invalid(measure, rosterErrors.missing(measure));
  const parts = quantity(cell);
  const unit = parts?.unit ? unitSize(measure, parts.unit) : columnUnit;
  if (!parts || !unit) throw invalid(measure, typed.notNumber(cell));
  const number = readReal(hasDecimalCommas ? parts.number.replace(',', '.') : parts.number, measure);
  return checkMeasure[measure](unit === 1 ? number : Number((number / unit).toPrecision(12)), measure);
}

/** Where commas separate the cells, an unquoted decimal comma splits a number in two and shifts the rest. */
function refuseSplitNumber(table: Table, { header, body }: Layout, { row, block: { measures } }: Entry) {
  if (table.delimiter !== ',' || !measures.speed) return;
  // A header, or a row of the same length with decimal points, shows that the cells are in their places.
  const columns = [measures.speed.column, measures.reaction?.column ?? measures.speed.column];
  const [first, last] = [Math.min(...columns), Math.max(...columns)];
  const fitsHeader = header && row.cells.length <= header.cells.length && header.cells[last + 1];
  const hasPoints = ({ cells }: Row) =>
    cells.length === row.cells.length && columns.every((each) => cells[each]?.includes('.'));
  if (fitsHeader || !isQuantity(row.cells[last + 1]) || body.slice(0, 20).some(hasPoints)) return;
  for (let column = first; column <= last; column++) {
    const pair = row.cells.slice(column, column + 2).join();
    if (/^\d+,\d+$/.test(pair)) throw faultAt(table, row, column, rosterErrors.splitNumber(pair));
  }
}

export function readPlayers(table: Table, layout: Layout, people: Entry[]): Player[] {
  // 2,500 alone could mean thousands. Beside 0,8 it cannot.
  const hasDecimalCommas = people.some(({ row }) => row.cells.some((cell) => /^(0,\d+|\d+,\d\d?)$/.test(cell)));

  function inCell<T>(row: Row, column: number, read: (cell: string) => T): T {
    try {
      return read(row.cells[column] ?? '');
    } catch (error) {
      throw error instanceof LabError ? faultAt(table, row, column, error.text, error.code) : error;
    }
  }

  function measureOf({ row, block }: Entry, measure: Measure): number {
    const place = block.measures[measure];
    if (!place) return ROSTER_DEFAULTS[measure];
    return inCell(row, place.column, (cell) => readMeasure(cell, measure, place.unit, hasDecimalCommas));
  }

  return people.map((person) => {
    refuseSplitNumber(table, layout, person);
    const name = inCell(person.row, person.block.name[0] ?? 0, () => readName(person.name));
    return { name, speed: measureOf(person, 'speed'), reaction: measureOf(person, 'reaction') };
  });
}
