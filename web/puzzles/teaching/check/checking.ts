// What the three `check` scenes share.

import { html, nothing } from 'lit/html.js';
import { type MistakeId, mistakeText } from '../../../i18n/mistakes/index.js';
import type { Phrase } from '../../../i18n/phrase.js';
import { usedConsole } from '../../../reading/console/console.js';
import { countField, optional, unlisted } from '../../fields.js';
import { type Context, type Params, type Preset, type Run, type Scene, tableOf } from '../../scene.js';
import { areaField } from '../../text-box.js';
import { revealPicture, type Showing, withOpening } from '../borrow.js';
import styles from '../teaching.css';
import { causes, comparison, crashLine, differenceText, headline, itemText, type Marked } from './findings.js';
import { runChoice, takenPart } from './taken.js';
import { checkText as text } from './text.js';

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
    input: areaField({ label: text.input, hint: inputHint, initial: input, rows: 2, clears: ['reading', 'run'] }),
    output: {
      ...areaField({ label: text.output, hint: text.outputHint, initial: output, rows: 3, clears: ['reading', 'run'] }),
      used: usedConsole,
    },
    reading: unlisted(optional(countField({ label: text.pickAnother, initial: '', limit: 100 }))),
    run: unlisted(optional(countField({ label: text.whichRun, initial: '', limit: 100 }))),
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
  const { given, expected, verdict } = marking;
  const difference = differenceText(marking);
  const jump = (event: Event) => {
    context.seek(step);
    revealPicture(event);
  };
  const explore = () => home && context.go(home.scene, home.params, { step: home.step });
  const items = (list: string[], index: number) => (index < list.length ? itemText(list[index]) : '');
  const pick = (reading?: number) => context.update({ reading: reading?.toString() });
  const taken = takenPart(marking, context.params.output, !!context.params.reading, pick);
  const pickRun = (run: number) => context.update({ run: String(run), reading: undefined });
  const tryOut = (input: string, output: string) =>
    context.replace({ ...asked, input, output, reading: undefined, run: undefined });
  return {
    ...(step > 0 ? withOpening(showing, text.opening) : showing),
    code: undefined,
    answer: marking,
    verdict: true,
    firstShown: step,
    result: (
      view,
    ) => html`<div role="status">${headline(marking, view)}${difference && html`<p>${view.t(difference)}</p>`}</div>
      ${crashLine(marking)}${runChoice(marking, view, pickRun)}${taken(view)}${verdict === 'unclear' ? nothing : comparison(marking, view)}
      <div class="row">${verdict === 'wrong' ? html`<button type="button" @click=${jump}>${view.t(text.jump)}</button>` : nothing}
        ${home && html`<button type="button" @click=${explore}>${view.t(text.explore)}</button>`}</div>
      ${causes(marking, view, tryOut)}`,
    table: tableOf([text.item, text.yours, text.right], Math.max(given.length, expected.length), (index) => [
      index + 1,
      items(given, index),
      items(expected, index),
    ]),
  };
}
