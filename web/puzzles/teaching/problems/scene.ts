// The `problems` scene. It is the same in every puzzle, but for the problem that it opens on.

import { live } from 'lit/directives/live.js';
import { html, nothing } from 'lit/html.js';
import { limits } from '../../../engine/problems/limits.js';
import { casesOf } from '../../../engine/problems/picture.js';
import { problemTitles } from '../../../engine/problems/titles.js';
import { copyButton } from '../../copy-button.js';
import { downloadButton } from '../../download-button.js';
import { countField, textField, unlisted } from '../../fields.js';
import { type Context, type Control, defineScene, type Preset, type Run, type View } from '../../scene.js';
import { areaInput } from '../../text-box.js';
import { type Drawing, drawingOf, noDrawing } from './drawing.js';
import { exportButtons } from './export-buttons.js';
import { knownProblem, learnProblem } from './known.js';
import pickerStyles from './picker.css';
import { problemField } from './picker.js';
import styles from './problems.css';
import { problemsText as text } from './text.js';

const SHOWN = { output: 3000, answer: 60 };

const inputField = {
  ...textField({ label: text.input, hint: text.inputHint, initial: '', clears: ['case'] }),
  input: (control: Control) => areaInput(control, 4, knownProblem(control.context.params.problem)?.example),
};

const caseField = unlisted(countField({ label: text.case, initial: '1', limit: limits.inputCharacters }));

const shortened = (content: string, length: number) => content.slice(0, length) + (content.length > length ? '…' : '');

function outputView(view: View, output: string, isExample: boolean) {
  const { t } = view;
  const label = t(isExample ? text.exampleOutput : text.output);
  const isCut = output.length > SHOWN.output;
  const whole = () => `${output}\n`;
  return html`<p class="small muted">${label}</p>
    <pre class="judged scrolls" tabindex="0" role="group" aria-label=${label}>${shortened(output, SHOWN.output)}</pre>
    ${isCut ? html`<p class="small muted">${t(text.cut(output.length))}</p>` : nothing}
    <div class="row">${copyButton(view, output, undefined, text.copy)}
      ${isCut ? downloadButton(view, text.save, 'output.txt', whole) : nothing}</div>`;
}

/** `number` counts from 1. */
function caseChooser({ t }: View, answers: string[], number: number, { update }: Context) {
  const has = (wanted: number) => Number.isInteger(wanted) && wanted >= 1 && wanted <= answers.length;
  const choose = (wanted: number) => has(wanted) && update({ case: String(wanted) });
  const typed = ({ target }: Event) => {
    const box = target as HTMLInputElement;
    if (box.reportValidity()) choose(box.valueAsNumber);
  };
  const arrow = (label: typeof text.later, sign: string, wanted: number) => html`<button type="button" data-repeats
    aria-label=${t(label)} aria-disabled=${!has(wanted)} @click=${() => choose(wanted)}>${sign}</button>`;
  return html`<label class="small muted" for="case">${t(text.case)}</label>
    <div class="row cases">${arrow(text.earlier, '‹', number - 1)}
      <input id="case" type="number" required min="1" max=${answers.length} .value=${live(String(number))} @change=${typed}>
      ${arrow(text.later, '›', number + 1)}<span class="muted">${t(text.outOf(answers.length))}</span></div>
    <p class="small">${t(text.answer)}<code>${shortened(answers[number - 1], SHOWN.answer)}</code></p>`;
}

function homeButton({ t }: View, { home }: Drawing) {
  return (
    home && html`<div class="row"><button type="button" @click=${home.open}>${t(text.open(home.title))}</button></div>`
  );
}

async function open(values: { problem: string; input: string; case: number }, context: Context): Promise<Run> {
  const { lab } = context;
  const { problem } = values;
  const entry = await learnProblem(lab, problem);
  const isExample = values.input.trim() === '';
  const input = isExample ? entry.example : values.input;
  const output = await lab.problems.solve({ problem, input });
  const { answers, pictureAt } = await casesOf(lab, { problem, input, output });
  const number = Math.min(values.case, answers.length);
  const picture = number > 0 && (await pictureAt(number - 1));
  const drawing =
    (picture && (await drawingOf(picture, context))) || noDrawing(number > 0 ? text.tooLarge : text.noCases);
  const test = () => context.go('run', { problem }, {}, entry.puzzle);
  return {
    ...drawing.run,
    answer: output,
    verdict: true,
    result: (view) => html`${outputView(view, output, isExample)}
      ${answers.length > 1 ? caseChooser(view, answers, number, context) : nothing}
      <button type="button" class="primary" @click=${test}>${view.t(text.test)}</button>
      ${exportButtons(view, context, { problem })}`,
    actions: (view) => homeButton(view, drawing),
  };
}

/** It opens on the first of `featured`, and offers them all as examples. */
export function problemsScene(...featured: string[]) {
  const presets = featured.flatMap((problem): Preset[] =>
    problemTitles.filter(({ id }) => id === problem).map(({ source }) => ({ name: source, params: { problem } })),
  );
  return defineScene({
    fields: { problem: { ...problemField(featured[0]), clears: ['case'] }, input: inputField, case: caseField },
    presets,
    leads: ['form', 'result'],
    styles: pickerStyles + styles,
    open,
  });
}
