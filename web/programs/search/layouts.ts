// A judge fixes how its input is laid out. Homework does not, so a program gets the layout that it reads.
import { integersIn, type Problem, type TestInput } from './problem.js';

export interface Layout {
  /** What stands between two numbers of a line. */
  separator: string;
  write(input: TestInput): string;
}

const AS_GIVEN: Layout = { separator: ' ', write: ({ text }) => text };

/** A line breaks after each place that is a bit of `breaks`. A list is on one line, or has a line for each item. */
function layoutOf(problem: Problem, breaks: number, separator: string, isListApart: boolean): Layout {
  const { lists, frame } = problem.description.form;
  const caseLines = (numbers: TestInput['cases'][number]['numbers']) =>
    problem.description.form.lines.map((names) => {
      const isList = lists.some(({ name }) => names.includes(name));
      const values = names.flatMap((name) => numbers[name]);
      const after = (at: number) => ((isList ? isListApart : breaks & (1 << at)) ? '\n' : separator);
      return values.map((value, at) => (at > 0 ? after(at - 1) : '') + value).join('');
    });
  return {
    separator,
    write({ cases, text }) {
      const zeros = Object.fromEntries(problem.fields.map((name) => [name, 0]));
      const end = frame === 'ended' ? caseLines(zeros).slice(0, 1) : [];
      const count = frame === 'counted' ? integersIn(text).slice(0, 1) : [];
      return `${[...count, ...cases.flatMap(({ numbers }) => caseLines(numbers)), ...end].join('\n')}\n`;
    },
  };
}

/** The likeliest first. */
export function layoutsOf(problem: Problem): Layout[] {
  const { isHomework, form } = problem.description;
  if (!isHomework && form.frame !== 'call') return [AS_GIVEN];
  const widest = Math.max(1, ...form.lines.map(({ length }) => length));
  const allApart = 2 ** (widest - 1) - 1;
  const mixed = Array.from({ length: Math.max(0, allApart - 1) }, (_, at) => at + 1);
  const listWays = form.lists.length > 0 ? [false, true] : [false];
  return [
    AS_GIVEN,
    layoutOf(problem, allApart, ' ', true),
    ...[0, allApart, ...mixed].flatMap((breaks) => listWays.map((apart) => layoutOf(problem, breaks, ' ', apart))),
    ...[',', '，'].flatMap((comma) => listWays.map((apart) => layoutOf(problem, 0, comma, apart))),
  ];
}
