import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { type NaiveFox, naiveTurns } from '../fox-naive.js';
import { lab, seeded } from '../support.js';
import { inputsOf, numbersIn, problems, STAGES } from './support.js';

const ascending = (seats: number[]) => [...seats].sort((a, b) => a - b);

const ASKS: Record<string, (order: number[], k: number) => number[]> = {
  survivor: (order) => order.slice(-1),
  order: (order) => order,
  first: (order, k) => order.slice(0, k),
  last: (order, k) => order.slice(-k),
  left: (order, k) => ascending(order.slice(-k)),
  nth: (order, k) => [order[k - 1]],
  turns: (order) => ascending(order).map((seat) => order.indexOf(seat) + 1),
  safe: (safe) => safe,
};

const anyTask = fc.integer({ min: 1, max: 14 }).chain((n) =>
  fc.record({
    n: fc.constant(n),
    ask: fc.constantFrom(...Object.keys(ASKS)),
    step: fc.integer({ min: 1, max: 30 }),
    seat: fc.integer({ min: 1, max: n }),
    k: fc.integer({ min: 1, max: n }),
    numbering: fc.constantFrom(1, 0),
    skips: fc.constantFrom(0, 1),
    direction: fc.constantFrom<NaiveFox['direction']>('cw', 'cw', 'ccw', 'alternate'),
    growth: fc.constantFrom(0, 0, 1, 3),
    secrets: fc.option(fc.array(fc.integer({ min: 1, max: 20 }), { minLength: n, maxLength: n }), { freq: 2 }),
    read: fc.shuffledSubarray(['n', 'm', 'start', 'k', 'passwords']),
  }),
);

test('every ask, with any numbers read in any order and the rest fixed, agrees with a naive count', () => {
  const property = fc.property(anyTask, ({ n, ask, step, seat, k, numbering, skips, direction, growth, ...rest }) => {
    const secrets = (ask !== 'safe' && growth === 0 && rest.secrets) || undefined;
    const numbers: Record<string, number | number[]> = { n, m: step - skips, start: seat + numbering - 1 };
    if (['first', 'last', 'left', 'nth'].includes(ask)) numbers.k = k;
    if (secrets) numbers.passwords = secrets.map((each) => each - skips);
    const read = rest.read.filter((name) => name in numbers);
    const fixed = Object.entries(numbers).flatMap(([name, value]) => (read.includes(name) ? [] : `${name}=${value}`));
    const settings = `numbering=${numbering} counting=${skips ? 'skip' : 'count'} direction=${direction} growth=${growth}`;
    const problem = `ring ask=${ask} read=${read.join() || 'none'} ${fixed.join(' ')} ${settings}`;
    const word = (name: string) =>
      name === 'passwords' ? `\n${String(numbers[name]).replaceAll(',', ' ')}\n` : numbers[name];
    const input = read.map(word).join(' ');

    const foxes = [{ m: BigInt(step), start: seat, direction, growth: BigInt(growth) }];
    const picked = naiveTurns({ n, foxes, passwords: secrets?.map(BigInt) }, ask === 'safe' ? 8 * n : undefined).flat();
    const never = Array.from({ length: n }, (_, index) => index + 1).filter((each) => !picked.includes(each));
    const seats = (ask === 'safe' ? never : picked).map((each) => each + numbering - 1);
    const right = ASKS[ask](seats, k).map(String);
    assert.equal(problems.solve({ problem, input }), right.join(' '), problem);

    const [solved] = problems.cases({ problem, input });
    assert.deepEqual([solved.items, solved.order && [...solved.order]], [right, ask === 'safe' ? undefined : seats]);
    for (const [name, value] of Object.entries(numbers)) assert.deepEqual(solved.numbers[name], value);
    const written = problems.write({ problem, cases: [solved.numbers] }).input as string;
    assert.deepEqual(numbersIn(written), numbersIn(input));
    const spelt = problems.describe({ problem }).problem;
    assert.equal(problems.describe({ problem: spelt }).problem, spelt);
    assert.equal(problems.solve({ problem: spelt, input: written }), right.join(' '));
  });
  fc.assert(property, { ...seeded, numRuns: 600 });
});

const SOLVED: [problem: string, input: string, output: string][] = [
  ['ring ask=order read=n,start,m', '7 2 3', '4 7 3 1 6 2 5'],
  ['ring ask=survivor read=n m=3', '10', '4'],
  ['ring ask=safe read=none n=10 m=1 growth=1', '', '2 4 7 9'],
  ['ring ask=order read=n,passwords m=20', '7\n3 1 7 2 4 8 4', '6 1 4 7 2 3 5'],
  ['ring ask=order read=passwords m=20', '3 1 7 2 4 8 4\n', '6 1 4 7 2 3 5'],
  ['ring ask=order read=start,m,n,seats', '2 3 7\n1 2 3 4 5 6 7', '4 7 3 1 6 2 5'],
  ['ring read=n,seats,m numbering=0', '5\n0 1 2 3 4\n2', '2'],
  ['ring ask=order read=n,m firstHole=1', '5 2', '1 3 5 4 2'],
  ['ring ask=order read=n steps=1,2', '5', '1 3 4 2 5'],
  ['ring ask=queue', '7 3 2', '7 1 2 4 5'],
  ['ring ask=pointers', '7 3 2', '5 7'],
  ['ring ask=safeCount', '12 8', '9'],
  ['ring ask=anySafe cases=count', '2\n12 8\n12 5', 'yes\nno'],
  ['ring cases=zeros', '41 3\n7 3\n0 0', '31\n4'],
  ['ring cases=eof', '41 3\n7 3', '31\n4'],
  ['RING  Ask = order　read＝n， m max=1e2', '3 2', '2 1 3'],
];

test('tasks are answered as their keys say', async () => {
  for (const [problem, input, output] of SOLVED)
    assert.equal(await lab.problems.solve({ problem, input }), output, problem);
});

test('small inputs go by n and then m, whatever the order of reading', () => {
  const square = (side: number) =>
    Array.from({ length: side * side }, (_, at) => [Math.floor(at / side) + 1, (at % side) + 1]);
  assert.deepEqual(
    inputsOf('ring read=m,n', 'small').map((input) => numbersIn(input).reverse()),
    square(12),
  );
  const cases = inputsOf('ring ask=nth read=k,start,m,n', 'small').map(numbersIn);
  assert.deepEqual([...new Set(cases.map(([, , m, n]) => `${n},${m}`))], square(8).map(String));
  assert.ok(cases.length < 260);
  for (const place of [0, 1]) assert.equal(new Set(cases.map((numbers) => numbers[place])).size, 8);
});

test('an open task is tried up to 10,000, and one with max up to that', () => {
  const largest = (problem: string) =>
    Math.max(...inputsOf(problem, ...STAGES).map((input) => Math.max(...numbersIn(input))));
  for (const problem of ['survivor', 'order', 'ring read=n,m,start,passwords']) assert.equal(largest(problem), 10_000);
  assert.equal(largest('passwords'), 100);
  for (const max of [1, 3, 30, 300])
    assert.equal(largest(`ring ask=left read=n,m,k,passwords cases=count max=${max}`), max);
  assert.equal(largest('ring max=2147483647'), 2 ** 31 - 1);
  const isOpen = (problem: string) => problems.describe({ problem }).isOpen;
  assert.deepEqual(['survivor', 'passwords', 'ring', 'ring max=9', 'luogu-p1996'].map(isOpen), [
    true,
    true,
    true,
    false,
    false,
  ]);
  assert.equal(problems.solve({ problem: 'survivor', input: '1000000 2147483647' }).length, 6);
});
