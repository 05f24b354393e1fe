import { html } from 'lit/html.js';
import { readable } from '../../../i18n/phrase.js';
import type { Context, Run } from '../../scene.js';
import { MOST_HOLES_DRAWN } from '../shared/board.js';
import type { ClosingTrace } from '../shared/closing-moments.js';
import type { Setup } from '../shared/fields.js';
import { explainText } from './explain-text.js';

/** The recurrence where it holds, and otherwise the rule of one count, with this hunt's numbers. */
export async function explanation(
  safe: bigint,
  setup: Setup,
  trace: ClosingTrace,
  { lab }: Context,
): Promise<Run['explain']> {
  const { n, plain, convention } = setup;
  const text = explainText.as(convention.wording);
  const first = (await trace.at(0)).walks[0].check;
  const [size, step] = [readable(n), readable(first.step)];
  if (!plain) {
    const formula = `(s − 1) mod r\n(${step} − 1) mod ${size} = ${readable((first.step - 1n) % n)}`;
    return ({ t }) => html`<p>${t(text.variant(size))}</p><p class="formula">${formula}</p>`;
  }
  const seatOf = n > MOST_HOLES_DRAWN ? lab.fox.seatOf : lab.fox.smallSeatOf;
  const seat = await seatOf({ n, m: plain.m, start: first.began, hole: safe });
  const rule = `f(n) = (f(n − 1) + ${convention.skips ? 'm + 1' : 'm'}) mod n`;
  const worked =
    n > 1n ? `\nf(${size}) = (${readable(seat.after)} + ${step}) mod ${size} = ${readable(seat.before)}` : '';
  return ({ t }) => html`<p>${t(text.recurrence)}</p><p class="formula">${rule}${worked}</p>
    <p>${t(text.fromStart(readable(seat.before), convention.label(safe)))}</p>`;
}
