// How each kind of saved item is taken from the element, and put back.

import type { RingLabElement } from '../../element/index.js';
import { classOf } from '../../element/keeping/class-memory.js';
import { readLink, writeLink } from '../../element/link.js';
import { chooseScene, paramsOf } from '../../element/scene-choice.js';
import type { Session } from '../../element/session.js';
import { sessions } from '../../element/sessions.js';
import { playersAsClass } from '../../puzzles/handkerchief/shared/roster-import.js';
import type { Params, Scene } from '../../puzzles/scene.js';
import type { Kind } from './format.js';

/** The field in which a scene holds the class as names alone, as the draw does. */
function namesFieldOf({ fields }: Scene) {
  const [name, field] = Object.entries(fields).find(([, { classText }]) => classText?.borrows) ?? [];
  return name && field?.classText ? { name, ...field.classText } : undefined;
}

async function rosterIn(session: Session, scene: Scene, params: Params): Promise<string | undefined> {
  const field = namesFieldOf(scene);
  if (!field) return params.players;
  return playersAsClass.write(classOf(session.keeper.memory).identified(await field.read(params[field.name])));
}

/** A roster is missing where the scene on show has no class. */
export async function contentsOnShow(lab: RingLabElement): Promise<Partial<Record<Kind, string>>> {
  const session = sessions.get(lab) as Session;
  session.keeper.drafts.commitAll();
  const link = writeLink(session.enteredSettings);
  try {
    const settings = readLink(link);
    // A link leaves out a field that has its initial text.
    const { scene } = await chooseScene(settings);
    return { scenes: link, rosters: await rosterIn(session, scene, paramsOf(scene, settings)) };
  } catch {
    return { scenes: link };
  }
}

/**
 * Seats a roster in the scene on show, if that takes names, and otherwise in the chase. Seats, gaps and allies belong to
 * the class that is leaving, so of the scene's fields only the rules are kept.
 */
async function rosterLink(lab: RingLabElement, players: string, sceneIsOnShow: boolean): Promise<string> {
  const { choice, keeper } = sessions.get(lab) as Session;
  const field = sceneIsOnShow && choice && namesFieldOf(choice.scene);
  const people = await playersAsClass.read(players);
  classOf(keeper.memory).adopt(people);
  if (field) {
    return writeLink({ puzzle: choice.puzzle, scene: choice.name, [field.name]: await field.write(people) });
  }
  const rules = lab.getAttribute('rules');
  return writeLink({ puzzle: 'handkerchief', players, ...(rules && { rules }) });
}

export async function linkOf(
  lab: RingLabElement,
  kind: Kind,
  content: string,
  sceneIsOnShow: boolean,
): Promise<string> {
  // An imported scene may be a whole address, of this site or of another copy.
  return kind === 'rosters' ? rosterLink(lab, content, sceneIsOnShow) : `#${content.trim().replace(/^[^#]*#/, '')}`;
}
