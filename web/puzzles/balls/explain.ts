import { html } from 'lit/html.js';
import type { BallSolution, Scoring } from '../../engine/balls/api.js';
import { explainText, parity } from '../../i18n/balls/game.js';
import { readable } from '../../i18n/phrase.js';
import type { View } from '../scene.js';
import { handsMatter } from './game-fields.js';
import type { Match } from './match.js';
import { badge, SIGNS } from './verdicts.js';

const MOST_TERMS = 5;

interface Position {
  scoring: Scoring;
  n: bigint;
  mine: bigint;
  theirs: bigint;
}

/** The recurrence, and the same with one position's numbers in it. */
export function explainPosition(
  { t }: View,
  { scoring, n, mine, theirs }: Position,
  { verdict, options }: BallSolution,
) {
  const withHands = handsMatter(scoring);
  const f = (pile: bigint, a: bigint, b: bigint) =>
    `f(${[readable(pile), ...(withHands ? [a, b].map((count) => t(parity(count))) : [])].join(', ')})`;
  const shown = options.slice(0, MOST_TERMS);
  const best = (terms: string[]) => `max(${terms.join(', ')}${options.length > shown.length ? ', …' : ''})`;
  const replies = shown.map(({ take }) => `−${f(n - BigInt(take), theirs, mine + BigInt(take))}`);
  const working = options.length > 0 ? `\n= ${best(replies)}\n= ${best(shown.map((each) => SIGNS[each.verdict]))}` : '';
  return html`<p>${t(withHands ? explainText.withHands : explainText.withoutHands)}</p>
    <p class="formula">${withHands ? 'f(n, a, b) = max −f(n − m, b, (a + m) mod 2)' : 'f(n) = max −f(n − m)'}</p>
    <p class="formula">${f(n, mine, theirs)}${working} = ${badge(verdict)}</p>
    <p>${t(options.length > 0 ? explainText.pairs : explainText.stuck)}</p>`;
}

/** For the step on show. */
export function explainStep(view: View, match: Match) {
  const { step } = view;
  const { pile, hands } = match.holdings[step];
  const position = { scoring: match.start.scoring, n: pile, mine: hands[step % 2], theirs: hands[1 - (step % 2)] };
  const solution = { verdict: match.positions[step].verdict, options: match.adviceAt(step)?.options ?? [] };
  return explainPosition(view, position, solution);
}
