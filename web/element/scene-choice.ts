import { oneOf } from '../engine/checks.js';
import { asLabError } from '../engine/lab-error.js';
import { tidy } from '../engine/text/numbers.js';
import { errors } from '../i18n/errors.js';
import { PUZZLE_NAMES, type PuzzleName, puzzles } from '../puzzles/index.js';
import type { Params, Scene, Scenes } from '../puzzles/scene.js';

export interface SceneChoice {
  puzzle: PuzzleName;
  scenes: Scenes;
  name: string;
  scene: Scene;
}

function notLoaded(thrown: unknown): never {
  throw asLabError(thrown, errors.notLoaded);
}

/** Loads the scene that the settings name. */
export async function chooseScene(settings: Params): Promise<SceneChoice> {
  const puzzle = oneOf(PUZZLE_NAMES)(tidy(settings.puzzle ?? PUZZLE_NAMES[0]).toLowerCase(), 'puzzle');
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

const LONGEST_SPELLED_OUT = 24;

/** What a link or a tag must say to give this scene. The main fields are spelled out, so that authors can edit them. */
export function settingsOf({ puzzle, scenes, name, scene }: SceneChoice, params: Params): Params {
  const telling = Object.entries(params).filter(([key, text]) => {
    const { initial, advanced, input, when } = scene.fields[key];
    const main = input && !advanced && (when?.(params) ?? true);
    return text !== initial || (main && text !== '' && text.length <= LONGEST_SPELLED_OUT);
  });
  return { puzzle, ...(name !== Object.keys(scenes)[0] && { scene: name }), ...Object.fromEntries(telling) };
}
