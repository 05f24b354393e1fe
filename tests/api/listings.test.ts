// Compiles and runs every listing as a student would, and compares it with the engine.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { promisify } from 'node:util';
import { condaPrefix } from '../../scripts/toolchain/conda.mjs';
import { emscripten } from '../../scripts/toolchain/emscripten.mjs';
import { findProgram, output, root } from '../../scripts/toolchain/shell.mjs';
import type * as BallsListings from '../../web/puzzles/balls/shared/listings.js';
import { withStart } from '../../web/puzzles/fox/shared/listing-start.js';
import { type Fault, faultsOf, withFault } from '../../web/puzzles/fox/structures/faults.js';
import type { CodeLanguage } from '../../web/puzzles/scene.js';
import { fileName, linesOf, textOf } from '../../web/puzzles/teaching/code/listing.js';
import { importBundled } from '../unit/bundled.js';
import { CASES, type Case, verdicts } from './listings/cases.js';
import { assertClose, lab } from './support.js';

interface Program {
  /** Unique, and fit to name a folder or a Java package. */
  id: string;
  name: string;
  source(language: CodeLanguage): string;
  cases: Case[];
  /** Put in on purpose. */
  fault?: Fault;
}

const folderOf = (puzzle: string) => join(root, 'web/puzzles', puzzle, 'listings');

const programs: Program[] = Object.entries(CASES).flatMap(([puzzle, listings]) =>
  Object.entries(listings).map(([name, cases]) => ({
    id: `${puzzle}_${name}`,
    name,
    source: (language) => readFileSync(join(folderOf(puzzle), name, fileName(name, language)), 'utf8'),
    cases,
  })),
);

const { listingFor } = await importBundled<typeof BallsListings>('web/puzzles/balls/shared/listings.ts');
for (const scoring of ['even', 'last', 'misere'] as const) {
  const cases = await verdicts(scoring, '4 1 3\n0 1 2 3 4 5 6 7 8 9 10 11');
  for (const name of ['plain', 'memo', 'table'] as const) {
    const { sources } = listingFor(name, scoring);
    programs.push({ id: `${name}_${scoring}`, name, source: (language) => sources[language] ?? '', cases });
  }
}

for (const name of ['marked', 'shrinking', 'queue', 'list', 'stack', 'recursion', 'loop', 'closed', 'jumps']) {
  const plain = programs.find(({ id }) => id === `fox_${name}`) as Program;
  const started = async ([n, step, start]: number[]): Promise<Case> => {
    const m = name === 'closed' ? 2 : step;
    const order = [...(await lab.fox.order({ n, m, start }))];
    const printed = plain.source('c').includes('@answer') ? order.slice(-1) : order;
    return [name === 'closed' ? `${n} ${start}` : `${n} ${m} ${start}`, printed.join(' ')];
  };
  const cases = await Promise.all(
    [
      [7, 3, 2],
      [6, 1, 6],
      [10, 17, 9],
    ].map(started),
  );
  programs.push({
    id: `${name}_start`,
    name,
    source: (language) => withStart(plain.source(language), language, name),
    cases,
  });
}

const FAILING_INPUTS: Record<string, string> = { stepOne: '5 1', largeStep: '5 12' };

for (const name of ['marked', 'shrinking', 'queue', 'list', 'stack'] as const) {
  for (const fault of faultsOf(name)) {
    const source = (language: CodeLanguage) =>
      withFault(readFileSync(join(folderOf('fox'), name, fileName(name, language)), 'utf8'), language, fault);
    programs.push({ id: `${name}_${fault.mistake}`, name, source, cases: [], fault });
  }
}

const scratch = mkdtempSync(join(tmpdir(), 'ring-lab-listings-'));
after(() => rmSync(scratch, { recursive: true }));

/** Saves the file as a reader of Chinese copies it, since that is the harder one for a compiler. */
function save({ id, name, source }: Program, language: CodeLanguage, preamble = ''): string {
  const path = join(scratch, id, fileName(name, language));
  mkdirSync(join(scratch, id), { recursive: true });
  writeFileSync(path, preamble + textOf(linesOf(source(language), 'zh')));
  return path;
}

async function run([program, ...args]: string[], input?: string): Promise<string> {
  const running = promisify(execFile)(program, args);
  running.child.stdin?.end(input);
  return (await running).stdout.trim();
}

/** The checker must find, in what a broken listing really does, the mistake that broke it. */
async function assertBlamed(command: string[], { mistake }: Fault) {
  const input = FAILING_INPUTS[mistake] ?? '9 4';
  const output = await run(command, `${input}\n`).catch(
    ({ stdout, stderr, signal }) => `${stdout}\n${stderr}\n${signal ?? ''}`,
  );
  const { mistakes } = await lab.fox.check({ input, output });
  assert.ok(
    mistakes.some(({ id }) => id === mistake),
    `${mistake} in ${command.at(-1)} gave ${output}`,
  );
}

/** `prepare` gives the command that runs one listing. */
async function compare(prepare: (program: Program) => string[] | Promise<string[]>) {
  for (const program of programs) {
    const command = await prepare(program);
    if (program.fault) await assertBlamed(command, program.fault);
    const printed = await Promise.all(program.cases.map(([input]) => run(command, `${input}\n`)));
    for (const [index, [input, wanted]] of program.cases.entries()) {
      if (typeof wanted === 'number') assertClose(Number(printed[index]), wanted, 1e-6);
      else assert.equal(printed[index], wanted, `${program.id} on ${input}`);
    }
  }
}

test('every listing has cases', () => {
  for (const [puzzle, listings] of Object.entries(CASES)) {
    assert.deepEqual(readdirSync(folderOf(puzzle)).sort(), Object.keys(listings).sort());
  }
});

// Many judges still compile to these standards.
for (const [language, flags] of [
  ['c', ['-x', 'c', '-std=c99', '-pedantic']],
  ['cpp', ['-std=c++11']],
] as const) {
  test(`the ${language} listings agree with the engine`, async () => {
    const compiler = join(await condaPrefix('native'), 'bin', 'c++');
    // Most of the time would go on this header.
    const streams = join(scratch, 'streams.hpp');
    writeFileSync(streams, '#include <iostream>');
    if (language === 'cpp') await run([compiler, ...flags, streams, '-o', `${streams}.gch`]);
    await compare(async (program) => {
      const built = join(scratch, program.id, language);
      const precompiled = program.source(language).includes('<iostream>') ? ['-include', streams] : [];
      await run([compiler, ...flags, ...precompiled, '-Wall', '-Werror', save(program, language), '-o', built]);
      return [built];
    });
  });
}

test('the Python listings agree with the engine', async () => {
  // Emscripten is written in Python, so one of these exists.
  const python = (await emscripten()).env.EMSDK_PYTHON ?? findProgram('python3', 'python') ?? 'python3';
  await compare((program) => [python, '-S', save(program, 'python')]);
});

test('the Java listings agree with the engine', {
  skip: output('javac', ['-version']) === undefined && 'no JDK on PATH',
}, async () => {
  const sources = programs.map((program) => save(program, 'java', `package ${program.id};\n`));
  await run(['javac', '-encoding', 'UTF-8', ...sources]);
  const classOf = ({ id, name }: Program) => `${id}.${fileName(name, 'java').replace('.java', '')}`;
  await compare((program) => [
    'java',
    '-Xint',
    '-XX:+UseSerialGC',
    '-XX:-UsePerfData',
    '-cp',
    scratch,
    classOf(program),
  ]);
});
