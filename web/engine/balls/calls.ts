import { text } from '../arguments.js';
import { define, type Implements } from '../definition.js';
import type { BallsApi } from './api.js';
import { game, holdingsOf, position } from './arguments.js';
import { readJudgeInput } from './judge-input.js';
import { limits } from './limits.js';

export const calls = {
  solve: define(position, (args, wasm) => wasm.balls.solve({ game: args, start: holdingsOf(args) })),

  period: define(game, (args, wasm) => wasm.balls.period(args)),

  judge: define({ input: text(limits.judgeCharacters), scoring: game.scoring }, ({ input, scoring }, wasm) => {
    const { moves, piles } = readJudgeInput(input);
    return wasm.balls.judge({ game: { moves, scoring }, piles }).join(' ');
  }),
} satisfies Implements<Omit<BallsApi, 'check'>>;

export { sceneCalls } from './scene-calls.js';
