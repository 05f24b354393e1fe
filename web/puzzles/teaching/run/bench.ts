// What an element's `run` scene is doing, and what it last found. It outlasts the scene's runs, which end at each edit.
import { asLabError, invalid } from '../../../engine/lab-error.js';
import type { Phrase } from '../../../i18n/phrase.js';
import { sharedEngine } from '../../../lab/engine.js';
import type { Judgement } from '../../../programs/judging/subject.js';
import {
  type Activity,
  type Job,
  judgeSubmission,
  type OwnRun,
  type Submission,
  tryInput,
} from '../../../programs/submission.js';
import type { Context, Patch, Transition } from '../../scene.js';
import { type KnownProblem, learnProblem } from '../problems/known.js';
import { hasFailed, Ladder } from './ladder/ladder.js';
import { runText } from './text.js';
import { type Errand, isSameSubmission, OWN_INPUT, replayIn, type Viewing, Viewings } from './viewings.js';
import { Workshop } from './workshop.js';

const REFRESH_MS = 100;
/** A scene that has not opened again this long after its run ended has been left. */
const LEAVING_MS = 500;
const AS_IT_STANDS: Transition = { step: 'keep', play: 'keep' };

export interface Finding extends Judgement {
  submission: Submission;
  /** The tasks that the report names, by their text. */
  offers: Map<string, KnownProblem>;
}

export class Bench {
  static readonly #all = new WeakMap<object, Bench>();

  static of(context: Context): Bench {
    const bench = Bench.#all.get(context.owner) ?? new Bench(context);
    Bench.#all.set(context.owner, bench);
    return bench;
  }

  readonly workshop = new Workshop(() => this.context.refresh());
  readonly viewings = new Viewings();
  readonly ladder = new Ladder(() => this.context.refresh());
  working?: { errand: Errand; submission: Submission; activity: Activity; stop: AbortController };
  failure?: { errand: Errand; text: Phrase };
  /** What the user has typed to run. It goes into the field `input` when it is run. */
  typedInput?: string;
  ownIsOpen = false;
  /** The numbers that the user has pointed out so far. */
  pointed: Record<string, number> = {};
  #submission?: Submission;
  #found?: Finding;
  #tried?: { submission: Submission; run: OwnRun };
  #ranInput?: string;
  #refreshedAt = 0;
  /** How the run that has been asked for begins, until it is open. */
  #pending?: Transition;

  private constructor(private context: Context) {}

  /** About the program on show. */
  get finding(): Finding | undefined {
    return this.#isOnShow(this.#found?.submission) ? this.#found : undefined;
  }

  /** About the same problem, before an edit. */
  get earlierFinding(): Finding | undefined {
    const isSameProblem = this.#found?.submission.problem === this.#submission?.problem;
    return isSameProblem && !this.finding ? this.#found : undefined;
  }

  get ownRun(): OwnRun | undefined {
    return this.#isOnShow(this.#tried?.submission) ? this.#tried?.run : undefined;
  }

  /** The picture is of the program on show, and not of the one before an edit. */
  get isViewingCurrent(): boolean {
    return this.#isOnShow(this.viewings.shown?.submission);
  }

  get faultyLine(): number | undefined {
    return this.ladder.lineIn(this.finding?.submission) ?? this.ownRun?.line ?? this.finding?.report.line ?? undefined;
  }

  /** Called as the scene begins to open. */
  attend(context: Context): void {
    const [{ problem, input }, before] = [context.params, this.context.params];
    // The input that was run may reach the field after the user has typed the next.
    const isOwn = input === this.typedInput || input === this.#ranInput;
    if (problem !== before.problem || (input !== before.input && !isOwn)) this.typedInput = undefined;
    this.context = context;
    const leave = () => {
      if (this.context !== context) return;
      this.cancel();
      this.ladder.stop();
      this.workshop.close();
    };
    context.signal.addEventListener('abort', () => setTimeout(leave, LEAVING_MS));
  }

  show(submission: Submission): void {
    const hasChanged = !this.#isOnShow(submission);
    this.#pending = undefined;
    if (submission.problem !== this.#submission?.problem) this.viewings.shown = undefined;
    this.#submission = submission;
    this.viewings.noteLink(submission, this.context);
    if (!hasChanged) return;
    this.failure = undefined;
    this.pointed = {};
    this.ladder.stop();
    // A download is still of use after an edit.
    if (this.working?.activity.kind !== 'download' && !this.#isOnShow(this.working?.submission)) this.cancel();
    this.#getReady();
  }

  test(submission: Submission): Promise<void> {
    this.ladder.stop();
    return this.#work('test', submission, async (job) => {
      const earlier = this.#found;
      this.#found = this.#tried = undefined;
      this.#reopen();
      const { step, isOwn } = this.viewings.takeLink(submission);
      await this.#judge(job, earlier, isOwn ? undefined : step);
      if (isOwn) await this.#runOwn(job, this.context.params.input, step);
    });
  }

