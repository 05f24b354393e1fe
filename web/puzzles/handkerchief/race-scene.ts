import { html, nothing } from 'lit/html.js';
import { nonNegative, positive } from '../../engine/handkerchief/game.js';
import { raceText } from '../../i18n/handkerchief/chase.js';
import { gameText, rosterText } from '../../i18n/handkerchief/game.js';
import { decimal, type Phrase } from '../../i18n/phrase.js';
import type { Role } from '../../stage/colors.js';
import type { Surface } from '../../stage/surface.js';
import { optional, realField, unlisted } from '../fields.js';
import { type Context, defineScene, type View } from '../scene.js';
import { announceOutcome } from './chase-picture.js';
import { outcomeOf } from './chase-steps.js';
import { dial } from './dial.js';
import { closestRace, Drop } from './drop.js';
import { type Game, gameOf, gameStyles, targetField, withGameFields } from './game-fields.js';
import { type Area, Playground } from './playground.js';
import { drawRaceGraph } from './race-graph.js';

const SIDE_BY_SIDE = 520;

/** The ring's area and the graph's. */
function split({ width, height }: Surface): Area[] {
  const beside = width >= SIDE_BY_SIDE || width > 1.4 * height;
  const half = beside ? { width: width / 2, height } : { width, height: height / 2 };
  return [
    { x: 0, y: 0, ...half },
    { x: width - half.width, y: height - half.height, ...half },
  ];
}

/** The game with the sliders' values in place of the roster's. */
function adjusted(game: Game, seat: number, speed?: number, reaction?: number): Game {
  const players = game.players.map((player, index) => ({
    ...player,
    ...(index + 1 === game.runner && speed !== undefined && { speed: positive(speed, 'speed') }),
    ...(index + 1 === seat && reaction !== undefined && { reaction: nonNegative(reaction, 'reaction') }),
  }));
  return { ...game, players };
}

function sliders(drop: Drop, roster: Game, context: Context, view: View) {
  const { runner, pursuers } = drop.chase;
  const { seat } = drop.target;
  // The ends come from the roster, so that they stay put while a slider moves.
  const fastest = Math.max(roster.players[roster.runner - 1].speed, pursuers[0].speed);
  const slider = (name: string, label: Phrase, role: Role, value: number, min: number, max: number) => {
    const moved = (text: string) => context.update({ [name]: text, seat: String(seat) }, { step: 'keep' });
    return dial({ name, label, role, value, min, max: Math.ceil(max), by: 0.01, moved }, view);
  };
  const restore = () => context.update({ speed: undefined, reaction: undefined }, { step: 'keep' });
  const isAdjusted = context.params.speed || context.params.reaction;
  return html`<div class="dials">
    ${slider('speed', raceText.speed(drop.runnerName), 'first', runner.speed, 0.5, 1.5 * fastest)}
    ${slider('reaction', raceText.reaction(drop.targetName), 'second', pursuers[0].start, 0, Math.max(3, 2 * roster.players[seat - 1].reaction))}
    ${slider('dropDistance', gameText.dropDistance, 'first', roster.dropDistance ?? 0, 0, drop.circle.lap / 2)}</div>
    <div class="row small"><button type="button" ?disabled=${!isAdjusted} @click=${restore}>${view.t(raceText.restore)}</button></div>`;
}

function ratioFormula({ chase, target }: Drop, { t }: View) {
  const [{ speed, start }] = chase.pursuers;
  const [d1, d2, v1, v2, wait] = [target.runDistance, target.chaseDistance, chase.runner.speed, speed, start].map(
    (each) => decimal(each),
  );
  const [ratio, critical] = [chase.runner.speed / speed, chase.criticalRatio].map((each) => decimal(each, 4));
  const bound = `${t(raceText.criticalRatio)} = d₁ / (d₂ + v₂·t) = ${d1} / (${d2} + ${v2} × ${wait}) = ${critical}`;
  const actual = `v₁ / v₂ = ${v1} / ${v2} = ${ratio} ${chase.escaped ? '>' : '≤'} ${critical}`;
  return html`<p class="formula">${bound}<br><b class=${chase.escaped ? 'good' : 'bad'}>${actual}</b></p>`;
}

/** So that the value on show is enough too. */
const roundedUp = (least: number) => Math.ceil(least * 1000 - 1e-6) / 1000;

const override = (label: Phrase) => unlisted(optional(realField({ label, initial: '' })));

export const scene = defineScene({
  fields: withGameFields({
    seat: targetField(),
    speed: override(rosterText.columns[1]),
    reaction: override(rosterText.columns[2]),
  }),
  styles: gameStyles,
  presets: [
    { name: raceText.presets.close, params: {} },
    { name: raceText.presets.headStart, params: { seat: '5', dropDistance: '1.8' } },
    { name: raceText.presets.slower, params: { rules: 'opposite', runner: '2', seat: '1', speed: '1.9' } },
  ],

  async open(values, context) {
    const roster = gameOf(values);
    const seat = values.seat ?? closestRace(roster, await context.lab.handkerchief.analyze(roster));
    const drop = await Drop.solve(context, adjusted(roster, seat, values.speed, values.reaction), seat);
    const { circle, chase } = drop;
    const { leastDropDistance, leastSpeed } = drop.target;
    const certain =
      leastDropDistance !== null &&
      leastSpeed !== null &&
      raceText.certain(roundedUp(leastDropDistance), roundedUp(leastSpeed), chase.minReaction);

    return {
      ...drop.run(raceText.ready(drop.runnerName, drop.targetName), (surface, moment) => {
        const [ringArea, graphArea] = split(surface);
        const ground = new Playground(surface, circle, ringArea);
        ground.drawGround();
        drop.draw(ground, moment, (each) => (each === roster.runner ? {} : { spot: {} }), 'roles');
        if (!moment && !surface.concealed) announceOutcome(ground, chase);
        drawRaceGraph(surface, graphArea, drop, moment?.approach === 1 ? moment.time : undefined);
      }),
      note: undefined,
      height: (width) => (width >= SIDE_BY_SIDE ? width / 2 : 1.35 * width),
      pick: (picked) => context.update({ seat: String(picked), reaction: undefined }),
      actions: (view) => sliders(drop, roster, context, view),
      result: (
        view,
      ) => html`<p class="headline ${chase.escaped ? 'good' : 'bad'}">${view.t(outcomeOf(circle, chase))}</p>
        <p>${view.t(drop.verdict)}</p>${certain ? html`<p>${view.t(certain)}</p>` : nothing}`,
      explain: (view) =>
        html`<p>${view.t(raceText.explainRatio)}</p>${ratioFormula(drop, view)}${drop.criticalFormula(view)}`,
    };
  },
});
