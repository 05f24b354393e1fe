import { html, nothing } from 'lit/html.js';
import { matchText, playerNames, playText } from '../../i18n/balls/match.js';
import { choiceField, flagField, integerField } from '../fields.js';
import { defineScene, type Params, type View } from '../scene.js';
import { boardHeight, PLAYER_COLORS } from './board.js';
import { explainStep } from './explain.js';
import { gameFields, heldFields, restarts, ruleOf, takesField } from './game-fields.js';
import { chipAt, Match, MOST_CHIPS } from './match.js';
import { movePicker } from './move-picker.js';
import { gamePresets } from './presets.js';
import styles from './styles.css';
import { whoWins } from './verdicts.js';

const HISTORY_ROWS = 12;

const { moves, n, scoring } = gameFields;
const fields = {
  opponent: choiceField({ ...restarts, label: playText.opponent, choices: playText.opponents, initial: 'perfect' }),
  starter: choiceField({
    ...restarts,
    label: playText.starter,
    choices: { you: playerNames.you, computer: playerNames.computer },
    initial: 'you',
    when: ({ opponent }: Params) => opponent !== 'friend',
  }),
  moves,
  n,
  scoring,
  hints: flagField({ label: playText.hints, initial: 'false', advanced: true, wide: true }),
  ...heldFields,
  seed: integerField({
    label: playText.seed,
    initial: '1',
    advanced: true,
    when: ({ opponent }) => opponent === 'easy',
  }),
  takes: takesField,
};

function standing({ t, step }: View, match: Match) {
  const [winner, { remaining }] = [match.winnerName(step), match.positions[step]];
  const headline = match.isOver(step) ? matchText.won(winner) : matchText.stands(winner);
  return html`<p class="headline ${PLAYER_COLORS[match.standsToWin(step) ?? -1] ?? ''}">${t(headline)}</p>
    ${remaining ? html`<p>${t(matchText.remaining(remaining))}</p>` : nothing}`;
}

function history({ t, step: shown }: View, match: Match) {
  const row = (step: number) => html`<tr><td>${step}</td>
    <td class=${PLAYER_COLORS[(step - 1) % 2]}>${t(match.names[(step - 1) % 2])}</td>
    <td>${match.positions[step - 1].take} ${match.slip(step) ? html`<b class="bad small">${t(playText.mistake)}</b>` : nothing}</td>
    <td class=${PLAYER_COLORS[match.standsToWin(step) ?? -1] ?? 'muted'}>${t(match.winnerName(step) ?? matchText.neither)}</td></tr>`;
  const head = [matchText.moveNumber, matchText.player, matchText.taken, matchText.standsToWin];
  const latestFirst = Array.from({ length: Math.min(shown, HISTORY_ROWS) }, (_, back) => shown - back);
  return html`<table aria-label=${t(playText.history)}>
    <thead><tr>${head.map((title) => html`<th scope="col">${t(title)}</th>`)}</tr></thead>
    <tbody>${latestFirst.map(row)}</tbody></table>`;
}

export const scene = defineScene({
  fields,
  presets: gamePresets,
  styles,
  async open({ opponent, starter, hints, seed, takes, ...start }, context) {
    const { lab, update, refresh } = context;
    const people =
      starter === 'you' ? [playerNames.you, playerNames.computer] : [playerNames.computer, playerNames.you];
    const names = opponent === 'friend' ? [playerNames.first, playerNames.second] : people;
    const isComputers = (step: number) => names[step % 2] === playerNames.computer;

    // The computer's reply follows from the link, so the link need not hold it until the next move.
    let line = await lab.balls.follow({ ...start, takes, seed });
    const reply = opponent === 'perfect' ? line.best : line.casual;
    if (reply && isComputers(takes.length)) line = await lab.balls.follow({ ...start, takes: [...takes, reply], seed });
    const match = new Match(start, line, names, context);

    let hinted: number | undefined;
    const canMove = (step: number) => !isComputers(step) && !match.isOver(step);
    const marksAt = (step: number) => ({
      verdicts: canMove(step) && (hints || step === hinted),
      chosen: step === hinted ? match.adviceAt(step)?.best : undefined,
    });
    const move = (step: number, take: number) => {
      if (!canMove(step) || !match.adviceAt(step)?.options.some((option) => option.take === take)) return;
      update({ takes: [...match.takesBefore(step), take].join() }, { step: step + 1, animate: true, play: true });
    };

    const actions = (view: View) => {
      const { t, step } = view;
      const advice = match.adviceAt(step);
      const previous = step - (isComputers(step - 1) ? 2 : 1);
      const undo = () => update({ takes: match.takesBefore(previous).join() || undefined });
      const hint = () => {
        hinted = step;
        refresh();
      };
      // A new seed, or the easy computer would play the same game again.
      const again = () =>
        update({ takes: undefined, ...(opponent === 'easy' && { seed: String((seed + 1000n) % 2n ** 64n) }) });
      const button = (label: typeof playText.undo, enabled: boolean, act: () => void, kind = '') =>
        html`<button type="button" class=${kind} aria-disabled=${!enabled} @click=${() => enabled && act()}>${t(label)}</button>`;
      return html`<div class="row">
          ${match.moves.length > MOST_CHIPS ? movePicker(view, advice?.options ?? [], (take) => move(step, take)) : nothing}
          ${button(playText.undo, previous >= 0, undo)} ${button(playText.hint, canMove(step), hint)}
          ${button(playText.again, takes.length > 0, again, match.isOver(step) ? 'primary' : '')}</div>
        <p role="status">${step === hinted && advice ? t(playText.advice[match.positions[step].verdict](advice.best)) : nothing}</p>`;
    };

    const { pile, hands } = match.holdings[match.lastStep];
    const [mine, theirs] = match.lastStep % 2 ? hands.toReversed() : hands;
    return {
      answer: await lab.balls.solve({ ...start, n: pile, mine: mine % 2n, theirs: theirs % 2n }),
      lastStep: match.lastStep,
      firstShown: match.lastStep,
      note: ruleOf(start),
      height: boardHeight,
      frame: (step) => match.frame(step, marksAt, step === match.lastStep ? playText.choose : undefined),
      pick: (id) => move(chipAt(id).step, chipAt(id).take),
      actions,
      result: (view) => html`${standing(view, match)}${view.step > 0 ? history(view, match) : nothing}`,
      // The working of an open choice would be a hint that nobody asked for, so the last move is explained instead.
      explain: (view) =>
        explainStep(view, match, view.step - (canMove(view.step) && !marksAt(view.step).verdicts ? 1 : 0)),
      table: match.table,
      question: takes.length === 0 ? whoWins(start.n, match.positions[0].verdict) : undefined,
    };
  },
});
