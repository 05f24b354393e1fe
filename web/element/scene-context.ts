import type { Engine } from '../lab/engine.js';
import { type PuzzleName, puzzles } from '../puzzles/index.js';
import type { Context, Params } from '../puzzles/scene.js';
import type { Keeper } from './keeping/keeper.js';
import type { Options } from './options.js';
import type { SceneChoice } from './scene-choice.js';
import type { Work } from './work.js';

export interface SceneHost {
  readonly keeper: Keeper;
  readonly choice?: SceneChoice;
  readonly params: Params;
  readonly options: Options;
  readonly listener: { leaving?(): void };
  seek(step: number): Promise<void>;
  play(): void;
  pause(): void;
  refresh(): void;
  attempt(task: () => unknown, work: Work): void;
}

/** All that a scene may do to its session. */
export function contextFor(session: SceneHost, engine: Engine, work: Work, params: Params): Context {
  const { keeper, choice } = session;
  // Work that ends after the user has moved on must not write into another scene.
  const isOnShow = () => session.choice?.scene === choice?.scene;
  // The prose around a bare figure speaks of this scene, and a reader would have no way back to it.
  const mayLeave = () => !session.options.bare || session.options.panels.includes('actions');
  return {
    lab: engine.sceneLab(work),
    signal: work.life.signal,
    owner: session,
    class: keeper.memory.class,
    params,
    given: keeper.cause === 'page' ? { step: session.options.step } : undefined,
    explains: session.options.panels.includes('explain'),
    entered: () => (isOnShow() ? { ...session.params, ...keeper.drafts.texts } : params),
    update: (patch, transition) => isOnShow() && keeper.update(patch, transition),
    replace: (patch, transition) => isOnShow() && keeper.replace(patch, transition),
    go: (...destination) => {
      if (!mayLeave()) return;
      session.listener.leaving?.();
      keeper.go(...destination);
    },
    scenesOf: async (puzzle) => (await puzzles[puzzle as PuzzleName].load()).scenes,
    seek: (step) => {
      session.pause();
      void session.seek(step);
    },
    play: () => session.play(),
    refresh: () => session.refresh(),
    report: work.onProgress,
    attempt: (task) => session.attempt(task, work),
  };
}
