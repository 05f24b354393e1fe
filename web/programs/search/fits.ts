// Which other tasks a program solves. They are only ever offered: the user chooses.
import { LabError } from '../../engine/lab-error.js';
import { titleOf } from '../../engine/problems/titles.js';
import { type Task, taskText } from '../../engine/tasks/task-text.js';
import { knownProblem } from './known.js';
import { integersIn, mapInTurn, Problem } from './problem.js';
import { ballsKins, type Kin, kinsOf } from './relatives.js';
import { endedWell, type Runs } from './runs.js';
import { samplesOf } from './samples.js';
import { Sieve } from './shape/sieve.js';
import { fails, Trials } from './trials.js';
import type { StressOptions, StressReport } from './types.js';
import { type Appetite, type Habits, habitsOf, smallMilliseconds } from './watching.js';

/** `near` are those guesses for which there is evidence in what it prints. A known one is a judge's problem. */
export type Offers = Pick<StressReport, 'fits' | 'guesses'> & { near?: string[]; isKnown?: boolean };

const MOST_OFFERED = 3;
/** A task is offered as solved if the least of its small inputs are right too, and a spread of the others. */
const CORNERS = { least: 14, spread: 12 };

/** A plain task that reads other numbers is still offered if it misses this many samples. */
const SPARE_SAMPLES = 2;

const NO_TASK: Task = { family: 'ring', settings: {} };

/** Undefined where the settings do not go together. */
export const problemOrNone = ({ lab, signal }: Pick<StressOptions, 'lab' | 'signal'>, task: string) =>
  Problem.of(lab, task, signal).catch((error) => {
    if (!(error instanceof LabError) || error.code === 'internal') throw error;
  });

/** In how many settings two tasks differ. */
export function distance(one: Problem, other: Problem): number {
  const [own, others] = [one, other].map(({ description }) => description.task?.settings ?? {});
  return Object.keys({ ...own, ...others }).filter((key) => own[key] !== others[key]).length;
}

/** Two conventions can give the same answers, and then the plainer is enough. */
const isSameQuestion = (one: Problem, other: Problem) =>
  String(one.read) === String(other.read) &&
  one.description.task?.settings.ask === other.description.task?.settings.ask;

const readsSeats = ({ fields }: Problem) => fields.includes('seats');

async function holdsAtCorners(problem: Problem, runs: Runs, habits: Habits): Promise<boolean> {
  const small = await problem.generate('small');
  const stride = Math.floor(small.length / CORNERS.spread) | 1;
  const trials = new Trials(problem, runs, habits);
  for (const text of small.filter((_, at) => at < CORNERS.least || at % stride === 0)) {
    if (fails(await trials.of(await problem.input(text), smallMilliseconds(problem), 'hasty'))) return false;
  }
  return true;
}

class Fitting {
  readonly solved: Problem[] = [];
  readonly almost: Problem[] = [];
  readonly near: Problem[] = [];
  readonly alike: Problem[] = [];

  constructor(
    private readonly chosen: Problem,
    private readonly runs: Runs,
    private readonly options: StressOptions,
  ) {}

  /** How many tasks it is right on, at least on their samples. */
  get matches(): number {
    return this.solved.length + this.almost.length;
  }

