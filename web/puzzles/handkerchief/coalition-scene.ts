import { html, nothing } from 'lit/html.js';
import type { GuardAssignment } from '../../engine/handkerchief/api.js';
import type { GuardedChase } from '../../engine/handkerchief/scene-types.js';
import { gameText } from '../../i18n/handkerchief/game.js';
import { coalitionText } from '../../i18n/handkerchief/teams.js';
import { type Phrase, percent, sentences } from '../../i18n/phrase.js';
import { choiceField, integersField, unlisted } from '../fields.js';
import { defineScene, type Frame, type View } from '../scene.js';
import { drawChase, drawWaitingRunner, lookInChase } from './chase-picture.js';
import { outcomeOf, wholeChase } from './chase-steps.js';
import { Circle, highest } from './circle.js';
import { gameOf, gameStyles, reachField, seedField, teamField, withGameFields } from './game-fields.js';
import { Playground } from './playground.js';
import type { SeatLook } from './seat-figure.js';
import { ascending, drawGuarding, fastest, highestQuestion, toggled } from './teams.js';

const MODES = { allies: coalitionText.choose, play: coalitionText.play };

/** The last of these rounds, with the guards' posts revealed once the handkerchief is down. */
function roundFrame(circle: Circle, rounds: GuardedChase[], lookOf: (seat: number) => SeatLook): Frame {
  const round = rounds[rounds.length - 1];
  const { moment, ...timing } = wholeChase(round);
  const [target, guard] = round.pursuers.map(({ seat }) => circle.name(seat));
  const score = coalitionText.score(rounds.filter(({ escaped }) => escaped).length, rounds.length);
  return {
    ...timing,
    caption: sentences(
      guard ? coalitionText.guarded(target, guard) : coalitionText.unguarded(target),
      outcomeOf(circle, round),
    ),
    readout: ({ t }) => html`<p class="muted">${t(score)}</p>`,
    draw(surface, progress) {
      const [ground, now] = [new Playground(surface, circle), moment(progress)];
      ground.drawGround();
      if (now.approach === 1) for (const post of round.guards) drawGuarding(ground, post.ally, post.target, 1);
      ground.drawSeats((seat) => ({ ...lookOf(seat), ...lookInChase(round, now, seat) }));
      drawChase(ground, round, now);
    },
  };
}

function plans(circle: Circle, mix: GuardAssignment[], { t }: View) {
  const posts = ({ guards }: GuardAssignment) =>
    guards.map(({ ally, target }) => `${circle.name(ally)} → ${circle.name(target)}`).join(' · ') ||
    t(coalitionText.idle);
  return html`<details><summary>${t(coalitionText.plans(mix.length))}</summary>
    ${mix.map((plan) => html`<p class="small"><b class="third">${percent(plan.chance)}</b> ${posts(plan)}</p>`)}</details>`;
}

export const scene = defineScene({
  fields: withGameFields({
    allies: teamField(coalitionText.allies),
    reach: reachField,
    mode: unlisted(choiceField({ label: coalitionText.play, initial: 'allies', choices: MODES })),
    drops: unlisted(integersField({ label: gameText.target, initial: '' })),
    seed: seedField,
  }),
  styles: gameStyles,
  presets: [
    { name: coalitionText.presets.two, params: {} },
    { name: coalitionText.presets.near, params: { allies: '1,5,7,9', reach: '3' } },
    { name: coalitionText.presets.one, params: { allies: '6' } },
  ],

  async open(values, { lab, update }) {
    const { reach, mode, drops, seed } = values;
    const game = gameOf(values);
    const allies = ascending(values.allies ?? fastest(game, 2));
    const answer = await lab.handkerchief.coalition({ ...game, allies, reach });
    const alone = await lab.handkerchief.coalition({ ...game, allies: [] });
    const rounds = drops.length > 0 ? await lab.handkerchief.guarded({ ...game, allies, reach, drops, seed }) : [];
    const { runnerMix, marginals, escapeChances, escapeChance } = answer;
    const circle = new Circle(game);
    const targets = circle.seats.filter((seat) => seat !== game.runner);
    const [favourite] = highest(targets, (seat) => runnerMix[seat - 1]);

    const lookOf = (seat: number, concealed = false): SeatLook => {
      if (seat === game.runner) return { role: 'first', away: true };
      const share = concealed ? 0 : runnerMix[seat - 1];
      return {
        role: allies.includes(seat) ? 'third' : undefined,
        spot: { pressed: mode === 'allies' && !concealed ? allies.includes(seat) : undefined },
        ...(share > 0 && { mark: percent(share, 0), gauge: { share, color: 'first' } }),
      };
    };
    const equilibrium: Frame = {
      caption: mode === 'allies' ? coalitionText.choosing : coalitionText.playing,
      draw(surface) {
        const ground = new Playground(surface, circle);
        ground.drawGround();
        for (const [index, ally] of surface.concealed ? [] : allies.entries()) {
          for (const target of targets) drawGuarding(ground, ally, target, marginals[index][target - 1]);
        }
        ground.drawSeats((seat) => lookOf(seat, surface.concealed));
        drawWaitingRunner(ground);
      },
    };
    const restart = () => update({ drops: undefined, seed: String(seed + 1n) });

    return {
      answer,
      lastStep: rounds.length,
      note: coalitionText.note,
      frame: (step) => (step === 0 ? equilibrium : roundFrame(circle, rounds.slice(0, step), lookOf)),
      pick(seat) {
        if (mode === 'allies') update({ allies: toggled(allies, seat), drops: undefined });
        else update({ drops: [...drops, seat].join(',') }, { step: Number.POSITIVE_INFINITY, animate: true });
      },
      actions: ({ t }) => html`<div class="row">
        ${Object.entries(MODES).map(
          ([name, label]: [string, Phrase]) =>
            html`<button type="button" aria-pressed=${name === mode} @click=${() => update({ mode: name })}>${t(label)}</button>`,
        )}
        ${rounds.length > 0 ? html`<button type="button" @click=${restart}>${t(coalitionText.restart)}</button>` : nothing}</div>`,
      result: (
        view,
      ) => html`<p class="headline">${view.t(coalitionText.headline(circle.name(game.runner), escapeChance))}</p>
        <p>${view.t(coalitionText.compared(circle.names(allies), alone.escapeChance))}</p>${plans(circle, answer.guardMix, view)}`,
      explain: ({
        t,
      }) => html`<p>${t(coalitionText.explain)}</p><p>${t(coalitionText.explainTarget(circle.name(favourite)))}</p>
        <p class="formula">${t(coalitionText.formula(alone.escapeChances[favourite - 1], escapeChances[favourite - 1]))}</p>`,
      table: circle.table(
        [
          coalitionText.runnerMix,
          gameText.escapeChance,
          ...allies.map((ally) => coalitionText.guardedBy(circle.name(ally))),
        ],
        (seat) => [runnerMix, escapeChances, ...marginals].map((chances) => chances[seat - 1]),
        targets,
      ),
      question: highestQuestion(circle, targets, (seat) => runnerMix[seat - 1], coalitionText),
    };
  },
});
