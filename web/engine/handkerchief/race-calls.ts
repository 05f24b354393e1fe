import { later } from '../checks.js';
import { define } from '../definition.js';
import type { HandkerchiefAnalysis, TargetAnalysis } from './api.js';
import { finiteOrNull, gameOf, seated, withGame } from './game.js';
import { limits } from './limits.js';
import type { OwnChase } from './scene-types.js';

export const analyze = define(withGame(limits.players, {}), (args, wasm): HandkerchiefAnalysis => {
  const { table, best } = wasm<{ table: Float64Array; best: number[] }>('handkerchief.analyze', gameOf(args));
  const targets: TargetAnalysis[] = [];
  for (let cell = 0; cell < table.length; ) {
    targets.push({
      seat: table[cell++],
      goal: table[cell++],
      runDistance: table[cell++],
      chaseDistance: table[cell++],
      criticalReaction: table[cell++],
      escapes: table[cell++] === 1,
      escapeChance: table[cell++],
      leastDropDistance: finiteOrNull(table[cell++]),
      leastSpeed: finiteOrNull(table[cell++]),
    });
  }
  return { targets, best };
});

/** The routes and times of one drop. */
export const chase = define(withGame(limits.players, { seat: later }), (args, wasm) => {
  const game = gameOf(args);
  return wasm<OwnChase>('handkerchief.chase', { ...game, seat: seated(game)(args.seat, 'seat') });
});
