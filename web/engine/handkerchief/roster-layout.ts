// Finds which rows and columns of a table hold the players.
import { rosterErrors } from '../../i18n/handkerchief/roster-errors.js';
import { rosterLimits } from './roster-limits.js';
import type { Row, Table } from './roster-table.js';
import * as words from './roster-words.js';
import { MEASURES, type Measure, type Role } from './roster-words.js';

export interface Layout {
  /** One column, or those of a given and a family name. */
  name: number[];
  measures: Partial<Record<Measure, { column: number; unit: number }>>;
  header?: Row;
  /** The rows after the titles and the header. */
  body: Row[];
}

interface Column {
  index: number;
  /** From the rows that look like players, without the empty ones. */
  values: string[];
}

const SAMPLE_ROWS = 60;
const isWhole = (cell: string) => /^\d+$/.test(cell);
const isNumeric = ({ values }: Column) => 2 * values.filter(words.isQuantity).length >= values.length;
const hasNumber = ({ cells }: Row) => cells.some(words.isQuantity);
const isSummaryRow = ({ cells }: Row) => words.isSummary(cells.find(Boolean) ?? '');

function columnsOf(rows: Row[]): Column[] {
  const sample = rows.slice(0, SAMPLE_ROWS).filter((row) => !isSummaryRow(row));
  const typical = sample.some(hasNumber) ? sample.filter(hasNumber) : sample;
  const width = Math.min(rosterLimits.columns, Math.max(0, ...typical.map(({ cells }) => cells.length)));
  const columns = Array.from({ length: width }, (_, index) => ({
    index,
    values: typical.map(({ cells }) => cells[index]).filter(Boolean),
  }));
  return columns.filter(({ values }) => values.length > 0);
}

/** The text columns that can hold names, the likeliest first: not a gender, a class or a student's code. */
function nameColumns(columns: Column[]): Column[] {
  const variety = ({ values }: Column) =>
    new Set(values.filter((cell) => !words.isGender(cell) && !words.isRemark(cell) && !/\d{3}|@/.test(cell))).size;
  return columns.filter((column) => !isNumeric(column)).sort((a, b) => variety(b) - variety(a));
}

function headerColumns({ cells }: Row): Record<Role, number[]> {
  const roles = cells.slice(0, rosterLimits.columns).map(words.headerRole);
  const surest = (role: Role) => {
    const sureness = roles.map((each) => (each?.role === role ? each.sureness : 0));
    const most = Math.max(1, ...sureness);
    return [...sureness.keys()].filter((index) => sureness[index] === most);
  };
  const found = { name: surest('name'), speed: surest('speed'), reaction: surest('reaction') };
  const parts = [...roles.keys()].filter((index) => words.isNamePart(cells[index]));
  if (parts.length > 1 && !roles.some((each) => each?.role === 'name' && each.sureness === 2)) found.name = parts;
  return found;
}

/** How many roles a row names. A title that mentions one, or a player who is called "V", names none. */
function headerStrength(row: Row): number {
  const { name, speed, reaction } = headerColumns(row);
  const strength = [name, speed, reaction].filter((columns) => columns.length > 0).length;
  if (strength !== 1) return strength;
  return name.length > 0 && !hasNumber(row) && !words.isRemark(row.cells[name[0]]) ? 1 : 0;
}

function withHeader(table: Table, position: number): Layout {
  const header = table.rows[position];
  const found = headerColumns(header);
  for (const role of ['name', ...MEASURES] as const) {
    const [first, second] = found[role];
    const isSplitName =
      role === 'name' &&
      header.cells[first] !== header.cells[second] &&
      found.name.every((index) => words.isNamePart(header.cells[index]));
    if (second !== undefined && !isSplitName) throw table.fault(header, second, rosterErrors.twice(role));
  }

  const next = table.rows[position + 1]?.cells ?? [];
  const unitBelow = (measure: Measure) => words.unitSize(measure, next[found[measure][0]] ?? '');
  const body = table.rows.slice(position + (MEASURES.some(unitBelow) ? 2 : 1));
  const measures: Layout['measures'] = {};
  for (const measure of MEASURES) {
    const [column] = found[measure];
    if (column === undefined) continue;
    const unit = unitBelow(measure) ?? words.headerUnit(measure, header.cells[column]);
    if (body.some(({ cells }) => cells[column])) measures[measure] = { column, unit };
  }

  const others = columnsOf(body).filter(({ index }) => !Object.values(found).flat().includes(index));
  // Filling in defaults beside a column of measurements would hide a misspelt header.
  const stray = others.find(
    (column) =>
      isNumeric(column) && !column.values.every(isWhole) && !words.isOtherHeader(header.cells[column.index] ?? ''),
  );
  if (stray && MEASURES.some((measure) => found[measure].length === 0)) {
    throw table.fault(header, stray.index, rosterErrors.unknownHeader(header.cells[stray.index] ?? ''));
  }
  const name =
    found.name.length > 0
      ? found.name
      : nameColumns(others)
          .slice(0, 1)
          .map(({ index }) => index);
  return { name, measures, header, body };
}

