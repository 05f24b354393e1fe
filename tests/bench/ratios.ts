// Times each row's solver in turn with its baselines. Rows are chosen by a pattern on "PUZZLE work".
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { isDeepStrictEqual } from 'node:util';
import type createModule from 'emscripten-glue';
import type { Wasm } from '../../web/engine/definition.js';
import { duration, figure, median, table, verdict } from './report.js';
import type { Contender, Row } from './row.js';

const SAMPLES = 5;
const LEAST_SAMPLE_MS = 50;

async function loadBenchModule(): Promise<Wasm> {
  const path = '../../build/wasm/ring-lab-bench';
  const create: typeof createModule = createRequire(import.meta.url)(`${path}.cjs`);
  const compiled = new WebAssembly.Module(readFileSync(new URL(`${path}.wasm`, import.meta.url)));
  const module = await create({
    instantiateWasm: (imports, done) => done(new WebAssembly.Instance(compiled, imports), compiled),
  });
  module.onProgress = () => {};
  return <Result>(name: string, args: object) => {
    const outcome = (module[name] as (args: object) => { result: Result } | { refusal: unknown })(args);
    if (!('result' in outcome)) throw new Error(`${name} gave ${JSON.stringify(outcome)}`);
    return outcome.result;
  };
}

const wasm = await loadBenchModule();

/** Processor time, which other programs disturb less than the clock. Short work is repeated. */
function sample(contender: Contender): number {
  const before = process.cpuUsage();
  let runs = 0;
  for (const start = performance.now(); performance.now() - start < LEAST_SAMPLE_MS; runs++) contender(wasm);
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000 / runs;
}

/** Also the warm-up of every contender. */
function checkAnswers({ work, ours, baselines, agree }: Row) {
  const answer = ours(wasm);
  for (const [name, baseline] of Object.entries(baselines)) {
    if (agree) agree(answer, baseline(wasm));
    else assert.ok(isDeepStrictEqual(answer, baseline(wasm)), `${work}: ${name} gives another answer`);
  }
}

function medianTimes(contenders: Contender[]): number[] {
  const rounds = Array.from({ length: SAMPLES }, () => contenders.map(sample));
  return contenders.map((_, index) => median(rounds.map((round) => round[index])));
}

async function chosenRows(pattern: RegExp): Promise<Row[]> {
  const chosen: Row[] = [];
  for (const file of readdirSync(new URL('.', import.meta.url))) {
    const puzzle = /^(.+)_baselines\.cpp$/.exec(file)?.[1];
    if (!puzzle) continue;
    const { rows }: { rows: Row[] } = await import(`./${puzzle}.js`);
    chosen.push(...rows.filter(({ work }) => pattern.test(`${puzzle} ${work}`)));
  }
  return chosen;
}

let print: ReturnType<typeof table> | undefined;
for (const row of await chosenRows(new RegExp(process.argv[2] ?? ''))) {
  checkAnswers(row);
  const [ours, ...others] = medianTimes([row.ours, ...Object.values(row.baselines)]);
  const ratio = Math.min(...others) / ours;
  const baselines = Object.keys(row.baselines).map((name, index) => `${name} ${duration(others[index])}`);
  print ??= table('Work', 'Ring Lab', 'Baseline', 'Ratio', 'Target');
  print(
    row.work,
    duration(ours),
    baselines.join('; '),
    `${figure(ratio)}×`,
    verdict(`${row.target}×`, ratio >= row.target),
  );
}
