import { html, nothing } from 'lit/html.js';
import type { BallPeriod, Verdict } from '../../engine/balls/api.js';
import { limits } from '../../engine/balls/limits.js';
import { gameText, outcomes, verdictNames } from '../../i18n/balls/game.js';
import { periodText } from '../../i18n/balls/period.js';
import { readable, same, sentences } from '../../i18n/phrase.js';
import type { Surface } from '../../stage/surface.js';
import { defineScene, tableOf, type View } from '../scene.js';
import { cellAreas, drawCell } from './cells.js';
import { gameFields, handsMatter, sortedMoves } from './game-fields.js';
import { gamePresets } from './presets.js';
import styles from './styles.css';
import type { Area } from './tray.js';
import { badge, whoWins } from './verdicts.js';

const PAGE = 80;

/** Rows that hold whole periods line the pattern up in columns. */
function columnsFor(width: number, period?: BallPeriod): number {
  const [least, most] = width < 480 ? [9, 12] : [12, 20];
  const usual = width < 480 ? 10 : 16;
  if (!period || usual % period.length === 0) return usual;
  const whole = Math.floor(most / period.length) * period.length;
  return whole >= least - 1 ? whole : usual;
}

/** A bar under each period, with a gap and a tick where the next begins. */
function drawPeriodBar(surface: Surface, area: Area, pile: bigint, current: bigint, { preperiod, length }: BallPeriod) {
  if (pile < preperiod) return;
  const lapOf = (each: bigint) => (each < preperiod ? -1n : (each - BigInt(preperiod)) / BigInt(length));
  const [starts, ends] = [pile - 1n, pile + 1n].map((neighbour) => lapOf(neighbour) !== lapOf(pile));
  const y = area.y + area.height * 1.09 + 1;
  const [left, right] = [area.x + (starts ? 4 : -1.5), area.x + area.width + (ends ? -4 : 1.5)];
  const points = [
    { x: left, y: y - (starts ? 3 : 0) },
    { x: left, y },
    { x: right, y },
    { x: right, y: y - (ends ? 3 : 0) },
  ];
  surface.line(
    points,
    lapOf(pile) === lapOf(current) ? { stroke: 'accent', width: 3.5 } : { stroke: 'muted', width: 1.25 },
  );
}

function fourStates({ t }: View, pile: bigint, verdicts: Verdict[]) {
  const cell = (verdict: Verdict) => html`<td>${badge(verdict)} ${t(verdictNames[verdict])}</td>`;
  const row = (mine: number) =>
    html`<tr><th scope="row">${t(periodText.mine[mine])}</th>${verdicts.slice(2 * mine, 2 * mine + 2).map(cell)}</tr>`;
  return html`<table class="states"><caption>${t(periodText.states(pile))}</caption>
    <thead><tr><td></td>${periodText.theirs.map((title) => html`<th scope="col">${t(title)}</th>`)}</tr></thead>
    <tbody>${[0, 1].map(row)}</tbody></table>`;
}

function reduction(n: bigint, { preperiod, length }: BallPeriod, verdict: Verdict) {
  if (n < preperiod) return nothing;
  const small = BigInt(preperiod) + ((n - BigInt(preperiod)) % BigInt(length));
  const [pile, from, lap] = [n, preperiod, length].map(readable);
  const inside = preperiod > 0 ? `${from} + (${pile} − ${from}) mod ${lap}` : `${pile} mod ${lap}`;
  return html`<p class="formula">f(${pile}) = f(${inside}) = f(${readable(small)}) = ${badge(verdict)}</p>`;
}

export const scene = defineScene({
  fields: gameFields,
  presets: gamePresets,
  styles,
  async open({ n, ...game }, { lab, update, go, attempt, refresh }) {
    const { verdict } = await lab.balls.solve({ ...game, n });
    const lastStep = Number(n % BigInt(PAGE));
    const first = n - BigInt(lastStep);
    const strip = await lab.balls.strip({ ...game, first, count: PAGE });
    const count = strip.verdicts.length / 4;
    const pileAt = (index: number) => first + BigInt(index);
    const statesAt = (index: number) => strip.verdicts.slice(4 * index, 4 * index + 4);
    const choose = (pile: bigint) => pile >= 0n && pile <= limits.pile && update({ n: String(pile) });
    let period = strip.opening;
    const searchOn = () =>
      attempt(async () => {
        period = await lab.balls.period(game);
        refresh();
      });

    const draw = (surface: Surface, step: number) => {
      const areas = cellAreas(surface, count, columnsFor(surface.width, period), 0.18);
      const known = surface.concealed ? lastStep - 1 : step < lastStep ? step : count;
      for (const [id, area] of areas.entries()) {
        const current = id === step || (surface.concealed && id === lastStep);
        drawCell(surface, area, { id, pile: pileAt(id), verdict: id <= known ? statesAt(id)[0] : undefined, current });
        if (period && !surface.concealed) drawPeriodBar(surface, area, pileAt(id), pileAt(step), period);
      }
    };
    const stateHeads = periodText.mine.flatMap((mine) =>
      periodText.theirs.map((theirs) => sentences(mine, same('/'), theirs)),
    );

    return {
      answer: period ?? null,
      lastStep,
      firstShown: lastStep,
      note: periodText.note,
      height: (width) => Math.ceil(count / columnsFor(width, period)) * Math.max(48, width / 11),
      frame: (step) => ({
        caption: gameText.outcomeAt(pileAt(step), outcomes[statesAt(step)[0]]),
        duration: 0,
        rest: 350,
        draw: (surface) => draw(surface, step),
        readout: (view) => (handsMatter(game.scoring) ? fourStates(view, pileAt(step), statesAt(step)) : nothing),
      }),
      pick: (id) => choose(pileAt(id)),
      actions: ({ t }) => html`<div class="row">
        <button type="button" aria-disabled=${first === 0n} @click=${() => choose(n - BigInt(PAGE))}>${t(periodText.smaller)}</button>
        <button type="button" @click=${() => choose(n + BigInt(PAGE))}>${t(periodText.larger)}</button>
        <button type="button" @click=${() => go('solve', {})}>${t(periodText.watch)}</button></div>`,
      result: ({ t }) =>
        period
          ? html`<p class="headline">${t(periodText.repeats(period.length))}</p><p>${t(periodText.from(period.preperiod))}</p>`
          : html`<p class="headline">${t(periodText.none)}</p><p>${t(periodText.searched(strip.searched))}</p>
              <div class="row"><button type="button" @click=${searchOn}>${t(periodText.searchOn)}</button></div>`,
      explain: ({ t, step }) => html`<p>${t(periodText.why(sortedMoves(game.moves).at(-1) ?? 0))}</p>
        ${period && reduction(pileAt(step), period, statesAt(step)[0])}
        ${strip.whole && period && handsMatter(game.scoring) ? html`<p>${t(periodText.whole(strip.whole.length, period.length))}</p>` : nothing}`,
      table: tableOf([gameText.pile, ...stateHeads], count, (index) => [
        pileAt(index),
        ...statesAt(index).map((each) => verdictNames[each]),
      ]),
      question: whoWins(n, verdict),
    };
  },
});
