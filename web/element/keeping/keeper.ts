import type { LabError } from '../../engine/lab-error.js';
import type { Params, Patch, Preset, Transition } from '../../puzzles/scene.js';
import { fieldNamed, notLoaded, paramsOf, type SceneChoice } from '../scene-choice.js';
import { unset } from '../settings.js';
import type { Solved } from '../solved.js';
import type { Arrival } from './arrival.js';
import {
  clearedBy,
  differing,
  exampleInForce,
  holdsWork,
  personalWorkLost,
  picked,
  type Replaced,
  startingFrom,
} from './changes.js';
import { Drafts } from './drafts.js';
import type { Home, KeptPrograms } from './kept-programs.js';
import { Memory } from './memory.js';

/** Options that speak of one run's steps, and so end with its scene. */
export const PLAYBACK_OPTIONS = ['step', 'stepFrom', 'stepTo', 'autoplay'];

/**
 * Why the fields have changed: the user typed, pressed one of the scene's controls, or navigated (to a scene, to an example
 * or back by Undo), or the page gave a link or an attribute.
 */
export type Cause = 'typing' | 'scene' | 'navigation' | 'page';

interface KeptSession {
  readonly settings: Params;
  readonly choice?: SceneChoice;
  readonly params: Params;
  readonly solved?: Solved;
  readonly error?: LabError;
  readonly outOfDate: boolean;
  readonly player: { step: number };
  change(patch: Patch, transition?: Transition): void;
  refresh(): void;
}

/** Most widgets stay in one scene, so the ways into another are fetched with it. */
type Route = (choice: SceneChoice, ways: typeof import('./arrival.js')) => Promise<Arrival>;

type State =
  /** The page has given fields, which the session has yet to enter. */
  | { name: 'given' }
  /** The user has left a scene, and the next has not loaded. */
  | { name: 'travelling'; arrive: Route }
  /** The fields are as they came, so a shared value that the scene refuses can still be left out. */
  | { name: 'arrived'; arrival: Arrival }
  | { name: 'editing' };

