import { html } from 'lit/html.js';
import { bigInteger } from '../../engine/checks.js';
import { sceneLimits } from '../../engine/fox/scene-limits.js';
import { limits } from '../../engine/marking-limits.js';
import { fieldText } from '../../i18n/fox/fields.js';
import { methodNames, foxCodeText as text } from '../../i18n/teaching/fox.js';
import { integerField } from '../fields.js';
import { type Context, defineScene, tableOf } from '../scene.js';
import { borrow, type Showing } from '../teaching/borrow.js';
import { CODE_LEADS, methodButtons, methodField } from '../teaching/methods.js';
import { listings } from './listings.js';
import { METHODS, type Method } from './method-list.js';
import { methodSteps } from './method-steps.js';

/** What each method's picture has room for. The engine limits the steps of the rest. */
const MOST_HOLES: Partial<Record<Method, number>> = {
  simulation: limits.checkedHoles,
  recursion: sceneLimits.recursionHoles,
};

async function growing(method: keyof typeof methodSteps, n: bigint, m: bigint, { lab }: Context): Promise<Showing> {
  const pairs = await lab.fox.traceRings({ method: METHODS.indexOf(method), n, m });
  const rings = Array.from({ length: pairs.length / 2 }, (_, row) => ({
    size: pairs[2 * row],
    seat: pairs[2 * row + 1],
  }));
  const { lastStep, at } = methodSteps[method](rings, m);
  return {
    answer: rings[rings.length - 1].seat + 1n,
    lastStep,
    note: method === 'closed' ? undefined : text.fromZero,
    height: method === 'closed' || method === 'jumps' ? (width) => Math.min(400, 0.85 * width) : undefined,
    frame(step) {
      const { caption, draw } = at(step);
      return { caption, draw, duration: 700, rest: 600 };
    },
    table: tableOf([text.size, text.seat], rings.length, (row) => [rings[row].size, rings[row].seat]),
    code: { listing: async () => ({ ...listings[method], input: `${n} ${m}` }), at: (step) => at(step).moments },
  };
}

export const scene = defineScene({
  fields: {
    n: integerField({ label: fieldText.n, initial: '10' }),
    m: integerField({ label: fieldText.m, initial: '3', when: ({ method }) => method !== 'closed' }),
    method: methodField(methodNames, 'simulation'),
  },
  presets: [
    { name: methodNames.simulation, params: {} },
    { name: methodNames.recursion, params: { method: 'recursion', n: '7' } },
    { name: methodNames.loop, params: { method: 'loop', n: '41' } },
    { name: methodNames.closed, params: { method: 'closed', n: '41' } },
    { name: methodNames.jumps, params: { method: 'jumps', n: '1000' } },
    { name: text.huge18, params: { method: 'jumps', n: '10^18' } },
  ],
  leads: CODE_LEADS,
  async open({ method, n, m }, context) {
    bigInteger({ limit: MOST_HOLES[method] ?? sceneLimits.methodSize })(n, 'n');
    const showing =
      method === 'simulation'
        ? await borrow(import('./hunt.js'), { n: String(n), m: String(m) }, context)
        : await growing(method, n, method === 'closed' ? 2n : m, context);
    return {
      ...showing,
      actions: methodButtons(methodNames, method, context),
      explain: ({ t }) => html`<p>${t(text.ideas[method])}</p>`,
      result: ({ t }) => html`<p class="headline second">${t(text.answer(showing.answer as bigint))}</p>`,
    };
  },
});
