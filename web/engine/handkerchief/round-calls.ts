import { type Checked, integer, oneOf, optional, seed } from '../checks.js';
import { define } from '../definition.js';
import type { RoundsTally } from './api.js';
import { gameOf, withGame } from './game.js';
import { limits } from './limits.js';
import type { ReplayedRound } from './scene-types.js';

const roundRules = { policy: optional(oneOf(['greedy', 'random'])), onCatch: optional(oneOf(['pass', 'again'])) };
const seeded = withGame(limits.simulatePlayers, { ...roundRules, seed: optional(seed, 1n) });
const simulated = { ...seeded, rounds: integer({ limit: limits.simulateRounds }) };
const exact = withGame(limits.expectedPlayers, { ...roundRules, rounds: integer({ limit: limits.expectedRounds }) });

function roundsOf(args: Omit<Checked<typeof exact>, 'rounds'>, checkpoints: number[] = []) {
  const rules = { random: args.policy === 'random', again: args.onCatch === 'again' };
  return { ...args, ...gameOf(args), ...rules, checkpoints: checkpoints.map(BigInt) };
}

/** Numbers of rounds from 1 to the last, evenly spread on a logarithmic axis. */
function checkpointsTo(rounds: number) {
  const count = 60;
  return Array.from({ length: count + 1 }, (_, index) => Math.round(rounds ** (index / count)));
}

export const simulate = define(
  simulated,
  (args, wasm) => wasm<RoundsTally[]>('handkerchief.simulate', roundsOf(args, [args.rounds]))[0],
);

export const expected = define(
  exact,
  (args, wasm) => wasm<RoundsTally[]>('handkerchief.expected', roundsOf(args, [args.rounds]))[0],
);

/** Both tallies at each checkpoint. The simulation stops at `simulatedRounds`. */
export const convergence = define({ ...seeded, ...exact, simulatedRounds: simulated.rounds }, (args, wasm) => {
  const played = Math.min(args.rounds, args.simulatedRounds);
  const checkpoints = [...new Set([...checkpointsTo(args.rounds), played])].sort((a, b) => a - b);
  const early = checkpoints.filter((rounds) => rounds <= played);
  return {
    checkpoints,
    expected: wasm<RoundsTally[]>('handkerchief.expected', roundsOf(args, checkpoints)),
    simulated: wasm<RoundsTally[]>('handkerchief.simulate', roundsOf(args, early)),
  };
});

/** One round of `simulate`, ready to animate. */
export const replay = define({ ...seeded, round: integer({ limit: 1e6 }) }, (args, wasm) =>
  wasm<ReplayedRound>('handkerchief.replay', roundsOf(args)),
);
