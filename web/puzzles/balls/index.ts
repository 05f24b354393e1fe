import { sceneTitles } from '../../i18n/balls/game.js';
import { teachingTitles } from '../../i18n/teaching/titles.js';
import type { Scenes } from '../scene.js';

export const scenes: Scenes = {
  solve: { title: sceneTitles.solve, load: () => import('./solve-scene.js') },
  play: { title: sceneTitles.play, load: () => import('./play-scene.js') },
  period: { title: sceneTitles.period, load: () => import('./period-scene.js') },
  tree: { title: sceneTitles.tree, load: () => import('./tree-scene.js') },
  judge: { title: sceneTitles.judge, load: () => import('./judge-scene.js') },
  code: { title: teachingTitles.code, load: () => import('./code-scene.js') },
  check: { title: teachingTitles.check, load: () => import('./check-scene.js') },
  practice: { title: teachingTitles.practice, load: () => import('./practice-scene.js') },
};
