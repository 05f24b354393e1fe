// How one set of a scene's fields turns into another.

import type { Params, Preset, Scene } from '../../puzzles/scene.js';
import { paramsOf } from '../scene-choice.js';
import { patched } from '../settings.js';

export function differing(params: Params, other: Params): string[] {
  return Object.keys(params).filter((name) => params[name] !== other[name]);
}

export function picked(params: Params, names: string[]): Params {
  return Object.fromEntries(names.map((name) => [name, params[name]]));
}

/** Lets the fields that came from elsewhere mend the rest. */
function refitted(scene: Scene, params: Params, before: Params, arrived: string[]): Params {
  const refit = (so: Params, name: string) =>
    paramsOf(scene, patched(so, scene.fields[name].refit?.(so, before) ?? {}));
  return arrived.reduce(refit, params);
}

/** The fields that lose their meaning when these change, each with its initial text. */
export function clearedBy(scene: Scene, names: string[]): Params {
  const cleared = names.flatMap((name) => scene.fields[name].clears ?? []).filter((name) => name in scene.fields);
  return picked(paramsOf(scene, {}), cleared);
}

/** A scene's own fields, with values from other scenes in their places. */
export function withCarried(scene: Scene, own: Params, carried: Params): Params {
  const arrived = differing(carried, own);
  return refitted(scene, { ...own, ...carried, ...clearedBy(scene, arrived) }, own, arrived);
}

/** These fields and otherwise the initial ones, but for the user's class and what else is personal. */
export function startingFrom(scene: Scene, given: Params, current: Params): Params {
  const plain = paramsOf(scene, given);
  const lasting = differing(current, plain).filter((name) => {
    const { personal, classText } = scene.fields[name];
    return (personal || classText) && !(name in given) && !isExampleText(scene, name, current[name]);
  });
  return refitted(scene, { ...plain, ...picked(current, lasting) }, plain, lasting);
}

export function isExampleText({ presets }: Scene, name: string, text: string): boolean {
  return presets.some(({ params }) => params[name] === text);
}

/** The examples on offer. They keep the user's class, so none may speak of the built-in one. */
export function examplesFor(scene: Scene, params: Params): Preset[] {
  const hasOwnClass = Object.entries(scene.fields).some(
    ([name, { classText, initial }]) =>
      classText && params[name] !== initial && !isExampleText(scene, name, params[name]),
  );
  return scene.presets.flatMap((preset) => {
    const changes = hasOwnClass && preset.withClass ? preset.withClass(params) : {};
    return changes ? { ...preset, ...changes } : [];
  });
}

export function exampleInForce(
  scene: Scene,
  name: string,
  params: Params,
  examples = examplesFor(scene, params),
): Preset | undefined {
  return examples.find(
    (preset) =>
      (preset.scene ?? name) === name && differing(startingFrom(scene, preset.params, params), params).length === 0,
  );
}

/** Whether any of these fields holds something other than its initial text. */
export function holdsWork({ fields }: Scene, params: Params, names: string[]): boolean {
  return names.some((name) => params[name] !== fields[name].initial);
}

/** The text that some fields had, and the step that was on show. */
export interface Replaced {
  params: Params;
  step?: number;
}

/** What a link takes from the user that no other scene holds, such as a program's text. */
export function personalWorkLost(scene: Scene, own: Params, linked: Params): Replaced | undefined {
  const changed = differing(own, linked);
  const personal = changed.filter((name) => scene.fields[name].personal && !scene.fields[name].shared);
  return holdsWork(scene, own, personal) ? { params: picked(own, changed) } : undefined;
}
