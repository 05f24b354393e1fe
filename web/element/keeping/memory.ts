import type { Params } from '../../puzzles/scene.js';
import { paramsOf, type SceneChoice, usedParams } from '../scene-choice.js';
import { patched, unset } from '../settings.js';
import { differing, isExampleText } from './changes.js';
import type { ClassMemory, KeptClass } from './class-memory.js';

interface KeptPuzzle {
  /** The scene that was last on show. */
  latest?: string;
  shared: Record<string, string>;
  scenes: Record<string, { params: Params; step?: number }>;
}

/** Plain data, so that a page can store it. */
export interface Kept {
  puzzles: Record<string, KeptPuzzle>;
  class: KeptClass;
}

/** What the user has entered in every scene, on show or not. */
export class Memory {
  /** `classOf` makes it, for the first scene or page that holds a class. */
  class?: ClassMemory;
  readonly #visited = new Map<string, SceneChoice>();

  constructor(readonly kept: Kept = { puzzles: {}, class: { texts: {} } }) {}

  /** What may be stored: all that is kept, without the text that no scene uses. */
  get storable(): Kept {
    const puzzles = structuredClone(this.kept.puzzles);
    for (const { puzzle, name, scene } of this.#visited.values()) {
      const own = puzzles[puzzle].scenes[name];
      own.params = usedParams(scene, own.params);
    }
    return { ...this.kept, puzzles };
  }

  latestScene(puzzle: string): string | undefined {
    return this.kept.puzzles[puzzle]?.latest;
  }

  knows({ puzzle, name }: SceneChoice): boolean {
    return name in this.#of(puzzle).scenes;
  }

  /** Forgets these fields in every puzzle's scene of this name. */
  forget(scene: string, names: string[]): void {
    for (const { scenes } of Object.values(this.kept.puzzles)) {
      if (scenes[scene]) scenes[scene] = { params: patched(scenes[scene].params, unset(names)) };
    }
  }

  /** A scene as it was left. */
  own({ puzzle, name, scene }: SceneChoice): { params: Params; step?: number } {
    const { params = {}, step } = this.#of(puzzle).scenes[name] ?? {};
    return { params: paramsOf(scene, params), step };
  }

  /** What was last entered in fields that this scene shares with others. */
  shared({ puzzle, scene }: SceneChoice): Params {
    return Object.fromEntries(Object.entries(this.#of(puzzle).shared).filter(([name]) => scene.fields[name]?.shared));
  }

  /** Keeps a scene's fields, and tells no other scene. */
  keep(choice: SceneChoice, params: Params, step?: number): void {
    const { puzzle, name } = choice;
    this.#visited.set(`${puzzle}.${name}`, choice);
    const kept = this.#of(puzzle);
    kept.latest = name;
    kept.scenes[name] = { params, step };
  }

  /** Keeps the fields as the user has changed them, and passes the changes on to the other scenes. */
  enter(choice: SceneChoice, params: Params): void {
    const before = this.own(choice).params;
    const changed = differing(params, before);
    for (const name of changed) {
      const { classText, initial } = choice.scene.fields[name];
      const dropsClass = params[name] === initial && !isExampleText(choice.scene, name, before[name]);
      if (classText && dropsClass) this.class?.forget(classText);
    }
    this.#passOn(choice, params, changed, before);
  }

  /** Keeps the fields that a link has given. A link without a class leaves the user's alone. */
  follow(choice: SceneChoice, params: Params): void {
    const { latest, shared } = this.#of(choice.puzzle);
    const changed = differing(params, this.own(choice).params);
    const isAsLeft = latest === choice.name && changed.length === 0;
    const outdated = isAsLeft ? [] : Object.keys(params).filter((name) => name in shared);
    this.#passOn(choice, params, [...changed, ...outdated]);
  }

  #passOn(choice: SceneChoice, params: Params, names: string[], edited: Params = {}): void {
    const { puzzle, scene } = choice;
    const [before, used] = [usedParams(scene, edited), usedParams(scene, params)];
    for (const name of names) {
      const { shared, classText, initial } = scene.fields[name];
      const text = used[name];
      if (shared) this.#of(puzzle).shared[name] = text;
      if (classText && text !== initial && !isExampleText(scene, name, text))
        this.class?.enter(`${puzzle}.${name}`, text, classText, before[name]);
    }
    this.keep(choice, params);
  }

  #of(puzzle: string): KeptPuzzle {
    this.kept.puzzles[puzzle] ??= { shared: {}, scenes: {} };
    return this.kept.puzzles[puzzle];
  }
}
