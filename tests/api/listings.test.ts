// Compiles and runs every listing as a student would, and compares it with the engine.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { condaPrefix } from '../../scripts/toolchain/conda.mjs';
import { emscripten } from '../../scripts/toolchain/emscripten.mjs';
import { findProgram, output, root } from '../../scripts/toolchain/shell.mjs';
import { assertClose, lab } from './support.js';

type Case = [input: string, printed: string | number];

const survivors = (...sizes: [bigint, bigint][]) =>
  Promise.all(sizes.map(async ([n, m]): Promise<Case> => [`${n} ${m}`, String(await lab.fox.survivor({ n, m }))]));

const orders = (...hunts: number[][]) =>
  Promise.all(
    hunts.map(
      async ([n, m, start]): Promise<Case> => [
        `${n} ${m} ${start ?? ''}`,
        (await lab.fox.order({ n, m, start })).join(' '),
      ],
    ),
  );

const verdicts = (...inputs: string[]) =>
  Promise.all(inputs.map(async (input): Promise<Case> => [input, await lab.balls.judge({ input })]));

/** Each ring's input and analysis. The last has a tie between runner and target. */
const rings = await Promise.all(
  [
    { runner: 2, speeds: [3, 2.5, 4, 2, 5, 3.5, 3], reactions: [1, 0.5, 0.1, 1.5, 0, 0.2, 0.8] },
    { runner: 1, speeds: [0.5, 4, 4, 4, 4, 4], reactions: [1, 1, 1, 1, 1, 1] },
    { runner: 1, speeds: [1, 4, 4, 4], reactions: [0, 0.5, 0, 0.5] },
  ].map(async ({ runner, speeds, reactions }) => {
    const players = speeds.map((speed, index) => ({ name: '', speed, reaction: reactions[index] }));
    const lines = [`${players.length} ${runner}`, ...players.map(({ speed, reaction }) => `${speed} ${reaction}`)];
    const analysis = await lab.handkerchief.analyze({ players, runner, rules: 'opposite' });
    return { input: lines.join('\n'), players, runner, ...analysis };
  }),
);
const races = rings
  .slice(1)
  .flatMap(({ players, runner, targets }) =>
    targets.slice(0, 3).map((target) => ({ ...target, v1: players[runner - 1].speed, ...players[target.seat - 1] })),
  );

const CASES: Record<string, Record<string, Case[]>> = {
  fox: {
    simulation: await orders([41, 3], [1, 5], [10, 17, 4], [6, 1, 6]),
    recursion: await survivors([41n, 3n], [1n, 1n], [900n, 10n ** 18n]),
    loop: await survivors([10n, 17n], [1n, 4n], [100_000n, 10n ** 18n]),
    closed: await survivors([41n, 2n], [1n, 2n], [64n, 2n], [10n ** 18n, 2n]),
    jumps: await survivors([41n, 3n], [7n, 1n], [500n, 10n ** 18n], [10n ** 18n, 1000n]),
  },
  balls: {
    plain: await verdicts('3 2 1\n0 1 2 3 4 5 15', '2 4 6\n1 19', '7 2 2 5\n9 10 11 12 13 14'),
    memo: await verdicts('3 2 1\n0 1 2 3 4 5 997', '1 4 5\n10 11 12 13 15', '8 3 7\n2 500 999'),
  },
  handkerchief: {
    escape: races.map((race) => [
      `${race.runDistance} ${race.v1} ${race.chaseDistance} ${race.speed} ${race.reaction}`,
      race.escapes ? 'escapes' : 'caught',
    ]),
    best: rings.map(({ input, best }) => [input, best.join(' ')]),
    chance: races.map(({ criticalReaction, escapeChance }) => [`${criticalReaction} 0.5 2`, escapeChance]),
  },
};

const scratch = mkdtempSync(join(tmpdir(), 'ring-lab-listings-'));
after(() => rmSync(scratch, { recursive: true }));

const folderOf = (puzzle: string) => join(root, 'web/puzzles', puzzle, 'listings');
const className = (name: string) => name[0].toUpperCase() + name.slice(1);

/** `command` gives the program and arguments that run one listing. */
function compare(command: (folder: string, name: string) => string[]) {
  for (const [puzzle, listings] of Object.entries(CASES)) {
    for (const [name, cases] of Object.entries(listings)) {
      const [program, ...args] = command(folderOf(puzzle), name);
      for (const [input, wanted] of cases) {
        const printed = execFileSync(program, args, { input: `${input}\n`, encoding: 'utf8' }).trim();
        if (typeof wanted === 'number') assertClose(Number(printed), wanted, 1e-6);
        else assert.equal(printed, wanted, `${name} on ${input}`);
      }
    }
  }
}

test('every listing has cases, in three languages', () => {
  for (const [puzzle, listings] of Object.entries(CASES)) {
    const files = Object.keys(listings).flatMap((name) => [`${name}.cpp`, `${name}.py`, `${className(name)}.java`]);
    assert.deepEqual(readdirSync(folderOf(puzzle)).sort(), files.sort());
  }
});

test('the C++ listings agree with the engine', async () => {
  const compiler = join(await condaPrefix('native'), 'bin', 'c++');
  compare((folder, name) => {
    const program = join(scratch, name);
    // Many judges still compile as C++11.
    execFileSync(compiler, ['-std=c++11', '-Wall', '-Werror', join(folder, `${name}.cpp`), '-o', program]);
    return [program];
  });
});

test('the Python listings agree with the engine', async () => {
  // Emscripten is written in Python, so one of these exists.
  const python = (await emscripten()).env.EMSDK_PYTHON ?? findProgram('python3', 'python') ?? 'python3';
  compare((folder, name) => [python, join(folder, `${name}.py`)]);
});

test('the Java listings agree with the engine', {
  skip: output('javac', ['-version']) === undefined && 'no JDK on PATH',
}, () => {
  const sources = Object.entries(CASES).flatMap(([puzzle, listings]) =>
    Object.keys(listings).map((name) => join(folderOf(puzzle), `${className(name)}.java`)),
  );
  execFileSync('javac', ['-d', scratch, ...sources]);
  compare((_, name) => ['java', '-XX:TieredStopAtLevel=1', '-cp', scratch, className(name)]);
});
