import { puzzleTitles } from '../i18n/puzzles.js';
import type { Scenes } from './scene.js';

export const puzzles = {
  fox: { title: puzzleTitles.fox, load: () => import('./fox/index.js') },
  handkerchief: { title: puzzleTitles.handkerchief, load: () => import('./handkerchief/index.js') },
  balls: { title: puzzleTitles.balls, load: () => import('./balls/index.js') },
} satisfies Record<string, { title: unknown; load(): Promise<{ scenes: Scenes }> }>;

export type PuzzleName = keyof typeof puzzles;

export const PUZZLE_NAMES = Object.keys(puzzles) as PuzzleName[];
