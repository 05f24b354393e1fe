// Finds out how a program reads and what it prints, by running it on the samples in each layout.
import type { RunRequest } from '../sandbox/protocol.js';
import { type Layout, layoutsOf } from './layouts.js';
import type { Marker, Seen } from './marker.js';
import { integersIn, type Numbers, type Problem, type TestInput } from './problem.js';
import { endedWell, hasReadNothing, isCostly, type Runs } from './runs.js';
import { samplesOf } from './samples.js';
import { numberMarker } from './shape/number-marker.js';
import type { Execution } from './types.js';
import { wordMarker } from './word-marker.js';

/**
 * How many numbers it reads, beside what the problem gives. `each` takes every number for a case of its own, and
 * `garbled` cannot read them as written.
 */
export type Appetite = 'exact' | 'more' | 'fewer' | 'each' | 'none' | 'garbled';

export interface Habits {
  layout: Layout;
  atEnd: RunRequest['atEnd'];
  appetite: Appetite;
  /** It takes case after case, until something tells it to stop. */
  awaitsEnd?: boolean;
  /** It fails before it has read all, so that how much it would read is not known. */
  failsMidway?: boolean;
  seen: Seen[];
  marker: Marker;
}

export interface Watch {
  problem: Problem;
  runs: Runs;
  /** Where the layout is known. */
  layout?: Layout;
  samples?: Numbers[];
  isBare?: boolean;
  reading?: string;
}

/** A game may be searched through every line of play. A small ring has no such excuse. */
export const SMALL_MILLISECONDS = { ring: 120, homework: 500, judge: 2000 };
/** If none fits, the layout with the first of these is the one to report on. */
const LIKELIEST: Appetite[] = ['exact', 'more', 'fewer', 'garbled'];
const SPARE_NUMBERS = [2, 3];
/** Their answers differ in every usual ring and game. */
const SPARE_CASES = ['5', '6'];
const SPARE_LINES = 12;
/** Longer than a list for any sample. */
const LONGEST_LIST = 200;

export const smallMilliseconds = ({ description, isRingHomework }: Problem) =>
  SMALL_MILLISECONDS[isRingHomework ? 'ring' : description.isHomework ? 'homework' : 'judge'];

const isMisread = ({ fault }: Execution) => fault === 'input' || fault === 'ended';

const hasFailedAtEnd = (execution: Execution) => execution.ranOutAt !== undefined && !endedWell(execution);

export function markerFor(problem: Problem, seen: Seen[], reading?: string): Marker | Promise<Marker> {
  const { kind, isReal, labelled } = problem.description;
  const finished = seen.filter(({ execution }) => endedWell(execution));
  const isNumeric =
    kind !== 'verdict' && !isReal && !labelled && seen.every(({ input }) => !/\p{L}/u.test(input.expected));
  return isNumeric ? numberMarker(problem, finished, reading) : wordMarker(problem, finished);
}

class Watcher {
  constructor(
    private readonly watch: Watch,
    private readonly samples: TestInput[],
  ) {}

