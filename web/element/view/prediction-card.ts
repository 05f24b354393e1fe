import { html, nothing } from 'lit/html.js';
import type { Question, View } from '../../puzzles/scene.js';
import type { Session } from '../session.js';
import { takeGuess } from './guess.js';

const cardText = {
  answerAtEnd: { en: 'The answer comes at the last step.', zh: '答案在最后一步揭晓。' },
  skipGuess: { en: 'Show the answer', zh: '直接看答案' },
  guessAgain: { en: 'Guess again', zh: '再猜一次' },
  guessTaken: { en: 'Guess taken. Watch what happens.', zh: '已记下你的猜测，看看结果如何。' },
  right: { en: '✓ Right!', zh: '✓ 猜对了！' },
  wrong: { en: '✗ Not this time.', zh: '✗ 没猜中。' },
};

export function predictionCard(session: Session, view: View, captionAsks: boolean) {
  const { t } = view;
  const { prediction } = session;
  if (!prediction) return nothing;
  const { question, outcome, asking, revealed } = prediction;
  if (revealed && !question) return nothing;
  const reveal = () => {
    prediction.revealed = true;
    session.refresh();
  };
  const choice = ({ id, label }: NonNullable<Question['choices']>[number]) =>
    html`<button type="button" class="primary" @click=${() => takeGuess(session, id)}>${t(label)}</button>`;
  const verdict = outcome
    ? html`<b class=${outcome.right ? 'good' : 'bad'}>${t(outcome.right ? cardText.right : cardText.wrong)}</b> ${t(outcome.text)}`
    : nothing;
  const waiting = asking
    ? captionAsks
      ? nothing
      : t(prediction.prompt)
    : t(prediction.passed ? cardText.answerAtEnd : cardText.guessTaken);
  return html`<div class="section prediction"><p role="status">${revealed ? verdict : waiting}</p>
    <div class="row">${asking ? question?.choices?.map(choice) : nothing}
      <button type="button" @click=${revealed ? () => session.retry() : reveal}>
        ${t(revealed ? cardText.guessAgain : cardText.skipGuess)}</button></div>
    ${prediction.poll?.(view, revealed)}</div>`;
}