/** Everything that the user does to a session's fields goes through here, so that none of it is lost. */
export class Keeper {
  memory = new Memory();
  readonly drafts = new Drafts((name, text) => this.#edit(name, text));
  /** What Undo would bring back. */
  replaced?: Replaced;
  /** Shared values that the scene on show could not take. */
  declined: Params = {};
  /** Of the latest change. */
  cause: Cause = 'page';
  /** Hears of every change to the scene or its fields, before that is solved. A mere correction has no cause. */
  listener?: (cause: Cause | undefined) => void;

  /** Where the element stands. Without one, as off screen, no program is kept. */
  home?: () => Home;
  /** Loaded with the first scene that holds a program. */
  programs?: KeptPrograms;

  #state: State = { name: 'given' };

  constructor(private readonly session: KeptSession) {}

  get state(): State['name'] {
    return this.#state.name;
  }

  get typing(): boolean {
    return this.cause === 'typing' || Object.keys(this.drafts.texts).length > 0;
  }

  /** A program is kept at each key, since the tab may close before the pause in typing. */
  type(name: string, text: string, composing: boolean): void {
    this.drafts.type(name, text, composing);
    if (this.session.choice) this.programs?.edited(this.session.choice, this.#entered);
  }

  update(patch: Patch, transition: Transition = {}, cause: Cause = 'scene'): void {
    this.replaced = undefined;
    this.#apply(patch, transition, cause);
  }

  /** For a change that discards what the user entered. It offers Undo, unless only initial text goes. */
  replace(patch: Patch, transition?: Transition): void {
    const { choice, params } = this.session;
    if (!choice) return;
    const changing = Object.keys(patch).filter((name) => name in params && patch[name] !== params[name]);
    if (holdsWork(choice.scene, params, changing)) this.#applyWithUndo(patch, transition);
    else this.update(patch, transition, 'navigation');
    this.programs?.adopt(choice, patch, this.#entered);
  }

  undo(): void {
    if (this.replaced) this.update(this.replaced.params, { step: this.replaced.step }, 'navigation');
  }

  dismiss(): void {
    this.replaced = undefined;
    this.session.refresh();
  }

  openExample({ scene: name, params: given, transition }: Preset): void {
    this.drafts.commitAll();
    const { choice, params } = this.session;
    if (!choice) return;
    if (name !== undefined && name !== choice.name) {
      this.go(name, given, transition);
      return;
    }
    const earlier = this.replaced;
    const wanted = startingFrom(choice.scene, given, params);
    const wasExample = exampleInForce(choice.scene, choice.name, params) !== undefined;
    const losesWork = !wasExample && holdsWork(choice.scene, params, differing(params, wanted));
    this.session.change(unset(PLAYBACK_OPTIONS));
    this.#applyWithUndo(wanted, transition);
    if (losesWork) return;
    // After several examples in a row, Undo returns to what the first of them replaced.
    this.replaced = earlier && { ...earlier, params: { ...this.replaced?.params, ...earlier.params } };
  }

  /** Goes to a scene as the user left it, by default the last one of its puzzle. */
  visit(puzzle: string, scene = this.memory.latestScene(puzzle)): void {
    const { choice } = this.session;
    const isOnShow = choice?.puzzle === puzzle && choice.name === scene;
    if (isOnShow && this.state !== 'travelling' && this.session.solved && !this.session.error) return;
    this.#travel(puzzle, scene, (next, { returnTo }) => returnTo(next, this.memory, this.programs));
  }

  /** Opens a scene, by default of the same puzzle, on these fields, and on those that the scene on show shares with it. */
  go(scene: string, given: Params, transition: Transition = {}, puzzle?: string): void {
    const { choice: from, params } = this.session;
    if (!from) return;
    const entered = differing(params, paramsOf(from.scene, {})).filter((name) => from.scene.fields[name].shared);
    this.#travel(puzzle ?? from.puzzle, scene, async (next, { goTo }) => {
      const arrival = await goTo(next, { given, shared: picked(params, entered) }, this.memory, this.programs);
      return { ...arrival, transition };
    });
  }

  /** For a shared computer: from the browser, from this element's memory and from the editor. */
  forgetPrograms(): void {
    const { choice } = this.session;
    if (!choice || !this.programs) return;
    const blank = this.programs.deleteAll(choice);
    this.memory.forget(choice.name, Object.keys(blank));
    this.update(blank, {}, 'navigation');
  }

  /** A link or some attributes have taken over from whatever was being typed in those fields. */
  interrupt(names?: string[]): void {
    this.drafts.drop(names);
    this.#state = { name: 'given' };
    this.replaced = undefined;
    this.declined = {};
    this.cause = 'page';
  }

  /** The fields of a scene that has loaded, if the user is on the way there or has a program kept for it. */
  async arrive(choice: SceneChoice, signal: AbortSignal): Promise<Arrival | undefined> {
    const fields = Object.values(choice.scene.fields);
    if (fields.some(({ classText }) => classText))
      (await import('./class-memory.js').catch(notLoaded)).classOf(this.memory);
    if (this.home && fields.some(({ outlivesTab }) => outlivesTab)) {
      const { KeptPrograms } = await import('./kept-programs.js').catch(notLoaded);
      this.programs ??= new KeptPrograms(this.home());
    }
    const ways = this.state === 'travelling' && (await import('./arrival.js').catch(notLoaded));
    // The user may have gone elsewhere meanwhile, and an arrival writes into the scene's memory.
    signal.throwIfAborted();
    const state = this.#state;
    if (ways && state.name === 'travelling') return state.arrive(choice, ways);
    const settings = { ...this.session.settings, ...this.drafts.texts };
    const kept = state.name === 'given' && this.programs?.insteadOfGiven(choice, settings);
    return kept ? { params: paramsOf(choice.scene, { ...settings, ...kept }), transition: {} } : undefined;
  }

  /** Other fields to try, if the scene may have refused a value that was entered in another. */
  retreat({ scene }: SceneChoice, error: LabError): Arrival | undefined {
    if (this.#state.name !== 'arrived' || error.code === 'internal') return undefined;
    return this.#state.arrival.without?.(fieldNamed(scene, error.field));
  }

  /** Called whenever the session is about to solve a scene. */
  entered(choice: SceneChoice, arrival?: Arrival): void {
    const isNew = this.state === 'given' || this.state === 'travelling';
    if (this.state === 'given') this.#takeGiven(choice);
    else if (arrival) this.#takeArrival(choice, arrival);
    if (isNew) this.programs?.shown(choice, this.#entered);
    this.listener?.(isNew ? this.cause : undefined);
  }

  /** Keeps the scene on show whole, with its step and what is being typed, which the listener need not hear of. */
  leave(announced = true): void {
    const { listener } = this;
    if (!announced) this.listener = undefined;
    this.drafts.commitAll();
    this.listener = listener;
    const { choice, solved, player, outOfDate } = this.session;
    if (!choice || !solved || outOfDate) return;
    this.memory.keep(choice, solved.params, player.step === (solved.run.firstShown ?? 0) ? undefined : player.step);
  }

  /** The fields, with what is still being typed. */
  get #entered(): Params {
    return { ...this.session.params, ...this.drafts.texts };
  }

  #takeGiven(choice: SceneChoice): void {
    const { params } = this.session;
    this.#state = { name: 'editing' };
    this.replaced = personalWorkLost(choice.scene, this.memory.own(choice).params, params);
    this.memory.follow(choice, params);
  }

  #takeArrival(choice: SceneChoice, arrival: Arrival): void {
    this.#state = { name: 'arrived', arrival };
    this.replaced = arrival.replaced;
    this.declined = arrival.declined ?? {};
    this.memory.keep(choice, arrival.params);
  }

