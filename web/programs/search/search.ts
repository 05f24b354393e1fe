// The search for a failing input, and its shrinking.
import { isOutOfTime, Limits } from './limits.js';
import { costOf, type Problem, type TestInput } from './problem.js';
import { isCostly, type Runs } from './runs.js';
import { fails, type Trial, Trials } from './trials.js';
import type { StressOptions, StressStage } from './types.js';
import { type Habits, smallMilliseconds } from './watching.js';

export const DEFAULT_SECONDS = 60;

/** Where the small inputs' part of the progress bar, and of the time, ends. */
const SMALL_SHARE = 0.55;
/** A program is slowing down if its small runs differ by this factor, and come within it of the limit. */
const SLOPE = 30;
const BATCH = 16;
const LARGE_MILLISECONDS = 3000;
/** Homework need not be quick. Once its large inputs have had this much work or time, only the largest is still tried. */
const HOMEWORK_MILLISECONDS = { each: 150, all: 300, allByClock: 700 };
/** Inputs up to this cost are tried on the slowest device too, so that an array of 100 is always met. */
const CHEAP_COST = 20_000;
/** If so many outputs cannot be read, nor will the rest be. */
const MOST_DOUBTS = 12;
const SHRINKING = { runs: 600, milliseconds: 60_000, millisecondsWhenSlow: 3000, timeouts: 40, timeoutsByClock: 2 };
/** Further inputs that are run to tell one cause from another. */
const SECOND_OPINIONS = 14;

export class Search {
  readonly trials: Trials;
  readonly limits: Limits;
  /** The small inputs, least first. */
  small: string[] = [];
  isCutShort = false;
  #stage: StressStage = 'small';
  #fraction = 0;

