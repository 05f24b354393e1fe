import { createRef, ref } from 'lit/directives/ref.js';
import { html } from 'lit/html.js';
import { sceneLimits } from '../../engine/fox/scene-limits.js';
import { invalid, tooLarge } from '../../engine/lab-error.js';
import { cipherText as text } from '../../i18n/fox/cipher.js';
import { fieldText } from '../../i18n/fox/fields.js';
import { huntText } from '../../i18n/fox/hunt.js';
import { readable } from '../../i18n/phrase.js';
import { copyButton } from '../copy-button.js';
import { choiceField, textField } from '../fields.js';
import { defineScene, tableOf } from '../scene.js';
import { closingRun, type Retelling } from './closing-run.js';
import { closingTrace, type Moment } from './closing-trace.js';
import type { Hole } from './convention.js';
import { huntFields, huntSetup } from './fields.js';
import { joinScrambled, lettersOf, splitScrambled } from './letters.js';

/** In UTF-16 units: longer text is refused without being split. */
const MOST_UNITS = 20 * sceneLimits.cipherLetters;

const visible = (letter: string) => (/^[\r\n]+$/.test(letter) ? '↵' : letter.replace(/^\s$/, '␣'));

const { n: _n, ...keyFields } = huntFields('', '3');

export const scene = defineScene({
  fields: {
    text: textField({ label: text.text, initial: '狐狸🦊找兔子🐰 Ring Lab', rows: 3 }),
    mode: choiceField({ label: text.mode, initial: 'scramble', choices: text.modes }),
    ...keyFields,
  },
  presets: [
    { name: text.presets.mixed, params: {} },
    { name: text.presets.poem, params: { text: '床前明月光，疑是地上霜。举头望明月，低头思故乡。', m: '7' } },
    { name: text.presets.secret, params: { text: ' OEI SDLNHH NIEEEV', mode: 'restore', m: '5' } },
    { name: text.presets.emoji, params: { text: '👨‍👩‍👧🏳️‍🌈👍🏽🏴‍☠️é👩‍🔬🦊🐰', m: '2,3', direction: 'alternate' } },
  ],
  styles: '.letters{white-space:break-spaces;font-size:1.15em;max-height:12em}',
  async open(values, context) {
    const { mode } = values;
    const restores = mode === 'restore';
    const tooLong = tooLarge('text', text.tooLong(readable(sceneLimits.cipherLetters)));
    if (values.text.length > MOST_UNITS) throw tooLong;
    const given = (restores ? splitScrambled : lettersOf)(values.text);
    const n = given.length;
    if (n === 0) throw invalid('text', text.empty);
    if (n > sceneLimits.cipherLetters) throw tooLong;

    const setup = huntSetup({ ...values, n: BigInt(n) });
    const { convention } = setup;
    const trace = await closingTrace(setup, context);
    const order = (await trace.holes(0, n)).map(Number);
    const plain = restores ? given.map((_, index) => given[Number(trace.placeOf(index + 1)) - 1]) : given;
    const letterIn = (hole: Hole) => plain[Number(hole) - 1];
    const output = restores ? plain.join('') : joinScrambled(order.map(letterIn));

    const retell = ({ recent }: Moment): Retelling => {
      const hole = recent.at(-1) ?? 1;
      return {
        caption: (restores ? text.puts : text.takes)(visible(letterIn(hole)), convention.label(hole)),
        unit: text.toGo,
        room: 0.3,
        readout: () =>
          html`<ol class="chips" translate="no">${recent.map((each) => html`<li>${visible(letterIn(each))}</li>`)}</ol>`,
        look(each, usual, reached) {
          const label = visible(letterIn(each));
          if (!restores) return { ...usual, label };
          return reached ? { ...usual, closed: 0, label } : { closed: 1, label: '' };
        },
      };
    };
    const run = await closingRun(setup, trace, { opening: text.opening[mode], retell }, context);
    const undo = () => context.update({ text: output, mode: restores ? 'scramble' : 'restore' });
    return {
      ...run,
      answer: output,
      result(view) {
        const shown = createRef();
        const done = view.t(text.done[mode]);
        return html`<p class="headline">${done}</p>
          <p class="letters scrolls" translate="no" tabindex="0" role="group" aria-label=${done} ${ref(shown)}>${output}</p>
          <div class="row">${copyButton(view, output, () => shown.value && getSelection()?.selectAllChildren(shown.value))}
            <button type="button" @click=${undo}>${view.t(text.undo[mode])}</button></div>
          <p class="small bad">${view.t(text.toy)}</p>`;
      },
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