  #travel(puzzle: string, scene: string | undefined, arrive: Route): void {
    this.leave();
    this.interrupt();
    this.#state = { name: 'travelling', arrive };
    this.cause = 'navigation';
    this.session.change({ ...unset(PLAYBACK_OPTIONS), puzzle, scene }, {});
  }

  #edit(name: string, text: string): void {
    const { choice, params } = this.session;
    if (!choice || !(name in params) || text === params[name]) {
      this.session.refresh();
      return;
    }
    const cleared = clearedBy(choice.scene, [name]);
    const patch = { ...cleared, [name]: text };
    if (holdsWork(choice.scene, params, Object.keys(cleared))) this.#applyWithUndo(patch, {}, 'typing');
    // Typing on in the same field is the same edit, and can still be undone.
    else if (this.cause === 'typing' && this.replaced && name in this.replaced.params) this.#apply(patch, {}, 'typing');
    else this.update(patch, {}, 'typing');
  }

  #applyWithUndo(patch: Patch, transition: Transition = {}, cause: Cause = 'navigation'): void {
    const { params, player } = this.session;
    const { step } = player;
    this.#apply(patch, transition, cause);
    const changed = differing(params, this.session.params);
    if (changed.length > 0) this.replaced = { params: picked(params, changed), step };
  }

  #apply(wanted: Patch, transition: Transition, cause: Cause): void {
    const { choice, settings } = this.session;
    if (!choice) return;
    const patch = { ...wanted, ...this.programs?.forOtherProblem(choice, this.#entered, wanted) };
    // Attributes hold only what they must.
    const needless = (name: string) =>
      settings[name] === undefined && patch[name] === choice.scene.fields[name]?.initial;
    const staysHere = this.state !== 'travelling';
    this.drafts.drop(Object.keys(patch));
    this.declined = {};
    if (staysHere) [this.#state, this.cause] = [{ name: 'editing' }, cause];
    this.session.change(Object.fromEntries(Object.entries(patch).filter(([name]) => !needless(name))), transition);
    this.memory.enter(choice, this.session.params);
    this.programs?.[cause === 'navigation' ? 'shown' : 'edited'](choice, this.#entered);
    if (staysHere) this.listener?.(cause);
  }
}
