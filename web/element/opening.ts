// From a session's settings to a solved scene.

import { asLabError } from '../engine/lab-error.js';
import { sharedEngine } from '../lab/engine.js';
import type { Context, Params, Run, Scene } from '../puzzles/scene.js';
import type { Arrival } from './keeping/arrival.js';
import { choosePuzzle, chooseScene, fieldNamed, isShown, type SceneChoice, valuesOf } from './scene-choice.js';
import { contextFor, type SceneHost } from './scene-context.js';
import type { Solved } from './solved.js';
import type { Work } from './work.js';

interface Opener extends SceneHost {
  readonly settings: Params;
  context?: Context;
  enter(choice: SceneChoice, arrival?: Arrival): void;
}

/** The user cannot mend a field that the form hides, so when one is refused its initial text stands in. */
async function openPastHidden(scene: Scene, context: Context): Promise<Run> {
  const { params } = context;
  try {
    return await scene.open(valuesOf(scene, params), context);
  } catch (thrown) {
    const name = fieldNamed(scene, asLabError(thrown).field);
    if (name === undefined) throw thrown;
    const { initial, when } = scene.fields[name];
    if (!when || isShown(scene.fields[name], params) || params[name] === initial) throw thrown;
    return openPastHidden(scene, { ...context, params: { ...params, [name]: initial } });
  }
}

export async function openScene(session: Opener, work: Work): Promise<Solved> {
  const { signal } = work;
  const { keeper } = session;
  const engine = sharedEngine(choosePuzzle(session.settings));
  engine.catch(() => {});
  const choice = await chooseScene(session.settings);
  signal.throwIfAborted();
  let arrival = await keeper.arrive(choice, signal);

  for (;;) {
    signal.throwIfAborted();
    session.enter(choice, arrival);
    const { params } = session;
    const context = contextFor(session, await engine, work, params);
    signal.throwIfAborted();
    session.context = context;
    session.refresh();
    try {
      return { choice, params, work, run: await openPastHidden(choice.scene, context) };
    } catch (thrown) {
      signal.throwIfAborted();
      arrival = keeper.retreat(choice, asLabError(thrown));
      if (!arrival) throw thrown;
    }
  }
}
