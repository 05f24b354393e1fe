import { html, nothing } from 'lit/html.js';
import { real } from '../../engine/checks.js';
import type { Leg } from '../../engine/handkerchief/scene-types.js';
import { pathsText } from '../../i18n/handkerchief/chase.js';
import { gameText } from '../../i18n/handkerchief/game.js';
import { decimal } from '../../i18n/phrase.js';
import { clamp } from '../../stage/motion.js';
import { realField, unlisted } from '../fields.js';
import { defineScene, type View } from '../scene.js';
import { drawRoutes, LEG_ROLES, legsOf } from './chase-picture.js';
import type { Circle } from './circle.js';
import { Drop, PLAY_DROP } from './drop.js';
import { gameFields, gameOf, gameStyles, targetField, withGameFields } from './game-fields.js';
import { type Path, writeShortcuts } from './game-text.js';
import { Playground } from './playground.js';

const UNEVEN = {
  count: 12,
  gaps: '1.4, 2, 1.6, 2.6, 1.4, 1.8, 2.8, 1.4, 1.6, 2.4, 1.4, 1.6',
  shortcuts: '1-6:4, 4-10:5',
};
const MOST_REMOVE_BUTTONS = 8;
const rounded = (number: number) => Number(number.toPrecision(3));

/** Moves one child to a turn, between their neighbours. The lap keeps its length. */
function dragged(circle: Circle, seat: number, turn: number) {
  const gaps = [...circle.gaps];
  const [before, after] = [(seat + circle.count - 2) % circle.count, seat - 1];
  const both = gaps[before] + gaps[after];
  const least = Math.min((0.45 * circle.lap) / circle.count, gaps[before], gaps[after]);
  const wanted = (((((turn - circle.turnOf(seat)) % 1) + 1.5) % 1) - 0.5) * circle.lap;
  const gap = clamp(rounded(gaps[before] + wanted), least, both - least);
  const rotation = circle.turnOf(1) + (seat === 1 ? (gap - gaps[before]) / circle.lap : 0);
  [gaps[before], gaps[after]] = [gap, both - gap];
  return { gaps: gaps.map((each) => Number(each.toPrecision(6))).join(', '), rotation: decimal(rotation % 1, 4) };
}

/** A straight path, measured on the ring as it is drawn. */
function chord(circle: Circle, from: number, to: number): Path {
  const length = (circle.lap / Math.PI) * Math.abs(Math.sin(Math.PI * (circle.turnOf(to) - circle.turnOf(from))));
  return { from, to, length: rounded(length) };
}

function routeLine(circle: Circle, { seat, route, distance }: Leg, role: string, { t }: View) {
  const hops = route.map(({ to, turn }) => ` ${['↺', '⇢', '↻'][turn + 1]} ${circle.name(to)}`);
  const stops = circle.name(route[0]?.from ?? seat) + hops.join('');
  return html`<p class=${role}>${t(pathsText.route(stops, distance))}</p>`;
}

const lengthSum = ({ route, distance }: Leg) =>
  route.length > 1
    ? `${route.map(({ length }) => decimal(length)).join(' + ')} = ${decimal(distance)}`
    : decimal(distance);

