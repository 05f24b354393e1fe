import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { test } from 'node:test';
import { promisify } from 'node:util';
import { load } from 'ring-lab';
import { assertRefused, lab } from './support.js';

const short = { n: 41, m: 3 };
/** Seconds of work, which no test waits for. */
const long = { n: 2e9, m: 10n ** 18n };

/** Starts the long call, and resolves once it is running. */
async function startLong(on = lab) {
  const controller = new AbortController();
  let outcome: Promise<unknown> = Promise.resolve();
  await new Promise((onProgress) => {
    outcome = on.fox.survivor(long, { signal: controller.signal, onProgress });
  });
  return { controller, outcome };
}

test('an aborted call rejects with the signal’s reason, and the next call works', async () => {
  const { controller, outcome } = await startLong();
  const reason = new Error('enough');
  controller.abort(reason);
  await assert.rejects(outcome, (thrown) => thrown === reason);
  assert.equal(await lab.fox.survivor(short), 31n);
});

test('a signal that is already aborted rejects with its reason', async () => {
  await assert.rejects(lab.fox.survivor(short, { signal: AbortSignal.abort('early') }), (thrown) => thrown === 'early');
});

test('progress rises from 0 to 1', async () => {
  const fractions: number[] = [];
  await lab.fox.order({ n: 1e6, m: 12_345 }, { onProgress: (fraction) => fractions.push(fraction) });
  assert.ok(fractions[0] >= 0 && fractions[0] < 1);
  assert.equal(fractions.at(-1), 1);
  assert.deepEqual(
    fractions,
    fractions.toSorted((a, b) => a - b),
  );
});

test('a long call does not block a short one, and aborting one spares another', async () => {
  const [first, second] = [await startLong(), await startLong()];
  assert.equal(await Promise.race([first.outcome, second.outcome, lab.fox.survivor(short)]), 31n);
  first.controller.abort('first');
  await assert.rejects(first.outcome, (thrown) => thrown === 'first');
  assert.equal(await Promise.race([second.outcome, lab.fox.survivor(short)]), 31n);
  second.controller.abort('second');
  await assert.rejects(second.outcome, (thrown) => thrown === 'second');
});

test('calls made at once each get their own answer', async () => {
  const sizes = Array.from({ length: 50 }, (_, index) => BigInt(index + 1));
  assert.deepEqual(await Promise.all(sizes.map((n) => lab.fox.survivor({ n, m: 1 }))), sizes);
});

test('dispose rejects running and later calls, and leaves other labs working', async () => {
  const other = await load();
  const { outcome } = await startLong(other);
  other.dispose();
  await assertRefused(outcome, 'internal', undefined);
  await assertRefused(other.fox.survivor(short), 'internal', undefined);
  assert.equal(await lab.fox.survivor(short), 31n);
});

test('a script that never disposes gets its answer and exits by itself', async () => {
  const script = `import { load } from 'ring-lab'; console.log(await (await load()).fox.survivor({ n: 41, m: 3 }));`;
  const { stdout } = await promisify(execFile)(process.execPath, ['--input-type=module', '-e', script], {
    timeout: 60_000,
  });
  assert.match(stdout, /31n/);
});

test('an integer is a safe number, a bigint or a string of digits', async () => {
  for (const n of [41, 41n, '41', '0041']) assert.equal(await lab.fox.survivor({ n, m: 3 }), 31n);
  for (const n of [2 ** 53, 41.5, Number.NaN, -1, 0, '', ' 41', '4e1', '0x29', null, true, [41], {}]) {
    await assertRefused(lab.fox.survivor({ n: n as never, m: 3 }), 'invalid_input', 'n');
  }
  await assertRefused(lab.fox.survivor({ n: '9'.repeat(1e6), m: 3 }), 'too_large', 'n');
  assert.equal(await lab.fox.survivor(short), 31n);
});

test('unknown names and arguments that are not plain data are refused', async () => {
  await assertRefused(lab.fox.survivor({ ...short, skip: 2 } as never), 'invalid_input', 'skip');
  await assertRefused(lab.fox.survivor({ ...short, m: () => 3 } as never), 'invalid_input', 'm');
  for (const args of [undefined, null, 41, [41, 3]]) {
    await assertRefused(lab.fox.survivor(args as never), 'invalid_input', undefined);
  }
  assert.equal(await lab.fox.survivor(new Proxy(short, {})), 31n);
});

test('a result is the caller’s own, and survives later calls', async () => {
  const order = await lab.fox.order({ n: 5, m: 3 });
  await lab.fox.search({ n: 5e6, m: 3 });
  assert.deepEqual([order, order.buffer.byteLength], [Uint32Array.of(3, 1, 5, 2, 4), 20]);
});
