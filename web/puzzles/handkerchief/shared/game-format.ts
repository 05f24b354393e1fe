// A game's compound arguments as the text of fields and links. Each also takes the JSON of its API argument.
import { isList } from '../../../engine/arguments.js';
import type { HandkerchiefGame, Player } from '../../../engine/handkerchief/api.js';
import { nonNegative, positive } from '../../../engine/handkerchief/game.js';
import { asLabError, invalid, LabError } from '../../../engine/lab-error.js';
import { readInteger, readReal, tidy } from '../../../engine/text/numbers.js';
import { readReals } from '../../../engine/text/reals.js';
import { gameText, rosterText } from './game-text.js';

export interface Path {
  from: number;
  to: number;
  length: number;
}

/** A child's name, speed and reaction, as typed. */
export type Cells = string[];

const SEPARATORS = /[;；\r\n:：,，\t]/;

function readJson(text: string, field: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw invalid(field, gameText.badJson);
  }
}

const cellOf = (value: unknown) => (typeof value === 'string' || typeof value === 'number' ? String(value) : '');

/** From `Ann:3:0.8;Bo:2.5:1`, or lines with commas or tabs. */
export function readCells(text: string): Cells[] {
  const json = /^\s*\[\s*[{\]]/.test(text) && readJson(text, 'players');
  if (Array.isArray(json)) return json.map((each) => [each?.name, each?.speed, each?.reaction].map(cellOf));
  const entries = text.split(/[;；\r\n]/).filter((entry) => entry.trim());
  return entries.map((entry, index) => {
    const cells = entry.split(/[:：]/.test(entry) ? /[:：]/ : entry.includes('\t') ? '\t' : /[,，]/);
    if (cells.length !== 3) throw invalid('players', rosterText.badEntry(index + 1));
    return cells.map((cell) => cell.trim());
  });
}

/** The short form where it reads back exactly, else JSON. */
export function writeCells(rows: Cells[]): string {
  const isPlain = (cell: string) => !SEPARATORS.test(cell) && cell === cell.trim() && !cell.startsWith('[');
  if (rows.every((cells) => cells.every(isPlain))) return rows.map((cells) => cells.join(':')).join(';');
  return JSON.stringify(rows.map(([name, speed, reaction]) => ({ name, speed, reaction })));
}

/** JSON may say more of a player than the three cells, and nothing is used of text that makes no cells. */
export function usedPlayers(text: string): string {
  const rows = ifReadable(() => readCells(text));
  if (!rows) return '';
  return text.trimStart().startsWith('[') ? writeCells(rows) : text;
}

export function writePlayers(players: readonly Player[]): string {
  return writeCells(players.map(({ name, speed, reaction }) => [name, String(speed), String(reaction)]));
}

/** Column 1 is the speed, and 2 the reaction. */
export function readMeasure(cells: Cells, column: number, seat: number): number {
  const [check, name] = column === 1 ? [positive, 'speed'] : [nonNegative, 'reaction'];
  try {
    return check(readReal(cells[column], name), name);
  } catch (thrown) {
    const { code, text } = asLabError(thrown);
    throw new LabError(code, 'players', rosterText.fault(rosterText.cell(seat, rosterText.columns[column]), text));
  }
}

export function readPlayers(text: string): Player[] {
  return readCells(text).map((cells, index) => ({
    name: cells[0].trim(),
    speed: readMeasure(cells, 1, index + 1),
    reaction: readMeasure(cells, 2, index + 1),
  }));
}

type Range = HandkerchiefGame['reactionRange'];

/** `0.5-2`, one fixed value, or `±0.3`. */
export function readRange(text: string, field: string): Range {
  const plain = tidy(text);
  if (!plain) return undefined;
  if (plain.startsWith('{')) return readJson(plain, field) as Range;
  const spread = plain.match(/^(?:±|\+\/?-)(.*)$/s)?.[1];
  if (spread !== undefined) return { spread: readReal(spread, field) };
  // 0,5 could be one half, or 0 to 5.
  if (/^\d+,\d+$/.test(plain)) throw invalid(field, gameText.badRange(text));
  const parts = plain.split(/(?<=[\d\s])(?:-|~|to|到|至)/);
  const ends = parts.length > 1 ? parts.map((end) => readReal(end, field)) : readReals(plain, field);
  if (ends.length < 1 || ends.length > 2) throw invalid(field, gameText.badRange(text));
  return { min: ends[0], max: ends[ends.length - 1] };
}

/** `1-7:3.5, 2-9:4`. The engine checks the values. */
export function readShortcuts(text: string, field: string): Path[] {
  const plain = tidy(text);
  const json = plain.startsWith('[') && readJson(plain, field);
  if (isList(json)) return json as Path[];
  const entries = plain.split(/[;\n]|[,\s](?=\d+ ?[-~])/).filter((entry) => /[^\s,.]/.test(entry));
  return entries.map((entry) => {
    const [, from, to, length] = entry.trim().match(/^(\d+) ?[-~] ?(\d+) ?[:=](.+)$/) ?? [];
    if (!length) throw invalid(field, gameText.badShortcut(entry.trim()));
    const seat = (digits: string) => Number(readInteger(digits, field));
    return { from: seat(from), to: seat(to), length: readReal(length, field) };
  });
}

export function writeShortcuts(paths: readonly Path[]): string {
  return paths.map(({ from, to, length }) => `${from}-${to}:${length}`).join(', ');
}

/** What `read` gives, or undefined for text that it refuses. */
export function ifReadable<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (thrown) {
    if (thrown instanceof LabError) return undefined;
    throw thrown;
  }
}
