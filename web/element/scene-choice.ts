import { oneOf } from '../engine/checks.js';
import { asLabError } from '../engine/lab-error.js';
import { tidy } from '../engine/text/numbers.js';
import { loadErrors } from '../i18n/errors.js';
import { PUZZLE_NAMES, type PuzzleName, puzzles } from '../puzzles/index.js';
import type { Field, Params, Scene, Scenes } from '../puzzles/scene.js';

export interface SceneChoice {
  puzzle: PuzzleName;
  scenes: Scenes;
  name: string;
  scene: Scene;
}

export function notLoaded(thrown: unknown): never {
  throw asLabError(thrown, loadErrors.notLoaded);
}

export function choosePuzzle(settings: Params): PuzzleName {
  return oneOf(PUZZLE_NAMES)(tidy(settings.puzzle ?? PUZZLE_NAMES[0]).toLowerCase(), 'puzzle');
}

/** Loads the scene that the settings name. */
export async function chooseScene(settings: Params): Promise<SceneChoice> {
  const puzzle = choosePuzzle(settings);
  const { scenes } = await puzzles[puzzle].load().catch(notLoaded);
  const names = Object.keys(scenes);
  const name = oneOf(names)(tidy(settings.scene ?? '') || names[0], 'scene');
  const { scene } = await scenes[name].load().catch(notLoaded);
  return { puzzle, scenes, name, scene };
}

/** The text of every field of a scene. */
export function paramsOf({ fields }: Scene, settings: Params): Params {
  return Object.fromEntries(Object.entries(fields).map(([name, { initial }]) => [name, settings[name] ?? initial]));
}

export function valuesOf({ fields }: Scene, params: Params): Record<string, unknown> {
  return Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, field.read(params[name], name)]));
}

export function isShown({ input, when }: Field, params: Params): boolean {
  return input !== undefined && (when?.(params) ?? true);
}

/** The field that stands for an argument of the API. */
export function fieldNamed({ fields }: Pick<Scene, 'fields'>, argument: string | undefined): string | undefined {
  if (argument === undefined || Object.hasOwn(fields, argument)) return argument;
  return Object.keys(fields).find((name) => fields[name].reports?.includes(argument));
}

/** A link is asked for at every step, and a long list is slow to read. */
const lastUsed = new WeakMap<Field, [text: string, used: string]>();

function usedText(field: Field | undefined, text: string): string {
  if (!field?.used || text === field.initial) return text;
  let last = lastUsed.get(field);
  if (last?.[0] !== text) last = [text, field.used(text)];
  lastUsed.set(field, last);
  return last[1];
}

/** These settings as they may leave the form. */
export function usedParams({ fields }: Scene, settings: Params): Params {
  return Object.fromEntries(Object.entries(settings).map(([name, text]) => [name, usedText(fields[name], text)]));
}

const LONGEST_SPELLED_OUT = 24;

/** What a link or a tag must say to give this scene. The main fields are spelled out, so that authors can edit them. */
export function settingsOf({ puzzle, scenes, name, scene }: SceneChoice, params: Params): Params {
  const telling = Object.entries(usedParams(scene, params)).filter(([key, text]) => {
    const field = scene.fields[key];
    const main = !field.advanced && isShown(field, params);
    return text !== field.initial || (main && text !== '' && text.length <= LONGEST_SPELLED_OUT);
  });
  return { puzzle, ...(name !== Object.keys(scenes)[0] && { scene: name }), ...Object.fromEntries(telling) };
}
