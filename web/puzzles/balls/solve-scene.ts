import { html, nothing } from 'lit/html.js';
import type { BallSolution } from '../../engine/balls/api.js';
import { outcomes, takeList } from '../../i18n/balls/game.js';
import { matchText, playerNames, solveText } from '../../i18n/balls/match.js';
import { defineScene, type View } from '../scene.js';
import { lazyCode } from '../teaching/lazy-code.js';
import { boardHeight } from './board.js';
import { explainStep } from './explain.js';
import { gameFields, heldFields, ruleOf, takesField } from './game-fields.js';
import { chipAt, Match, MOST_CHIPS } from './match.js';
import { movePicker } from './move-picker.js';
import { gamePresets } from './presets.js';
import styles from './styles.css';
import { badge, VERDICTS, whoWins } from './verdicts.js';

/** A larger pile is not played to its end: its first moves show the idea. */
const PLAYED_OUT = { pile: 5000, movesBeyond: 100 };

function summary({ t }: View, { verdict, options }: BallSolution, length?: number) {
  const line = (each: (typeof VERDICTS)[number]) => {
    const takes = options.filter((option) => option.verdict === each).map(({ take }) => take);
    return takes.length > 0 ? html`<p>${badge(each)} ${t(solveText.options[each](takeList(takes)))}</p>` : nothing;
  };
  return html`<p class="headline">${badge(verdict)} ${t(outcomes[verdict])}</p>${VERDICTS.map(line)}
    ${length ? html`<p class="small muted">${t(solveText.lasts(length))}</p>` : nothing}`;
}

export const scene = defineScene({
  fields: { ...gameFields, ...heldFields, takes: takesField },
  presets: gamePresets,
  styles,
  async open({ takes, ...start }, context) {
    const { lab, update, go } = context;
    const answer = await lab.balls.solve(start);
    const largest = BigInt(answer.options.at(-1)?.take ?? 1);
    const extra = start.n / largest <= PLAYED_OUT.pile ? PLAYED_OUT.pile : PLAYED_OUT.movesBeyond;
    const line = await lab.balls.follow({ ...start, takes, extra });
    const match = new Match(start, line, [playerNames.first, playerNames.second], context);

    const tryMove = (step: number, take: number) => {
      if (!match.adviceAt(step)?.options.some((option) => option.take === take)) return;
      update({ takes: [...match.takesBefore(step), take].join() }, { step: step + 1, animate: true });
    };
    const marksAt = (step: number) => ({ verdicts: true, chosen: match.positions[step].take });
    const closing = (step: number) => (step === match.lastStep ? matchText.andSoOn : undefined);

    return {
      answer,
      lastStep: match.lastStep,
      note: ruleOf(start),
      height: boardHeight,
      frame: (step) => match.frame(step, marksAt, closing(step)),
      pick: (id) => tryMove(chipAt(id).step, chipAt(id).take),
      result: (view) => summary(view, answer, match.positions[0].remaining),
      actions: (view) => html`<div class="row">
        ${match.moves.length > MOST_CHIPS ? movePicker(view, match.adviceAt(view.step)?.options ?? [], (take) => tryMove(view.step, take)) : nothing}
        <button type="button" @click=${() => go('play', { mine: context.params.mine, theirs: context.params.theirs })}>${view.t(solveText.playIt)}</button>
        ${
          takes.length > 0
            ? html`<button type="button" @click=${() => update({ takes: undefined })}>${view.t(solveText.backToBest)}</button>`
            : html`<span class="small muted">${view.t(solveText.whatIf)}</span>`
        }</div>`,
      code: lazyCode(async () => (await import('./solve-code.js')).solveCode(match)),
      explain: (view) => explainStep(view, match),
      table: match.table,
      question: takes.length === 0 ? whoWins(start.n, answer.verdict) : undefined,
    };
  },
});