  async try(kin: Kin, first: Problem, mayGuess: boolean): Promise<void> {
    const { runs, options, chosen } = this;
    const habits = await habitsOf({ problem: first, runs });
    if (habits.appetite !== 'exact') return;
    const sieve = new Sieve(first, habits.seen);
    const isKept = await mapInTurn(kin, (task) => sieve.keeps(task));
    const kept = await mapInTurn(
      kin.filter((_, at) => isKept[at]),
      (task) => problemOrNone(options, task),
    );
    const others = kept.filter((each) => !!each).filter(({ id }) => id !== chosen.id);
    for (const problem of others.sort((one, other) => distance(chosen, one) - distance(chosen, other))) {
      if (this.matches >= MOST_OFFERED) break;
      const isAmong = (found: Problem[]) => found.some((other) => isSameQuestion(problem, other));
      if (isAmong(this.solved)) continue;
      const own = await habitsOf({ problem, runs });
      const saysSomething = own.seen.some(({ input }) => input.expected.trim());
      if (
        !own.marker.isAlwaysRight ||
        !saysSomething ||
        (chosen.description.isHomework && distance(chosen, problem) === 0)
      )
        continue;
      // Two conventions can agree on every sample, and part only at the corners.
      if (await holdsAtCorners(problem, runs, own)) this.solved.push(problem);
      else if (!isAmong(this.almost)) this.almost.push(problem);
    }
    if (this.matches === 0 && first.read.includes('n')) await this.#findNear(kin, sieve);
    const readsOnlyStep = String(first.read) === 'm';
    // A faulty program's list may be its passwords or its seats.
    const isGuessed = this.alike.some((other) => readsSeats(other) === readsSeats(first));
    if ((isGuessed && !readsOnlyStep) || !first.hasOneCase || !mayGuess) return;
    // One that is left waiting for a closing number reads its list in a way that no task has.
    if (readsSeats(first) && habits.seen.some(({ execution }) => execution.ranOutAt !== undefined)) return;
    const { isAnswering } = habits.marker;
    const printsList = isAnswering && sieve.printsList;
    // With fewer numbers read there are few tasks to choose from, and a fault can make either look like the other.
    const readsFewer = first.read.length < chosen.read.length;
    if (isAnswering || readsFewer) await this.#guess(kin, printsList);
    if (readsFewer) await this.#guess(kin, !printsList);
  }

  /** A program with a slip of its own, written for other numbers than the chosen task's. */
  async #findNear(kin: Kin, sieve: Sieve): Promise<void> {
    const isPlain = (task: string) =>
      /ask=(order|survivor)/.test(task) && !/numbering|counting|direction|start=|firstHole|growth/.test(task);
    const readsOther = (task: string) => !task.split(' ').includes(`read=${this.chosen.read}`);
    for (const task of kin.filter((each) => isPlain(each) && readsOther(each))) {
      const problem =
        this.near.length === 0 && (await sieve.keeps(task, SPARE_SAMPLES)) && (await problemOrNone(this.options, task));
      if (problem) this.near.push(problem);
    }
  }

  /** It solves none of them, so only what it reads and how much it prints are known. */
  async #guess(kin: Kin, printsList: boolean): Promise<void> {
    const byRead = new Map<string, Problem>();
    for (const task of kin.filter((text) => text.includes(printsList ? 'ask=order' : 'ask=survivor'))) {
      const problem = await problemOrNone(this.options, task);
      if (problem && !byRead.has(String(problem.read))) byRead.set(String(problem.read), problem);
    }
    const all = [...byRead.values()];
    const own = byRead.get(String(this.chosen.read));
    const readingStep = all.filter(({ read }) => read.includes('m'));
    const likely = own ? [own] : readingStep.length > 0 ? readingStep : all;
    this.alike.push(...likely.filter((each) => distance(this.chosen, each) > 0));
  }
}

/** An unusual convention is as likely to be a slip, so the usual one is offered beside it. */
async function usualKin(chosen: Problem, [solved]: Problem[], options: StressOptions): Promise<Problem[]> {
  const task = solved?.description.task;
  if (task?.family !== 'ring') return [];
  const settings = {
    ...task.settings,
    numbering: undefined,
    counting: undefined,
    direction: undefined,
    start: undefined,
    firstHole: undefined,
  };
  // A program that forgets its passwords solves the task that reads the seats.
  for (const read of [task.settings.read, task.settings.read?.replace('seats', 'passwords')]) {
    const usual = await problemOrNone(options, taskText({ ...task, settings: { ...settings, read } }));
    if (usual && distance(usual, solved) > 0) return distance(usual, chosen) > 0 ? [usual] : [];
  }
  return [];
}

