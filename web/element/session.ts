import { sharedEngine } from '../engine/engine.js';
import { asLabError, type LabError } from '../engine/lab-error.js';
import type { Context, Frame, Params, Run, Transition } from '../puzzles/scene.js';
import { Player } from '../stage/player.js';
import { readLink, writeLink } from './link.js';
import { OPTION_NAMES, type Options, readOptions } from './options.js';
import { Prediction } from './prediction.js';
import { chooseScene, paramsOf, type SceneChoice, settingsOf, valuesOf } from './scene-choice.js';
import { contextFor } from './scene-context.js';
import { isAbort, Work } from './work.js';

export type Patch = Record<string, string | undefined>;

export interface SessionListener {
  changed(): void;
  moved(): void;
  progressed(): void;
  /** The settings that belong to the scene or the element, and so may stand as attributes. */
  settled(settings: Patch): void;
  opened(): void;
  failed(error: LabError): void;
}

/** The last scene that was solved. */
export interface Solved {
  choice: SceneChoice;
  params: Params;
  run: Run;
  work: Work;
}

/** One element's state, with no DOM in it: its settings, the scene that they give, and playback. */
export class Session {
  settings: Params = {};
  options: Options = readOptions({}).options;
  /** The scene whose form is on show. It is ahead of `solved` while its input is bad. */
  choice?: SceneChoice;
  context?: Context;
  solved?: Solved;
  prediction?: Prediction;
  cancelled = false;
  readonly player: Player<Frame>;

  #active = false;
  #opening?: Work;
  #latest?: Promise<Run>;
  #transition: Transition = {};
  #sceneError?: LabError;
  #optionError?: LabError;
  #linkError?: LabError;

  constructor(private readonly listener: SessionListener) {
    this.player = new Player({
      changed: () => this.#playerChanged(),
      moved: () => this.#playerChanged(true),
      failed: (error) => this.#fail(error),
    });
  }

  get error(): LabError | undefined {
    return this.#linkError ?? this.#sceneError ?? this.#optionError;
  }

  /** The progress of work that has lasted long enough to show. */
  get fraction(): number | undefined {
    return this.#opening?.fraction ?? this.solved?.work.fraction;
  }

  get opening(): boolean {
    return this.#opening !== undefined;
  }

  get concealed(): boolean {
    return this.prediction?.revealed === false;
  }

  /** What a link must say to restore the scene on show. */
  get shownSettings(): Params {
    const { step } = this.player;
    const scene = this.solved
      ? settingsOf(this.solved.choice, this.solved.params)
      : { puzzle: 'fox', ...this.settings };
    const moved = step !== (this.solved?.run.firstShown ?? 0);
    return { ...scene, ...(moved && { step: String(step) }), ...(this.options.predict && { predict: 'true' }) };
  }

  get link(): string {
    return writeLink(this.shownSettings);
  }

