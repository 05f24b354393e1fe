import { foxTitles } from '../../i18n/fox/titles.js';
import type { Scenes } from '../scene.js';

export const scenes: Scenes = {
  hunt: { title: foxTitles.hunt, load: () => import('./hunt.js') },
};
