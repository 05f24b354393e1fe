import { html } from 'lit/html.js';
import { gameText } from '../../i18n/handkerchief/game.js';
import { alliancesText } from '../../i18n/handkerchief/teams.js';
import { decimal, listed, type Phrase } from '../../i18n/phrase.js';
import { download } from '../../stage/download.js';
import { realField } from '../fields.js';
import { defineScene, type Frame, tableOf } from '../scene.js';
import { drawWaitingRunner } from './chase-picture.js';
import { Circle } from './circle.js';
import { costBands } from './cost-bands.js';
import { gameOf, gameStyles, reachField, teamField, withGameFields } from './game-fields.js';
import { Playground } from './playground.js';
import type { SeatLook } from './seat-figure.js';
import { ascending, fastest, highestQuestion, toggled } from './teams.js';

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
    reach: { ...reachField, initial: '3' },
    cost: realField({ label: alliancesText.cost, initial: '0.17' }),
  }),
  styles: gameStyles,
  presets: [
    { name: alliancesText.presets.fastest, params: {} },
    { name: alliancesText.presets.pairs, params: { candidates: '1,5,7,9', cost: '0.06' } },
    { name: alliancesText.presets.unlimited, params: { reach: '', cost: '0.1' } },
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
    const moved = (cost: string) => update({ cost });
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
      actions: (view) =>
        costBands(
          circle,
          { sets, stable: new Set(stable), cost: values.cost, current: stable[view.step - 1], moved },
          view,
        ),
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
