import { html, nothing, render } from 'lit/html.js';
import { encode } from 'uqr';
import type { Phrase } from '../../i18n/phrase.js';
import { shareText } from '../../i18n/share.js';
import { toolsText } from '../../i18n/tools.js';
import { copyButton } from '../../puzzles/copy-button.js';
import { puzzles } from '../../puzzles/index.js';
import type { View } from '../../puzzles/scene.js';
import { adoptStyles } from '../../stage/styles.js';
import type { Session } from '../session.js';
import { siteUrl } from '../site.js';
import styles from '../styles/share.css';
import { elementSnippet, frameSnippet } from './snippets.js';

/** The most that a QR code holds. */
const QR_BYTES = 2953;
const COPIED_FOLDER = './ring-lab/';

function qrCode(link: string, { t }: View) {
  if (new Blob([link]).size > QR_BYTES) return html`<p class="muted">${t(shareText.tooLongForQr)}</p>`;
  const { data, size } = encode(link, { ecc: 'L', border: 4 });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
  return html`<svg class="qr" viewBox="0 0 ${size} ${size}" role="img" aria-label=${t(shareText.qr)}>
    <path d=${squares.join('')}/></svg>`;
}

export function openShareDialog(parent: HTMLElement, session: Session, view: View): void {
  if (!session.solved) return;
  const { t } = view;
  const site = siteUrl();
  const address = new URL(session.link, site ?? location.href);
  const settings = { ...session.shownSettings, lang: view.lang };
  const title = t(puzzles[session.solved.choice.puzzle].title);
  const onlyHere = address.protocol === 'file:' || /^(localhost|127\.[\d.]+|\[::1\])$/.test(address.hostname);

  const dialog = Object.assign(document.createElement('dialog'), { className: 'share' });
  const box = (name: string, label: Phrase, text: string) => html`<div class="snippet">
    <label for="share-${name}">${t(label)}</label>
    <textarea id="share-${name}" readonly rows="3" .value=${text}></textarea>
    ${copyButton(view, text, () => dialog.querySelector<HTMLTextAreaElement>(`#share-${name}`)?.select())}</div>`;
  render(
    html`<div class="top"><h2 id="share-title" class="headline">${t(toolsText.share)}</h2>
        <button type="button" @click=${() => dialog.close()}>${t(shareText.close)}</button></div>
      ${qrCode(address.href, view)}
      ${onlyHere ? html`<p class="muted small">${t(shareText.onlyHere)}</p>` : nothing}
      ${box('link', shareText.link, address.href)}
      ${box('element', shareText.element, elementSnippet(site ?? COPIED_FOLDER, settings))}
      ${box('frame', shareText.frame, frameSnippet(site ?? COPIED_FOLDER, settings, title))}`,
    dialog,
  );
  dialog.setAttribute('aria-labelledby', 'share-title');
  dialog.addEventListener('close', () => dialog.remove());
  adoptStyles(parent.getRootNode() as ShadowRoot, styles);
  parent.append(dialog);
  dialog.showModal();
}
