import type { Engine } from '../engine/engine.js';
import type { Context, Params } from '../puzzles/scene.js';
import type { Session } from './session.js';
import type { Work } from './work.js';

/** All that a scene may do to its session. */
export function contextFor(session: Session, engine: Engine, work: Work, params: Params): Context {
  return {
    lab: engine.sceneLab(work),
    signal: work.life.signal,
    params,
    update: (patch, transition = {}) => session.change(patch, transition),
    go: (scene, fields, transition) => session.go(scene, fields, transition),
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
