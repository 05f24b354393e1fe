import { html } from 'lit/html.js';
import { sceneLimits } from '../../../engine/fox/scene-limits.js';
import { patternText as text } from '../../../i18n/fox/patterns.js';
import { readable } from '../../../i18n/phrase.js';
import { between, clamp, ease } from '../../../stage/motion.js';
import type { Surface } from '../../../stage/surface.js';
import { tableOf } from '../../scene.js';
import { drawRabbit } from '../figures.js';
import { Axes } from './axes.js';
import { holesUpTo, type Pattern, recurrenceAt } from './pattern.js';

/** The safe hole against n. Step k shows the rings of up to k holes. */
export const plot: Pattern = async (typed, convention, context) => {
  const n = holesUpTo(sceneLimits.patternHoles, typed.n);
  const m = convention.readStep(typed.m, 'm');
  const { offsets } = await context.lab.fox.survivors({ n, m, steps: 1 });
  const safe = (size: number) => offsets[size - 1] + 1;
  const label = (size: number) => convention.label(safe(size));
  const climbs = (size: number) => size > 1 && BigInt(safe(size) - safe(size - 1)) === m;
  const names = Array.from(offsets, (_, index) => text.point(index + 1, readable(typed.m), label(index + 1)));

  function caption(size: number) {
    if (size < 2) return size === 0 ? text.plot.opening : text.plot.first(label(1));
    return climbs(size) ? text.plot.climbs(size, label(size), readable(m)) : text.plot.wraps(size, label(size));
  }

  function draw(surface: Surface, shown: number, progress: number) {
    const axes = new Axes(
      surface,
      { title: text.n, count: n },
      { title: text.safe, count: n, shift: convention.first - 1 },
    );
    const at = (size: number) => axes.at(size, safe(size));
    const radius = clamp(0.4 * axes.cell.width, 1.25, 6);
    surface.line([axes.at(1, 1), axes.at(n, n)], { stroke: 'muted', width: 1, dash: [4, 5] });
    const [ramps, dots] = [new Path2D(), new Path2D()];
    for (let size = 1; size <= shown - Number(progress < 1); size++) {
      const { x, y } = at(size);
      ramps[climbs(size) ? 'lineTo' : 'moveTo'](x, y);
      dots.moveTo(x, y);
      dots.arc(x, y, radius, 0, 2 * Math.PI);
      surface.spot({ x, y, id: size, radius: radius + 2, label: names[size - 1] });
    }
    surface.shape(ramps, { stroke: 'second', alpha: 0.4 });
    surface.shape(dots, { fill: 'second' });
    if (shown === 0) return;
    const { x, y } = between(at(Math.max(1, shown - 1)), at(shown), ease(progress));
    drawRabbit(surface, { x, y: y - surface.em * (1.3 + Math.sin(Math.PI * progress)) }, 2.4 * surface.em);
  }

  return {
    answer: offsets.map((offset) => offset + 1),
    lastStep: n,
    firstShown: n,
    height: (width) => 0.9 * width,
    note: convention.note,
    frame: (step) => ({
      caption: caption(step),
      rest: 100,
      draw: (surface, progress) => draw(surface, step, progress),
    }),
    pick: (size) => context.go('hunt', { n: String(size), m: String(typed.m) }),
    result: ({ t }) =>
      html`<p class="headline second">${t(text.plot.headline(readable(m)))}</p><p>${t(text.clickToOpen)}</p>`,
    explain: ({ t, step }) =>
      html`<p>${t(text.plot.explain)}</p><p class="formula">${recurrenceAt(step, m, offsets)}</p>`,
    table: tableOf([text.n, text.safe], n, (index) => [index + 1, convention.number(safe(index + 1))]),
  };
};
