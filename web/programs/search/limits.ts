// Homework states no sizes, so a program that runs out of array, integer, stack or time has only met its limit.
import type { Fault } from '../sandbox/protocol.js';
import type { Problem, TestInput } from './problem.js';
import { fails, type Trial, type Trials } from './trials.js';

/** Every homework program must have room for numbers up to this. */
export const ROOM = 20;

const OUT_OF_ROOM: (Fault | undefined)[] = ['index', 'block', 'container', 'overflow', 'stack', 'recursion', 'memory'];
/** What is out of room at one size is so at these multiples of it too. */
const LARGER = [2, 3, 5];
const LARGER_MILLISECONDS = 200;
/** A right output that is this much longer than the answer grows with the input. */
const WORKING_CHARACTERS = 10_000;

const covers = (input: TestInput, other: TestInput) =>
  Object.entries(other.sizes).every(([name, size]) => input.sizes[name] >= size);

export const isOutOfTime = ({ execution }: Trial) => execution.ending === 'timeout' || execution.cause === 'clock';

export class Limits {
  /** The least inputs on which the program could not be judged, or ran out. */
  readonly met: Trial[] = [];

  constructor(
    private readonly problem: Problem,
    private readonly trials: Trials,
    private readonly room: Record<string, number> = {},
  ) {}

  excludes(input: TestInput): boolean {
    return this.met.some((limit) => covers(input, limit.input));
  }

  isPastRoom(input: TestInput): boolean {
    return this.#pastRoom(input).length > 0;
  }

  /** It refuses small inputs of the same kind, such as m > n, so this is no bound on its size. */
  isUsualRefusal({ verdict, input }: Trial): boolean {
    const small = this.trials.all.filter((each) => each.verdict === 'declined' && !this.isPastRoom(each.input));
    const isRefusedAtAnyN = ({ input: other }: Trial) =>
      other.sizes.n > 3 &&
      !this.#isBound(other, 'n') &&
      Object.keys(other.sizes).every((name) => name === 'n' || other.sizes[name] === input.sizes[name]);
    const isForOtherNumbers = this.problem.read.length > 1 && small.some(isRefusedAtAnyN);
    const mayBeBound = this.#isBound(input, 'n') && input.sizes.n > 3 && !isForOtherNumbers;
    return verdict === 'declined' && small.length > 0 && !mayBeBound;
  }

  /** Records a trial that was not right as a limit, if it is one. */
  async accepts(trial: Trial): Promise<boolean> {
    const isLimit = !fails(trial) || this.#printsWorking(trial) || (await this.#hasRunOut(trial));
    if (isLimit) this.met.push(trial);
    return isLimit;
  }

  /** The largest n that is right with other numbers like those of each limit. Null if no limit bounds n. */
  upTo(isCutShort: boolean): number | null {
    const right = this.#right().map(({ input }) => input.sizes);
    const { name = 'n', tested = 0 } = this.problem.size ?? {};
    const steps = this.problem.read.filter((other) => other === 'm' && other !== name);
    const below = (limit: Trial) => {
      // Time grows with every number, so a large ring with a small step says little of it.
      const most = (other: string) => (isOutOfTime(limit) ? Number.POSITIVE_INFINITY : limit.input.sizes[other]);
      const isLike = (each: TestInput['sizes']) =>
        steps.every((other) => 2 * each[other] >= Math.min(each[name], most(other)));
      const mayBeLarger = isOutOfTime(limit) && steps.length > 0;
      return right.filter((each) => (mayBeLarger || each[name] < limit.input.sizes[name]) && isLike(each));
    };
    const isBounding = (limit: Trial) =>
      isOutOfTime(limit) ||
      limit.input.sizes[name] > Math.min(this.room[name] ?? ROOM, ROOM) ||
      this.#isBound(limit.input, name);
    const bounding = this.met.filter(isBounding);
    const reached = [right, ...bounding.map(below)].map((all) => Math.max(0, ...all.map((each) => each[name] ?? 0)));
    const upTo = Math.min(...reached);
    return (isCutShort || this.met.length > 0) && upTo > 0 && upTo < tested ? upTo : null;
  }

  #isBound(input: TestInput, name: string): boolean {
    return this.#right().every((other) => other.input.sizes[name] < input.sizes[name]);
  }

  #right(): Trial[] {
    return this.trials.all.filter(({ verdict }) => verdict === 'right');
  }

  #pastRoom({ sizes }: TestInput): string[] {
    if (!this.problem.description.isOpen) return [];
    return Object.keys(sizes).filter((name) => sizes[name] > (this.room[name] ?? ROOM));
  }

  /** Homework may tell of every step, which is no endless loop. A judge would not take it. */
  #printsWorking({ execution }: Trial): boolean {
    const isLong = (each: Trial) => each.execution.output.length > each.input.expected.length + WORKING_CHARACTERS;
    return execution.ending === 'flood' && this.problem.description.isHomework && this.#right().some(isLong);
  }

  async #hasRunOut({ input, verdict, execution }: Trial): Promise<boolean> {
    const names = this.#pastRoom(input);
    if (names.length === 0) return false;
    if (verdict === 'timeout' || (verdict === 'crash' && OUT_OF_ROOM.includes(execution.fault))) return true;
    // With no sanitizer, or with a mark such as 100 for those who are out, running out shows as any failure.
    const larger = await Promise.all(LARGER.map((multiple) => this.#scaled(input, names, multiple)));
    const outcomes: boolean[] = [];
    for (const each of larger.filter((one) => !!one)) {
      outcomes.push((await this.trials.of(each, LARGER_MILLISECONDS, 'brief')).verdict === 'right');
    }
    return 2 * outcomes.filter((isRight) => isRight).length <= outcomes.length;
  }

  /** With 1 added, so that a fault at the multiples of some number is not met again. */
  #scaled({ cases }: TestInput, names: string[], multiple: number) {
    return this.problem.changed(cases, (value, name) => {
      if (typeof value === 'number') return names.includes(name) ? value * multiple + 1 : value;
      return names.includes('n') ? [...Array(multiple).fill(value).flat(), 1] : value;
    });
  }
}
