import { html } from 'lit/html.js';
import { integer } from '../../../engine/checks.js';
import type { WasmResult } from '../../../engine/definition.js';
import { sceneLimits } from '../../../engine/fox/scene-limits.js';
import { readable, same, sentences } from '../../../i18n/phrase.js';
import { ease } from '../../../stage/motion.js';
import { integerField, optional } from '../../fields.js';
import { defineScene, type Frame, type Params, tableOf } from '../../scene.js';
import { Convention, conventionFields, wordingFields } from '../shared/convention.js';
import { holesField } from '../shared/fields.js';
import { huntText } from '../shared/hunt-text.js';
import { stepField } from '../shared/plain-fields.js';
import type { Wording } from '../shared/wording.js';
import { drawProof, SECOND_RING } from './picture.js';
import { proofText } from './text.js';

/** The steps before the table, which then gains a column a step. */
const [REMOVE, RENUMBER, JOIN] = [1, 2, 3];

interface Given {
  /** From a ring of one upwards. */
  removals: WasmResult<'foxStudies', 'removals'>;
  m: string;
  wording: Wording;
}

const sum = (fresh: number, m: string, n: number, old: number) => `(${fresh} + ${m}) mod ${n} = ${old}`;

function recurrenceAt(size: number, { removals, m }: Given): string {
  if (size === 1) return 'J(1) = 0';
  return `J(${size}) = ${sum(removals[size - 2].survivor, m, size, removals[size - 1].survivor)}`;
}

function removalFrame(step: number, tried: number, { removals, m, wording }: Given): Frame {
  const text = proofText.as(wording);
  const size = removals.length;
  const { removed, oldSeats } = removals[size - 1];
  const fresh = oldSeats.indexOf(tried);
  const worked = sum(fresh, m, size, tried);
  const joined = fresh < 0 ? text.gone(tried) : text.joins(fresh, tried, worked);
  const formula = sentences(text.rule(m, size), fresh >= 0 && same(`  →  ${worked}`));
  return {
    caption: [text.opening(size), text.removes(m, removed), text.renumbers(oldSeats[0], size - 1), joined][step],
    duration: 900,
    rest: 1500,
    draw(surface, progress) {
      const through = (stage: number) => (step === stage ? ease(progress) : Number(step > stage));
      const shown = { removal: through(REMOVE), numbers: through(RENUMBER), joins: through(JOIN) };
      drawProof(surface, {
        size,
        removed,
        oldSeats,
        shown,
        wording,
        ...(step === JOIN && { followed: tried, formula }),
      });
    },
  };
}

function tableFrame(size: number, given: Given): Frame {
  const { removals, wording } = given;
  const { removed, oldSeats, survivor } = removals[size - 1];
  const table = { known: removals.slice(0, size).map((each) => each.survivor), length: removals.length };
  const formula = recurrenceAt(size, given);
  const proof = { size, removed, oldSeats, wording, table, followed: survivor, formula: same(formula) };
  return {
    caption: size === 1 ? proofText.base : proofText.grows(size, formula),
    rest: 900,
    draw: (surface, progress) =>
      drawProof(surface, { ...proof, shown: { removal: 1, numbers: 1, joins: ease(progress) } }),
  };
}

const refit = (params: Params, before: Params) => (params.n === before.n ? {} : { seat: undefined });

export const scene = defineScene({
  fields: {
    n: { ...holesField('7'), clears: ['seat'], refit },
    m: stepField('3'),
    seat: optional(integerField({ label: proofText.seat, hint: proofText.seatHint, initial: '' })),
    ...wordingFields,
    ...conventionFields,
  },
  presets: [
    { name: proofText.presets.seven, params: {} },
    { name: proofText.presets.second, params: { n: '10', m: '2' } },
    { name: proofText.presets.laps, params: { n: '6', m: '10' } },
    { name: proofText.presets.josephus, params: { n: '41' } },
  ],
  async open(values, context) {
    const convention = new Convention(values);
    const { wording } = convention;
    const hunt = huntText.as(wording);
    const n = integer({ min: 2, limit: sceneLimits.renumberHoles })(values.n, 'n');
    const m = convention.readStep(values.m, 'm');
    const removals = await context.lab.fox.removals({ n, m });
    const given = { removals, m: readable(m), wording };
    const { oldSeats, survivor } = removals[n - 1];
    // The last new number is one whose sum wraps, where any does.
    const tried = integer({ min: 0, max: n - 1 })(values.seat ?? oldSeats[n - 2], 'seat');
    const conclusion = proofText.fromOne(n, survivor, readable(survivor + 1));
    return {
      answer: BigInt(survivor + 1),
      lastStep: JOIN + n,
      firstShown: JOIN,
      height: (width) => (width < 480 ? 0.88 : 0.8) * width,
      note: proofText.note,
      frame: (step) => (step <= JOIN ? removalFrame(step, tried, given) : tableFrame(step - JOIN, given)),
      pick: (spot) => context.update({ seat: String(spot % SECOND_RING) }, { step: JOIN }),
      result: ({ t }) =>
        html`<p class="headline second">${t(hunt.safe(convention.label(survivor + 1)))}</p><p>${t(conclusion)}</p>`,
      explain: ({ t }) => html`<p>${t(proofText.explain)}</p>
        <p class="formula">${`J(1) = 0\nJ(n) = (J(n − 1) + ${given.m}) mod n\n${recurrenceAt(n, given)}`}</p>`,
      table: tableOf([same('n'), same('J(n)')], n, (index) => [index + 1, removals[index].survivor]),
      question: { prompt: hunt.question, judge: (seat) => ({ right: seat === survivor, text: conclusion }) },
    };
  },
});