export const scene = defineScene({
  fields: {
    ...withGameFields({
      seat: { ...targetField(), advanced: true },
      rotation: unlisted(realField({ label: gameText.seat, initial: '0' })),
    }),
    rules: { ...gameFields.rules, initial: 'opposite' },
    gaps: { ...gameFields.gaps, initial: UNEVEN.gaps },
    shortcuts: { ...gameFields.shortcuts, initial: UNEVEN.shortcuts },
  },
  styles: gameStyles,
  presets: [
    { name: pathsText.presets.two, params: {} },
    { name: pathsText.presets.none, params: { shortcuts: '' } },
    {
      name: pathsText.presets.huddle,
      params: { gaps: '1, 1, 1, 1, 1, 3, 2.5, 2.5, 2.5, 2.5, 2.5, 3', shortcuts: '3-9:5' },
    },
  ],

  async open(values, context) {
    const game = gameOf(values);
    // The opening ring is laid out for twelve. Another class starts on a plain one.
    if (game.players.length !== UNEVEN.count) {
      if (context.params.gaps === UNEVEN.gaps) game.gaps = undefined;
      if (context.params.shortcuts === UNEVEN.shortcuts) game.shortcuts = [];
    }
    const drop = await Drop.solve(context, game, values.seat, real({ min: -1, max: 1 })(values.rotation, 'rotation'));
    const { circle, chase } = drop;
    const legs = legsOf(chase);
    /** The ends chosen so far, while a shortcut is being added. */
    let ends: number[] | undefined;
    const setEnds = (chosen?: number[]) => {
      ends = chosen;
      context.refresh();
    };
    const reshape = (patch: Record<string, string>) => context.update({ seat: String(drop.target.seat), ...patch });
    const setShortcuts = (paths: Path[]) => reshape({ shortcuts: writeShortcuts(paths) });

    const run = drop.run(pathsText.ready, (surface, moment) => {
      const ground = new Playground(surface, circle);
      ground.drawGround();
      if (!surface.concealed) drawRoutes(ground, chase);
      ground.drawLengths();
      const lookOf = (seat: number) => {
        const look = drop.look(seat, surface.concealed);
        return { ...look, spot: { ...look.spot, draggable: true, pressed: ends?.includes(seat) } };
      };
      // Children who run across the ring would trample the labels.
      drop.draw(ground, moment, lookOf, moment && 'roles');
      if (!moment && !surface.concealed) ground.drawGoal(chase.goal);
      if (ends?.length) surface.disc(ground.seatPoint(ends[0]), ground.seatSize * 1.5, { stroke: 'accent', width: 3 });
    });
    return {
      ...run,
      note: game.rules === 'lap' ? pathsText.lapNote : run.note,
      drag: (seat, to, surface) => reshape(dragged(circle, seat, new Playground(surface, circle).ring.turnAt(to))),
      pick(seat) {
        if (ends?.length && ends[0] !== seat) setShortcuts([...game.shortcuts, chord(circle, ends[0], seat)]);
        else if (ends) setEnds(ends.length > 0 ? [] : [seat]);
        else if (seat !== game.runner) context.update({ seat: String(seat) }, PLAY_DROP);
      },
      actions: ({ t }) => html`<div class="row">
          <button type="button" aria-pressed=${!!ends} @click=${() => setEnds(ends ? undefined : [])}>${t(pathsText.add)}</button>
          ${game.shortcuts.slice(0, MOST_REMOVE_BUTTONS).map(
            (
              path,
            ) => html`<button type="button" @click=${() => setShortcuts(game.shortcuts.filter((each) => each !== path))}>
              ${t(pathsText.remove(circle.name(path.from), circle.name(path.to)))}</button>`,
          )}
          <button type="button" @click=${() => reshape({ gaps: '', rotation: '0' })}>${t(pathsText.even)}</button></div>
        <p role="status">${ends ? t(ends.length > 0 ? pathsText.pickSecond(circle.name(ends[0])) : pathsText.pickFirst) : nothing}</p>`,
      result: (view) =>
        html`${legs.map((leg, index) => routeLine(circle, leg, LEG_ROLES[index], view))}<p>${view.t(drop.verdict)}</p>`,
      explain: (view) => html`<p>${view.t(pathsText.explain)}</p>
        <p class="formula">${legs.map((leg, index) => html`<b class=${LEG_ROLES[index]}>${circle.name(leg.seat)}</b>: ${lengthSum(leg)}<br>`)}</p>
        ${drop.criticalFormula(view)}<p class="muted small">${view.t(pathsText.keys)}</p>`,
    };
  },
});
