// The `run` scene of any puzzle.
import { html, nothing } from 'lit/html.js';
import { invalid } from '../../../engine/lab-error.js';
import type { ProblemEntry } from '../../../engine/problems/entry.js';
import { readInteger, splitList, tidy } from '../../../engine/text/numbers.js';
import type { Phrase } from '../../../i18n/phrase.js';
import { type LanguageId as Language, languageOf } from '../../../programs/languages/index.js';
import type { Submission } from '../../../programs/submission.js';
import { choiceField, flagField, textField, unlisted } from '../../fields.js';
import { type Context, defineScene, type Field, type Params, type Preset, type Run, type View } from '../../scene.js';
import { exampleView } from '../problems/composer.js';
import { type KnownProblem, learnProblem } from '../problems/known.js';
import pickerStyles from '../problems/picker.css';
import { briefProblemField, statementOf } from '../problems/picker.js';
import { Bench } from './bench.js';
import { editorInput } from './editor.js';
import { handIn } from './hand-in.js';
import ladderStyles from './ladder/ladder.css';
import { runPanel } from './panel.js';
import { pointing } from './questions.js';
import { pictureOf } from './replay.js';
import styles from './run.css';
import { HELP, type Help, isExercise, LANGUAGE_IDS, languageNamed, readLanguages, termsText } from './terms.js';
import { replayText, runText as text } from './text.js';
import { replayIn } from './viewings.js';

function statement(view: View, problem: KnownProblem) {
  return html`<details><summary>${view.t(text.statement)}</summary>${statementOf(problem, view)}${exampleView(view, problem)}</details>`;
}

function languageAmong(ids: Language[]) {
  const choices = Object.fromEntries(ids.map((id) => [id, termsText.name(id)])) as Record<Language, Phrase>;
  return choiceField({ label: text.language, initial: 'c', choices });
}

/** Faulty text is refused as its own field. */
function allowedIn({ languages }: Params): Language[] {
  const named = LANGUAGE_IDS.filter((id) => splitList(languages.toLowerCase()).map(languageNamed).includes(id));
  return named.length > 0 ? named : LANGUAGE_IDS;
}

const language: Field<Language> = {
  ...languageAmong(LANGUAGE_IDS),
  isSettled: (params) => allowedIn(params).length === 1,
  input: (control) => languageAmong(allowedIn(control.context.params)).input?.(control),
};

const source: Field<string> = {
  label: text.source,
  hint: text.sourceHint,
  initial: '',
  personal: true,
  outlivesTab: { per: 'problem', with: ['language'] },
  group: true,
  read: (typed) => typed,
  input(control) {
    const { context, view } = control;
    const bench = Bench.of(context);
    const pasted = (whole: string) => {
      const chosen = context.entered().language;
      const evident = languageOf(whole, chosen as Language);
      if (evident !== chosen && allowedIn(context.params).includes(evident))
        context.update({ source: whole, language: evident });
    };
    return editorInput(control, {
      language: context.params.language,
      faultyLine: bench.faultyLine,
      runningLine: bench.isViewingCurrent ? replayIn(bench.viewings.shown)?.trace.steps[view.step]?.line : undefined,
      pointing: pointing(bench, context),
      pasted,
    });
  },
};

const holds: Field<Submission['holds']> = {
  label: text.holds,
  initial: '',
  read(typed, name) {
    const words = tidy(typed).split(' ').filter(Boolean);
    const pairs = words
      .map((word) => word.split('='))
      .map(([key, value = '']) => [key, Number(readInteger(value, name))]);
    return pairs.length > 0 ? Object.fromEntries(pairs) : undefined;
  },
};

/** A source that is plainly in another language than the one chosen is taken for what it is. */
const languageIn = (source: string, { language, languages }: { language: Language; languages: Language[] }) =>
  languageOf(source, languages.includes(language) ? language : languages[0]);

function runOf(
  problem: ProblemEntry | undefined,
  {
    language,
    source,
    reading,
    holds,
    languages,
    help,
  }: Omit<Submission, 'problem'> & { languages: Language[]; help: Help },
  context: Context,
) {
  const bench = Bench.of(context);
  const submissionOf = (typed: string): Submission => ({
    ...{ problem: problem?.id, language: languageIn(typed, { language, languages }), source: typed },
    ...{ reading: reading || undefined, holds },
  });
  const submission = submissionOf(source);
  if (!languages.includes(submission.language)) {
    throw invalid('source', termsText.otherLanguage(submission.language, languages));
  }
  const entered = () => submissionOf(context.entered().source);
  bench.show(submission);
  const result = (view: View) =>
    html`${runPanel(view, { bench, submission, problem, context, entered, help })}${isExercise(context.params) ? handIn(view, context, submission) : nothing}`;
  const report = bench.finding?.report ?? null;
  return { answer: report && help !== 'fix' ? { ...report, fix: null } : report, result };
}

export function runScene(firstProblem: string, presets: Preset[]) {
  return defineScene({
    fields: {
      problem: {
        ...briefProblemField(firstProblem),
        clears: ['input', 'reading', 'holds', 'watch'],
        isSettled: isExercise,
      },
      language,
      source,
      input: unlisted(textField({ label: text.input, initial: '' })),
      reading: unlisted(textField({ label: text.otherPart, initial: '' })),
      holds,
      watch: unlisted(textField({ label: replayText.watch, initial: '' })),
      exercise: unlisted(flagField({ label: termsText.exercise, initial: 'false' })),
      languages: { label: termsText.languages, initial: '', read: readLanguages },
      help: unlisted(choiceField({ label: termsText.help, initial: 'fix', choices: HELP, personal: true })),
    },
    presets,
    leads: ['presets', 'form', 'result'],
    styles: pickerStyles + styles + ladderStyles,
    async open(values, context): Promise<Run> {
      const bench = Bench.of(context);
      bench.attend(context);
      // The compiler takes longer to start than the rest of the scene.
      if (!bench.workshop.supply) void bench.workshop.survey(languageIn(values.source, values), !bench.working);
      const problem = values.problem ? await learnProblem(context.lab, values.problem) : undefined;
      context.signal.throwIfAborted();
      const { answer, result } = runOf(problem, values, context);
      return {
        answer,
        lastStep: 0,
        height: () => 0,
        frame: () => ({ caption: problem ? text.opening : text.unjudged, duration: 0, draw() {} }),
        ...(await pictureOf(bench, context)),
        result: (view) => html`${result(view)}${problem && statement(view, problem)}`,
      };
    },
  });
}
