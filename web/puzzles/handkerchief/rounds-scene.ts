import { html } from 'lit/html.js';
import type { RoundsTally } from '../../engine/handkerchief/api.js';
import type { ReplayedRound } from '../../engine/handkerchief/scene-types.js';
import { roundsText } from '../../i18n/handkerchief/rounds.js';
import { decimal, percent, readable, sentences } from '../../i18n/phrase.js';
import { type Chart, chart } from '../../stage/chart.js';
import { choiceField, integerField } from '../fields.js';
import { defineScene, type Frame } from '../scene.js';
import { drawChase, drawWaitingRunner, lookInChase } from './chase-picture.js';
import { wholeChase } from './chase-steps.js';
import { Circle, highest } from './circle.js';
import { gameOf, gameStyles, seedField, withGameFields } from './game-fields.js';
import { Playground } from './playground.js';
import { seatChart } from './seat-chart.js';

const MOST_REPLAYED = 1000;
/** Up to this many rounds are all simulated. Of more, a sample from the start is. */
const MOST_SIMULATED = 10n ** 9n;
const SAMPLE = 10n ** 7n;

const catchesIn = ({ caught }: RoundsTally) => caught.reduce((sum, count) => sum + count, 0);
const amount = (count: number) => (count < 1e4 ? decimal(count) : readable(Math.round(count)));

function openingFrame(circle: Circle, replayed: number): Frame {
  return {
    caption: roundsText.ready(replayed),
    draw(surface) {
      const ground = new Playground(surface, circle);
      ground.drawGround();
      ground.drawSeats((seat) => ({ mark: '0', ...(seat === circle.game.runner && { role: 'first', away: true }) }));
      drawWaitingRunner(ground);
    },
  };
}

function roundFrame(circle: Circle, number: number, round: ReplayedRound): Frame {
  const { runner, pursuers, escaped, tally } = round;
  const { moment, ...timing } = wholeChase(round);
  const most = Math.max(5, ...tally.caught);
  return {
    ...timing,
    caption: roundsText.round(
      number,
      circle.name(runner.seat),
      circle.name(pursuers[0].seat),
      pursuers[0].start,
      escaped,
    ),
    draw(surface, progress) {
      const [ground, now] = [new Playground(surface, circle), moment(progress)];
      ground.drawGround();
      ground.drawSeats((seat) => {
        const count = tally.caught[seat - 1] - Number(seat === runner.seat && !escaped && !now.over);
        const gauge = count > 0 ? { share: count / most, color: 'bad' as const } : undefined;
        return { mark: String(count), gauge, ...lookInChase(round, now, seat) };
      });
      drawChase(ground, round, now);
    },
  };
}

function convergenceChart(checkpoints: number[], simulated: RoundsTally[], expected: RoundsTally[]): Chart {
  const shares = (tallies: RoundsTally[]) =>
    checkpoints.map((rounds, index) => (index < tallies.length ? catchesIn(tallies[index]) / rounds : null));
  return {
    title: roundsText.converges,
    xs: checkpoints,
    x: { label: roundsText.rounds, log: true, range: [1, Math.max(10, checkpoints[checkpoints.length - 1])] },
    y: { format: (share) => percent(share) },
    series: [
      { label: roundsText.simulated, values: shares(simulated), color: 'bad' },
      { label: roundsText.expected, values: shares(expected), color: 'accent', kind: 'dashed' },
    ],
  };
}

export const scene = defineScene({
  fields: withGameFields({
    policy: choiceField({
      label: roundsText.policy,
      initial: 'random',
      choices: { random: roundsText.random, greedy: roundsText.greedy },
    }),
    onCatch: choiceField({
      label: roundsText.onCatch,
      initial: 'pass',
      choices: { pass: roundsText.pass, again: roundsText.again },
    }),
    rounds: integerField({ label: roundsText.rounds, initial: '100000' }),
    seed: { ...seedField, advanced: false },
  }),
  styles: gameStyles,
  presets: [
    { name: roundsText.presets.random, params: {} },
    { name: roundsText.presets.again, params: { onCatch: 'again', reactionRange: '0.1-0.6' } },
    { name: roundsText.presets.greedy, params: { policy: 'greedy', reactionRange: '0-0.5' } },
    { name: roundsText.presets.trillion, params: { onCatch: 'again', rounds: '10^12' } },
  ],

  async open(values, { lab, update }) {
    const { policy, onCatch, seed } = values;
    const game = gameOf(values);
    const play = { ...game, policy, onCatch, seed };
    const simulatedRounds = values.rounds > MOST_SIMULATED ? SAMPLE : values.rounds;
    const { checkpoints, simulated, expected } = await lab.handkerchief.convergence({
      ...play,
      rounds: values.rounds,
      simulatedRounds,
    });
    const [rounds, played] = [Number(values.rounds), Number(simulatedRounds)];
    const [exact, sample] = [expected[expected.length - 1], simulated[simulated.length - 1]];
    const circle = new Circle(game);
    const lastStep = Math.min(rounds, MOST_REPLAYED);

    const converging = convergenceChart(checkpoints, simulated, expected);
    const byChild = seatChart(circle, roundsText.byChild, [
      { label: roundsText.simulated, values: sample.caught.map((count) => (1000 * count) / played), color: 'bad' },
      { label: roundsText.expected, values: exact.caught.map((count) => (1000 * count) / rounds), color: 'accent' },
    ]);
    const [unluckiest] = highest(circle.seats, (seat) => exact.caught[seat - 1]);
    const [caught, ran] = [exact.caught[unluckiest - 1], exact.ran[unluckiest - 1]];
    const summary = sentences(
      roundsText.exact(rounds, amount(catchesIn(exact))),
      caught > 0 && roundsText.mostCaught(circle.name(unluckiest)),
    );
    const product = `${circle.name(unluckiest)}: ${amount(ran)} × ${percent(ran > 0 ? caught / ran : 0, 2)} = ${amount(caught)}`;

    return {
      answer: exact,
      lastStep,
      note: roundsText.note,
      height: (width) => Math.min(width, 420),
      frame: async (round) =>
        round === 0
          ? openingFrame(circle, lastStep)
          : roundFrame(circle, round, await lab.handkerchief.replay({ ...play, round })),
      chart: (view) => html`${chart(converging, view, view.step || undefined)}${chart(byChild, view)}`,
      result: ({ t }) => html`<p class="headline">${t(roundsText.headline(catchesIn(exact) / rounds))}</p>
        <p>${t(summary)}</p><p>${t(roundsText.played(played, catchesIn(sample)))}</p>
        <div class="row"><button type="button" @click=${() => update({ seed: String(seed + 1n) })}>${t(roundsText.reroll)}</button></div>`,
      explain: ({ t }) => html`<p>${t(roundsText.explain(rounds.toString(2).length - 1))}</p>
        <p class="formula">${t(roundsText.runs)} × (I + P + … + P<sup>${readable(rounds - 1)}</sup>)<br>${product}</p>`,
      table: circle.table(roundsText.head, (seat) =>
        [sample.caught, sample.ran, exact.caught, exact.ran].map((counts) => counts[seat - 1]),
      ),
    };
  },
});