  tryInput(submission: Submission, input: string): Promise<void> {
    this.#ranInput = input;
    return this.#work('own', submission, async (job) => {
      this.#tried = undefined;
      const { step, isOwn } = this.viewings.takeLink(submission);
      if (!isSameSubmission(this.#found?.submission, submission)) await this.#judge(job, this.#found);
      await this.#runOwn(job, input, isOwn ? step : undefined);
    });
  }

  /** Puts a picture on show, by default at the step where it opens. */
  view(viewing: Viewing | undefined, transition: Transition = {}): void {
    this.viewings.shown = viewing;
    this.#reopen({ watch: viewing?.errand === 'own' ? OWN_INPUT : undefined }, transition);
  }

  cancel(): void {
    this.working?.stop.abort();
    this.working = undefined;
    this.context.refresh();
  }

  /** The verdict is shown at once, and is settled when the replay has been made and a fix has been sought. */
  async #judge(job: Job, earlier?: Finding, step?: number): Promise<void> {
    const { submission, lab } = job;
    if (!submission.problem) return;
    const judgement = await judgeSubmission(job, submission.problem, earlier);
    const tasks = [...judgement.report.fits, ...judgement.report.guesses];
    const offers = new Map(
      await Promise.all(tasks.map(async (task) => [task, await learnProblem(lab, task)] as const)),
    );
    const found: Finding = { ...judgement, report: { ...judgement.report, settled: false }, submission, offers };
    this.#found = found;
    this.#reopen();
    try {
      const viewing = await this.viewings.recordFailure(job, found);
      found.report = { ...found.report, parts: replayIn(viewing)?.parts ?? null };
      this.view(viewing, { step });
    } finally {
      const isWanted = hasFailed(found) && this.context.params.help !== 'replay';
      if (isWanted && !job.signal.aborted) void this.#seekFix(job, found);
      else found.report = { ...found.report, settled: true };
    }
  }

  async #seekFix(job: Job, found: Finding): Promise<void> {
    const fix = await this.ladder.seek(job, found);
    found.report = { ...found.report, fix: fix ? { line: fix.line, source: fix.source } : null, settled: true };
    if (found === this.finding) this.#reopen();
  }

  async #runOwn(job: Job, input: string, step?: number): Promise<void> {
    const { submission } = job;
    const found = submission.problem ? this.#found : undefined;
    const run = await tryInput(job, input, found);
    this.#tried = { submission, run };
    this.ownIsOpen = true;
    this.view(await this.viewings.recordOwn(job, run, found), { step });
  }

  #isOnShow(submission: Submission | undefined): boolean {
    return isSameSubmission(submission, this.#submission);
  }

  /** A run's `answer` is fixed, so a new report needs a new run. */
  #reopen(patch: Patch = {}, transition = this.#pending ?? AS_IT_STANDS): void {
    this.#pending = transition;
    if (!this.context.signal.aborted) this.context.update(patch, transition);
  }

  #getReady(): void {
    const submission = this.#submission;
    if (submission) void this.workshop.survey(submission.language, !this.working);
  }

  async #work(errand: Errand, submission: Submission, act: (job: Job) => Promise<void>): Promise<void> {
    this.cancel();
    const working: Bench['working'] = {
      errand,
      submission,
      activity: { kind: 'compile' },
      stop: new AbortController(),
    };
    this.working = working;
    this.failure = undefined;
    try {
      const job = await this.#job(working);
      if (job) await act(job);
    } catch (error) {
      if (!working.stop.signal.aborted) this.failure = { errand, text: asLabError(error).text };
    }
    if (this.working !== working) return;
    this.working = undefined;
    this.#getReady();
    this.#reopen();
  }

  /** Undefined if there are no compilers, or the program has been changed during their download. */
  async #job(working: NonNullable<Bench['working']>): Promise<Job | undefined> {
    const { submission, stop } = working;
    const { signal } = stop;
    if (!submission.source.trim()) throw invalid('source', runText.noSource);
    const onActivity = (activity: Activity) => {
      const isNews = activity.kind !== working.activity.kind || performance.now() > this.#refreshedAt + REFRESH_MS;
      working.activity = activity;
      if (!isNews) return;
      this.#refreshedAt = performance.now();
      this.context.refresh();
    };
    const onProgress = (done: number, total: number) => onActivity({ kind: 'download', done, total });
    const runner = await this.workshop.runner(submission.language, { signal, onProgress });
    if (!runner || (working.activity.kind === 'download' && !this.#isOnShow(submission))) return undefined;
    const lab = (await sharedEngine('problems')).sceneLab({ signal });
    signal.throwIfAborted();
    return { submission, runner, lab, signal, onActivity };
  }
}
