import { html, nothing } from 'lit/html.js';
import { integer } from '../../engine/checks.js';
import { readInteger } from '../../engine/text/numbers.js';
import { rescueText as text } from '../../i18n/fox/rescue.js';
import { readable } from '../../i18n/phrase.js';
import { integerField, lineInput, optional } from '../fields.js';
import { defineScene, type Field, type View } from '../scene.js';
import { closingRun } from './closing-run.js';
import { closingTrace } from './closing-trace.js';
import { Convention, conventionFields } from './convention.js';
import { plainSetup } from './fields.js';

/** Each can be won with one of the steps on offer. */
const LEVELS = [
  { n: 5, hole: 3 },
  { n: 6, hole: 1 },
  { n: 7, hole: 2 },
  { n: 8, hole: 3 },
  { n: 9, hole: 7 },
  { n: 10, hole: 1 },
  { n: 12, hole: 2 },
  { n: 13, hole: 4 },
  { n: 16, hole: 12 },
  { n: 20, hole: 11 },
];
const STEPS_OFFERED = 12;

const levelField: Field<number> = {
  label: text.level,
  initial: '1',
  clears: ['m'],
  read: (typed, name) => integer({ max: LEVELS.length })(readInteger(typed, name), name),
  input: lineInput,
};

export const scene = defineScene({
  fields: { level: levelField, m: optional(integerField({ label: text.m, initial: '' })), ...conventionFields },
  presets: LEVELS.map(({ n }, index) => ({ name: text.preset(index + 1, n), params: { level: String(index + 1) } })),
  styles: '.step-choices{display:grid;grid-template-columns:repeat(6,1fr);gap:6px}.step-choices button{padding:0}',
  async open(values, context) {
    const { level, m } = values;
    const { n, hole } = LEVELS[level - 1];
    const convention = new Convention(values);
    const setup = plainSetup({
      ...values,
      n: BigInt(n),
      m: m ?? convention.step(1),
      start: undefined,
      firstHole: undefined,
    });
    const least = await context.lab.fox.stepFor({ n, hole });
    const found = m === undefined ? 0n : await context.lab.fox.when({ ...setup.plain, hole });
    const isSaved = found === BigInt(n);
    const label = convention.label(hole);
    const story = {
      rabbit: hole,
      given: true,
      // A growing list would push the buttons down while they are in use.
      retell: () => ({ readout: () => nothing }),
      opening: m === undefined ? text.task(level, LEVELS.length, label) : text.trying(readable(m), label),
      ending: isSaved ? text.lasts : text.found(readable(found), n),
    };
    const run = await closingRun(setup, await closingTrace(setup, context, found), story, context);
    const choose = (step: bigint) => context.update({ m: String(step) }, { play: true });
    const offered = Array.from({ length: STEPS_OFFERED }, (_, index) => convention.step(index + 1));

    const verdict = ({ t }: View) => {
      if (!isSaved) {
        return html`<p class="headline bad">${t(text.lost)}</p>
          <div class="row"><button type="button" @click=${() => choose(convention.step(least))}>${t(text.showMe)}</button></div>`;
      }
      const next = () => context.update({ level: String(level + 1), m: undefined });
      return html`<p class="headline good">${t(m === convention.step(least) ? text.perfect : text.saved)}</p>
        <div class="row">${level < LEVELS.length ? html`<button type="button" class="primary" @click=${next}>${t(text.next)}</button>` : t(text.finished)}</div>`;
    };
    return {
      ...run,
      answer: least,
      actions: ({ t }) =>
        html`<div class="step-choices" role="group" aria-label=${t(text.steps)}>${offered.map(
          (step) => html`<button type="button" aria-pressed=${step === m} aria-label=${t(text.tryStep(String(step)))}
          @click=${() => choose(step)}>${String(step)}</button>`,
        )}</div>`,
      result: (view) => (m !== undefined && view.step === run.lastStep ? verdict(view) : nothing),
      explain: ({ t }) => html`<p>${t(text.explain(label))}</p>
        <p class="formula">${`m ≠ ${[0, 1, 2].map((laps) => convention.step(hole + laps * n)).join(', ')}, …`}</p>`,
    };
  },
});