  async inLayout(layout: Layout): Promise<Habits> {
    const { problem, runs } = this.watch;
    // At a console the input never ends. A judge ends it.
    const isConsole = problem.description.isHomework && runs.isWatched;
    const usual = await this.#sampled(layout, isConsole ? 'stop' : 'eof');
    const [{ execution }] = usual.seen;
    // Its runs may differ, by chance or by the clock, as if it had read something.
    if (hasReadNothing(execution))
      return this.#isFed && execution.ending !== 'untested' ? { ...usual, appetite: 'none' } : usual;
    if (this.#isRight(usual)) return usual;
    if (await this.#answersEachNumber(usual)) return { ...usual, appetite: 'each' };
    const isLeftWaiting = isConsole && execution.ending === 'waiting' && !usual.marker.isAnswering;
    const mayAskForEver = !isConsole && problem.description.isHomework && !endedWell(execution);
    const other = isLeftWaiting || mayAskForEver ? await this.#sampled(layout, isConsole ? 'eof' : 'stop') : usual;
    // A number that it waited for, and then did without, is still one that it reads.
    if (this.#isRight(other))
      return isLeftWaiting && (await this.#readsMore(other)) ? { ...other, appetite: 'more' } : other;
    const habits = isLeftWaiting ? other : usual;
    if (await this.#failsOnlyAtEnd(habits)) return { ...habits, appetite: 'more', awaitsEnd: true };
    return { ...habits, appetite: await this.#appetite(habits) };
  }

  /** The input holds numbers that it should read. */
  get #isFed(): boolean {
    return !this.watch.layout && this.watch.problem.read.length > 0;
  }

  #isRight({ marker, seen }: Habits): boolean {
    return marker.isAlwaysRight && 2 * seen.filter(({ execution }) => endedWell(execution)).length > seen.length;
  }

  #run(text: string, atEnd: Habits['atEnd']) {
    const { runs, problem } = this.watch;
    return runs.hasty({ text, atEnd, answerLength: this.samples[0].expected.length }, smallMilliseconds(problem));
  }

  async #sampled(layout: Layout, atEnd: Habits['atEnd']): Promise<Habits> {
    const { problem, runs, reading } = this.watch;
    const seen: Seen[] = [];
    for (const input of this.samples) {
      const sent = layout.write(input);
      let execution = await this.#run(sent, atEnd);
      if (execution.isHasty && !runs.hasFinishedAny) {
        // It may fill a table before it reads. The least input shows how long that takes.
        const [text] = await problem.generate('small');
        const least = await problem.input(text);
        await runs.patient({ text: layout.write(least), atEnd, answerLength: 0 }, smallMilliseconds(problem));
        execution = await this.#run(sent, atEnd);
      }
      seen.push({ input, sent, execution });
      const isSlowToTell = !runs.isWatched && execution.ending === 'timeout';
      const loopsAtEnd = hasFailedAtEnd(execution) && execution.ending !== 'crash';
      if (seen.length === 1 && (isMisread(execution) || hasReadNothing(execution) || isSlowToTell || loopsAtEnd)) break;
      const isEndless = (each: Seen) => problem.isRingHomework && each.execution.ending === 'timeout';
      if (seen.length === 3 && seen.every(isEndless)) break;
      if (seen.length === 2 && seen.every((each) => isCostly(each.execution))) break;
    }
    return { layout, atEnd, seen, marker: await markerFor(problem, seen, reading), appetite: 'exact' };
  }

  /** What a run comes to, without the timings and addresses that differ from one to the next. */
  async #gist(execution: Execution, { marker, seen }: Habits): Promise<string> {
    const { ending, fault, line, output, exitCode = 0 } = execution;
    if (!endedWell(execution)) return [ending, fault, ending === 'crash' && line].join();
    const { given } = await marker.mark(seen[0].input, execution);
    return [ending, exitCode, given.length > 0 ? given : output].join();
  }

  async #appetite(habits: Habits): Promise<Appetite> {
    const [{ execution }] = habits.seen;
    if (execution.ending === 'untested') return 'exact';
    if (await this.#readsMore(habits)) return 'more';
    if ((await this.#waitsForSeveral(habits)) || (await this.#readsListFirst(habits))) return 'more';
    if (isMisread(execution)) return 'garbled';
    if (!this.#isFed) return 'exact';
    if (await this.#readsNothing(habits)) return 'none';
    return (await this.#readsFewer(habits)) ? 'fewer' : 'exact';
  }

  /** Whatever one number follows, it says something new of it, and then waits for the next. */
  async #answersEachNumber({ seen: [{ sent, execution }], atEnd }: Habits): Promise<boolean> {
    const { problem, layout } = this.watch;
    if (atEnd !== 'stop' || execution.ending !== 'waiting' || problem.read.length < 2 || layout) return false;
    const saidOf = async (...more: string[]) =>
      (await this.#run(`${sent}${more.join('\n')}\n`, 'stop')).output.slice(execution.output.length);
    const [first, second] = SPARE_CASES;
    const [one, other, twice] = [await saidOf(first), await saidOf(second), await saidOf(first, first)];
    const isEcho = one.replaceAll(first, second) === other.replaceAll(first, second);
    return !isEcho && twice !== one && twice.replace(/\d/g, '') === (one + one).replace(/\d/g, '');
  }

  /** It waits for more, such as a closing `0 0`, and goes wrong only if the input ends there. */
  async #failsOnlyAtEnd({ seen: [{ sent, execution }] }: Habits): Promise<boolean> {
    if (!this.watch.problem.hasOneCase || !hasFailedAtEnd(execution) || isMisread(execution)) return false;
    const waitsAfter = async (more: string) =>
      (await this.#run(sent + more.repeat(SPARE_LINES), 'stop')).ending === 'waiting';
    // One that reads to the end of its input, whatever comes, has a fault of its own.
    return (await waitsAfter(sent)) && !((await waitsAfter('0\n')) && (await waitsAfter('-1\n')));
  }

  /** It does something else when numbers follow its input, and that is not to take them for another case. */
  async #readsMore(habits: Habits): Promise<boolean> {
    const { layout, atEnd, marker, seen } = habits;
    const [{ sent, execution }] = seen;
    const { isWatched } = this.watch.runs;
    const hasAskedForMore = execution.ranOutAt !== undefined && !(atEnd === 'stop' && marker.isAnswering);
    const below = SPARE_NUMBERS.map((number) => sent + `${number}\n`.repeat(SPARE_LINES));
    // One number alone has no layout that would show a liking for commas.
    const separators =
      this.watch.problem.read.length === 1 && !marker.isAnswering && endedWell(execution)
        ? [' ', ',']
        : [layout.separator];
    const beside = separators.flatMap((separator) =>
      [1, 2].map((count) => `${[sent.trimEnd(), ...SPARE_NUMBERS.slice(0, count)].join(separator)}\n`),
    );
    const gist = await this.#gist(execution, habits);
    const answered = endedWell(execution) && marker.isAnswering ? execution.output.trimEnd() : undefined;
    const watched = hasAskedForMore ? [...below, ...beside] : beside;
    const unwatched = execution.ending === 'timeout' ? [below[0]] : [...below, ...beside];
    for (const text of isWatched ? watched : unwatched) {
      const longer = await this.#run(text, 'eof');
      const goesOn = answered !== undefined && longer.output.startsWith(answered);
      // A list that is given too soon is still read.
      const isRefused = longer.fault === 'input' && (execution.fault !== 'ended' || beside.includes(text));
      // Where it fails either way, only its reading shows that it wanted a list.
      const tookList =
        longer.ranOutAt === undefined && (longer.reads?.length ?? 0) > (execution.reads?.length ?? 0) + 1;
      if (hasFailedAtEnd(execution) && tookList && this.watch.problem.hasOneCase) return true;
      const isPassedOver =
        answered !== undefined && atEnd === 'stop' && beside.includes(text) && !/\d/.test(longer.output);
      if (!isRefused && !isPassedOver && !goesOn && (await this.#gist(longer, habits)) !== gist) return true;
    }
    return false;
  }

  /** It does not answer until several more numbers have come, though it may make no use of them. */
  async #waitsForSeveral({ seen: [{ sent, execution }], atEnd }: Habits): Promise<boolean> {
    if (!this.watch.problem.description.isHomework || atEnd === 'stop' || execution.ranOutAt === undefined)
      return false;
    const answersAfter = async (lines: number) => {
      const { output } = await this.#run(sent + `${SPARE_NUMBERS[0]}\n`.repeat(lines), 'stop');
      return output.startsWith(execution.output.trimEnd());
    };
    return endedWell(execution) && !(await answersAfter(1)) && answersAfter(LONGEST_LIST);
  }

  /** It reads by lines, and its first line may be of any length. */
  async #readsListFirst(habits: Habits): Promise<boolean> {
    const [{ input, sent, execution }] = habits.seen;
    if (!this.#isFed || sent === input.text || !isMisread(await this.#run(input.text, 'eof'))) return false;
    const longer = await this.#run(sent.replace('\n', ` ${SPARE_NUMBERS.join(' ')}\n`), habits.atEnd);
    return endedWell(longer) && (await this.#gist(longer, habits)) !== (await this.#gist(execution, habits));
  }

  async #readsNothing(habits: Habits): Promise<boolean> {
    const [{ execution }] = habits.seen;
    if (!endedWell(execution) && (this.watch.runs.isWatched || execution.ending === 'timeout')) return false;
    const others = [await this.#run('', 'eof'), ...habits.seen.map((each) => each.execution)];
    const gists = await Promise.all(
      others.map((each) => this.#gist({ ...each, ending: endedWell(each) ? 'exit' : each.ending }, habits)),
    );
    return new Set(gists).size === 1 && execution.output.trim() !== '';
  }

  /** It does the same without the last number. */
  async #readsFewer(habits: Habits): Promise<boolean> {
    const { runs, problem } = this.watch;
    for (const { sent, execution } of habits.seen.slice(0, 2)) {
      if (!runs.isWatched && execution.ending === 'timeout') return true;
      const cases = problem.description.form.frame === 'ended' ? sent.replace(/.*\n$/, '') : sent;
      const last = integersIn(cases).at(-1) ?? '';
      const shorter = cases.slice(0, cases.lastIndexOf(last)).replace(/[\s,，]+$/, '');
      const cut = await this.#run(
        shorter && `${shorter}\n`,
        runs.isWatched && execution.ranOutAt === undefined ? 'stop' : habits.atEnd,
      );
      if ((await this.#gist(cut, habits)) !== (await this.#gist(execution, habits))) return false;
    }
    return true;
  }
}

export async function habitsOf(watch: Watch): Promise<Habits> {
  const samples = await samplesOf(watch.problem, watch.samples);
  const watcher = new Watcher(watch, samples);
  const layouts = watch.layout
    ? [watch.layout]
    : layoutsOf(watch.problem).slice(watch.isBare && watch.problem.description.function ? 1 : 0);
  const tried = new Map<string, Habits>();
  for (const layout of layouts) {
    if (tried.has(layout.write(samples[0]))) continue;
    // One that reads on across spaces stops short at a comma, which only looks like having had enough.
    if (layout.separator !== ' ' && [...tried.values()].some(({ appetite }) => appetite === 'more')) break;
    const habits = await watcher.inLayout(layout);
    const { appetite, marker, seen } = habits;
    const isFirstFit = appetite === 'exact' && [...tried.values()].every((each) => each.appetite !== 'exact');
    // One that gives no answer may still do so in another layout.
    const isSettled = marker.isAnswering || (!watch.runs.isWatched && seen[0].execution.ending === 'timeout');
    if (
      appetite === 'none' ||
      appetite === 'each' ||
      habits.awaitsEnd ||
      (appetite === 'exact' && marker.isAlwaysRight) ||
      (isFirstFit && isSettled)
    )
      return habits;
    tried.set(layout.write(samples[0]), habits);
  }
  const [likeliest] = [...tried.values()].sort(
    (one, other) => LIKELIEST.indexOf(one.appetite) - LIKELIEST.indexOf(other.appetite),
  );
  const [{ execution }] = likeliest.seen;
  // Numbers that are left unread make no program fail, unless it tried to read them and has no value for one.
  const hasOwnFault = likeliest.appetite === 'fewer' && !endedWell(execution) && execution.fault !== 'unset';
  return hasOwnFault ? { ...likeliest, appetite: 'exact', failsMidway: true } : likeliest;
}
