import { foxTitles } from '../../i18n/fox/titles.js';
import { teachingTitles } from '../../i18n/teaching/titles.js';
import type { Scenes } from '../scene.js';

export const scenes: Scenes = {
  hunt: { title: foxTitles.hunt, load: () => import('./hunt.js') },
  search: { title: foxTitles.search, load: () => import('./search.js') },
  chase: { title: foxTitles.chase, load: () => import('./chase.js') },
  odds: { title: foxTitles.odds, load: () => import('./odds.js') },
  patterns: { title: foxTitles.patterns, load: () => import('./patterns/scene.js') },
  inverse: { title: foxTitles.inverse, load: () => import('./inverse.js') },
  rescue: { title: foxTitles.rescue, load: () => import('./rescue.js') },
  draw: { title: foxTitles.draw, load: () => import('./draw.js') },
  cipher: { title: foxTitles.cipher, load: () => import('./cipher.js') },
  code: { title: teachingTitles.code, load: () => import('./code-scene.js') },
  race: { title: teachingTitles.race, load: () => import('./race-scene.js') },
  check: { title: teachingTitles.check, load: () => import('./check-scene.js') },
  practice: { title: teachingTitles.practice, load: () => import('./practice-scene.js') },
};
