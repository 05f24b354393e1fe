import { html } from 'lit/html.js';
import { codeText } from '../i18n/tools.js';
import type { View } from './scene.js';

/** Copies text. Where there is no clipboard, as in a sandboxed frame, it selects the text instead. */
export function copyButton({ t }: View, text: string, select: () => void) {
  const copy = async ({ currentTarget }: Event) => {
    const button = currentTarget as HTMLElement;
    try {
      await navigator.clipboard.writeText(text);
      button.textContent = t(codeText.copied);
    } catch {
      select();
      button.textContent = t(codeText.copyByHand);
    }
    setTimeout(() => {
      button.textContent = t(codeText.copy);
    }, 2000);
  };
  return html`<button type="button" aria-live="polite" .textContent=${t(codeText.copy)} @click=${copy}></button>`;
}
