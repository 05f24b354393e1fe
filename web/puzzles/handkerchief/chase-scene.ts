import { html } from 'lit/html.js';
import { chaseText } from '../../i18n/handkerchief/chase.js';
import { gameText } from '../../i18n/handkerchief/game.js';
import { roundsText } from '../../i18n/handkerchief/rounds.js';
import { decimal, percent } from '../../i18n/phrase.js';
import { chart } from '../../stage/chart.js';
import { integerField, optional, unlisted } from '../fields.js';
import { defineScene, type View } from '../scene.js';
import { lazyCode } from '../teaching/lazy-code.js';
import { BEFORE_DROP, lookInChase } from './chase-picture.js';
import { CloseUp, MOST_WITHOUT_CLOSE_UP } from './close-up.js';
import { Drop, PLAY_DROP } from './drop.js';
import { gameOf, gameStyles, seedField, targetField, withGameFields } from './game-fields.js';
import { Playground } from './playground.js';
import { seatChart } from './seat-chart.js';

function explain(drop: Drop, view: View) {
  const { t } = view;
  const { minReaction, maxReaction } = drop.chase;
  const [min, max, critical] = [minReaction, maxReaction, drop.target.criticalReaction].map((time) => decimal(time, 3));
  const share =
    min === max ? '' : `(${max} − ${critical.startsWith('-') ? `(${critical})` : critical}) / (${max} − ${min}) → `;
  return html`<p>${t(chaseText.explainRace)}</p>${drop.criticalFormula(view)}
    <p>${t(chaseText.explainChance(minReaction, maxReaction))}</p>
    <p class="formula">${t(gameText.escapeChance)}: ${share}<b class="good">${percent(drop.target.escapeChance)}</b></p>`;
}

export const scene = defineScene({
  fields: withGameFields({
    seat: { ...targetField(), advanced: true },
    rounds: unlisted(optional(integerField({ label: roundsText.rounds, initial: '' }))),
    seed: unlisted(seedField),
  }),
  styles: gameStyles,
  presets: [
    { name: chaseText.presets.close, params: {} },
    { name: chaseText.presets.textbook, params: { rules: 'opposite', runner: '5' } },
    { name: chaseText.presets.tie, params: { seat: '1' }, transition: PLAY_DROP },
    {
      name: chaseText.presets.six,
      params: {
        players: 'Ann:3.1:0.9;Ben:2.7:1.1;Cleo:3.6:1.2;Dev:3.3:0.7;Eva:2.9:0.8;Finn:3.9:1',
        gaps: '2, 2, 2, 2, 2, 2',
        reactionRange: '±0.5',
      },
    },
  ],

  async open(values, context) {
    const { rounds, seed } = values;
    const game = gameOf(values);
    const drop = await Drop.solve(context, game, values.seat);
    const { circle, analysis } = drop;
    // Greedy runners soon find two children who always escape from each other, and then nobody is caught.
    const tally =
      rounds === undefined
        ? undefined
        : await context.lab.handkerchief.simulate({ ...game, rounds, seed, policy: 'random' });
    const series = tally && { label: chaseText.timesCaught, values: tally.caught, color: 'bad' as const };
    const catches = series && seatChart(circle, chaseText.whoWasCaught(Number(rounds)), [series]);
    const runRounds = () =>
      context.update({ rounds: '1000', seed: String(tally ? seed + 1n : seed) }, { step: 'keep' });
    const headline =
      analysis.best.length > 0 ? chaseText.best(circle.names(analysis.best)) : chaseText.noBest(drop.runnerName);
    const closeUp = circle.count > MOST_WITHOUT_CLOSE_UP ? new CloseUp(circle, drop.target.seat, context) : undefined;

    return {
      ...drop.run(chaseText.ready(drop.runnerName), (surface, moment) => {
        const lookOf = (seat: number) => drop.look(seat, surface.concealed);
        const seated = (seat: number) => ({ ...lookOf(seat), role: lookInChase(drop.chase, BEFORE_DROP, seat).role });
        const ground = closeUp?.draw(surface, seated) ?? new Playground(surface, circle);
        ground.drawGround();
        drop.draw(ground, moment, lookOf);
      }),
      height: closeUp?.height,
      pick: (seat) => context.update({ seat: String(seat) }, PLAY_DROP),
      actions: (view) => html`${closeUp?.slider(view)}
        <div class="row"><button type="button" @click=${runRounds}>${view.t(chaseText.runRounds)}</button></div>`,
      chart: catches && ((view) => chart(catches, view)),
      result: ({ t }) => html`<p class="headline">${t(headline)}</p>
        <p class="muted small">${t(chaseText.bestMeans)}</p><p>${t(drop.verdict)}</p>`,
      code: lazyCode(async () => (await import('./escape-code.js')).escapeCode(drop, context)),
      explain: (view) => explain(drop, view),
    };
  },
});
