// A program that holds its numbers and is wrong says nothing of them. They must be plain to see, or the user's word.
import { integersIn, type Numbers, type Problem } from '../../search/problem.js';
import { endedWell } from '../../search/runs.js';
import type { Execution } from '../../search/types.js';
import { constantsOf } from '../constants.js';
import type { Judging } from '../subject.js';
import type { Plan } from './copy.js';
import { passwordLists, type Telling, type Told } from './telling.js';

/** A faulty order is still taken for a whole one with this many seats too few. */
const SPARE_SEATS = 2;

const isBeside = (value: number, other: number) => Math.abs(value - other) <= 1;

/** The least that has room for the seats that it prints, and else the largest. */
function sizeAmong(values: number[], [list]: number[][]): number {
  const highest = list?.reduce((most, seat) => Math.max(most, seat), 0) ?? Number.POSITIVE_INFINITY;
  const roomy = values.filter((value) => value + 1 >= highest);
  return roomy.length > 0 ? Math.min(...roomy) : Math.max(...values);
}

function planFor({ outline: { literals } }: Judging, numbers: Numbers): Plan {
  const plan: Plan = {};
  for (const [name, value] of Object.entries(numbers)) {
    if (typeof value !== 'number') continue;
    const others = literals.filter((each) => !each.isSetting && value > 3 && isBeside(each.value, value));
    const isSet = literals.some((each) => each.isSetting && each.value === value);
    if (isSet && others.every((each) => each.value === value))
      plan[name] = { value, reach: others.length > 0 ? 'equal' : 'settings' };
  }
  return plan;
}

/** Its case, or else the names that the user must point out. A last number that can only be one thing is not asked. */
export async function plainlyHeld(
  judging: Judging,
  telling: Telling,
  problem: Problem,
  execution: Execution,
): Promise<{ plain?: Told; asks?: string[] }> {
  const { outline, holds } = judging;
  const { read } = problem;
  const lists = passwordLists(outline.lists);
  const hasPasswords = read.includes('passwords');
  if (hasPasswords && lists.length !== 1) return {};
  const known: Numbers = { ...(hasPasswords && { n: lists[0].length, passwords: lists[0] }), ...holds };
  const open = () => read.filter((name) => !(name in known));
  // The step that the task fixes stands in the source too, and is not its n.
  const taken = () => [...Object.values(known), Number(problem.description.task?.settings.m)];
  const unused = (values: number[]) => values.filter((value) => !taken().includes(value));

  if (open().length > 0 && (hasPasswords || lists.length === 0)) {
    const settings = unused(await telling.effectiveSettings());
    const isAllSet = settings.length === open().length;
    const writtenIn = unused(constantsOf(outline)).filter(
      (value) =>
        value > 1 && !outline.literals.some((each) => each.isSetting && isBeside(each.value, value) && each.value > 2),
    );
    const values = isAllSet || !endedWell(execution) ? settings : [...settings, ...writtenIn];
    const size = sizeAmong(values, read.includes('k') ? [] : telling.lists);
    const lastPrinted = Number(integersIn(execution.output).at(-1));
    const isOutgrown = lastPrinted > size + 1 && writtenIn.some((value) => value >= lastPrinted);
    const isSizePlain = values.length === open().length && settings.includes(size) && !isOutgrown;
    if (isSizePlain && open().includes('n')) known.n = size;
    const [names, left] = [open(), unused(values)];
    // A step that is written into the logic may be written as one less, so it takes the user's word.
    const isLastPlain =
      names.length === left.length && !names.includes('n') && (isAllSet || !!holds || names.length > 1);
    if (isLastPlain && names.length > 1) return { asks: names.slice(0, -1) };
    if (isLastPlain && names.length === 1) known[names[0]] = left[0];
  }
  if (open().length > 0) return { asks: open() };
  const numbers = Object.fromEntries(read.map((name) => [name, known[name]]));
  const input = await problem.write(numbers);
  if (!input) return { asks: read.filter((name) => name !== 'passwords') };
  return { plain: { problem, input, numbers, plan: planFor(judging, numbers), isRight: false } };
}

/** The tasks for which a list of this length, from so many settings, would be an answer. */
export async function tasksByLooks({ outline }: Judging, telling: Telling): Promise<string[]> {
  const [list] = telling.lists;
  const constants = constantsOf(outline);
  if (!list || constants.length === 0) return [];
  if (passwordLists(outline.lists).length === 1) return ['ring ask=order read=n,m,passwords'];
  const hasThree = (await telling.effectiveSettings()).length > 2;
  const isWhole = list.length + SPARE_SEATS >= sizeAmong(constants, telling.lists);
  if (isWhole) return [`ring ask=order read=${hasThree ? 'n,start,m' : 'n,m'}`];
  const isAscending = list.every((seat, at) => at === 0 || seat > list[at - 1]);
  return [...(isAscending ? ['ring ask=left read=n,m,k'] : []), 'ring ask=first read=n,m,k', 'ring ask=order read=n,m'];
}
