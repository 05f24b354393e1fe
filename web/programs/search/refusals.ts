// Whether an input that got no answer was refused, which homework may do, and not failed.
import type { Mark, Seen } from './marker.js';
import type { Problem, TestInput } from './problem.js';
import { endedWell, type Runs, type Sending } from './runs.js';
import type { Habits } from './watching.js';

/** A run that failed, with the time that it was allowed. */
type Failure = Seen & Pick<Mark, 'given'> & { milliseconds: number };

const LARGE_RING = 9000;
/** Two of Python's counts of work, and far less than any loop round a large ring. */
const SAME_MILLISECONDS = 0.003;

export class Refusals {
  constructor(
    private readonly problem: Problem,
    private readonly runs: Runs,
    private readonly habits: Habits,
    private readonly sendingOf: (input: TestInput) => Sending,
  ) {}

  async explain(failed: Failure): Promise<boolean> {
    if (!this.problem.description.isHomework || !this.habits.marker.isAlwaysRight) return false;
    return (await this.#asksAgain(failed)) || this.#skipsItsWork(failed);
  }

  /** It could not finish because it wanted another input in place of this one, and finishes when it gets a sample. */
  async #asksAgain({ sent, execution, milliseconds }: Failure): Promise<boolean> {
    const { seen, atEnd } = this.habits;
    const mayHaveAsked = this.runs.isWatched ? execution.ranOutAt !== undefined : execution.ending !== 'exit';
    if (atEnd === 'stop' || !mayHaveAsked) return false;
    const text = sent + seen[0].sent.repeat(3);
    return endedWell(await this.runs.hasty({ text, atEnd, answerLength: text.length }, milliseconds));
  }

  /** A guard with no message. It says as little of a large ring like this one, and does no more work for it. */
  async #skipsItsWork({ input, execution, given, milliseconds }: Failure): Promise<boolean> {
    const { problem, runs } = this;
    const [{ numbers }] = input.cases;
    if (!runs.isWatched || !problem.isRingHomework || !endedWell(execution) || given.length > 0) return false;
    const hasLongStep = Number(numbers.m) > Number(numbers.n);
    const grown = (name: string) => (name === 'n' || (name === 'm' && hasLongStep) ? LARGE_RING : 0);
    const isPlain = problem.read.includes('n') && problem.read.every((name) => typeof numbers[name] === 'number');
    const large =
      isPlain && (await problem.changed(input.cases.slice(0, 1), (value, name) => Number(value) + grown(name)));
    if (!large) return false;
    const other = await runs.hasty(this.sendingOf(large), milliseconds);
    const moreWork = (other.milliseconds ?? 0) - (execution.milliseconds ?? 0);
    return endedWell(other) && other.output === execution.output && Math.abs(moreWork) < SAME_MILLISECONDS;
  }
}