const isCode = ({ values }: Column) => values.every((cell) => /^(0\d+|\d{4,})$/.test(cell));
const isCount = ({ values }: Column) =>
  values.length > 1 && values.every((cell, index) => isWhole(cell) && Number(cell) === Number(values[0]) + index);

/** Without a header, speed and reaction are the first numbers after the name that are not seat or student numbers. */
function measureColumns(columns: Column[], name: number): Column[] {
  const numeric = columns.filter((column) => isNumeric(column) && !isCode(column));
  const after = numeric.filter(({ index }) => index > name);
  if (after.length === 2) return after;
  if (after.length > 0) return after.filter((column) => !isCount(column));
  const before = numeric.filter((column) => !isCount(column));
  return before.every(({ values }) => values.every(isWhole)) ? [] : before;
}

function withoutHeader(table: Table): Layout {
  const columns = columnsOf(table.rows);
  const [name, rival] = nameColumns(columns);
  if (!name) return { name: [], measures: {}, body: [] };
  const unclear = ({ index, values }: Column) => {
    const row = table.rows.find(({ cells }) => cells[index] === values[0]) ?? table.rows[0];
    return table.fault(row, index, rosterErrors.unclear(values[0]));
  };

  const [speed, reaction, ...extra] = measureColumns(columns, name.index);
  const fractional = extra.find(({ values }) => !values.every(isWhole));
  if (fractional && [speed, reaction].some(({ values }) => values.every(isWhole))) throw unclear(fractional);
  const isVaried = ({ values }: Column) => new Set(values).size === values.length && !values.some(words.isGender);
  if (!speed && rival && isVaried(rival) && !rival.values.some((cell) => /\d/.test(cell))) throw unclear(rival);

  const isTitle = ({ cells }: Row) => {
    if (!speed) return !cells[name.index] || words.isRemarkRow(cells);
    const numbers = [speed, reaction].filter((column) => column && words.isQuantity(cells[column.index]));
    if (numbers.length > 0) return numbers.length === 1 && !!reaction && words.isRemarkRow(cells);
    return new Set(cells.filter(Boolean)).size < (reaction ? 3 : 2) || words.isRemark(cells[name.index] ?? '');
  };
  const first = table.rows.findIndex((row) => !isTitle(row));
  return {
    name: [name.index],
    measures: {
      speed: speed && { column: speed.index, unit: 1 },
      reaction: reaction && { column: reaction.index, unit: 1 },
    },
    body: first < 0 ? [] : table.rows.slice(first),
  };
}

/** Names that were typed along a line, one to a row. */
function namesInLines({ rows, delimiter }: Table): Layout | undefined {
  const lines = rows.filter(({ cells }) => !words.isRemarkRow(cells));
  if (rows.some(hasNumber) || (lines.length > 1 && delimiter !== '、')) return undefined;
  const body = lines.flatMap(({ number, cells }) => {
    const names = cells.length === 1 && /^[\p{Script=Han} ]+$/u.test(cells[0]) ? cells[0].split(' ') : cells;
    return names.map((name) => ({ number, cells: [name] }));
  });
  return { name: [0], measures: {}, body };
}

export function findLayout(table: Table): Layout {
  const strengths = table.rows.slice(0, SAMPLE_ROWS).map(headerStrength);
  const strongest = Math.max(0, ...strengths);
  const position = strengths.indexOf(strongest);
  // One word such as "Student" is a header only at the top. Further down it is somebody's name.
  const atTop = table.rows.slice(0, position).every(({ cells }) => words.isRemarkRow(cells));
  const isSure = strongest > 1 || table.rows[position]?.cells.some((cell) => words.headerRole(cell)?.sureness === 2);
  if (strongest > 0 && (atTop || isSure)) return withHeader(table, position);
  return namesInLines(table) ?? withoutHeader(table);
}
