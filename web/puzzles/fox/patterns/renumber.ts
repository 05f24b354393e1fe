import { html } from 'lit/html.js';
import { sceneLimits } from '../../../engine/fox/scene-limits.js';
import { fieldText } from '../../../i18n/fox/fields.js';
import { huntText } from '../../../i18n/fox/hunt.js';
import { patternText } from '../../../i18n/fox/patterns.js';
import { readable, same, sentences } from '../../../i18n/phrase.js';
import { ease, mix, phase } from '../../../stage/motion.js';
import type { Surface } from '../../../stage/surface.js';
import { tableOf } from '../../scene.js';
import { drawFox, drawRabbit } from '../figures.js';
import { Layout } from '../layout.js';
import { holesUpTo, type Pattern, recurrenceAt } from './pattern.js';

const text = patternText.renumber;

/** The ring shrinks to one hole, renumbered after every check, and then grows back with the rabbit's number in tow. */
export const renumber: Pattern = async (typed, convention, context) => {
  const n = holesUpTo(sceneLimits.renumberHoles, typed.n);
  const m = convention.readStep(typed.m, 'm');
  const checks = await context.lab.fox.closingChecks({ n, m, from: 0, count: n });
  const { offsets } = await context.lab.fox.survivors({ n, m, steps: 1 });
  const safe = checks[n - 1].hole;
  const sizeAt = (step: number) => Math.abs(step - (n - 1)) + 1;
  const ahead = (hole: number, of: number) => (hole - of + n) % n;
  /** The open holes when `size` are left, from the one on which the next count begins. */
  const ringOf = (size: number) => {
    const open = checks.slice(n - size);
    return open.map(({ hole }) => hole).sort((a, b) => ahead(a, open[0].began) - ahead(b, open[0].began));
  };

  function caption(step: number) {
    const size = sizeAt(step);
    if (step >= n) return text.grows(readable(m), size, recurrenceAt(size, m, offsets));
    if (step === 0) return text.opening;
    return sentences(text.shrinks(ringOf(size + 1).indexOf(checks[step - 1].hole), size), size === 1 && text.alone);
  }

  function draw(surface: Surface, step: number, progress: number) {
    const layout = new Layout(surface, n, { room: 1.3 });
    const { ring, radius, figure } = layout;
    const size = sizeAt(step);
    const [before, after] = [ringOf(sizeAt(Math.max(0, step - 1))), ringOf(size)];
    // First a hole closes or opens, and then the new numbers sweep round from the new 0.
    const [change, sweep] = [phase(progress, 0, 0.35), phase(progress, 0.35, 1)];
    const known = step >= n - 1;
    const zero = (after[0] - 1) / n;
    ring.arc(surface, zero, zero + 0.95 * sweep, { stroke: 'first', width: 2, alpha: 0.35 }, -radius - 6);
    for (let hole = 1; hole <= n; hole++) {
      const [was, is] = [before.indexOf(hole), after.indexOf(hole)];
      const closed = mix(Number(was < 0), Number(is < 0), change);
      const number = closed === 1 || ahead(hole, after[0]) / n < sweep ? is : was;
      const color = known && hole === safe ? 'second' : number === 0 ? 'first' : undefined;
      layout.hole(hole, number < 0 ? '' : String(number), {
        closed,
        ...(color && { color, tint: 0.25, marked: true }),
      });
      layout.spot(hole, fieldText.holeNamed(convention.label(hole)));
      const outside = ring.at((hole - 1) / n, radius + 0.7 * surface.em);
      surface.text(convention.label(hole), outside, { size: 0.8 * surface.em, color: 'muted' });
    }
    if (known) layout.centre(`f(${size}) = ${offsets[size - 1]}`, same(`n = ${size}`), 'second');
    else layout.centre(String(size), text.holes);
    const way = step < n ? ahead(after[0], before[0]) : -ahead(before[0], after[0]);
    drawFox(surface, ring.at((before[0] - 1 + way * ease(change)) / n, -radius - 0.75 * figure), figure);
    if (known) drawRabbit(surface, ring.at((safe - 1) / n, radius + 1.1 * surface.em + 0.42 * figure), 0.8 * figure);
  }

  return {
    answer: BigInt(safe),
    lastStep: 2 * (n - 1),
    note: sentences(convention.note, same(' · '), text.note),
    frame: (step) => ({
      caption: caption(step),
      duration: 1000,
      rest: 700,
      draw: (surface, progress) => draw(surface, step, progress),
    }),
    result: ({ t }) => html`<p class="headline second">${t(huntText.safe(convention.label(safe)))}</p>`,
    explain: ({ t, step }) => html`<p>${t(text.explain)}</p>
      <p class="formula">${`f(n) = (f(n − 1) + ${readable(m)}) mod n\n${recurrenceAt(sizeAt(step), m, offsets)}`}</p>`,
    table: tableOf([patternText.n, same('f(n)')], n, (index) => [index + 1, offsets[index]]),
    question: {
      prompt: huntText.question,
      judge: (hole) => ({ right: hole === safe, text: huntText.last(convention.label(safe)) }),
    },
  };
};
