import { html, nothing } from 'lit/html.js';
import { integer } from '../../engine/checks.js';
import { sceneLimits } from '../../engine/fox/scene-limits.js';
import { drawText as text } from '../../i18n/fox/draw.js';
import { percent, readable } from '../../i18n/phrase.js';
import { type Chart, chart } from '../../stage/chart.js';
import { areaInput, choiceField, countField, optional, unlisted } from '../fields.js';
import { defineScene, type Field, type Params, tableOf } from '../scene.js';
import { closingRun, type Retelling } from './closing-run.js';
import { closingTrace, type Moment } from './closing-trace.js';
import { rotaOf, showOutcome, winnersOf } from './draw-results.js';
import { plainSetup, startField, stepField } from './fields.js';
import type { Layout } from './layout.js';
import { randomSeat, readNames } from './lots.js';

const MOST_NAMES_DRAWN = 60;
const isRota = ({ mode }: Params) => mode.toLowerCase() === 'rota';
/** A draw belongs to its list and step: whoever has seen the start could otherwise edit them to suit it. */
const clears = ['start'];

const namesField: Field<string[]> = {
  label: text.names,
  hint: text.namesHint,
  initial: '小明, 小红, 小刚, 小丽, 小强, 小芳, 小军, 小美, 小波, 小燕',
  wide: true,
  clears,
  read: readNames,
  input: (control) => areaInput(control, 3),
};

/** Names outside their seats: level where they fit, and otherwise as spokes. */
function drawNames(
  { surface, ring, radius, figure, count }: Layout,
  names: string[],
  isOut: (seat: number) => boolean,
) {
  names.forEach((name, index) => {
    const turn = index / count;
    const out = isOut(index + 1);
    const size = Math.min(1.05 * surface.em, ring.spacing(count));
    const lettering = { size, color: out ? 'first' : 'ink', bold: out, maxWidth: 1.6 * figure };
    if (count <= 14) {
      const reach = Math.abs(Math.sin(2 * Math.PI * turn)) * (surface.textWidth(name, lettering) / 2 - 0.6 * size);
      surface.text(name, ring.at(turn, radius + size + reach), lettering);
      return;
    }
    const align = turn < 0.5 ? 'left' : 'right';
    const angle = 2 * Math.PI * (turn + (turn < 0.5 ? -0.25 : 0.25));
    const write = () => surface.text(name, { x: 0, y: 0 }, { ...lettering, align });
    surface.placed(ring.at(turn, radius + 4), 1, write, { angle });
  });
}

function comparison(byStart: Float64Array, byStep: Float64Array): Chart {
  const n = byStart.length;
  return {
    title: text.comparison,
    xs: Array.from(byStart, (_, index) => index + 1),
    series: [
      { label: text.randomStep(readable(n)), values: byStep, color: 'bad', kind: n > 40 ? 'points' : 'bars' },
      { label: text.randomStart, values: byStart, color: 'good', kind: n > 40 ? 'dashed' : 'bars' },
    ],
    x: { label: text.seat },
    y: { format: (chance) => percent(chance, 2) },
  };
}

export const scene = defineScene({
  fields: {
    names: namesField,
    mode: choiceField({ label: text.mode, initial: 'winners', choices: text.modes }),
    winners: countField({
      label: text.winners,
      initial: '3',
      limit: sceneLimits.drawNames,
      when: (params) => !isRota(params),
    }),
    perDay: countField({ label: text.perDay, initial: '1', limit: sceneLimits.namesPerDay, when: isRota }),
    days: optional(
      countField({ label: text.days, hint: text.daysHint, initial: '', limit: sceneLimits.rotaDays, when: isRota }),
    ),
    m: { ...stepField('3'), advanced: true, clears },
    start: unlisted(startField),
  },
  presets: [
    { name: text.presets.winners, params: {} },
    { name: text.presets.rota, params: { mode: 'rota', perDay: '2', days: '7' } },
    {
      name: text.presets.speakers,
      params: { names: 'Ada, Alan, Emmy, Carl, Sofia, Leonhard, Maryam', winners: '7', m: '4' },
    },
  ],
  styles: '.lines{white-space:pre-line}',
  async open(values, context) {
    const { names, start, mode } = values;
    const n = names.length;
    const setup = plainSetup({ ...values, n: BigInt(n), firstHole: undefined, numbering: '1', counting: 'count' });
    const { fox } = context.lab;
    const order = await fox.order(setup.args);
    const perDay = mode === 'rota' ? integer({ max: n })(values.perDay, 'perDay') : 1;
    const days = values.days ?? Math.ceil(n / perDay);
    const count = Math.min(n, mode === 'rota' ? days * perDay : values.winners);
    const outcome = mode === 'rota' ? rotaOf(names, order, days, perDay) : winnersOf(names, order, count);
    const byStep = await fox.odds({ n, mMin: 1, mMax: n });
    const plotted = comparison(await fox.odds({ n, mMin: values.m, mMax: values.m, start: 'any' }), byStep);
    const spread = [Math.min(...byStep), Math.max(...byStep)].map((chance) => percent(chance, 2));

    const trace = await closingTrace(setup, context, BigInt(start ? count : 0));
    const hasShortNames = names.every((name) => name.length <= 3);
    const retell = ({ checked, recent }: Moment): Retelling => ({
      caption: text.drawn(names[Number(recent.at(-1)) - 1], readable(checked)),
      unit: text.left,
      look: (_, usual, reached) => (reached ? { ...usual, closed: 0, color: 'first', tint: 0.25 } : usual),
      readout: () =>
        html`<ol class="chips" translate="no">${recent.map((seat) => html`<li>${names[Number(seat) - 1]}</li>`)}</ol>`,
      ...(n <= MOST_NAMES_DRAWN && {
        room: hasShortNames ? 1 : 1.8,
        decorate: (layout) => drawNames(layout, names, (seat) => (trace.placeOf(seat) ?? 0) <= checked),
      }),
    });
    const opening = start ? text.starts(names[Number(start) - 1]) : text.ready(readable(n));
    const run = await closingRun(setup, trace, { opening, retell }, context);
    const draw = () => context.update({ start: String(randomSeat(n)) }, { step: 0, play: true });

    return {
      ...run,
      answer: start ? order : undefined,
      note: undefined,
      firstShown: run.lastStep,
      actions: (view) => html`${run.actions?.(view)}<div class="row">
        <button type="button" class="primary" @click=${draw}>${view.t(start ? text.again : text.draw)}</button>
        ${view.step < run.lastStep ? html`<button type="button" @click=${() => context.seek(run.lastStep)}>${view.t(text.reveal)}</button>` : nothing}</div>`,
      result: (view) => (start && view.step === run.lastStep ? showOutcome(outcome, view) : nothing),
      chart: (view) => chart(plotted, view),
      explain: ({
        t,
      }) => html`<p>${t(text.fair)}</p><p class="formula">${`P = 1/${readable(n)} = ${percent(1 / n, 2)}`}</p>
        <p>${t(text.unfair(spread[0], spread[1]))}</p>`,
      table: start ? outcome.table : tableOf([text.seat, text.name], n, (index) => [index + 1, names[index]]),
    };
  },
});
