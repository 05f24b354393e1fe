import { html, nothing } from 'lit/html.js';
import type { AllianceSet } from '../../engine/handkerchief/api.js';
import { limits } from '../../engine/handkerchief/limits.js';
import { gameText } from '../../i18n/handkerchief/game.js';
import { alliancesText } from '../../i18n/handkerchief/teams.js';
import { decimal, listed, type Phrase } from '../../i18n/phrase.js';
import { download } from '../../stage/download.js';
import { sliderField } from '../fields.js';
import { defineScene, type Frame, tableOf, type View } from '../scene.js';
import { drawWaitingRunner } from './chase-picture.js';
import { Circle } from './circle.js';
import { gameOf, gameStyles, reachField, teamField, withGameFields } from './game-fields.js';
import { Playground, type SeatLook } from './playground.js';
import { ascending, fastest, highestQuestion, toggled } from './teams.js';

const SLIDER_END = 0.4;
const MOST_BANDS = 16;

/** A bar for each set that is ever an equilibrium, over the costs at which it is one. */
function bands(circle: Circle, sets: AllianceSet[], stable: AllianceSet[], cost: number, { t, step }: View) {
  const ever = sets.filter((set) => stable.includes(set) || (set.maxCost ?? Infinity) > set.minCost + 1e-9);
  const first = new Set(
    [...stable, ...ever].filter((set, index) => index < stable.length || !stable.includes(set)).slice(0, MOST_BANDS),
  );
  const shown = ever.filter((set) => first.has(set));
  const end = 1.1 * Math.max(0.01, cost, ...shown.map(({ minCost, maxCost }) => maxCost ?? minCost));
  const place = (value: number) => `${(100 * value) / end}%`;
  const row = (set: AllianceSet) => html`<li class=${stable.includes(set) ? 'third' : 'muted'}
      aria-current=${set === stable[step - 1] ? 'step' : nothing}>
    <span>${stable.includes(set) ? '✓ ' : ''}${t(circle.names(set.members))}</span>
    <span class="band" role="img" aria-label=${t(alliancesText.band(set.minCost, set.maxCost))}>
      <i .style=${`left:${place(set.minCost)};width:${place((set.maxCost ?? end) - set.minCost)}`}></i>
      <b .style=${`left:${place(cost)}`}></b></span></li>`;
  return html`<p class="small"><b>${t(alliancesText.bands)}</b></p>
    <ul class="bands small">${shown.map(row)}
      <li class="muted" aria-hidden="true"><span></span><span class="ends"><span>0</span><span>${decimal(end, 3)}</span></span></li></ul>
    ${ever.length > shown.length ? html`<p class="muted small">${t(alliancesText.more(ever.length - shown.length))}</p>` : nothing}`;
}

function frameOf(
  circle: Circle,
  caption: Phrase,
  lookOf: (seat: number, concealed: boolean) => SeatLook,
  team: number[] = [],
): Frame {
  return {
    caption,
    rest: 1500,
    draw(surface, progress) {
      const ground = new Playground(surface, circle);
      const corners = [...team, ...team.slice(0, 1)].map((seat) => ground.seatPoint(seat));
      ground.drawGround();
      surface.line(corners, { fill: 'third', alpha: 0.08 * progress });
      surface.line(corners, { stroke: 'third', width: 4, alpha: 0.45 * progress });
      ground.drawSeats((seat) =>
        seat === circle.game.runner ? { role: 'first', away: true } : lookOf(seat, surface.concealed),
      );
      drawWaitingRunner(ground);
    },
  };
}

export const scene = defineScene({
  fields: withGameFields({
    candidates: teamField(alliancesText.candidates),
    reach: reachField,
    cost: {
      ...sliderField({
        label: alliancesText.cost,
        initial: '0.1',
        min: 0,
        max: SLIDER_END,
        by: 0.002,
        bounds: { min: 0, max: limits.largestReal },
      }),
    },
  }),
  styles: gameStyles,
  presets: [
    { name: alliancesText.presets.fastest, params: {} },
    { name: alliancesText.presets.pairs, params: { candidates: '1,5,7,9', reach: '3', cost: '0.06' } },
    { name: alliancesText.presets.cheap, params: { cost: '0.02' } },
  ],

  async open(values, { lab, update, attempt }) {
    const game = gameOf(values);
    const candidates = ascending(values.candidates ?? fastest(game, 4));
    const args = { ...game, candidates, reach: values.reach, cost: values.cost };
    const answer = await lab.handkerchief.alliances(args);
    const { sets, shapley } = answer;
    const circle = new Circle(game);
    const keys = new Set(answer.equilibria.map(String));
    const stable = sets.filter(({ members }) => keys.has(String(members)));
    const shapleyOf = (seat: number) => shapley[candidates.indexOf(seat)];

    const looks =
      (markOf: (seat: number) => SeatLook) =>
      (seat: number, concealed: boolean): SeatLook => {
        if (!candidates.includes(seat)) return concealed ? {} : { spot: { pressed: false } };
        return concealed ? { role: 'third', spot: {} } : { role: 'third', spot: { pressed: true }, ...markOf(seat) };
      };
    const frame = (step: number) => {
      if (step === 0)
        return frameOf(
          circle,
          alliancesText.ready,
          looks((seat) => ({ mark: decimal(shapleyOf(seat), 3) })),
        );
      const { members, catchChance } = stable[step - 1];
      const choice = (seat: number): SeatLook =>
        members.includes(seat)
          ? { mark: alliancesText.joins, gauge: { share: 1, color: 'third' } }
          : { mark: alliancesText.stays, role: 'accent' };
      return frameOf(
        circle,
        alliancesText.equilibrium(step, stable.length, circle.names(members), catchChance),
        looks(choice),
        members,
      );
    };
    const save = () =>
      attempt(async () => download('alliances.nfg', await lab.handkerchief.exportNfg(args), 'text/plain'));
    const [nobody, everybody] = [sets[0], sets[sets.length - 1]].map(({ catchChance }) => decimal(catchChance, 3));
    const shares = candidates.map((seat) => `${circle.name(seat)} ${decimal(shapleyOf(seat), 3)}`);

    return {
      answer,
      lastStep: stable.length,
      note: alliancesText.note,
      frame,
      pick: (seat) => update({ candidates: toggled(candidates, seat) }),
      height: (width) => Math.min(width, 420),
      chart: (view) => bands(circle, sets, stable, values.cost, view),
      result: ({ t }) => html`<p class="headline">${t(alliancesText.headline(stable.length, values.cost))}</p>
        <p class="small"><b>${t(alliancesText.shapley)}</b> ${t(shares.length > 0 ? listed(shares) : gameText.nobody)}</p>
        <div class="row"><button type="button" ?disabled=${candidates.length === 0} @click=${save}>${t(alliancesText.exportNfg)}</button></div>`,
      explain: ({ t }) => html`<p>${t(alliancesText.explain)}</p><p>${t(alliancesText.explainShapley)}</p>
        <p class="formula">${shares.join(' + ') || 0} ≈ ${everybody} − ${nobody}</p>`,
      table: tableOf(alliancesText.head, sets.length, (index) => {
        const { members, catchChance, minCost, maxCost } = sets[index];
        const names = members.length > 0 ? listed(members.map((seat) => circle.name(seat))) : gameText.nobody;
        return [names, catchChance, minCost, maxCost ?? '∞', keys.has(String(members)) ? gameText.yes : gameText.no];
      }),
      question: highestQuestion(circle, candidates, shapleyOf, alliancesText),
    };
  },
});
