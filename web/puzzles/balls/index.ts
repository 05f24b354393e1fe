import { sceneTitles } from '../../i18n/balls/game.js';
import type { Scenes } from '../scene.js';

export const scenes: Scenes = {
  solve: { title: sceneTitles.solve, load: () => import('./solve-scene.js') },
  play: { title: sceneTitles.play, load: () => import('./play-scene.js') },
  period: { title: sceneTitles.period, load: () => import('./period-scene.js') },
  tree: { title: sceneTitles.tree, load: () => import('./tree-scene.js') },
  judge: { title: sceneTitles.judge, load: () => import('./judge-scene.js') },
};
