// The form and sizes of an input, in words.
import { type Phrase, readable, sentences } from '../../i18n/phrase.js';
import type { Form, List, Quantity, Variable } from './description.js';

function bound(number: number): string {
  return number === 2 ** 31 - 1 ? '2^31 − 1' : readable(number).replace('-', '−');
}

const labelIn = ({ variables, lists }: Form, name: string) =>
  [...variables, ...lists].find((each) => each.name === name)?.label ?? name;

/** The least real number that can be written stands for "more than 0". */
const from = ({ min, isReal }: Quantity) => (isReal && min === 0.0001 ? '0 <' : `${bound(min)} ≤`);

function sizeOf(variable: Variable, form: Form): string {
  const { label, max, cap, cappedBy, tested } = variable;
  const isUnstated = max === 2 ** 31 - 1 && tested < 10_000;
  if (cap === 'none') return `${from(variable)} ${label}${isUnstated ? '' : ` ≤ ${bound(max)}`}`;
  const other = form.variables.find(({ name }) => name === cappedBy) as Variable;
  const own = max < other.max - 1 ? `, ${label} ≤ ${bound(max)}` : '';
  return `${from(variable)} ${label} ${cap === 'below' ? '<' : '≤'} ${other.label}${own}`;
}

function itemSizeOf(list: List, form: Form): string {
  const { label, max, cappedBy, rule, layout } = list;
  if (rule === 'sumFits') return `1 ≤ ${label}, Σ < 2^31`;
  if (layout === 'pairEach') return `0 < v ≤ ${bound(max)}, 0 ≤ t ≤ ${bound(max)}`;
  return `${from(list)} ${label} ≤ ${cappedBy ? labelIn(form, cappedBy) : bound(max)}`;
}

export function sizesOf(form: Form): string[] {
  const read = form.variables.filter(({ name }) => form.lines.flat().includes(name));
  return [...read.map((variable) => sizeOf(variable, form)), ...form.lists.map((list) => itemSizeOf(list, form))];
}

const RULES: Partial<Record<List['rule'], Phrase>> = {
  distinct: { en: 'No two are alike.', zh: '它们互不相同。' },
  ascending: { en: 'They ascend.', zh: '它们从小到大排列。' },
  withOne: { en: 'One of them is 1.', zh: '其中一定有 1。' },
  consecutive: { en: 'They are the seats’ numbers, in order.', zh: '它们依次是各人的编号。' },
  nonZero: { en: 'None is 0.', zh: '它们都不是 0。' },
};

function listText({ label: name, length, layout, rule }: List, form: Form, isFirst: boolean): Phrase {
  const isCounted = typeof length === 'number' || form.lines.flat().includes(length);
  const count = typeof length === 'number' ? length : labelIn(form, length);
  const numbers = isCounted ? { en: `${count} numbers`, zh: ` ${count} 个数` } : { en: 'numbers', zh: '若干个数' };
  const line = isFirst ? { en: 'A line', zh: '一行' } : { en: 'The next line', zh: '下一行' };
  const places = {
    nextLine: { en: `${line.en} holds ${numbers.en} (${name}).`, zh: `${line.zh}是${numbers.zh}（${name}）。` },
    pairEach: {
      en: `Then ${count} lines hold a speed v and a reaction t each.`,
      zh: `接下来 ${count} 行，每行速度 v 和反应时间 t。`,
    },
    sameLine: {
      en: `The line goes on with ${count} numbers (${name}).`,
      zh: `同一行接着是 ${count} 个数（${name}）。`,
    },
    lineEach: {
      en: `Then ${count} lines hold a number each (${name}).`,
      zh: `接下来 ${count} 行，每行一个数（${name}）。`,
    },
    namedLineEach: {
      en: `Then ${count} lines hold a name and a number each (${name}).`,
      zh: `接下来 ${count} 行，每行一个名字和一个数（${name}）。`,
    },
  };
  return sentences(places[layout], RULES[rule]);
}

/** What follows the numbers that begin a case. */
function laterText(form: Form, leading: number): Phrase[] {
  return form.lines.flatMap((names, index) => {
    const list = form.lists.find(({ name }) => name === names.at(-1));
    if (list) return listText(list, form, index === 0 && leading === 0);
    const line = names.map((name) => labelIn(form, name)).join(' ');
    return index === 0 ? [] : { en: `The next line is “${line}”.`, zh: `下一行是“${line}”。` };
  });
}

const LIST_FRAMES: Partial<Record<Form['frame'], Phrase>> = {
  counted: { en: 'The number of cases comes first.', zh: '第一行是数据组数。' },
  ended: { en: 'A line “0” ends the cases.', zh: '多组数据，以一行“0”结束。' },
  repeated: { en: 'Cases go on until the input ends.', zh: '多组数据，读到输入结束为止。' },
};

export function formText(form: Form): Phrase {
  if (form.lines.length === 0) return { en: 'Nothing is read.', zh: '没有输入。' };
  const isVariable = (name: string) => form.variables.some((each) => each.name === name);
  const names = form.lines[0].filter(isVariable).map((name) => labelIn(form, name));
  const line = form.scientific ? 'xyez' : names.join(' ');
  const last = form.scientific ? '00e0' : names.map(() => form.sentinel).join(' ');
  const call = names.map((name) => `${name} = …`).join(', ');
  const frames = {
    single: { en: `A line “${line}”.`, zh: `一行“${line}”。` },
    call: { en: `The arguments, as “${call}”.`, zh: `函数的参数，写作“${call}”。` },
    counted: {
      en: `The number of cases, and then a line “${line}” for each.`,
      zh: `第一行是数据组数，此后每组一行“${line}”。`,
    },
    ended: {
      en: `A line “${line}” for each case, and “${last}” at the end.`,
      zh: `每组数据一行“${line}”，以“${last}”结束。`,
    },
    repeated: {
      en: `Cases until the input ends, each beginning “${line}”.`,
      zh: `多组数据，读到输入结束为止，每组以“${line}”开头。`,
    },
  };
  return sentences((names.length > 0 ? frames : LIST_FRAMES)[form.frame], ...laterText(form, names.length));
}

export const authority: Phrase = {
  en: 'The statement and sizes here are a summary. The judge’s own page is the authority.',
  zh: '这里的题意和数据范围只是摘要，一切以评测网站的原题为准。',
};
