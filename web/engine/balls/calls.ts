import { text } from '../checks.js';
import { define, type Implements } from '../definition.js';
import type { BallPeriod, BallSolution, BallsApi, Verdict } from './api.js';
import { game, gameForWasm, position, positionForWasm } from './arguments.js';
import { readJudgeInput } from './judge-input.js';
import { limits } from './limits.js';

export const calls = {
  solve: define(position, (args, wasm) => wasm<BallSolution>('balls.solve', positionForWasm(args))),

  period: define(game, (args, wasm) => wasm<BallPeriod>('balls.period', gameForWasm(args))),

  judge: define({ input: text(limits.judgeCharacters), scoring: game.scoring }, ({ input, scoring }, wasm) => {
    const { moves, piles } = readJudgeInput(input);
    let largest = 0n;
    for (const n of piles) if (n > largest) largest = n;
    const args = { ...gameForWasm({ moves, scoring }), largest, piles: piles.map((n) => ({ n })) };
    return wasm<Verdict[]>('balls.judge', args).join(' ');
  }),
} satisfies Implements<Omit<BallsApi, 'check'>>;

export { sceneCalls } from './scene-calls.js';
