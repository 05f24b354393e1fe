import { type Checked, later, list, optional, record, type Shape, text } from '../arguments.js';
import { integer, oneOf, real } from '../checks.js';
import type { WasmArgs } from '../definition.js';
import { invalid, tooLarge } from '../lab-error.js';
import { gameErrors } from './errors.js';
import { limits } from './limits.js';

export const positive = real({ min: limits.smallestReal, limit: limits.largestReal });
export const nonNegative = real({ min: 0, limit: limits.largestReal });

const player = record({ name: optional(text(limits.nameLength), ''), speed: positive, reaction: nonNegative });
const range = record({ min: optional(nonNegative), max: optional(nonNegative), spread: optional(nonNegative) });

/** The arguments of a game of at most so many players, and a call's own. */
export function withGame<S extends Shape>(mostPlayers: number, own: S) {
  return {
    players: list(player, { min: 2, limit: mostPlayers }),
    runner: later,
    rules: oneOf(['lap', 'opposite']),
    reactionRange: optional(range, { min: 0.5, max: 2, spread: undefined }),
    dropDistance: optional(nonNegative, 0),
    gaps: optional(list(positive, { min: 0, limit: limits.players })),
    shortcuts: later,
    ...own,
  };
}

type GameArgs = Checked<ReturnType<typeof withGame<Record<never, never>>>>;

type Game = WasmArgs<'handkerchief', 'analyze'>;

function reactionsOf({ min, max, spread }: GameArgs['reactionRange']): Pick<Game, 'range' | 'spread'> {
  if (spread !== undefined && min === undefined && max === undefined) return { spread };
  if (spread === undefined && min !== undefined && max !== undefined && min <= max) return { range: { min, max } };
  throw invalid('reactionRange', gameErrors.range);
}

/** Finishes the checks that depend on the number of players, and lays the game out for WASM. */
export function gameOf({ players, runner, rules, reactionRange, dropDistance, gaps, shortcuts = [] }: GameArgs): Game {
  const seat = integer({ max: players.length });
  const shortcut = record({ from: seat, to: seat, length: positive });
  const game = {
    runner: seat(runner, 'runner'),
    shortcuts: list(shortcut, { min: 0, limit: limits.shortcuts })(shortcuts, 'shortcuts'),
    speeds: players.map(({ speed }) => speed),
    reactions: players.map(({ reaction }) => reaction),
    gaps: gaps ?? players.map(() => 1),
    rules,
    dropDistance,
    ...reactionsOf(reactionRange),
  };
  if (game.gaps.length !== players.length) throw invalid('gaps', gameErrors.gapCount(players.length, game.gaps.length));
  if (game.shortcuts.length > 0 && players.length > limits.playersWithShortcuts) {
    throw tooLarge('players', gameErrors.crowded(limits.playersWithShortcuts));
  }
  return game;
}

/** Checks for any seat but the runner's. */
export function seated({ speeds, runner }: Game) {
  return (value: unknown, name: string) => {
    const seat = integer({ max: speeds.length })(value, name);
    const [field] = name.split('[');
    if (seat === runner) throw invalid(field, gameErrors.isRunner(field, runner));
    return seat;
  };
}

/** Different seats, none the runner's, put in ascending order. */
export function team(game: Game, value: unknown, name: string, limit: number) {
  const seats = list(seated(game), { min: 0, limit })(value, name).sort((a, b) => a - b);
  const twice = seats.find((seat, index) => seat === seats[index + 1]);
  if (twice) throw invalid(name, gameErrors.repeated(name, twice));
  return seats;
}

/** Results are plain data, which has no infinity. */
export function finiteOrNull(number: number) {
  return Number.isFinite(number) ? number : null;
}
