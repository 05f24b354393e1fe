import { type Checked, optional, seed } from '../arguments.js';
import { integer, oneOf } from '../checks.js';
import { define } from '../definition.js';
import { gameOf, withGame } from './game.js';
import { limits } from './limits.js';
import { chaseFrom, type ReplayedRound } from './scene-types.js';

const roundRules = {
  policy: optional(oneOf(['greedy', 'random']), 'greedy'),
  onCatch: optional(oneOf(['pass', 'again']), 'pass'),
};
const seeded = withGame(limits.simulatePlayers, { ...roundRules, seed: optional(seed, 1n) });
const simulated = { ...seeded, rounds: integer({ limit: limits.simulateRounds }) };
const exact = withGame(limits.expectedPlayers, { ...roundRules, rounds: integer({ limit: limits.expectedRounds }) });

function playOf(args: Omit<Checked<typeof exact>, 'rounds'>) {
  return { game: gameOf(args), rules: { policy: args.policy, onCatch: args.onCatch } };
}

/** Numbers of rounds from 1 to the last, evenly spread on a logarithmic axis. */
function checkpointsTo(rounds: number) {
  const count = 60;
  return Array.from({ length: count + 1 }, (_, index) => Math.round(rounds ** (index / count)));
}

export const simulate = define(
  simulated,
  (args, wasm) =>
    wasm.handkerchief.simulate({ ...playOf(args), seed: args.seed, checkpoints: [BigInt(args.rounds)] })[0],
);

export const expected = define(
  exact,
  (args, wasm) => wasm.handkerchief.expected({ ...playOf(args), checkpoints: [BigInt(args.rounds)] })[0],
);

/** Both tallies at each checkpoint. The simulation stops at `simulatedRounds`. */
export const convergence = define({ ...seeded, ...exact, simulatedRounds: simulated.rounds }, (args, wasm) => {
  const play = playOf(args);
  const played = Math.min(args.rounds, args.simulatedRounds);
  const checkpoints = [...new Set([...checkpointsTo(args.rounds), played])].sort((a, b) => a - b);
  const early = checkpoints.filter((rounds) => rounds <= played);
  return {
    checkpoints,
    expected: wasm.handkerchief.expected({ ...play, checkpoints: checkpoints.map(BigInt) }),
    simulated: wasm.handkerchief.simulate({ ...play, seed: args.seed, checkpoints: early.map(BigInt) }),
  };
});

/** One round of `simulate`, ready to animate. */
export const replay = define({ ...seeded, round: integer({ limit: 1e6 }) }, (args, wasm): ReplayedRound => {
  const { chase, ...tallies } = wasm.handkerchief.replay({ ...playOf(args), seed: args.seed, round: args.round });
  return { ...chaseFrom(chase), ...tallies };
});
