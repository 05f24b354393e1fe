// npm test [-- cpp api browser install]: installs what is missing, builds, and runs the named suites or the first three.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, openSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism, constants, setPriority } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { buildAll } from './build/all.mjs';
import { ensureChromium } from './toolchain/browsers.mjs';
import { nativeProject } from './toolchain/cmake.mjs';
import { installPackages, runPackage } from './toolchain/packages.mjs';
import { announce, main, root, run, Stop } from './toolchain/shell.mjs';

const AFRESH = '@afresh';

/** @param {string} folder */
function testFiles(folder) {
  const names = readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' });
  return names.filter((name) => name.endsWith('.test.ts')).map((name) => join(folder, name));
}

/**
 * Clang is slow until it has been used for a while, so these files share a process for every two cores.
 * Gives the entry of each, which Node starts before the other files. @param {string[]} files
 */
function sharingProcesses(files) {
  const count = Math.ceil(availableParallelism() / 2);
  return Array.from({ length: count }, (_, share) => {
    const own = files.filter((_, index) => index % count === share);
    const entry = join('build', `programs-${share}.test.mjs`);
    writeFileSync(
      join(root, entry),
      own.map((file) => `await import(${JSON.stringify(pathToFileURL(join(root, file)))});\n`).join(''),
    );
    return entry;
  });
}

/** @type {Record<string, (subject?: string) => Promise<void>>} */
const SUITES = {
  async cpp(subject) {
    const project = await nativeProject();
    if (!subject || subject === 'jvm') {
      installPackages();
      process.env.RING_LAB_JAVA_LIBRARY = await (await import('./build/java-library.mjs')).javaLibrary();
    }
    announce('Testing the solvers natively, under ASan and UBSan');
    project.build(subject ? `${subject}-tests` : 'all');
    project.test('--tests-regex', subject ? `^${subject}$` : '.', '--parallel');
  },
  async api() {
    announce('Testing the built package in Node');
    const files = [...sharingProcesses(testFiles('tests/programs')), ...['tests/unit', 'tests/api'].flatMap(testFiles)];
    // Left alone, Node keeps a core idle.
    const options = ['--test', '--test-reporter=spec', `--test-concurrency=${availableParallelism()}`];
    run(process.execPath, ['--import', 'tsx', ...options, ...files], { stdio: 'inherit' });
  },
  async browser() {
    await ensureChromium();
    announce('Testing the pages in browsers');
    runPackage('playwright', ['test', '--config', 'tests/browser', '--grep-invert', AFRESH]);
  },
  async install() {
    announce('Installing the last commit from its git URL, which compiles everything afresh');
    runPackage('playwright', ['test', '--config', 'tests/browser', '--grep', AFRESH]);
  },
};

/** Starts the native suite on the processor time that other work leaves. The function given back waits for it. */
function startNativeSuite() {
  mkdirSync(join(root, 'build'), { recursive: true });
  const path = join(root, 'build', 'native.log');
  const log = openSync(path, 'w');
  const suite = spawn(process.execPath, [fileURLToPath(import.meta.url), 'cpp'], { stdio: ['ignore', log, log] });
  if (suite.pid) setPriority(suite.pid, constants.priority.PRIORITY_LOW);
  const ended = once(suite, 'exit');
  return async () => {
    announce(`Waiting for the native tests, which write to ${path}`);
    const [code] = await ended;
    console.log(readFileSync(path, 'utf8'));
    if (code !== 0) throw new Stop('The native tests failed.');
  };
}

async function testEverything() {
  installPackages();
  const nativeSuite = startNativeSuite();
  try {
    await buildAll();
    await SUITES.api();
    await SUITES.browser();
  } finally {
    await nativeSuite();
  }
}

/** @param {string[][]} wanted each a suite's name, and perhaps a subject */
async function testSome(wanted) {
  const names = wanted.map(([name]) => name);
  const unknown = names.find((name) => !(name in SUITES));
  if (unknown) throw new Stop(`There is no suite "${unknown}". Choose from: ${Object.keys(SUITES).join(', ')}.`);
  if (names.some((name) => name !== 'cpp')) await buildAll();
  for (const [name, subject] of wanted) await SUITES[name](subject);
}

const wanted = process.argv.slice(2).map((each) => each.split('/'));
await main(() => (wanted.length > 0 ? testSome(wanted) : testEverything()));
