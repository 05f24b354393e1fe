import { html, nothing } from 'lit/html.js';
import { chaseText as text } from '../../i18n/fox/chase.js';
import { fieldText } from '../../i18n/fox/fields.js';
import { decimal, type Phrase, percent, readable, sentences } from '../../i18n/phrase.js';
import { type Chart, chart } from '../../stage/chart.js';
import { clamp } from '../../stage/motion.js';
import { integerField, lineInput, optional } from '../fields.js';
import { defineScene, tableOf } from '../scene.js';
import { boardFor, MOST_HOLES_DRAWN } from './board.js';
import { drawChase, Heat } from './chase-picture.js';
import { huntFields, huntSetup } from './fields.js';
import { describeCount } from './foxes.js';
import { readHops } from './hops.js';
import { openTrace } from './open-trace.js';
import { windowed } from './windows.js';

const CHANCES_PER_WINDOW = 200_000;
const MOST_POINTS = 400;
const TIE = 1e-9;

function captureCurve(caughtOn: Float64Array): Chart {
  const stride = Math.ceil(caughtOn.length / MOST_POINTS);
  const [xs, byTurn] = [[0], [0]];
  let sum = 0;
  caughtOn.forEach((chance, index) => {
    sum += chance;
    if ((index + 1) % stride !== 0 && index + 1 < caughtOn.length) return;
    xs.push(index + 1);
    byTurn.push(sum);
  });
  const series: Chart['series'] = [{ label: text.byTurn, values: byTurn, color: 'first' }];
  if (stride === 1) series.push({ label: text.onTurn, values: [0, ...caughtOn], color: 'muted', kind: 'bars' });
  return { title: text.curve, xs, series, x: { label: fieldText.turn }, y: { format: (chance) => percent(chance) } };
}

function hopFormula(hops: ReturnType<typeof readHops>): string {
  const source = (by: bigint) => (by === 0n ? 'h' : by > 0n ? `h − ${readable(by)}` : `h + ${readable(-by)}`);
  const terms = hops.slice(0, 6).map(({ by, chance }) => `${decimal(chance, 3)} × p(${source(by)})`);
  return `p′(h) = ${terms.join(' + ')}${hops.length > terms.length ? ' + …' : ''}`;
}

export const scene = defineScene({
  fields: {
    ...huntFields('12', '1'),
    hops: { label: text.hops, hint: text.hopsHint, initial: '-1,0,1', read: readHops, input: lineInput },
    turns: integerField({ label: text.turns, initial: '16' }),
    rabbit: optional(integerField({ advanced: true, label: text.rabbit, hint: text.rabbitHint, initial: '' })),
    seed: integerField({ advanced: true, label: text.seed, initial: '1' }),
  },
  presets: [
    { name: text.presets.walk, params: {} },
    { name: text.presets.fixed, params: { n: '15', m: '5', hops: '2', turns: '15' } },
    { name: text.presets.parity, params: { n: '10', m: '3', hops: '-1,1', turns: '20' } },
    { name: text.presets.drift, params: { n: '20', m: '3', hops: '2:70%,0:20%,-1:10%', turns: '40', rabbit: '10' } },
    { name: text.presets.pincer, params: { n: '21', foxes: 'm=1; m=1 start=21 direction=ccw', turns: '20' } },
    { name: text.presets.large, params: { n: '2000', m: '1', hops: '-3,0,3', turns: '3000' } },
  ],
  async open(values, context) {
    const setup = huntSetup(values);
    const { convention } = setup;
    const { hops, seed } = values;
    const args = { ...setup.args, hops, turns: values.turns };
    const rabbit = convention.readHole(values.rabbit, setup.n, 'rabbit');
    const found = await context.lab.fox.chase(args);
    const { survival, best } = found;
    const [n, turns] = [survival.length, found.caughtOn.length];
    const follow = (from: number, to: number) =>
      context.lab.fox.chaseWindow({ ...args, rabbit, seed, from, turns: to });
    const curve = captureCurve((rabbit ? await follow(turns, turns) : found).caughtOn);
    const size = clamp(Math.floor(CHANCES_PER_WINDOW / n), 1, 256);
    const windowAt = windowed(size, (from) => follow(Math.max(0, from - 1), clamp(from + size - 1, 1, turns)));
    const turnAt = openTrace(setup, context);
    const board = await boardFor(n, convention, context);
    const isHopeless = survival[best - 1] === 0;
    const usual = 1 - found.caughtOn.reduce((sum, chance) => sum + chance, 0);
    const chanceFrom = (hole: number) => text.survivalFrom(convention.label(hole), percent(survival[hole - 1]));
    const startIn = (hole?: number) => context.update({ rabbit: hole ? String(convention.number(hole)) : undefined });

    return {
      answer: found,
      lastStep: turns,
      note: convention.note,
      pick: board.pick ?? startIn,
      async frame(step) {
        const [{ from: first, window }, { walks }] = [await windowAt(step), await turnAt(step)];
        const rows = [step - 1, step].map((turn) => Math.max(0, turn) - Math.max(0, first - 1));
        const [before, after] = rows.map((row) => new Heat(window.heat.subarray(row * n, (row + 1) * n)));
        const [from, to] = rows.map((row) => window.holes[row]);
        const caught =
          window.caught === 0 || window.caught > step ? undefined : window.caught === step ? 'now' : 'earlier';
        const fate = {
          now: text.caught,
          earlier: text.wasCaught(readable(window.caught)),
          free: from === to ? text.stays : text.hopsTo(convention.label(to)),
        }[caught ?? 'free'];
        const count = walks.length > 1 ? text.allCheck(readable(step)) : describeCount(walks[0].check, setup);
        const turn = { walks, before, after, from, to, caught, best: isHopeless ? undefined : best } as const;
        return {
          caption: step === 0 ? text.opening(convention.label(to)) : sentences(count, fate),
          duration: 950,
          draw: (surface, progress) => drawChase(surface, progress, board, turn),
        };
      },
      actions(view) {
        const button = (label: Phrase, act: () => void) =>
          html`<button type="button" @click=${act}>${view.t(label)}</button>`;
        return html`${board.actions?.(view)}<div class="row">
          ${button(text.another, () => context.update({ seed: String(BigInt.asUintN(64, seed + 1n)) }, { play: true }))}
          ${isHopeless ? nothing : button(text.fromBest, () => startIn(best))}
          ${rabbit ? button(text.anywhere, () => startIn()) : nothing}</div>`;
      },
      result: ({ t }) =>
        isHopeless
          ? html`<p class="headline bad">${t(text.hopeless)}</p>`
          : html`<p class="headline good">${t(text.best(convention.label(best)))}</p>
            <p>${t(
              sentences(
                text.outlasts(percent(survival[best - 1]), percent(Math.max(0, usual)), readable(turns)),
                !!rabbit && Number(rabbit) !== best && chanceFrom(Number(rabbit)),
              ),
            )}</p>`,
      chart: (view) => chart(curve, view, view.step),
      explain: ({ t }) => html`<p>${t(text.explain)}</p><p class="formula">${hopFormula(hops)}</p>`,
      table: tableOf([fieldText.hole, text.survival], n, (index) => [convention.number(index + 1), survival[index]]),
      question:
        n <= MOST_HOLES_DRAWN && !isHopeless
          ? {
              prompt: text.question,
              judge: (hole) => ({ right: survival[hole - 1] >= survival[best - 1] - TIE, text: chanceFrom(hole) }),
            }
          : undefined,
    };
  },
});
