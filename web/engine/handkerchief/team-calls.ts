import { type Check, type Checked, later, list, optional, real, seed } from '../checks.js';
import { define } from '../definition.js';
import type { AllianceSet, AlliancesResult, CoalitionResult } from './api.js';
import { nfgText } from './formats.js';
import { finiteOrNull, gameOf, nonNegative, seated, team, withGame } from './game.js';
import { limits } from './limits.js';
import type { GuardedChase } from './scene-types.js';

const reach: Check<number> = (value = Infinity, name) =>
  value === Infinity ? value : real({ min: 0, max: Number.MAX_VALUE })(value, name);

const allied = withGame(limits.coalitionPlayers, { allies: later, reach });
const joining = withGame(limits.alliancePlayers, { candidates: later, reach, cost: optional(nonNegative, 0) });

function coalitionOf(args: Checked<typeof allied>) {
  const game = gameOf(args);
  return { ...args, ...game, allies: team(game, args.allies, 'allies', limits.allies) };
}

function alliancesOf(args: Checked<typeof joining>) {
  const game = gameOf(args);
  return { ...args, ...game, candidates: team(game, args.candidates, 'candidates', limits.candidates) };
}

export const coalition = define(allied, (args, wasm) => {
  const result = wasm<CoalitionResult>('handkerchief.coalition', coalitionOf(args));
  result.guardMix.sort((a, b) => b.chance - a.chance);
  return result;
});

/** A round for each of the runner's `drops`, against guards drawn from their mix. */
export const guarded = define({ ...allied, drops: later, seed }, (args, wasm) => {
  const game = coalitionOf(args);
  const drops = list(seated(game), { min: 0, limit: limits.drops })(args.drops, 'drops');
  return wasm<GuardedChase[]>('handkerchief.guarded', { ...game, drops });
});

export const alliances = define(joining, (args, wasm): AlliancesResult => {
  type Solved = { sets: (AllianceSet & { maxCost: number; stable: boolean })[]; shapley: Float64Array };
  const { sets, shapley } = wasm<Solved>('handkerchief.alliances', alliancesOf(args));
  return {
    equilibria: sets.filter(({ stable }) => stable).map(({ members }) => [...members]),
    shapley,
    sets: sets.map(({ stable, ...set }) => ({ ...set, maxCost: finiteOrNull(set.maxCost) })),
  };
});

export const exportNfg = define(joining, (args, wasm) => {
  const game = alliancesOf(args);
  const candidates = game.candidates.map((seat) => ({ seat, name: args.players[seat - 1].name }));
  return nfgText(candidates, wasm<Float64Array[]>('handkerchief.payoffs', game));
});
