import { createRef, ref } from 'lit/directives/ref.js';
import { html } from 'lit/html.js';
import { sceneLimits } from '../../../engine/fox/scene-limits.js';
import { invalid, tooLarge } from '../../../engine/lab-error.js';
import { readable } from '../../../i18n/phrase.js';
import { copyButton } from '../../copy-button.js';
import { choiceField } from '../../fields.js';
import { type Context, defineScene, tableOf, type View } from '../../scene.js';
import { areaField } from '../../text-box.js';
import type { Moment } from '../shared/closing-moments.js';
import { closingRun, type Retelling } from '../shared/closing-run.js';
import { closingSetup } from '../shared/closing-setup.js';
import { closingTrace } from '../shared/closing-trace.js';
import { type Convention, conventionFields, type Hole } from '../shared/convention.js';
import { closingStepField, huntFields } from '../shared/fields.js';
import { fieldText } from '../shared/fields-text.js';
import { huntText } from '../shared/hunt-text.js';
import { guardEnds, joinScrambled, lettersOf, splitScrambled } from './letters.js';
import { cipherText as text } from './text.js';

/** In UTF-16 units: longer text is refused without being split. */
const MOST_UNITS = 20 * sceneLimits.cipherLetters;

const visible = (letter: string) => (/^[\r\n]+$/.test(letter) ? '↵' : letter.replace(/^\s$/, '␣'));

const { n: _n, ...hunt } = { ...huntFields('', '3'), m: closingStepField('3') };
/** A key belongs to its message, so another scene's step must not replace it. */
const keyFields = Object.fromEntries(
  Object.entries(hunt).map(([name, field]) => [name, { ...field, shared: name in conventionFields }]),
) as typeof hunt;

function readLetters(typed: string, restores: boolean): string[] {
  const tooLong = tooLarge('text', text.tooLong(readable(sceneLimits.cipherLetters)));
  if (typed.length > MOST_UNITS) throw tooLong;
  const letters = (restores ? splitScrambled : lettersOf)(typed);
  if (letters.length === 0) throw invalid('text', text.empty);
  if (letters.length > sceneLimits.cipherLetters) throw tooLong;
  return letters;
}

function retelling(restores: boolean, shownIn: (hole: Hole) => string, convention: Convention) {
  return ({ recent }: Moment): Retelling => {
    const hole = recent.at(-1) ?? 1;
    return {
      caption: (restores ? text.puts : text.takes)(shownIn(hole), convention.label(hole)),
      unit: text.toGo,
      room: 0.3,
      readout: () =>
        html`<ol class="chips" translate="no">${recent.map((each) => html`<li>${shownIn(each)}</li>`)}</ol>`,
      look(each, usual, reached) {
        const label = shownIn(each);
        if (!restores) return { ...usual, label };
        return reached ? { ...usual, closed: 0, label } : { closed: 1, label: '' };
      },
    };
  };
}

function showOutput(output: string, mode: keyof typeof text.modes, context: Context, view: View) {
  const shown = createRef();
  const done = view.t(text.done[mode]);
  const undo = () => context.update({ text: output, mode: mode === 'restore' ? 'scramble' : 'restore' });
  return html`<p class="headline">${done}</p>
    <p class="letters scrolls" translate="no" tabindex="0" role="group" aria-label=${done} ${ref(shown)}><span>${output}</span></p>
    <div class="row">${copyButton(view, output, () => shown.value && getSelection()?.selectAllChildren(shown.value))}
      <button type="button" @click=${undo}>${view.t(text.undo[mode])}</button></div>
    <p class="small bad">${view.t(text.toy)}</p>`;
}

export const scene = defineScene({
  fields: {
    text: areaField({ label: text.text, initial: '狐狸🦊找兔子🐰 Ring Lab', rows: 3 }),
    mode: choiceField({ label: text.mode, initial: 'scramble', choices: text.modes }),
    ...keyFields,
  },
  presets: [
    { name: text.presets.mixed, params: {} },
    { name: text.presets.poem, params: { text: '床前明月光，疑是地上霜。举头望明月，低头思故乡。', m: '7' } },
    { name: text.presets.secret, params: { text: '\u2060 OEI SDLNHH NIEEEV', mode: 'restore', m: '5' } },
    { name: text.presets.emoji, params: { text: '👨‍👩‍👧🏳️‍🌈👍🏽🏴‍☠️é👩‍🔬🦊🐰', m: '2,3', direction: 'alternate' } },
  ],
  styles: '.letters{white-space:break-spaces;font-size:1.15em;max-height:12em}.letters span{background:var(--line)}',
  async open(values, context) {
    const { mode } = values;
    const restores = mode === 'restore';
    const given = readLetters(values.text, restores);
    const n = given.length;
    const setup = await closingSetup({ ...values, n: BigInt(n) }, context);
    const { convention } = setup;
    const trace = await closingTrace(setup, context);
    const order = (await trace.holes(0, n)).map(Number);
    const plain = restores ? given.map((_, index) => given[Number(trace.placeOf(index + 1)) - 1]) : given;
    const letterIn = (hole: Hole) => plain[Number(hole) - 1];
    const output = restores ? plain.join('') : joinScrambled(order.map(letterIn));

    const retell = retelling(restores, (hole) => visible(letterIn(hole)), convention);
    const run = await closingRun(setup, trace, { opening: text.opening[mode], retell }, context);
    return {
      ...run,
      answer: output,
      result: (view) => showOutput(restores ? output : guardEnds(output), mode, context, view),
      explain: ({ t }) => html`<p>${t(text.explain(readable(n)))}</p>
        <p class="formula">${t(text.formula(convention.label(1), convention.label(order[0])))}</p>`,
      table: tableOf([huntText.place, fieldText.hole, text.letter], n, (index) => [
        index + 1,
        convention.number(order[index]),
        visible(letterIn(order[index])),
      ]),
    };
  },
});
