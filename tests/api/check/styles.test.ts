import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Marking } from 'ring-lab';
import { usedConsole } from '../../../web/reading/console/console.js';
import { lab } from '../support.js';
import { BALLS_STYLES, CHANCE_STYLES, ESCAPE_STYLES, FOX_STYLES } from './styles.js';

/** A right console, a wrong one in the same style, and the call that marks them. */
type Pair = [right: string, wrong: string, check: (output: string) => Promise<Marking>];

async function assertMarked(pairs: Pair[], note: (words: string) => void) {
  const [untrue, unclear]: string[][] = [[], []];
  for (const [right, wrong, check] of pairs) {
    const [ofRight, ofWrong] = [await check(right), await check(wrong)];
    const linked = usedConsole(wrong);
    if (linked !== wrong) assert.deepEqual(await check(linked), ofWrong, 'a link gives the same marking');
    const told = (output: string, { verdict, given }: Marking) => `${verdict} (${given}): ${JSON.stringify(output)}`;
    if (ofRight.verdict === 'unclear') unclear.push(told(right, ofRight));
    else if (!ofRight.correct) untrue.push(told(right, ofRight));
    if (ofWrong.correct || ofWrong.crash) untrue.push(told(wrong, ofWrong));
  }
  note(`${unclear.length} of ${pairs.length} right consoles are unclear`);
  assert.equal(untrue.join('\n'), '');
  assert.ok(unclear.length <= 0.1 * pairs.length, unclear.join('\n'));
}

test('no style of printing a hunt gets a false verdict', async (context) => {
  const pairs: Pair[] = [];
  // Among these the survivor is n, m and 1, and so equals a number of the input or of a prompt.
  for (const [n, m] of [
    [10, 3],
    [7, 2],
    [5, 4],
    [8, 8],
    [4, 1],
    [9, 2],
  ]) {
    const order = [...(await lab.fox.order({ n, m }))];
    const told = (order: number[]) => ({ n, m, order, out: order.slice(0, -1), last: order[n - 1] });
    const swapped = [...order.slice(0, -2), order[n - 1], order[n - 2]];
    const check = (output: string) => lab.fox.check({ input: `${n} ${m}`, output });
    for (const style of FOX_STYLES) pairs.push([style(told(order)), style(told(swapped)), check]);
  }
  await assertMarked(pairs, (words) => context.diagnostic(words));
});

test('no style of printing a game’s verdicts gets a false one', async (context) => {
  const pairs: Pair[] = [];
  for (const piles of [[1, 2, 3, 4, 5], [2], [5], [7], [12, 13, 10]]) {
    const input = `1 2 3\n${piles.join(' ')}`;
    const outcomes = (await lab.balls.judge({ input })).split(' ') as ('+' | '0' | '-')[];
    for (const other of (['+', '0', '-'] as const).filter((each) => each !== outcomes[0])) {
      const check = (output: string) => lab.balls.check({ input, output });
      for (const style of BALLS_STYLES)
        pairs.push([style(piles, outcomes), style(piles, [other, ...outcomes.slice(1)]), check]);
    }
  }
  await assertMarked(pairs, (words) => context.diagnostic(words));
});

test('no style of printing a chance or an escape gets a false verdict', async (context) => {
  const asking = (question: 'chance' | 'escape', input: string) => (output: string) =>
    lab.handkerchief.check({ input, output, question });
  const pairs = [
    ...CHANCE_STYLES.map((style): Pair => [style(0.8), style(0.2), asking('chance', '0.8 0.5 2')]),
    ...ESCAPE_STYLES.map(([escapes, caught]): Pair => [escapes, caught, asking('escape', '12 2 2 3')]),
    ...ESCAPE_STYLES.map(([escapes, caught]): Pair => [caught, escapes, asking('escape', '12 1 1 3')]),
  ];
  await assertMarked(pairs, (words) => context.diagnostic(words));
});
