import { sceneTitles } from '../../i18n/handkerchief/titles.js';
import { teachingTitles } from '../../i18n/teaching/titles.js';
import type { Scenes } from '../scene.js';

export const scenes: Scenes = {
  chase: { title: sceneTitles.chase, load: () => import('./chase-scene.js') },
  race: { title: sceneTitles.race, load: () => import('./race-scene.js') },
  paths: { title: sceneTitles.paths, load: () => import('./paths-scene.js') },
  rounds: { title: sceneTitles.rounds, load: () => import('./rounds-scene.js') },
  coalition: { title: sceneTitles.coalition, load: () => import('./coalition-scene.js') },
  alliances: { title: sceneTitles.alliances, load: () => import('./alliances-scene.js') },
  watch: { title: sceneTitles.watch, load: () => import('./watch-scene.js') },
  code: { title: teachingTitles.code, load: () => import('./code-scene.js') },
  check: { title: teachingTitles.check, load: () => import('./check-scene.js') },
  practice: { title: teachingTitles.practice, load: () => import('./practice-scene.js') },
};
