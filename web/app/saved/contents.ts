// How each kind of saved item is taken from the element, and put back.
import type { RingLabElement } from '../../element/index.js';
import { readLink, writeLink } from '../../element/link.js';
import { chooseScene, paramsOf } from '../../element/scene-choice.js';
import type { Kind } from './format.js';

/** A roster is missing where the scene on show has no players. */
export async function contentsOnShow(lab: RingLabElement): Promise<Partial<Record<Kind, string>>> {
  const { link } = lab;
  try {
    const settings = readLink(link);
    // A link leaves out a field that has its initial text.
    const { scene } = await chooseScene(settings);
    return { scenes: link, rosters: paramsOf(scene, settings).players };
  } catch {
    return { scenes: link };
  }
}

/** Seats, gaps and allies belong to the class that is leaving, so of the scene on show only its rules are kept. */
function rosterLink(lab: RingLabElement, players: string): string {
  const rules = lab.getAttribute('rules');
  return writeLink({ puzzle: 'handkerchief', players, ...(rules && { rules }) });
}

/** Through the address, so that Back returns to the scene before. */
export function openContent(lab: RingLabElement, kind: Kind, content: string): void {
  const link = kind === 'rosters' ? rosterLink(lab, content) : content.trim();
  const before = location.hash;
  location.hash = link.slice(link.indexOf('#') + 1);
  if (location.hash === before) lab.link = link;
}
