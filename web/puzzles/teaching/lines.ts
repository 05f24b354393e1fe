import type { CodeMoment } from '../scene.js';

/** The marked lines of each listing. The types keep traces to these, and a test keeps the files to them. */
export const LINES = {
  fox: {
    simulation: ['start', 'count', 'close'],
    recursion: ['base', 'call', 'return', 'answer'],
    loop: ['start', 'grow', 'seat', 'answer'],
    closed: ['start', 'double', 'rest', 'answer'],
    jumps: ['start', 'jump', 'grow', 'seat', 'answer'],
  },
  balls: {
    plain: ['enter', 'stuck', 'try', 'best', 'leave'],
    memo: ['enter', 'stuck', 'recalled', 'try', 'best', 'leave'],
  },
  handkerchief: {
    escape: ['start', 'run', 'chase', 'critical', 'test', 'answer'],
    best: ['start', 'goal', 'run', 'critical', 'test', 'keep', 'answer'],
    chance: ['start', 'never', 'always', 'share', 'answer'],
  },
} as const;

type Lines = typeof LINES.fox & typeof LINES.balls & typeof LINES.handkerchief;

export type MomentIn<Listing extends keyof Lines> = CodeMoment & { line: Lines[Listing][number] };
