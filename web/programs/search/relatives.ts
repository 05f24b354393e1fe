// The tasks that a program may have been written for, when it does not solve the one that was chosen.
import { type Task, taskText } from '../../engine/tasks/task-text.js';

type Settings = Task['settings'];

/** Tasks that read alike, and so can be told apart by the same runs. The plainest come first. */
export type Kin = string[];

const USUAL_STEPS = [3, 2];
const USUAL_FIRST_STEPS = [20, 6];
const LISTS = ['passwords', 'seats'];
const MOST_CONSTANTS = 8;
const CONVENTIONS: Settings[] = [
  {},
  { numbering: '0' },
  { counting: 'skip' },
  { direction: 'ccw' },
  { start: '2' },
  { firstHole: '1' },
];
const SCALARS = ['n m', 'n', 'n m start', 'n m k', 'm', 'n start', 'n k', 'k', 'm start', 'n m start k'];
/** The ring is as long as its line. */
const UNCOUNTED = ['seats m', 'seats', 'seats m start'];

export function orders<Item>(items: Item[]): Item[][] {
  if (items.length < 2) return [items];
  return items.flatMap((first, at) => orders(items.filter((_, other) => other !== at)).map((rest) => [first, ...rest]));
}

/** Every way of taking one of each list. */
export const combined = (...lists: Settings[][]): Settings[] =>
  lists.reduce((made, list) => made.flatMap((one) => list.map((other) => ({ ...one, ...other }))), [{}]);

const valued = (key: string, values: (string | number)[]): Settings[] =>
  [...new Set(values)].map((value) => ({ [key]: String(value) }));

export function ringReads(): string[][] {
  const afterN = LISTS.flatMap((list) =>
    ['n m', 'n', 'n m start']
      .flatMap((names) => orders([...names.split(' '), list]))
      .filter((read) => read.indexOf(list) > read.indexOf('n')),
  );
  return [...[...SCALARS, ...UNCOUNTED].flatMap((names) => orders(names.split(' '))), ...afterN];
}

/** What a ring that reads these may ask, with each number that it does not read taken from `constants`. */
export function ringSettings(read: string[], constants: number[]): Settings[] {
  const unless = (name: string, settings: Settings[]) => (read.includes(name) ? [{}] : settings);
  const usual = read.includes('passwords') ? USUAL_FIRST_STEPS : USUAL_STEPS;
  const steps = unless('m', valued('m', [...usual, ...constants]));
  const sizes = constants.filter((value) => value > 4);
  const rings = read.includes('seats') ? [{}] : unless('n', valued('n', sizes));
  const asks = valued('ask', read.includes('k') ? ['first', 'left', 'nth'] : ['order', 'survivor', 'turns']);
  // Skipping a fixed m is counting to another.
  const conventions = CONVENTIONS.filter(
    ({ numbering, counting, start, firstHole }) =>
      !(counting && !read.includes('m')) &&
      !((start || firstHole) && read.includes('start')) &&
      !(numbering && read.includes('seats')),
  );
  const isPlain = !read.some((name) => name === 'k' || LISTS.includes(name));
  const others = [
    ...combined([{ ask: 'left' }], valued('k', [2, ...constants]), steps),
    ...combined([{ ask: 'safe' }], steps, [{}, { numbering: '0' }]),
    ...combined(
      [
        { ask: 'safe', growth: '1' },
        { ask: 'order', growth: '1' },
      ],
      unless('m', valued('m', [1, 2])),
    ),
  ];
  const all = combined(rings, [...combined(conventions, asks, steps), ...(isPlain ? others : [])]);
  return all.filter(({ k, n }) => !(Number(k) >= Number(n)));
}

function ringKins({ max }: Settings, constants: number[]): Kin[] {
  const kins = new Map<string, Kin>();
  for (const read of ringReads()) {
    const pattern = read.map((name) => (name === 'n' || LISTS.includes(name) ? name : '_')).join();
    const mayRepeat = read.includes('n') && read.length <= 2 && read.every((name) => name === 'n' || name === 'm');
    for (const cases of mayRepeat ? ['one', 'count', 'zeros'] : ['one']) {
      const tasks = ringSettings(read, constants).map((settings) =>
        taskText({ family: 'ring', settings: { ...settings, read: read.join(), cases, max } }),
      );
      kins.set(pattern + cases, [...(kins.get(pattern + cases) ?? []), ...tasks]);
    }
  }
  return [...kins.values()].filter(({ length }) => length > 0);
}

export function ballsKins(...own: Settings[]): Kin[] {
  const reads: Settings[] = [
    ...own,
    { read: 'moves,piles', k: '3', games: '5' },
    ...combined(
      [{ read: 'n,m' }, { read: 'n', moves: '1,2,3' }, { read: 'n', moves: '1,2' }, { read: 'n', moves: '1,3,7,8' }],
      valued('cases', ['one', 'count']),
    ),
  ];
  const scorings = valued('scoring', ['odd', 'last', 'misere', 'even']);
  return reads.map((read) => combined([read], scorings).map((settings) => taskText({ family: 'balls', settings })));
}

export function kinsOf({ family, settings }: Task, constants: number[]): Kin[] {
  if (family === 'ring') return ringKins(settings, constants.filter((value) => value > 1).slice(0, MOST_CONSTANTS));
  if (family === 'balls') return ballsKins(settings);
  const read = settings.read?.split(',') ?? [];
  const swapped = read.length <= 4 ? orders(read) : [read];
  return swapped.map((names) => [taskText({ family, settings: { ...settings, read: names.join() } })]);
}
