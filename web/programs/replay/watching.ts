// Runs a program again on an input that it has had, this time to be watched.
import type { Phrase } from '../../i18n/phrase.js';
import type { Judgement } from '../judging/subject.js';
import type { Unit } from '../languages/language.js';
import { plainSource } from '../languages/pasted.js';
import type { RunRequest } from '../sandbox/protocol.js';
import { fails, type Trial } from '../search/trials.js';
import type { Execution } from '../search/types.js';
import type { Job } from '../submission.js';
import { EXAMINED_STEPS, isTooDeep } from './departure/repeats.js';
import type { Answer, Rule } from './departure/rule.js';
import { Replay } from './replay.js';
import { MOST_SEATS, ruleOf } from './solving.js';
import { sourceOf } from './source.js';
import { watchingText as text } from './text.js';
import { MOST_STEPS, type Trace } from './trace/format.js';

const LIMITS = {
  small: { keptSteps: MOST_STEPS, mostSteps: 2_000_000 },
  /** Each step of a large case costs more, and little of it can be drawn. */
  large: { keptSteps: EXAMINED_STEPS, mostSteps: 200_000 },
  /** One call of a runaway recursion is like the next, and C's half a million are not worth the wait. */
  deep: { keptSteps: 500, mostSteps: 200_000 },
  endless: { keptSteps: EXAMINED_STEPS, mostSteps: EXAMINED_STEPS },
};
const RUN = { milliseconds: 3000, outputBytes: 2 ** 23 };
/** For a case that has no ring. */
const LARGEST_SMALL_NUMBER = 1000;

export interface Watched {
  replay: Replay;
  /** What it was run on. */
  note: Phrase;
}

interface Subject extends Pick<RunRequest, 'input' | 'atEnd'> {
  unit: Unit;
  /** How it went when it was not watched. */
  execution: Pick<Execution, 'ending' | 'output' | 'fault'>;
  rule: Rule;
  answer: Answer;
  isSmall: boolean;
}

const isEndless = ({ ending }: Subject['execution']) => ending === 'timeout' || ending === 'flood';

async function replayOf({ runner, submission, signal }: Job, subject: Subject): Promise<Replay | undefined> {
  const { unit, input, atEnd, execution, rule, answer, isSmall } = subject;
  const size = isTooDeep(execution) ? 'deep' : isSmall ? 'small' : 'large';
  const limits = LIMITS[isEndless(execution) ? 'endless' : size];
  const trace = await runner.trace(unit, { ...RUN, ...limits, input, atEnd }, signal);
  if (!('steps' in trace) || trace.steps.length < 2) return undefined;
  // A run that we stopped was no timeout of its own. One that goes differently, as by chance, says nothing of the first.
  const isSameRun = isEndless(trace)
    ? execution.output.startsWith(trace.output.slice(0, execution.output.length))
    : trace.output === execution.output;
  const isSameEnd = isEndless(execution) ? isEndless(trace) : trace.ending === execution.ending;
  const source = sourceOf(plainSource(submission.source), runner.language);
  // A copy that is fed its numbers has code of ours after the last line.
  const steps = trace.steps.map((step) => (step.line > source.lines.length ? { ...step, line: 0 } : step));
  const told: Trace = { ...trace, steps, ending: isSameEnd ? trace.ending : 'untested' };
  return new Replay(told, source, rule, isSameRun ? answer : { spans: [], isWrong: false });
}

/** An answer in words is marked with no note of its place. That is plain where nothing else is printed. */
function spansOf({ spans, given, execution }: Trial): Answer['spans'] {
  if (spans.length > 0 || given.length === 0) return spans;
  const words = [...execution.output.matchAll(/\S+/g)];
  return words.length === given.length
    ? words.map(({ index, 0: word }) => ({ from: index, to: index + word.length }))
    : [];
}

/** Nothing, where the program cannot be traced, or is only too slow for a case that is too large to draw. */
export async function watchTrial(
  job: Job,
  { adapter, examination }: Judgement,
  trial: Trial,
): Promise<Watched | undefined> {
  if (!adapter || !examination) return undefined;
  const { input, sent, execution, given } = trial;
  const { problem, habits, isCopy } = examination;
  // It failed before it read, so the input's ring is not the one that it was working on.
  if (habits.appetite === 'none' && !isCopy && problem.read.length > 0) return watchRun(job, { input: '', execution });
  const rule = await ruleOf(job.lab, problem.description, input.text);
  const { n = 0, ...others } = input.sizes;
  const isRing = problem.description.task?.family === 'ring';
  const isSmall = isRing
    ? !!rule.ring || (n > 0 && n <= MOST_SEATS)
    : Math.max(n, ...Object.values(others)) <= LARGEST_SMALL_NUMBER;
  if (!isSmall && isEndless(execution)) return undefined;
  // Digits that run together are right, however they are cut.
  const isWrong =
    fails(trial) &&
    !trial.isRunTogether &&
    (trial.verdict === 'wrong' || (given.length > 0 && (habits.marker.isAnswering || rule.expected.length > 1))) &&
    String(given) !== String(rule.expected);
  const { unit } = adapter(plainSource(job.submission.source));
  const answer = { spans: spansOf(trial), isWrong };
  const replay = await replayOf(job, { unit, input: sent, atEnd: habits.atEnd, execution, rule, answer, isSmall });
  const read = problem.read.map((name) => [name, input.cases[0]?.numbers[name]]);
  const isInPlace = isCopy && unit.source !== plainSource(job.submission.source);
  const isTold = input.cases.length === 1 && read.length > 0 && read.every(([, value]) => value !== undefined);
  const family = problem.description.task?.family ?? 'ring';
  return (
    replay && { replay, note: isTold ? text.numbers(family, Object.fromEntries(read), isInPlace) : text.input(sent) }
  );
}

/** For a run that was not judged. */
export async function watchRun(
  job: Job,
  { input, execution }: Pick<Subject, 'input' | 'execution'>,
): Promise<Watched | undefined> {
  const replay = await replayOf(job, {
    ...{ unit: { source: job.submission.source }, input, atEnd: 'eof', execution, isSmall: true },
    ...{ rule: { expected: [], compares: 'whole' }, answer: { spans: [], isWrong: false } },
  });
  return replay && { replay, note: text.input(input) };
}
