import { type Checked, later, list, optional, seed } from '../arguments.js';
import { type Check, real } from '../checks.js';
import { define, type WasmResult } from '../definition.js';
import { invalid } from '../lab-error.js';
import type { AlliancesResult } from './api.js';
import { gameErrors } from './errors.js';
import { nfgText } from './formats.js';
import { finiteOrNull, gameOf, nonNegative, seated, team, withGame } from './game.js';
import { limits } from './limits.js';
import { chaseFrom, type GuardedChase } from './scene-types.js';

const reach: Check<number> = (value = Infinity, name) =>
  value === Infinity ? value : real({ min: 0, max: Number.MAX_VALUE })(value, name);

const allied = withGame(limits.coalitionPlayers, { allies: later, reach });
const joining = withGame(limits.alliancePlayers, { candidates: later, reach, cost: optional(nonNegative, 0) });

function coalitionOf(args: Checked<typeof allied>) {
  const game = gameOf(args);
  return { game, reach: args.reach, allies: team(game, args.allies, 'allies', limits.allies) };
}

function alliancesOf(args: Checked<typeof joining>) {
  const game = gameOf(args);
  const candidates = team(game, args.candidates, 'candidates', limits.candidates);
  return { game, reach: args.reach, cost: args.cost, candidates };
}

export const coalition = define(allied, (args, wasm) => {
  const result = wasm.handkerchiefStrategy.coalition(coalitionOf(args));
  result.guardMix.sort((a, b) => b.chance - a.chance);
  return result;
});

/** A round for each of the runner's `drops`, against guards drawn from their mix. */
export const guarded = define({ ...allied, drops: later, seed }, (args, wasm): GuardedChase[] => {
  const coalition = coalitionOf(args);
  const drops = list(seated(coalition.game), { min: 0, limit: limits.drops })(args.drops, 'drops');
  const rounds = wasm.handkerchiefStrategy.guarded({ coalition, drops, seed: args.seed });
  return rounds.map(({ chase, guards }) => ({ ...chaseFrom(chase), guards }));
});

function publicAlliances({ sets, shapley }: WasmResult<'handkerchiefStrategy', 'alliances'>): AlliancesResult {
  return {
    equilibria: sets.filter(({ stable }) => stable).map(({ members }) => [...members]),
    shapley,
    sets: sets.map(({ stable, wide, ...set }) => ({ ...set, maxCost: finiteOrNull(set.maxCost) })),
  };
}

export const alliances = define(joining, (args, wasm) =>
  publicAlliances(wasm.handkerchiefStrategy.alliances(alliancesOf(args))),
);

/** The same as `answer`, with the solver's word on each set, and on whether joining can help at all. */
export const judgedAlliances = define(joining, (args, wasm) => {
  const solved = wasm.handkerchiefStrategy.alliances(alliancesOf(args));
  return { answer: publicAlliances(solved), sets: solved.sets, futile: solved.futile };
});

export const exportNfg = define(joining, (args, wasm) => {
  const game = alliancesOf(args);
  if (game.candidates.length === 0) throw invalid('candidates', gameErrors.noCandidates);
  const candidates = game.candidates.map((seat) => ({ seat, name: args.players[seat - 1].name }));
  return nfgText(candidates, wasm.handkerchiefStrategy.payoffs(game));
});
