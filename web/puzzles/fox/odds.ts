import { html, nothing } from 'lit/html.js';
import { bigInteger } from '../../engine/checks.js';
import { limits } from '../../engine/fox/limits.js';
import { tidy } from '../../engine/text/numbers.js';
import { fieldText } from '../../i18n/fox/fields.js';
import { oddsText as text } from '../../i18n/fox/odds.js';
import { percent, readable } from '../../i18n/phrase.js';
import { ease } from '../../stage/motion.js';
import { integerField } from '../fields.js';
import { defineScene, type Field, tableOf } from '../scene.js';
import { boardFor, MOST_HOLES_DRAWN, meanOver } from './board.js';
import { Convention, conventionFields, type Hole } from './convention.js';
import { holesField, startField } from './fields.js';
import { drawRabbit } from './figures.js';
import type { Layout } from './layout.js';

const TIE = 1e-9;
/** In figures: the longest bar, and the room for it and for what stands on it. */
const [LONGEST_BAR, ROOM] = [1.4, 2.3];
const MOST_LABELLED = 20;

const startOrAny: Field<bigint | 'any' | undefined> = {
  ...startField,
  advanced: false,
  hint: text.startHint,
  read: (typed, name) => (tidy(typed).toLowerCase() === 'any' ? 'any' : startField.read(typed, name)),
};

/** Bars round the ring. A chance of `highest` gets the longest. */
function drawBars(
  layout: Layout,
  chanceAt: (index: number) => number,
  highest: number,
  fresh?: number,
  rabbit?: number,
) {
  const { surface, ring, radius, figure, count } = layout;
  const foot = radius + 3;
  const top = (chance: number) => foot + (LONGEST_BAR * figure * chance) / highest;
  ring.arc(surface, 0, 1, { stroke: 'muted', width: 1, dash: [4, 5] }, top(1 / count));
  for (let index = 0; index < count; index++) {
    const [chance, turn] = [chanceAt(index), index / count];
    if (chance < TIE) continue;
    const fill = index + 1 === fresh ? 'first' : 'second';
    const bar = () =>
      surface.box({ x: -0.7 * radius, y: -top(chance) }, 1.4 * radius, top(chance) - foot, { fill, corner: 2 });
    surface.placed(ring.at(turn), 1, bar, { angle: 2 * Math.PI * turn });
    if (index + 1 === rabbit) drawRabbit(surface, ring.at(turn, top(chance) + 0.42 * figure), 0.8 * figure);
    else if (count <= MOST_LABELLED) {
      surface.text(percent(chance, 0), ring.at(turn, top(chance) + 1.2 * surface.em), {
        size: 0.85 * surface.em,
        halo: true,
      });
    }
  }
}

export const scene = defineScene({
  fields: {
    n: holesField('12'),
    start: startOrAny,
    mMin: integerField({ label: text.mMin, initial: '1' }),
    mMax: integerField({ label: text.mMax, initial: '20' }),
    ...conventionFields,
  },
  presets: [
    { name: text.presets.twenty, params: {} },
    { name: text.presets.die, params: { n: '10', mMax: '6' } },
    { name: text.presets.josephus, params: { n: '41', mMax: '1000' } },
    { name: text.presets.cycle, params: { n: '6', mMax: '60' } },
    { name: text.presets.any, params: { start: 'any' } },
    { name: text.presets.large, params: { n: '1000', mMax: '5000' } },
  ],
  async open(values, context) {
    const convention = new Convention(values);
    const mMin = convention.readStep(values.mMin, 'mMin');
    const mMax = convention.readStep(bigInteger({ min: values.mMin, limit: limits.step })(values.mMax, 'mMax'), 'mMax');
    const start = values.start === 'any' ? 'any' : convention.readHole(values.start, values.n, 'start');
    const { fox } = context.lab;
    const odds = await fox.odds({ n: values.n, mMin, mMax, start });
    const [n, range] = [odds.length, Number(mMax - mMin) + 1];
    let [best, hopeless] = [1, 0];
    for (let index = 0; index < n; index++) {
      if (odds[index] > odds[best - 1] + TIE) best = index + 1;
      if (odds[index] === 0) hopeless++;
    }
    const highest = odds[best - 1];
    const isEven = highest < 1 / n + TIE;
    const isBand = n > MOST_HOLES_DRAWN;
    const board = await boardFor(n, convention, context, ['rabbit']);
    const shown = (m: bigint) => readable(convention.step(m));
    const chanceOf = (hole: number) => [convention.label(hole), percent(odds[hole - 1], 2)] as const;
    const fraction =
      start === 'any' ? `1/${readable(n)}` : `${readable(Math.round(highest * range))}/${readable(range)}`;

    return {
      answer: odds,
      lastStep: range,
      firstShown: range,
      note: convention.note,
      actions: board.actions,
      pick: board.pick,
      async frame(step) {
        const m = mMin + BigInt(step - 1);
        const sofar = step === 0 || step === range ? odds : await fox.odds({ n, mMin, mMax: m, start });
        const fresh = step > 0 && start !== 'any' ? Number(await fox.survivor({ n, m, start })) : undefined;
        const saves = fresh ? text.saves(shown(m), convention.label(fresh)) : text.savesAll(shown(m));
        return {
          caption: step === 0 ? text.opening(shown(mMin), shown(mMax)) : saves,
          draw(surface, progress) {
            const pending = step > 0 ? 1 - ease(progress) : 0;
            const chanceAt = (index: number) =>
              (sofar[index] * step - pending * (fresh ? Number(index + 1 === fresh) : 1 / n)) / range;
            const full = isEven ? 2 * highest : highest;
            const rabbit = step === range && !isEven && !surface.concealed ? best : undefined;
            const layout = board.draw(surface, {
              look: (hole: Hole) =>
                isBand ? { color: 'second', tint: (0.6 * chanceAt(Number(hole) - 1)) / full } : {},
              shade: meanOver((index) => (chanceAt(index) * n) / 2, 600),
              color: 'second',
              rabbit: best,
              room: ROOM,
            });
            layout.centre(readable(step), text.tried);
            if (!isBand) drawBars(layout, chanceAt, full, fresh, rabbit);
            else if (rabbit) layout.rabbit(layout.turn(rabbit));
          },
        };
      },
      result: ({ t }) => html`
        <p class="headline second">${t(isEven ? text.even(percent(highest, 2)) : text.safest(...chanceOf(best)))}</p>
        ${isEven ? nothing : html`<p>${t(text.fair(percent(1 / n, 2), readable(hopeless), readable(n), !isBand))}</p>`}`,
      explain: ({ t }) => html`<p>${t(start === 'any' ? text.explainAny : text.explain)}</p>
        <p class="formula">${`P(${convention.label(best)}) = ${fraction} = ${percent(highest, 2)}`}</p>`,
      table: tableOf([fieldText.hole, text.chance], n, (index) => [convention.number(index + 1), odds[index]]),
      question:
        n <= MOST_HOLES_DRAWN
          ? {
              prompt: text.question,
              judge: (hole) => ({ right: odds[hole - 1] >= highest - TIE, text: text.holeChance(...chanceOf(hole)) }),
            }
          : undefined,
    };
  },
});
