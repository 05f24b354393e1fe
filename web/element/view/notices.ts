import { html, nothing } from 'lit/html.js';
import { elementText } from '../../i18n/element.js';
import type { View } from '../../puzzles/scene.js';
import type { Session } from '../session.js';

/** Progress, a cancellation, or an error that no field on show has taken. These appear whatever the panels are. */
export function notices(session: Session, { t }: View, errorIsAtField: boolean) {
  const { error, fraction } = session;
  const retry = html`<button type="button" @click=${() => session.retry()}>${t(elementText.retry)}</button>`;
  if (fraction !== undefined) {
    return html`<div class="section notice working">
      <label>${t(elementText.working)} <progress max="1" .value=${fraction}></progress></label>
      <button type="button" @click=${() => session.cancel()}>${t(elementText.cancel)}</button></div>`;
  }
  if (session.cancelled)
    return html`<div class="section notice" role="status">${t(elementText.cancelled)} ${retry}</div>`;
  if (!error || errorIsAtField) return nothing;
  const [message, field = ''] = [t(error.text), error.field];
  return html`<div class="section notice problem" role="alert">
    <span>${message.startsWith(field) ? nothing : html`<code>${field}</code> `}${message}</span>${error.code === 'internal' ? retry : nothing}</div>`;
}
