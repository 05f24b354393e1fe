import { existsSync, readFileSync, statSync } from 'node:fs';
import { constants } from 'node:os';
import { seed as checkSeed } from '../../engine/arguments.js';
import { real } from '../../engine/checks.js';
import { readReal } from '../../engine/text/numbers.js';
import { judge } from '../../programs/judging/judge.js';
import { unbuilt } from '../../programs/judging/unbuilt.js';
import { languages } from '../../programs/languages/index.js';
import { stress, watch } from '../../programs/search/stress.js';
import type { Execution, SearchOptions, StressProgress, StressReport } from '../../programs/search/types.js';
import { crashIn } from '../../reading/console/console.js';
import { labFor } from '../problems.js';
import { USUAL_ADDRESS } from '../serve.js';
import { t } from '../terminal.js';
import { languageOfFile, type Words } from './arguments.js';
import { withSourceFile } from './build/source-file.js';
import { localProgram } from './program.js';
import { reportText } from './report.js';
import { stressText } from './text.js';

const FAILED = 2;
const ERASE_LINE = '\r\u001b[K';
const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

const checkSeconds = real({ min: 0.001, max: 86_400 });

/** On a terminal it rewrites one line. In a log it takes a line for each stage. */
function progressWriter(): (progress: StressProgress) => void {
  let lastStage = '';
  return ({ stage, tests, fraction }) => {
    const line = `${t(stressText.stages[stage])}… ${t(stressText.run(tests))}`;
    const share = stage === 'shrinking' ? '' : ` (${Math.round(100 * fraction)}%)`;
    if (process.stderr.isTTY) process.stderr.write(ERASE_LINE + line + share);
    else if (stage !== lastStage) console.error(line);
    lastStage = stage;
  };
}

/** The program is in a group of its own, which Ctrl+C does not reach, so it is stopped through this. */
function abortOnSignals(): AbortSignal {
  const controller = new AbortController();
  for (const name of ENDING_SIGNALS) {
    process.on(name, () => {
      process.exitCode = 128 + constants.signals[name];
      controller.abort();
    });
  }
  return controller.signal;
}

/** After `--`, a script that can start itself, here or on the path, is a command like any other. */
function startsItself(file: string): boolean {
  if (!existsSync(file)) return languageOfFile(file) === 'python';
  return process.platform !== 'win32' && file.includes('/') && isExecutableScript(file);
}

const isExecutableScript = (file: string) =>
  (statSync(file).mode & 0o111) > 0 && readFileSync(file, 'latin1').startsWith('#!');

/** A script's syntax error shows only when it is run. One that `eval` finds in the input is another thing. */
const hasSyntaxError = ({ errors = '', fault, ending, exitCode }: Execution) =>
  (ending === 'crash' || !!exitCode) && fault !== 'input' && crashIn(errors)?.kind === 'compile';

async function reportOnCommand(command: string[], searching: SearchOptions): Promise<StressReport> {
  const options = { ...searching, program: { isWatched: false, run: localProgram(command) } };
  const watched = watch(options);
  const { problem, habits } = await watched;
  const executions = habits.seen.map(({ execution }) => execution);
  if (!executions.every(hasSyntaxError)) return (await stress(options, watched)).report;
  const [{ errors = '', line }] = executions;
  return unbuilt(problem.id, { errors, line }).report;
}

async function reportOn({ program, isSetOff }: Words, options: SearchOptions): Promise<StressReport> {
  const [file] = program;
  const language = program.length === 1 && languageOfFile(file);
  if (!language || (isSetOff && startsItself(file))) return reportOnCommand(program, options);
  const judged = await withSourceFile({ file, language, signal: options.signal }, (sourceFile) =>
    judge({ ...options, ...sourceFile, tools: languages[language] }),
  );
  return judged.report;
}

export async function stressCommand(
  problem: string,
  words: Words,
  options: { seed?: string; seconds?: string; reading?: string; json?: boolean },
): Promise<void> {
  const seed = checkSeed(options.seed ?? 1, '--seed');
  const seconds =
    options.seconds === undefined ? undefined : checkSeconds(readReal(options.seconds, '--seconds'), '--seconds');
  const lab = await labFor(problem);
  const signal = abortOnSignals();
  const { reading } = options;
  const found = await reportOn(words, { lab, problem, seed, seconds, reading, signal, onProgress: progressWriter() })
    .catch((error) => {
      if (!signal.aborted) throw error;
    })
    .finally(() => process.stderr.isTTY && process.stderr.write(ERASE_LINE));
  if (!found) return;
  const report = { ...found, link: found.link && USUAL_ADDRESS + found.link };
  console.log(options.json ? JSON.stringify(report, null, 2) : reportText(report));
  if (report.verdict !== 'passed') process.exitCode = FAILED;
}