  set link(link: string) {
    try {
      const linked = readLink(link);
      const scenic = Object.keys(this.settings).filter((name) => !OPTION_NAMES.includes(name));
      const cleared = Object.fromEntries([...scenic, 'step', 'predict'].map((name) => [name, undefined]));
      this.player.pause();
      this.#linkError = undefined;
      this.change({ ...cleared, ...linked });
      this.#reopen({ step: this.options.step, play: this.options.autoplay });
    } catch (thrown) {
      this.#linkError = asLabError(thrown);
      this.listener.failed(this.#linkError);
      this.listener.changed();
    }
  }

  /** The run that the settings give, following any change that is made meanwhile. */
  async run(): Promise<Run> {
    this.start();
    for (;;) {
      const latest = this.#latest;
      if (!latest) throw new DOMException('The element was removed', 'AbortError');
      const [outcome] = await Promise.allSettled([latest]);
      if (latest !== this.#latest) continue;
      if (outcome.status === 'rejected') throw outcome.reason;
      return outcome.value;
    }
  }

  start(): void {
    if (this.#active) return;
    this.#active = true;
    this.#reopen(this.#transition);
  }

  /** Frees the run. Starting again resumes at the same step. */
  stop(): void {
    if (this.solved && !this.#opening) this.#transition = { step: this.player.step, play: this.player.playing };
    this.#active = false;
    this.#opening?.end();
    this.#opening = this.#latest = this.context = undefined;
    this.#dropRun();
  }

  /** Applies new settings, and solves again if the scene depends on any of them. */
  change(patch: Patch, transition?: Transition): void {
    const before = this.settings;
    const changed = Object.keys(patch).filter((name) => patch[name] !== before[name]);
    const merged = Object.entries({ ...before, ...patch }).filter(([, text]) => text !== undefined);
    this.settings = Object.fromEntries(merged) as Params;
    if (changed.some((name) => OPTION_NAMES.includes(name))) this.#applyOptions(changed);
    if (transition || changed.some((name) => this.#shapesScene(name))) {
      this.#linkError = undefined;
      this.#reopen(transition ?? { step: this.options.step, play: this.options.autoplay });
    }
    if ('step' in patch && this.options.step !== undefined) void this.seek(this.options.step);
    this.#settle();
    this.listener.changed();
  }

  /** Moves to a scene of the same puzzle, with these fields. The rest are reset, but for shared ones if `keepShared`. */
  go(scene: string, params: Params, transition: Transition = {}, keepShared = true): void {
    const dropped = Object.entries(this.choice?.scene.fields ?? {}).filter(([, { shared }]) => !(shared && keepShared));
    this.change({ ...Object.fromEntries(dropped.map(([name]) => [name, undefined])), ...params, scene }, transition);
  }

  async seek(step: number, animate = false): Promise<void> {
    if (this.solved && !this.#opening) return this.prediction?.asking ? undefined : this.player.seek(step, animate);
    this.#transition = { ...this.#transition, step };
    if (!this.solved) this.player.step = step;
    await this.#latest?.catch(() => {});
  }

  play(): void {
    if (!this.solved || this.#opening) this.#transition = { ...this.#transition, play: true };
    else if (!this.prediction?.asking) this.player.play();
  }

  pause(): void {
    this.#transition = { ...this.#transition, play: false };
    this.player.pause();
  }

  cancel(): void {
    (this.#opening ?? this.solved?.work)?.cancel();
  }

  retry(): void {
    this.#reopen({ step: 'keep' });
  }

  /** Runs work on the solved scene with progress and Cancel, and shows its error. */
  attempt(task: (work: Work) => unknown, work = this.solved?.work): void {
    work?.track(() => task(work)).catch((error) => !isAbort(error) && this.#fail(error));
  }

  refresh(): void {
    this.listener.changed();
  }

  #dropRun(): void {
    this.solved?.work.end();
    this.solved = this.prediction = undefined;
    this.player.unload();
  }

  #shapesScene(name: string): boolean {
    if (name === 'puzzle' || name === 'scene') return true;
    if (OPTION_NAMES.includes(name)) return false;
    return !this.choice || this.opening || Object.hasOwn(this.choice.scene.fields, name);
  }

  #applyOptions(changed: string[]): void {
    const { options, error } = readOptions(this.settings);
    if (error && error.message !== this.#optionError?.message) this.listener.failed(error);
    this.options = options;
    this.#optionError = error;
    this.player.loop = options.loop;
    this.player.rate = options.playbackRate;
    this.player.range = { from: options.stepFrom, to: options.stepTo };
    if (changed.includes('stepFrom') || changed.includes('stepTo')) void this.player.seek(this.player.step);
    if (changed.includes('predict') && this.solved) this.#reopen({});
    if (changed.includes('autoplay')) options.autoplay ? this.play() : this.pause();
  }

  /** Only known names may become attributes: a link could otherwise set `onclick` or `style`. */
  #settle(): void {
    const names = ['puzzle', 'scene', ...OPTION_NAMES, ...Object.keys(this.choice?.scene.fields ?? {})];
    this.listener.settled(Object.fromEntries(names.map((name) => [name, this.settings[name]])));
  }

  #reopen(transition: Transition): void {
    this.#transition = transition;
    if (!this.#active) return;
    this.#opening?.end();
    const work = new Work(() => this.listener.progressed());
    this.#opening = work;
    this.cancelled = false;
    this.#latest = work.track(() => this.#open(work));
    this.#latest.catch((error) => {
      if (work !== this.#opening) return;
      this.#opening = undefined;
      // The last good run stays on show, but not beside the form of another scene.
      if (this.solved?.choice.scene !== this.choice?.scene) this.#dropRun();
      this.#fail(error);
    });
    this.listener.changed();
  }

  async #open(work: Work): Promise<Run> {
    const { signal } = work;
    const engine = sharedEngine();
    engine.catch(() => {});
    const choice = await chooseScene(this.settings);
    signal.throwIfAborted();
    this.choice = choice;
    this.#settle();

    const params = paramsOf(choice.scene, this.settings);
    const context = contextFor(this, await engine, work, params);
    signal.throwIfAborted();
    this.context = context;
    this.listener.changed();
    const run = await choice.scene.open(valuesOf(choice.scene, params), context);
    const prediction = this.options.predict && run.question ? new Prediction(run.question) : undefined;
    const timeline = { lastStep: run.lastStep, frame: (step: number) => work.track(() => run.frame(step)) };
    const wantedStep = () => {
      const { step = run.firstShown ?? 0 } = prediction ? { step: 0 } : this.#transition;
      return this.player.within(timeline, step === 'keep' ? this.player.step : step);
    };
    const step = wantedStep();
    const frame = await run.frame(step);
    signal.throwIfAborted();

    this.solved?.work.end();
    this.solved = { choice, params, run, work };
    this.prediction = prediction;
    this.#opening = this.#sceneError = undefined;
    const soughtMeanwhile = wantedStep();
    this.player.playing = !!this.#transition.play && !prediction;
    this.player.load(timeline, step, frame, !!this.#transition.animate);
    if (soughtMeanwhile !== step) await this.player.seek(soughtMeanwhile);
    this.listener.opened();
    return run;
  }

  #playerChanged(onlyMoved = false): void {
    const { prediction, player } = this;
    const playedOut = player.shown?.step === player.last && player.progress === 1;
    const reveal = prediction?.guess !== undefined && !prediction.revealed && playedOut;
    if (reveal) prediction.revealed = true;
    if (onlyMoved && !reveal) this.listener.moved();
    else this.listener.changed();
  }

  #fail(thrown: unknown): void {
    if (isAbort(thrown)) {
      this.cancelled = true;
    } else {
      this.#sceneError = asLabError(thrown);
      this.listener.failed(this.#sceneError);
    }
    this.listener.changed();
  }
}
