import { html } from 'lit/html.js';
import { bigInteger } from '../../../engine/checks.js';
import { sceneLimits } from '../../../engine/fox/scene-limits.js';
import { limits } from '../../../engine/marking/limits.js';
import { sentences } from '../../../i18n/phrase.js';
import { type Context, defineScene, tableOf } from '../../scene.js';
import { borrow, type Showing } from '../../teaching/borrow.js';
import { CODE_LEADS, methodButtons, methodField } from '../../teaching/code/methods.js';
import { wordingFields } from '../shared/convention.js';
import { holesField, startField } from '../shared/fields.js';
import { startingAt } from '../shared/listing-start.js';
import { listings } from '../shared/listings.js';
import type { Method } from '../shared/method-list.js';
import { methodNames } from '../shared/methods-text.js';
import { stepField } from '../shared/plain-fields.js';
import type { Wording } from '../shared/wording.js';
import { methodSteps } from './steps.js';
import { foxCodeText } from './text.js';

/** What each method's picture has room for. The engine limits the steps of the rest. */
const MOST_HOLES: Partial<Record<Method, number>> = {
  simulation: limits.checkedHoles,
  recursion: sceneLimits.recursionHoles,
};

async function growing(
  method: keyof typeof methodSteps,
  { n, m, start }: Record<'n' | 'm' | 'start', bigint>,
  wording: Wording,
  { lab }: Context,
): Promise<Showing> {
  const text = foxCodeText.as(wording);
  const pairs = await lab.fox.traceRings({ method, n, m });
  const rings = Array.from({ length: pairs.length / 2 }, (_, row) => ({
    size: pairs[2 * row],
    seat: pairs[2 * row + 1],
  }));
  const { lastStep, at } = methodSteps[method]({ rings, m, wording });
  const { seat } = rings[rings.length - 1];
  const answer = start === 1n ? seat + 1n : await lab.fox.survivor({ n, m, start });
  const turned = start > 1n && sentences(text.turned(seat, start, n), text.answer(answer));
  return {
    answer,
    lastStep,
    note: start > 1n ? text.fromStart(start) : method === 'closed' ? undefined : text.fromZero,
    height: method === 'closed' || method === 'jumps' ? (width) => Math.min(400, 0.85 * width) : undefined,
    frame(step) {
      const { caption, draw } = at(step);
      return { caption: (step === lastStep && turned) || caption, draw, duration: 700, rest: 600 };
    },
    table: tableOf([text.size, text.seat], rings.length, (row) => [rings[row].size, rings[row].seat]),
    code: { listing: async () => startingAt(listings[method], n, m, start), at: (step) => at(step).moments },
  };
}

export const scene = defineScene({
  fields: {
    n: holesField('10'),
    m: { ...stepField('3'), when: ({ method }) => method !== 'closed' },
    method: methodField(methodNames, 'simulation'),
    start: startField,
    wording: { ...wordingFields.wording, advanced: true },
  },
  presets: [
    { name: methodNames.simulation, params: {} },
    { name: methodNames.recursion, params: { method: 'recursion', n: '7' } },
    { name: methodNames.loop, params: { method: 'loop', n: '41' } },
    { name: methodNames.closed, params: { method: 'closed', n: '41' } },
    { name: methodNames.jumps, params: { method: 'jumps', n: '1000' } },
    { name: foxCodeText.huge18, params: { method: 'jumps', n: '10^18' } },
  ],
  leads: CODE_LEADS,
  async open({ method, n, m, start: given, wording }, context) {
    const text = foxCodeText.as(wording);
    bigInteger({ limit: MOST_HOLES[method] ?? sceneLimits.methodSize })(n, 'n');
    const start = bigInteger({ max: n })(given ?? 1n, 'start');
    const showing =
      method === 'simulation'
        ? await borrow(
            import('../hunt/scene.js'),
            { n: String(n), m: String(m), start: String(start), wording },
            context,
          )
        : await growing(method, { n, m: method === 'closed' ? 2n : m, start }, wording, context);
    return {
      ...showing,
      // The last step only prints the answer.
      facts: () => (method === 'jumps' ? { jumps: showing.lastStep - 1 } : {}),
      actions: methodButtons(methodNames, method, context),
      explain: ({ t }) => html`<p>${t(text.ideas[method])}</p>`,
      result: ({ t }) => html`<p class="headline second">${t(text.answer(showing.answer as bigint))}</p>`,
    };
  },
});
