import { html } from 'lit/html.js';
import { type Phrase, readable } from '../../../i18n/phrase.js';
import { choiceField, integerField } from '../../fields.js';
import { type Context, type Control, defineScene, type Params, type Values } from '../../scene.js';
import { closingRun } from '../shared/closing-run.js';
import { closingTrace } from '../shared/closing-trace.js';
import { Convention, wordingFields } from '../shared/convention.js';
import { plainSetup } from '../shared/fields.js';
import { fieldText } from '../shared/fields-text.js';
import { plainFields } from '../shared/plain-fields.js';
import { placeQuestion } from '../shared/questions.js';
import { labelled, wordingIn } from '../shared/wording.js';
import { inverseText } from './text.js';

type Text = ReturnType<typeof inverseText.as>;

const asks = (name: string) => (params: Params) => params.ask.toLowerCase() === name.toLowerCase();
const unless = (name: string) => (params: Params) => !asks(name)(params);
const { n, m, firstHole, ...rest } = plainFields('41', '3');

const askIn = (text: Text) => choiceField({ label: text.ask, initial: 'nth', choices: text.asks, wide: true });

const fields = {
  ask: {
    ...askIn(inverseText),
    input: (control: Control) => askIn(inverseText.as(wordingIn(control.context.entered()))).input?.(control),
  },
  n,
  m: { ...m, when: unless('stepFor') },
  k: integerField({ ...labelled(inverseText, 'k'), initial: '20', when: asks('nth') }),
  hole: integerField({ ...labelled(fieldText, 'hole'), shared: true, initial: '7', when: unless('nth') }),
  ...wordingFields,
  ...rest,
  firstHole: { ...firstHole, when: unless('stepFor') },
};

/** An answer, with the hunt that shows it: `hole` is check number `k`. */
interface Solution {
  answer: bigint | number;
  setup: ReturnType<typeof plainSetup>;
  k: bigint;
  hole: bigint;
  opening: Phrase;
  headline: Phrase;
  reason: Phrase;
  formula: string;
}

type Solver = (values: Values<typeof fields>, lab: Context['lab'], text: Text) => Promise<Solution>;

/** How far a hole lies from where the first count begins. */
const distanceOf = async (hole: bigint, { plain }: Solution['setup'], lab: Context['lab']) =>
  readable((await lab.fox.seatOf({ ...plain, hole })).before);

const solvers: Record<Values<typeof fields>['ask'], Solver> = {
  async nth(values, lab, text) {
    const setup = plainSetup(values);
    const { k } = values;
    const hole = await lab.fox.nth({ ...setup.plain, k });
    const [left, step] = [setup.n - k + 1n, setup.plain.m];
    const formula = [
      `g(${readable(left)}) = (${readable(step)} − 1) mod ${readable(left)} = ${readable((step - 1n) % left)}`,
      `g(r) = (g(r − 1) + ${readable(step)}) mod r`,
      `g(${readable(setup.n)}) = ${await distanceOf(hole, setup, lab)}`,
    ].join('\n');
    const headline = text.isCheck(readable(k), setup.convention.label(hole));
    return {
      answer: hole,
      setup,
      k,
      hole,
      opening: text.askNth(readable(k)),
      headline,
      reason: text.explainNth,
      formula,
    };
  },

  async when(values, lab, text) {
    const setup = plainSetup(values);
    const hole = setup.convention.readHole(values.hole, setup.n, 'hole');
    const k = await lab.fox.when({ ...setup.plain, hole });
    const [label, step, left] = [setup.convention.label(hole), readable(setup.plain.m), readable(setup.n - k + 1n)];
    const formula = [
      `d(${readable(setup.n)}) = ${await distanceOf(hole, setup, lab)}`,
      `d(r − 1) = (d(r) − ${step}) mod r`,
      `d(${left}) = (${step} − 1) mod ${left}`,
      `k = ${readable(setup.n)} − ${left} + 1 = ${readable(k)}`,
    ].join('\n');
    const headline = text.isCheck(readable(k), label);
    return { answer: k, setup, k, hole, opening: text.askWhen(label), headline, reason: text.explainWhen, formula };
  },

  async stepFor(values, lab, text) {
    const { n } = values;
    const convention = new Convention(values);
    const hole = convention.readHole(values.hole, n, 'hole');
    const least = await lab.fox.stepFor({ n, hole, start: convention.readHole(values.start, n, 'start') });
    const setup = plainSetup({ ...values, m: convention.step(least), firstHole: undefined });
    const words = [convention.label(hole), readable(convention.step(least))] as const;
    const formula = `f(${readable(n)}, ${words[1]}) = ${await distanceOf(hole, setup, lab)}`;
    const [opening, headline] = [text.askStep(...words), text.least(...words)];
    return { answer: least, setup, k: n, hole, opening, headline, reason: text.explainStep(readable(n)), formula };
  },
};

export const scene = defineScene({
  fields,
  presets: [
    { name: inverseText.presets.nth, params: {} },
    { name: inverseText.presets.friend, params: { k: '40' } },
    { name: inverseText.presets.when, params: { ask: 'when', n: '16', m: '5' } },
    { name: inverseText.presets.stepFor, params: { ask: 'stepFor', n: '9', hole: '4' } },
    { name: inverseText.presets.huge, params: { ask: 'when', n: '10^18', hole: '2' } },
  ],
  async open(values, context) {
    const solution = await solvers[values.ask](values, context.lab, inverseText.as(values.wording));
    const { answer, setup, k, hole, opening, headline, reason, formula } = solution;
    const trace = await closingTrace(setup, context, k);
    const ending = { en: `${headline.en}.`, zh: `${headline.zh}。` };
    const story = { rabbit: hole, given: values.ask !== 'nth', opening, ending };
    return {
      ...(await closingRun(setup, trace, story, context)),
      answer,
      result: ({ t }) => html`<p class="headline second">${t(headline)}</p>`,
      explain: ({ t }) => html`<p>${t(reason)}</p><p class="formula">${formula}</p>`,
      question: values.ask === 'nth' ? placeQuestion(opening, hole, setup, trace, ending) : undefined,
    };
  },
});
