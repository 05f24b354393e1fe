// Measures the built package through load(), as a user meets it: default flags, a worker, and a cold first call.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { type FoxApi, load } from 'ring-lab';
import { duration, figure, median, table, verdict } from './report.js';

type Job = (fox: FoxApi) => Promise<unknown>;

const small: Job = (fox) => fox.survivor({ n: 41, m: 3 });
const pack = Array.from({ length: 64 }, (_, index) => ({ m: 10n ** 18n - BigInt(index), growth: index }));
const hops = [-1, 0, 2].map((by) => ({ by, chance: 1 / 3 }));

const JOBS: Record<string, Job> = {
  'survivor, n = 10^7, m = 12345': (fox) => fox.survivor({ n: 1e7, m: 12_345 }),
  'survivor, n = 10^18, m = 10^6': (fox) => fox.survivor({ n: 10n ** 18n, m: 1e6 }),
  'survivor, n = 2^64 − 1, m = 10^7': (fox) => fox.survivor({ n: 2n ** 64n - 1n, m: 1e7 }),
  'survivor, n = 10^9, m = 2^64 − 1': (fox) => fox.survivor({ n: 1e9, m: 2n ** 64n - 1n }),
  'survivor, n = 10^1000, m = 1000': (fox) => fox.survivor({ n: 10n ** 1000n, m: 1000 }),
  'order, n = 2·10^5, m = 10^9': (fox) => fox.order({ n: 2e5, m: 1e9 }),
  'order, n = 10^7, 64 foxes together': (fox) => fox.order({ n: 1e7, foxes: pack, together: true }),
  'search, n = 10^7, 10^9 checks': (fox) => {
    // All walk the triangular numbers, so holes stay safe and each fox runs to its repeat of 2n turns.
    const foxes = Array.from({ length: 50 }, (_, index) => ({
      m: 1 + index,
      growth: 1,
      start: 1 + (index * (index + 1)) / 2,
    }));
    return fox.search({ n: 1e7, foxes });
  },
  'chase, n = 10^5, 1000 turns, 3 hops': (fox) => fox.chase({ n: 1e5, m: 7, turns: 1000, hops }),
  'odds, n = 10^6, 100 steps': (fox) => fox.odds({ n: 1e6, mMin: 1e9, mMax: 1e9 + 99 }),
  'stepFor, n = 10^4': (fox) => fox.stepFor({ n: 1e4, hole: 5000 }),
};

const ORDER_STEPS = { '3': 3, '12345': 12_345, '10^9': 1e9 };
/** How much more a hole costs at n = 10^8 than at 10^7, in a job of n log n. */
const N_LOG_N = 8 / 7;

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Runs in a process of its own, so that nothing is compiled yet and the peak memory is this job's. */
async function measureHere(name: string) {
  const job: Job = JOBS[name] ?? ((fox) => fox.order(JSON.parse(name)));
  const lab = await load();
  await small(lab.fox);
  const before = process.memoryUsage.rss();
  const first = await timed(() => job(lab.fox));
  const bytes = process.resourceUsage().maxRSS * 1024 - before;
  const second = await timed(() => job(lab.fox));
  lab.dispose();
  return { first, second, bytes };
}

function measureApart(name: string): Awaited<ReturnType<typeof measureHere>> {
  const args = [...process.execArgv, fileURLToPath(import.meta.url), name];
  return JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' }));
}

function reportOrders() {
  const print = table('order', 'First call', 'Second call', 'Bytes a hole beyond the output', 'Target');
  for (const [label, m] of Object.entries(ORDER_STEPS)) {
    for (const power of [7, 8]) {
      const n = 10 ** power;
      const { first, second, bytes } = measureApart(JSON.stringify({ n, m }));
      const extra = Math.max(0, bytes / n - Uint32Array.BYTES_PER_ELEMENT);
      const times = [duration(first), duration(second)];
      print(`n = 10^${power}, m = ${label}`, ...times, extra.toFixed(2), verdict('2 bytes', extra <= 2));
    }
  }
}

/** Ten rings of the usual size take turns with one of ten times the size, so that both meet the same load. */
async function reportGrowth() {
  const { fox, dispose } = await load();
  const print = table('order', 'Time a hole at n = 10^8, over that at 10^7', 'Target');
  for (const [label, m] of Object.entries(ORDER_STEPS)) {
    const ratios: number[] = [];
    while (ratios.length < 5) {
      let usual = 0;
      for (let ring = 0; ring < 10; ring++) usual += await timed(() => fox.order({ n: 1e7, m }));
      ratios.push((await timed(() => fox.order({ n: 1e8, m }))) / usual);
    }
    const ratio = median(ratios);
    print(`m = ${label}`, `${figure(ratio)}×`, verdict(`${figure(N_LOG_N)}×`, ratio <= N_LOG_N));
  }
  dispose();
}

function reportJobs() {
  const print = table('Call', 'First call', 'Second call');
  for (const name of Object.keys(JOBS)) {
    const { first, second } = measureApart(name);
    print(name, duration(first), duration(second));
  }
}

/** From abort() until the call rejects, and until the next call is answered. */
async function cancel(fox: FoxApi) {
  const controller = new AbortController();
  let outcome: Promise<unknown> = Promise.resolve();
  await new Promise((onProgress) => {
    outcome = fox.survivor({ n: 1e9, m: 10n ** 18n }, { signal: controller.signal, onProgress });
  });
  const rejected = await timed(() => {
    controller.abort();
    return outcome.catch(() => {});
  });
  return { rejected, answered: rejected + (await timed(() => small(fox))) };
}

async function reportLatency() {
  const { fox, dispose } = await load();
  const trips: number[] = [];
  while (trips.length < 1000) trips.push(await timed(() => small(fox)));
  const cancels: Awaited<ReturnType<typeof cancel>>[] = [];
  while (cancels.length < 9) cancels.push(await cancel(fox));
  dispose();

  const print = table('Latency', 'Median', 'Target');
  const row = (name: string, times: number[], target: number) =>
    print(name, duration(median(times)), verdict(duration(target), median(times) <= target));
  row('Round trip of a small call', trips, 1);
  row(
    'Abort until the call rejects',
    cancels.map(({ rejected }) => rejected),
    100,
  );
  row(
    'Abort until the next call is answered',
    cancels.map(({ answered }) => answered),
    100,
  );
}

if (process.argv[2]) {
  console.log(JSON.stringify(await measureHere(process.argv[2])));
} else {
  reportOrders();
  await reportGrowth();
  reportJobs();
  await reportLatency();
}
