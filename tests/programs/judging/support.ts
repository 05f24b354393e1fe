// The page's own judging, with the real solvers and compilers, and no page.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { mapValues } from '../../../scripts/build/bundle.mjs';
import { builtModules } from '../../../scripts/build/modules.mjs';
import type { LanguageId } from '../../../web/programs/languages/index.js';
import type { Job, Submission } from '../../../web/programs/submission.js';
import { importBundled } from '../../unit/bundled.js';
import { kitFor } from '../support.js';
import { faultyLine, type TestProgram } from './program.js';

export const programs = await importBundled<typeof import('./entry.js')>(
  'tests/programs/judging/entry.ts',
  mapValues(builtModules(), (bytes) => JSON.stringify(bytes.toString('base64'))),
);

export const lab = (await programs.sharedEngine('problems')).sceneLab({});

const runners = new Map<LanguageId, Job['runner']>();

export async function jobFor(submission: Submission): Promise<Job> {
  const { language } = submission;
  const runner = runners.get(language) ?? new programs.Runner(programs.languages[language], await kitFor(language));
  runners.set(language, runner);
  return { submission, runner, lab, signal: new AbortController().signal };
}

export async function judged(problem: string, language: LanguageId, source: string, more: Partial<Submission> = {}) {
  return programs.judgeSubmission(await jobFor({ problem, language, source, ...more }), problem);
}

export const reportOn = async (...given: Parameters<typeof judged>) => (await judged(...given)).report;

export function testReports(language: LanguageId, programs: TestProgram[]): void {
  for (const program of programs) {
    const { name, problem, source, verdict, input, mistake, upTo, offer, guess, says } = program;
    test(`${language}: ${name}`, async () => {
      const { report, built } = await judged(problem, language, source);
      const phrases = [
        report.reason,
        report.advice,
        ...report.notes,
        ...(built?.warnings ?? []).map(({ advice }) => advice),
      ];
      const shown = [...phrases.map((phrase) => phrase?.en), report.errors].join('\n');
      assert.equal(report.verdict, verdict, JSON.stringify(report).slice(0, 900));
      if (input !== undefined) assert.equal(report.input, input);
      if (upTo) assert.equal(report.upTo, upTo);
      if (offer) assert.equal(report.fits[0] ?? report.guesses[0], offer);
      if (guess) assert.equal(report.guesses[0], guess);
      if (mistake)
        assert.deepEqual(
          report.mistakes.map(({ id }) => id),
          [mistake],
        );
      for (const words of [says ?? []].flat()) assert.ok(shown.includes(words), `${words} in ${shown}`);
      if (verdict === 'passed' && !says) assert.deepEqual(built?.warnings, []);
      if (faultyLine(program)) assert.equal(report.line, faultyLine(program));
    });
  }
}
