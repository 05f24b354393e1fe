// Drawn on the picture's own canvas, so that it moves with the children and is part of an exported image.
import type { Leg } from '../../engine/handkerchief/scene-types.js';
import { raceText } from '../../i18n/handkerchief/chase.js';
import { decimal } from '../../i18n/phrase.js';
import type { Surface } from '../../stage/surface.js';
import { covered, LEG_ROLES, legsOf } from './chase-picture.js';
import type { Drop } from './drop.js';
import type { Area } from './playground.js';

/** Round values from 0 that cover `most` in about five steps. */
function ticksTo(most: number): number[] {
  const power = 10 ** Math.floor(Math.log10(most / 6));
  const step = power * ([1, 2, 5].find((lead) => most / (lead * power) <= 7) ?? 10);
  return Array.from({ length: Math.ceil(most / step - 1e-9) + 1 }, (_, index) => index * step);
}

const tickText = (value: number) => String(Number(value.toPrecision(3)));

/** Distance left against time. The line that reaches the floor first wins. */
export function drawRaceGraph(surface: Surface, area: Area, { chase, circle }: Drop, now: number | undefined): void {
  const em = Math.max(12, Math.min(area.width, area.height) / 26);
  const legs = legsOf(chase);
  const times = ticksTo(Math.max(...legs.map(({ finish }) => finish)));
  const distances = ticksTo(Math.max(...legs.map(({ distance }) => distance)));
  const [longest, farthest] = [times[times.length - 1], distances[distances.length - 1]];
  const [left, right] = [area.x + 2.6 * em, area.x + area.width - em];
  const [top, bottom] = [area.y + 2 * em, area.y + area.height - 3 * em];
  const at = (time: number, distance: number) => ({
    x: left + ((right - left) * time) / longest,
    y: bottom - ((bottom - top) * distance) / farthest,
  });
  const small = { size: em, color: 'muted' };
  for (const time of times) surface.text(tickText(time), { x: at(time, 0).x, y: bottom + em }, small);
  for (const distance of distances) {
    surface.line([at(0, distance), at(longest, distance)], {
      stroke: distance ? 'line' : 'good',
      width: distance ? 0.5 : 2.5,
    });
    surface.text(tickText(distance), { x: left - 6, y: at(0, distance).y }, { ...small, align: 'right' });
  }
  surface.text(raceText.toGo, { x: area.x + 4, y: area.y + 0.8 * em }, { ...small, align: 'left' });
  surface.text(raceText.time, { x: (left + right) / 2, y: bottom + 2.3 * em }, small);

  const point = (leg: Leg, time: number) => at(time, leg.distance - covered(leg, time));
  const until = (leg: Leg, time: number) =>
    [0, Math.min(Math.max(0, leg.start), time), Math.min(leg.finish, time)].map((each) => point(leg, each));
  legs.forEach((leg, index) => {
    const color = LEG_ROLES[index];
    const name = circle.name(leg.seat);
    if (!surface.concealed) {
      surface.line(until(leg, leg.finish), { stroke: color, width: 2, dash: index ? [6, 5] : [] });
      surface.disc(point(leg, leg.finish), 3.5, { fill: 'paper', stroke: color, width: 2 });
    }
    const label = surface.concealed ? name : `${name} ${decimal(leg.finish)}`;
    const place = { x: right, y: top + (0.9 + 1.3 * index) * em };
    surface.text(label, place, { size: em * 1.1, color, bold: true, align: 'right', halo: true, maxWidth: 10 * em });
    if (now === undefined) return;
    const time = Math.max(0, now);
    if (index === 0) surface.line([at(time, 0), at(time, farthest)], { stroke: 'accent', width: 1 });
    surface.line(until(leg, time), { stroke: color, width: 4 });
    surface.disc(point(leg, time), 6, { fill: color, stroke: 'paper' });
  });
}
