import { html } from 'lit/html.js';
import { fieldText } from '../../i18n/fox/fields.js';
import { huntText } from '../../i18n/fox/hunt.js';
import { inverseText as text } from '../../i18n/fox/inverse.js';
import { type Phrase, readable } from '../../i18n/phrase.js';
import { choiceField, integerField } from '../fields.js';
import { type Context, defineScene, type Params, type Values } from '../scene.js';
import { MOST_HOLES_DRAWN } from './board.js';
import { closingRun } from './closing-run.js';
import { closingTrace } from './closing-trace.js';
import { Convention } from './convention.js';
import { distanceOf, plainFields, plainSetup } from './fields.js';

const asks = (name: string) => (params: Params) => params.ask.toLowerCase() === name.toLowerCase();
const unless = (name: string) => (params: Params) => !asks(name)(params);
const { n, m, firstHole, ...rest } = plainFields('41', '3');

const fields = {
  ask: choiceField({ label: text.ask, initial: 'nth', choices: text.asks, wide: true }),
  n,
  m: { ...m, when: unless('stepFor') },
  k: integerField({ label: text.k, initial: '20', when: asks('nth') }),
  hole: integerField({ label: fieldText.hole, initial: '7', when: unless('nth') }),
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

type Solver = (values: Values<typeof fields>, lab: Context['lab']) => Promise<Solution>;

const solvers: Record<Values<typeof fields>['ask'], Solver> = {
  async nth(values, lab) {
    const setup = plainSetup(values);
    const { k } = values;
    const hole = await lab.fox.nth({ ...setup.plain, k });
    const [left, step] = [setup.n - k + 1n, setup.plain.m];
    const formula = [
      `g(${readable(left)}) = (${readable(step)} − 1) mod ${readable(left)} = ${readable((step - 1n) % left)}`,
      `g(r) = (g(r − 1) + ${readable(step)}) mod r`,
      `g(${readable(setup.n)}) = ${readable(distanceOf(hole, setup.plain))}`,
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

  async when(values, lab) {
    const setup = plainSetup(values);
    const hole = setup.convention.readHole(values.hole, setup.n, 'hole');
    const k = await lab.fox.when({ ...setup.plain, hole });
    const [label, step, left] = [setup.convention.label(hole), readable(setup.plain.m), readable(setup.n - k + 1n)];
    const formula = [
      `d(${readable(setup.n)}) = ${readable(distanceOf(hole, setup.plain))}`,
      `d(r − 1) = (d(r) − ${step}) mod r`,
      `d(${left}) = (${step} − 1) mod ${left}`,
      `k = ${readable(setup.n)} − ${left} + 1 = ${readable(k)}`,
    ].join('\n');
    const headline = text.isCheck(readable(k), label);
    return { answer: k, setup, k, hole, opening: text.askWhen(label), headline, reason: text.explainWhen, formula };
  },

  async stepFor(values, lab) {
    const { n } = values;
    const convention = new Convention(values);
    const hole = convention.readHole(values.hole, n, 'hole');
    const least = await lab.fox.stepFor({ n, hole, start: convention.readHole(values.start, n, 'start') });
    const setup = plainSetup({ ...values, m: convention.step(least), firstHole: undefined });
    const words = [convention.label(hole), readable(convention.step(least))] as const;
    const formula = `f(${readable(n)}, ${words[1]}) = ${readable(distanceOf(hole, setup.plain))}`;
    const [opening, headline] = [text.askStep(...words), text.least(...words)];
    return { answer: least, setup, k: n, hole, opening, headline, reason: text.explainStep(readable(n)), formula };
  },
};

export const scene = defineScene({
  fields,
  presets: [
    { name: text.presets.nth, params: {} },
    { name: text.presets.friend, params: { k: '40' } },
    { name: text.presets.when, params: { ask: 'when', n: '16', m: '5' } },
    { name: text.presets.stepFor, params: { ask: 'stepFor', n: '9', hole: '4' } },
    { name: text.presets.huge, params: { ask: 'when', n: '10^18', hole: '2' } },
  ],
  async open(values, context) {
    const { answer, setup, k, hole, opening, headline, reason, formula } = await solvers[values.ask](
      values,
      context.lab,
    );
    const trace = await closingTrace(setup, context, k);
    const ending = { en: `${headline.en}.`, zh: `${headline.zh}。` };
    const story = { rabbit: hole, given: values.ask !== 'nth', opening, ending };
    const judge = (guess: number) => ({
      right: BigInt(guess) === hole,
      text: huntText.checkedAs(setup.convention.label(guess), String(trace.placeOf(guess)), readable(setup.n)),
    });
    return {
      ...(await closingRun(setup, trace, story, context)),
      answer,
      result: ({ t }) => html`<p class="headline second">${t(headline)}</p>`,
      explain: ({ t }) => html`<p>${t(reason)}</p><p class="formula">${formula}</p>`,
      question: values.ask === 'nth' && setup.n <= MOST_HOLES_DRAWN ? { prompt: opening, judge } : undefined,
    };
  },
});