  constructor(
    readonly problem: Problem,
    private readonly runs: Runs,
    habits: Habits,
    private readonly options: StressOptions,
    private readonly timeUsed: () => number,
  ) {
    this.trials = new Trials(problem, runs, habits, () => {
      this.#fraction = Math.max(this.#fraction, Math.min(1, timeUsed()));
      options.onProgress?.({ stage: this.#stage, tests: this.trials.count, fraction: this.#fraction });
    });
    this.limits = new Limits(problem, this.trials, options.room);
  }

  /** The smallest failure that can be found. */
  async find(): Promise<Trial | undefined> {
    const samples = this.trials.habits.seen.map(({ input }) => input.text);
    this.small = this.options.isOnlySamples ? samples : await this.problem.generate('small');
    // A slow starter must leave time for the large inputs. What remains of the small ones then comes last.
    const found = (await this.#trySmall(SMALL_SHARE)) ?? (await this.#tryLarge()) ?? (await this.#trySmall(1));
    if (!found) return undefined;
    this.#stage = 'shrinking';
    this.isCutShort = false;
    const smallest = (await this.#trySmall(Number.POSITIVE_INFINITY)) ?? found;
    await this.#gatherMoreFailures();
    return smallest;
  }

  #mustStop(timeShare: number): boolean {
    if (this.trials.count >= MOST_DOUBTS && this.trials.all.every(({ verdict }) => verdict === 'unclear')) return true;
    const isLate = this.timeUsed() >= timeShare && this.trials.count > 0;
    this.isCutShort ||= isLate && timeShare === 1;
    return isLate;
  }

  async #trySmall(timeShare: number): Promise<Trial | undefined> {
    let ranAheadTo = 0;
    for (const [index, text] of this.small.entries()) {
      if (!this.trials.has(text) && this.#mustStop(timeShare)) return undefined;
      if (index >= ranAheadTo && !this.trials.has(text)) {
        ranAheadTo = index + BATCH;
        const untried = this.small.slice(index, ranAheadTo).filter((each) => !this.trials.has(each));
        await this.#runAhead(await this.problem.inputs(untried), smallMilliseconds(this.problem));
      }
      const input = await this.problem.input(text);
      if (this.limits.excludes(input)) continue;
      this.#fraction = Math.max(this.#fraction, (SMALL_SHARE * (index + 1)) / this.small.length);
      // Small rings are all about the same work, so one that takes many times the others will never end.
      const isLikeOthers = this.problem.isRingHomework && this.runs.isWatched && this.runs.hasFinishedAny;
      const most = smallMilliseconds(this.problem);
      const trial = await this.trials.of(input, isLikeOthers ? this.runs.ample(most) : most, 'patient');
      if (trial.verdict === 'untested' && trial.execution.cause !== 'depth') return trial;
      if (!fails(trial) || (await this.limits.accepts(trial))) continue;
      return this.problem.description.form.lists.length > 0 ? this.#shrink(trial) : trial;
    }
    return undefined;
  }

  /** A message to a worker costs more than a small run does. */
  #runAhead(inputs: TestInput[], milliseconds: number): Promise<void> {
    return this.trials.runAhead(
      inputs.filter((input) => !this.limits.excludes(input)),
      milliseconds,
    );
  }

  /** The cheapest first, so that a wrong answer is met before slowness is. */
  async #tryLarge(): Promise<Trial | undefined> {
    const { problem, runs, trials, limits } = this;
    if (this.options.isOnlySamples) return undefined;
    this.#stage = 'large';
    const stages = (['edges', 'random', 'full'] as const).map((stage) => problem.generate(stage, this.options.seed));
    const samples = trials.habits.seen.map(({ input }) => input.text);
    const texts = [...samples, ...(await Promise.all(stages)).flat()].filter((text) => !trials.has(text));
    const { lastFailure } = this.options;
    const isSuspect = lastFailure?.problem === problem.id && !trials.has(lastFailure.text);
    const suspects = isSuspect ? [await problem.input(lastFailure.text)] : [];
    const cheapestFirst = (await problem.inputs(texts)).sort((one, other) => costOf(one) - costOf(other));
    const inputs = [...suspects, ...cheapestFirst];
    const [lastWork, deadline] = [
      runs.spent + HOMEWORK_MILLISECONDS.all,
      performance.now() + HOMEWORK_MILLISECONDS.allByClock,
    ];
    // A program that is slow on a large ring may still finish a middling one with a large step.
    let isSlow = false;
    for (const [index, input] of inputs.entries()) {
      if (limits.excludes(input)) continue;
      if (this.#mustStop(1)) return undefined;
      if (index % BATCH === suspects.length) {
        const cheap = inputs.slice(index, index + BATCH).filter((each) => costOf(each) <= CHEAP_COST);
        await this.#runAhead(cheap, HOMEWORK_MILLISECONDS.each);
      }
      this.#fraction = Math.max(this.#fraction, SMALL_SHARE + ((1 - SMALL_SHARE) * (index + 1)) / inputs.length);
      const isOptional = limits.isPastRoom(input);
      const isSpent = runs.spent > lastWork || (runs.isWatched && performance.now() > deadline);
      if (isSlow && costOf(input) > CHEAP_COST) return undefined;
      if (isOptional && isSpent && costOf(input) > CHEAP_COST && index < inputs.length - 1) continue;
      const trial = await (isOptional
        ? trials.of(input, HOMEWORK_MILLISECONDS.each, 'brief')
        : trials.of(input, LARGE_MILLISECONDS, 'patient'));
      if (trial.verdict === 'right' || trial.verdict === 'unclear' || limits.isUsualRefusal(trial)) continue;
      const isOnlySlow = trial.verdict === 'timeout' && !this.#isFarSlowerThanTheRest(trial);
      const least = isOnlySlow || trial.verdict === 'untested' ? trial : await this.#shrink(trial);
      // A size that the task asks for may not be refused.
      if (least.verdict === 'declined' && !problem.description.isOpen)
        return Object.assign(least, { verdict: 'wrong' });
      if (isOptional && (await this.#isNearTheSlowest(least))) limits.met.push(least);
      else if (!(await limits.accepts(least))) return least;
      if (least.verdict !== 'timeout' && !isOutOfTime(least)) continue;
      if (isSlow || !problem.isRingHomework) return undefined;
      isSlow = true;
    }
    return undefined;
  }

  /** Then it may be caught in a loop, which a smaller input would show too. */
  #isFarSlowerThanTheRest({ input, execution }: Trial): boolean {
    const isNear = (other: Trial) => other.verdict === 'right' && 4 * costOf(other.input) > costOf(input);
    const near = this.trials.all.filter(isNear).map((other) => other.execution.milliseconds ?? 0);
    return execution.ending === 'timeout' && near.length > 0 && Math.max(...near) < 2;
  }

  /** A search of every line of play is slow even on a small pile. An endless loop has no such slope up to it. */
  async #isNearTheSlowest(slow: Trial): Promise<boolean> {
    const { execution, milliseconds } = slow;
    if (execution.ending !== 'timeout') return false;
    if (!this.limits.isPastRoom(slow.input)) await this.#stepDownFrom(slow);
    const small = this.trials.all.filter(({ verdict, input }) => verdict === 'right' && !this.limits.isPastRoom(input));
    const times = small.map((trial) => trial.execution.milliseconds ?? 0);
    const [quickest, slowest] = [Math.min(...times), Math.max(...times)];
    return slowest > milliseconds / SLOPE && slowest > SLOPE * quickest;
  }

  /** To the first size that finishes. Shrinking ends by the clock, so it may not have come that far. */
  async #stepDownFrom({ input, milliseconds }: Trial): Promise<void> {
    const { problem, trials } = this;
    const size = problem.size?.name ?? '';
    for (let most = input.sizes[size] - 1; most > 0; most--) {
      const capped = (value: number | number[]) =>
        typeof value === 'number' ? Math.min(value, most) : value.map((each) => Math.min(each, most));
      const smaller = await problem.changed(input.cases, (value, name) => (name === size ? capped(value) : value));
      if (!smaller || (await trials.of(smaller, milliseconds, 'patient')).verdict !== 'timeout') return;
    }
  }

  async #shrink(found: Trial): Promise<Trial> {
    const stage = this.#stage;
    this.#stage = 'shrinking';
    const lastRun = this.trials.count + SHRINKING.runs;
    // Where a slow program begins to run out of time is not worth a long wait.
    const deadline =
      performance.now() + SHRINKING[found.verdict === 'timeout' ? 'millisecondsWhenSlow' : 'milliseconds'];
    let timeouts = this.runs.isWatched ? SHRINKING.timeouts : SHRINKING.timeoutsByClock;
    let smallest = found;
    let hasShrunk = false;
    for (let cut = 0; this.trials.count < lastRun && performance.now() < deadline && timeouts > 0; ) {
      const smaller = await this.problem.shrink(smallest.input, cut);
      if (!smaller && !hasShrunk) break;
      if (!smaller) {
        // One cut can make room for an earlier one.
        [cut, hasShrunk] = [0, false];
        continue;
      }
      const input: TestInput = await this.problem.input(smaller.input);
      const trial = await this.trials.of(input, found.milliseconds, 'hasty');
      if (trial.verdict === 'timeout') timeouts--;
      const isKept = this.#failsLike(found, trial);
      if (isKept) [smallest, hasShrunk] = [trial, true];
      else if (trial.execution.isHasty) this.trials.forget(trial);
      cut = smaller.cut + (isKept ? 0 : 1);
    }
    this.#stage = stage;
    const confirmed = await this.trials.of(smallest.input, found.milliseconds, 'patient');
    return this.#failsLike(found, confirmed) ? confirmed : found;
  }

  #failsLike(found: Trial, trial: Trial): boolean {
    if (found.verdict === 'declined') return trial.verdict === 'declined' && !this.limits.isUsualRefusal(trial);
    return fails(trial) && (trial.verdict !== 'timeout' || found.verdict === 'timeout');
  }

  /** On the least input many mistakes give the same output, so try some from all over the small ones. */
  async #gatherMoreFailures(): Promise<void> {
    const untried = this.small.filter((text) => !this.trials.has(text)).reverse();
    // An odd stride does not keep to one column of a square of inputs.
    const stride = Math.floor(untried.length / SECOND_OPINIONS) | 1;
    for (const text of untried.filter((_, index) => index % stride === 0)) {
      const { verdict, execution } = await this.trials.of(
        await this.problem.input(text),
        smallMilliseconds(this.problem),
        'hasty',
      );
      if (isCostly(execution) || (verdict === 'timeout' && !this.runs.isWatched)) return;
    }
  }
}
