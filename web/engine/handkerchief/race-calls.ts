import { later, list, seed } from '../arguments.js';
import { integer, real } from '../checks.js';
import { define } from '../definition.js';
import type { HandkerchiefAnalysis } from './api.js';
import { finiteOrNull, gameOf, seated, withGame } from './game.js';
import { limits } from './limits.js';
import { chaseFrom, type OwnChase } from './scene-types.js';

/** The steps of a chase in which both run. */
const SLICES = 6;

const game = withGame(limits.players, {});
const count = integer({ limit: limits.players });
const anyReal = real({ min: -Number.MAX_VALUE, max: Number.MAX_VALUE });

export const analyze = define(game, (args, wasm): HandkerchiefAnalysis => {
  const columns = wasm.handkerchief.analyze(gameOf(args));
  const targets = Array.from(columns.seat, (seat, row) => ({
    seat,
    goal: columns.goal[row],
    runDistance: columns.runDistance[row],
    chaseDistance: columns.chaseDistance[row],
    criticalReaction: columns.criticalReaction[row],
    escapes: columns.escapes[row] === 1,
    escapeChance: columns.escapeChance[row],
    leastDropDistance: finiteOrNull(columns.leastDrop[row]),
    leastSpeed: finiteOrNull(columns.leastSpeed[row]),
  }));
  return { targets, best: columns.best };
});

/** The routes and times of one drop. */
export const chase = define({ ...game, seat: later }, (args, wasm): OwnChase => {
  const game = gameOf(args);
  const seat = seated(game)(args.seat, 'seat');
  const { chase, range, ...rest } = wasm.handkerchief.chase({ game, seat, slices: SLICES });
  return { ...chaseFrom(chase), ...rest, minReaction: range.min, maxReaction: range.max };
});

/** What the scenes choose for a user who has not. */
export const choiceCalls = {
  closestRace: define(game, (args, wasm) => wasm.handkerchief.closestRace(gameOf(args))),
  likeliestCatcher: define(game, (args, wasm) => wasm.handkerchief.likeliestCatcher(gameOf(args))),
  fastestSeated: define({ ...game, count }, (args, wasm) =>
    wasm.handkerchief.fastestSeated({ game: gameOf(args), count: args.count }),
  ),
  madeUpAbilities: define({ count, runner: count, seed }, (args, wasm) => wasm.handkerchief.madeUpAbilities(args)),
  placesOfGreatest: define({ values: list(anyReal, { min: 0, limit: limits.players }) }, (args, wasm) =>
    Array.from(wasm.handkerchief.placesOfGreatest(args)),
  ),
};
