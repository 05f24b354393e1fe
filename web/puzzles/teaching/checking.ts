// What the three `check` scenes share.
import { html, nothing } from 'lit/html.js';
import type { Phrase } from '../../i18n/phrase.js';
import { checkText as text } from '../../i18n/teaching/check.js';
import { type MistakeId, mistakeText } from '../../i18n/teaching/mistakes.js';
import { textField } from '../fields.js';
import { type Context, type Params, type Preset, type Run, type Scene, tableOf } from '../scene.js';
import { revealPicture, type Showing, withOpening } from './borrow.js';
import { causes, comparison, differenceText, headline, itemText, type Marked } from './findings.js';
import styles from './teaching.css';

/** The right working of the case in which an output first goes wrong. */
export interface Evidence {
  showing: Showing;
  step: number;
  /** The scene in which that case can be changed. */
  home?: { scene: string; params: Params; step?: number };
}

export const checkLayout: Pick<Scene, 'leads' | 'styles'> = { leads: ['presets', 'form', 'result'], styles };

export function pastedFields(input: string, output: string, inputHint: Phrase) {
  return {
    input: textField({ label: text.input, hint: inputHint, initial: input, rows: 2 }),
    output: textField({ label: text.output, hint: text.outputHint, initial: output, rows: 2 }),
  };
}

export const mistakePreset = (id: MistakeId, params: Params): Preset => ({ name: mistakeText[id].name, params });

/** The case that a marking is about, where each item answers one. */
export const caseAt = <Case>(cases: Case[], { difference }: Marked): Case =>
  cases[Math.min(difference?.position ?? 1, cases.length) - 1];

/** `asked` holds the fields that keep the question the same for another input. */
export function checkRun(
  marking: Marked,
  { showing, step, home }: Evidence,
  context: Context,
  asked: Params = {},
): Run {
  const { given, expected, correct } = marking;
  const difference = differenceText(marking);
  const jump = (event: Event) => {
    context.seek(step);
    revealPicture(event);
  };
  const explore = () => home && context.go(home.scene, home.params, { step: home.step });
  const items = (list: string[], index: number) => (index < list.length ? itemText(list[index]) : '');
  return {
    ...(step > 0 ? withOpening(showing, text.opening) : showing),
    code: undefined,
    answer: marking,
    firstShown: step,
    result: (
      view,
    ) => html`<div role="status">${headline(marking, view)}${difference && html`<p>${view.t(difference)}</p>`}</div>
      ${comparison(marking, view)}
      <div class="row">${correct ? nothing : html`<button type="button" @click=${jump}>${view.t(text.jump)}</button>`}
        ${home && html`<button type="button" @click=${explore}>${view.t(text.explore)}</button>`}</div>
      ${causes(marking, view, (input, output) => context.update({ ...asked, input, output }))}`,
    table: tableOf([text.item, text.yours, text.right], Math.max(given.length, expected.length), (index) => [
      index + 1,
      items(given, index),
      items(expected, index),
    ]),
  };
}
