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
import { columnsFor, drawOverview, drawPeriodBar, firstLike, OVERVIEW_HEIGHT } from './period-picture.js';
import { gamePresets } from './presets.js';
import styles from './styles.css';
import { badge, whoWins } from './verdicts.js';

const PAGE = 80;
/** A period too long for a page gets an overview, unless even that would be a blur. */
const MOST_IN_OVERVIEW = 2500;

function fourStates({ t }: View, pile: bigint, verdicts: Verdict[]) {
  const cell = (verdict: Verdict) => html`<td>${badge(verdict)} ${t(verdictNames[verdict])}</td>`;
  const row = (mine: number) =>
    html`<tr><th scope="row">${t(periodText.mine[mine])}</th>${verdicts.slice(2 * mine, 2 * mine + 2).map(cell)}</tr>`;
  return html`<table class="states"><caption>${t(periodText.states(pile))}</caption>
    <thead><tr><td></td>${periodText.theirs.map((title) => html`<th scope="col">${t(title)}</th>`)}</tr></thead>
    <tbody>${[0, 1].map(row)}</tbody></table>`;
}

function reduction(n: bigint, period: BallPeriod, verdict: Verdict) {
  const { preperiod, length } = period;
  if (n < preperiod) return nothing;
  // A pile in the first period would only equal itself, so the one a period later is shown.
  const later = firstLike(n, period) === n ? n + BigInt(length) : n;
  const [pile, from, lap] = [later, preperiod, length].map(readable);
  const inside = preperiod > 0 ? `${from} + (${pile} − ${from}) mod ${lap}` : `${pile} mod ${lap}`;
  return html`<p class="formula">f(${pile}) = f(${inside}) = f(${readable(firstLike(n, period))}) = ${badge(verdict)}</p>`;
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
    const twoLaps = period ? period.preperiod + 2 * period.length : 0;
    const whole =
      twoLaps > PAGE && twoLaps <= MOST_IN_OVERVIEW && (await lab.balls.strip({ ...game, first: 0, count: twoLaps }));
    const overview = whole ? whole.verdicts.filter((_, index) => index % 4 === 0) : undefined;
    const below = overview ? OVERVIEW_HEIGHT : 0;
    const searchOn = () =>
      attempt(async () => {
        period = await lab.balls.period(game);
        refresh();
      });

    const draw = (surface: Surface, step: number) => {
      const areas = cellAreas(
        { width: surface.width, height: surface.height - below },
        count,
        columnsFor(surface.width, period),
        0.18,
      );
      const known = surface.concealed ? lastStep - 1 : step < lastStep ? step : count;
      for (const [id, area] of areas.entries()) {
        const current = id === step || (surface.concealed && id === lastStep);
        drawCell(surface, area, { id, pile: pileAt(id), verdict: id <= known ? statesAt(id)[0] : undefined, current });
        if (period && !surface.concealed) drawPeriodBar(surface, area, pileAt(id), pileAt(step), period);
      }
      if (overview && period && !surface.concealed) drawOverview(surface, overview, period, pileAt(step));
    };
    const stateHeads = periodText.mine.flatMap((mine) =>
      periodText.theirs.map((theirs) => sentences(mine, same('/'), theirs)),
    );

    return {
      answer: period ?? null,
      lastStep,
      firstShown: lastStep,
      note: periodText.note,
      height: (width) => Math.ceil(count / columnsFor(width, period)) * Math.max(48, width / 11) + below,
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