async function gameSolved(chosen: Problem, runs: Runs, options: StressOptions, isLate: () => boolean) {
  const fitting = new Fitting(chosen, runs, options);
  for (const kin of ballsKins()) {
    const first = !isLate() && fitting.solved.length === 0 && (await problemOrNone(options, kin[0]));
    if (first) await fitting.try(kin, first, false);
  }
  return fitting.solved.at(0);
}

const IS_WORTH_TRYING: Record<Appetite, (more: number) => boolean> = {
  exact: (more) => more === 0,
  more: (more) => more > 0,
  fewer: (more) => more < 0,
  each: () => true,
  garbled: () => true,
  none: () => false,
};

export async function offersFor(
  chosen: Problem,
  runs: Runs,
  habits: Habits,
  options: StressOptions,
  isLate: () => boolean,
): Promise<Offers> {
  const { appetite, awaitsEnd, seen } = habits;
  const task = chosen.description.task ?? (titleOf(chosen.id)?.puzzle === 'fox' ? NO_TASK : undefined);
  const isHopeless = appetite === 'exact' && !runs.isWatched && seen[0].execution.ending === 'timeout';
  const fitting = new Fitting(chosen, runs, options);
  const own = chosen.description.isHomework
    ? task
    : task && { ...task, settings: { ...task.settings, max: undefined } };
  const countIn = async (problem: Problem) => integersIn((await samplesOf(problem))[0].text).length;
  const count = await countIn(chosen);
  const kins: { kin: Kin; first: Problem; more: number }[] = [];
  for (const kin of own && !isHopeless && !options.feed ? kinsOf(own, options.constants ?? []) : []) {
    const first = await problemOrNone(options, kin[0]);
    if (first) kins.push({ kin, first, more: (await countIn(first)) - count });
  }
  let foundAt: number | undefined;
  const remoteness = ({ first, more }: (typeof kins)[number]) =>
    awaitsEnd && first.description.form.frame === 'ended' ? 0 : Math.abs(more);
  // A program that stops short of the seats has the same answers, so tasks with none come first.
  kins.sort(
    (one, other) =>
      Number(readsSeats(one.first)) - Number(readsSeats(other.first)) || remoteness(one) - remoteness(other),
  );
  for (const { kin, first, more } of kins) {
    // A judge's samples may have any number of cases, so their length says little.
    const isWorthTrying = IS_WORTH_TRYING[appetite](more) || (!chosen.hasOneCase && appetite !== 'exact');
    if (!isWorthTrying || isLate() || (foundAt ?? more) !== more) continue;
    await fitting.try(kin, first, appetite !== 'exact' || kin === kins[0].kin);
    if (fitting.matches > 0) foundAt = more;
  }
  // The front page leads every program to the fox.
  const isUnplaced = chosen.isRingHomework && !options.feed && foundAt === undefined;
  const game =
    isUnplaced && appetite !== 'exact' && appetite !== 'none' && (await gameSolved(chosen, runs, options, isLate));
  if (game) return { fits: [game.id], guesses: [] };
  const known = isUnplaced && (await knownProblem(options, runs, habits, isLate));
  if (known) {
    const isSolved = await holdsAtCorners(known.problem, runs, known.habits);
    const ids = [known.problem.id];
    return { fits: isSolved ? ids : [], guesses: isSolved ? [] : ids, isKnown: true };
  }
  const { solved, almost, near, alike } = fitting;
  const isUnanswered = appetite !== 'exact' || seen.some(({ execution }) => endedWell(execution));
  const guesses =
    foundAt === undefined && isUnanswered
      ? [...near, ...alike]
      : [...(await usualKin(chosen, solved, options)), ...almost];
  return {
    fits: solved.map(({ id }) => id),
    near: solved.length > 0 ? [] : [...almost, ...near].slice(0, 1).map(({ id }) => id),
    guesses: [...new Set(guesses.map(({ id }) => id))].slice(0, MOST_OFFERED),
  };
}
