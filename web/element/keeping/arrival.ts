// What a scene's fields hold when the user comes to it from another.
import type { Params, Transition } from '../../puzzles/scene.js';
import type { SceneChoice } from '../scene-choice.js';
import { differing, holdsWork, picked, type Replaced, startingFrom, withCarried } from './changes.js';
import type { KeptPrograms } from './kept-programs.js';
import type { Memory } from './memory.js';

export interface Arrival {
  params: Params;
  transition: Transition;
  replaced?: Replaced;
  /** The shared values that the scene has refused. */
  declined?: Params;
  /** The same arrival without a shared value that the scene refuses, or without any if another field is blamed. */
  without?(blamed: string | undefined): Arrival;
}

/** The class, in the field that this scene has for it. */
async function classIn(choice: SceneChoice, memory: Memory): Promise<Params> {
  const own = memory.own(choice).params;
  const params: Record<string, string> = {};
  for (const [name, { classText }] of Object.entries(choice.scene.fields)) {
    const text = classText && (await memory.class?.textFor(`${choice.puzzle}.${name}`, classText, own[name]));
    if (text !== undefined) params[name] = text;
  }
  return params;
}

/** The scene as it was left, with the class and the shared values that have been entered since. */
export async function returnTo(choice: SceneChoice, memory: Memory, programs?: KeptPrograms): Promise<Arrival> {
  const { scene } = choice;
  const people = await classIn(choice, memory);
  const left = memory.own(choice);
  const program = programs?.forEmptyEditor(choice, left.params, !memory.knows(choice));
  const own = { ...left, params: { ...left.params, ...program } };
  const shared = memory.shared(choice);
  const offered = differing(shared, own.params).filter((name) => !(name in people));

  const taking = (taken: string[]): Arrival => {
    const carried = { ...picked(shared, taken), ...people };
    const params = withCarried(scene, own.params, carried);
    const changed = differing(params, own.params);
    const lost = changed.filter((name) => !(name in carried));
    const declined = offered.filter((name) => !taken.includes(name));
    const without = (blamed = '') => taking(taken.includes(blamed) ? taken.filter((name) => name !== blamed) : []);
    return {
      params,
      transition: changed.length === 0 ? { step: own.step } : {},
      replaced: holdsWork(scene, own.params, lost) ? { ...own, params: picked(own.params, changed) } : undefined,
      declined: picked(shared, declined),
      without: taken.length > 0 ? without : undefined,
    };
  };
  return taking(offered);
}

/** The scene on these fields, and on those values of the last scene that it shares. */
export async function goTo(
  choice: SceneChoice,
  { given, shared }: Record<'given' | 'shared', Params>,
  memory: Memory,
  programs?: KeptPrograms,
): Promise<Omit<Arrival, 'transition'>> {
  const { scene } = choice;
  // A listing takes the place of the program that the scene would have opened with.
  const bringsProgram = Object.keys(given).some((name) => scene.fields[name]?.outlivesTab);
  const before = (await returnTo(choice, memory, bringsProgram ? programs : undefined)).params;
  const taken = Object.keys(shared).filter((name) => scene.fields[name]?.shared);
  const wanted = startingFrom(scene, { ...picked(shared, taken), ...given }, before);
  const params = { ...wanted, ...programs?.forEmptyEditor(choice, wanted) };
  const changed = differing(before, wanted);
  memory.keep(choice, before);
  memory.enter(choice, params);
  return { params, replaced: holdsWork(scene, before, changed) ? { params: picked(before, changed) } : undefined };
}
