import { html, nothing } from 'lit/html.js';
import { integer } from '../../../engine/checks.js';
import { sceneLimits } from '../../../engine/fox/scene-limits.js';
import { percent, readable } from '../../../i18n/phrase.js';
import { chart } from '../../../stage/chart.js';
import type { Chart } from '../../../stage/chart-data.js';
import { listOfNames, usedNames } from '../../class-list/names.js';
import { namesField } from '../../class-list/names-field.js';
import { choiceField, countField, optional, unlisted } from '../../fields.js';
import { type Context, defineScene, type Params, type Run, tableOf } from '../../scene.js';
import type { ClosingTrace, Moment } from '../shared/closing-moments.js';
import { closingRun, type Retelling } from '../shared/closing-run.js';
import { closingTrace } from '../shared/closing-trace.js';
import { wordingFields } from '../shared/convention.js';
import { plainSetup, startField } from '../shared/fields.js';
import { stepField } from '../shared/plain-fields.js';
import { randomSeat } from './lots.js';
import { drawNames, roomFor } from './picture.js';
import { rotaOf, showOutcome, toldApart, winnersOf } from './results.js';
import { drawText as text } from './text.js';

const MOST_NAMES_DRAWN = 60;
const isRota = ({ mode }: Params) => mode.toLowerCase() === 'rota';
/** A draw belongs to its list and step: whoever has seen the start could otherwise edit them to suit it. */
const clears = ['start'];

const drawnNames = namesField({
  label: text.names,
  initial: '小明, 小红, 小刚, 小丽, 小强, 小芳, 小军, 小美, 小波, 小燕',
  clears,
  refit: (params, before) => (params.names === before.names ? {} : { start: undefined }),
  limit: sceneLimits.drawNames,
});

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

/** Why the start is drawn, and not the step. */
async function fairness(n: number, m: bigint, { lab }: Context): Promise<Pick<Run, 'chart' | 'explain'>> {
  const byStep = await lab.fox.odds({ n, mMin: 1, mMax: n });
  const plotted = comparison(await lab.fox.odds({ n, mMin: m, mMax: m, start: 'any' }), byStep);
  const [least, most] = [Math.min(...byStep), Math.max(...byStep)].map((chance) => percent(chance, 2));
  return {
    chart: (view) => chart(plotted, view),
    explain: ({
      t,
    }) => html`<p>${t(text.fair)}</p><p class="formula">${`P = 1/${readable(n)} = ${percent(1 / n, 2)}`}</p>
      <p>${t(text.unfair(least, most))}</p>`,
  };
}

function retelling(names: string[], trace: ClosingTrace) {
  const hasRoom = names.length <= MOST_NAMES_DRAWN;
  const room = hasRoom ? roomFor(names) : undefined;
  return ({ checked, recent }: Moment): Retelling => ({
    caption: text.drawn(names[Number(recent.at(-1)) - 1], readable(checked)),
    unit: text.left,
    room,
    look: (_, usual, reached) => (reached ? { ...usual, closed: 0, color: 'first', tint: 0.25 } : usual),
    readout: () =>
      html`<ol class="chips" translate="no">${recent.map((seat) => html`<li>${names[Number(seat) - 1]}</li>`)}</ol>`,
    decorate: (layout) => hasRoom && drawNames(layout, names, (seat) => (trace.placeOf(seat) ?? 0) <= checked),
  });
}

/** Among the names as they stand in the form, which the run on show may not have yet. A draw is watched, so the other columns of a paste go. */
function draw(context: Context): void {
  context.attempt(async () => {
    const { names, start } = context.entered();
    const seat = randomSeat(drawnNames.read(names, 'names').length);
    context[start ? 'replace' : 'update']({ names: usedNames(names), start: String(seat) }, { step: 0, play: true });
  });
}

export const scene = defineScene({
  fields: {
    names: drawnNames,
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
    m: { ...stepField('3'), advanced: true, shared: false, clears },
    wording: { ...wordingFields.wording, advanced: true },
    start: { ...unlisted(startField), shared: false },
  },
  presets: [
    { name: text.presets.winners, params: {} },
    { name: text.presets.rota, params: { mode: 'rota', perDay: '2', days: '7' } },
    {
      name: text.presets.speakers,
      params: { names: 'Ada, Alan, Emmy, Carl, Sofia, Leonhard, Maryam', winners: '7', m: '4' },
      withClass: ({ names }) => ({ params: { winners: String(listOfNames(names)?.players.length || 7), m: '4' } }),
    },
  ],
  styles: '.lines{white-space:pre-line}',
  async open(values, context) {
    const { start, mode } = values;
    const names = toldApart(values.names);
    const n = names.length;
    const setup = plainSetup({ ...values, n: BigInt(n), firstHole: undefined, numbering: '1', counting: 'count' });
    const perDay = mode === 'rota' ? integer({ max: n })(values.perDay, 'perDay') : 1;
    const days = values.days ?? Math.ceil(n / perDay);
    const count = Math.min(n, mode === 'rota' ? days * perDay : values.winners);
    const trace = await closingTrace(setup, context, BigInt(start ? count : 0));
    const order = Uint32Array.from(await trace.holes(0, n), Number);
    const outcome = mode === 'rota' ? rotaOf(names, order, days, perDay) : winnersOf(names, order, count);
    const opening = start ? text.starts(names[Number(start) - 1]) : text.ready(readable(n));
    const run = await closingRun(setup, trace, { opening, retell: retelling(names, trace) }, context);

    return {
      ...run,
      ...(await fairness(n, values.m, context)),
      answer: start ? order : undefined,
      note: undefined,
      firstShown: run.lastStep,
      actions: (view) => html`${run.actions?.(view)}<div class="row">
        <button type="button" class="primary" @click=${() => draw(context)}>${view.t(start ? text.again : text.draw)}</button>
        ${view.step < run.lastStep ? html`<button type="button" @click=${() => context.seek(run.lastStep)}>${view.t(text.reveal)}</button>` : nothing}</div>`,
      result: (view) => (start && view.step === run.lastStep ? showOutcome(outcome, view) : nothing),
      table: start ? outcome.table : tableOf([text.seat, text.name], n, (index) => [index + 1, names[index]]),
    };
  },
});
