import { html, nothing } from 'lit/html.js';
import { codeText } from '../../i18n/tools.js';
import { copyButton } from '../../puzzles/copy-button.js';
import type { Code, CodeLanguage, CodeMoment, Listing, View } from '../../puzzles/scene.js';
import { download } from '../../stage/download.js';
import { adoptStyles } from '../../stage/styles.js';
import styles from '../styles/code.css';
import type { Display } from './display.js';
import { Lazy } from './lazy.js';

const LANGUAGES: Record<CodeLanguage, string> = { cpp: 'C++', java: 'Java', python: 'Python' };
const MARKER = /\s*(?:\/\/|#) @([\w-]+(?: @[\w-]+)*)$/;

function linesOf(source: string) {
  return source
    .trimEnd()
    .split('\n')
    .map((line) => ({ text: line.replace(MARKER, ''), names: line.match(MARKER)?.[1].split(' @') ?? [] }));
}

/** A listing whose current line and variables follow the picture. */
export class CodePanel {
  #language: CodeLanguage = 'cpp';
  #listing?: { code: Code; fetched: Lazy<Listing> };
  #moments?: { code: Code; step: number; fetched: Lazy<CodeMoment[]> };
  /** Kept while their successors are on the way, so that the panel does not flicker. */
  #shown: { listing?: Listing; moment?: CodeMoment } = {};
  #followed?: string;

  constructor(private readonly display: Display) {
    adoptStyles(display.root, styles);
  }

  render(view: View) {
    const { listing, moment } = this.#current(view);
    if (!listing) return nothing;
    const { file, source } = listing[this.#language];
    const lines = linesOf(source);
    const clean = `${lines.map(({ text }) => text).join('\n')}\n`;
    const choose = (language: CodeLanguage) => {
      this.#language = language;
      this.display.updatePanels();
    };
    this.#follow(`${file} ${moment?.line}`);
    return html`<div class="row">
        ${Object.entries(LANGUAGES).map(
          ([language, name]) => html`<button type="button" translate="no" aria-pressed=${language === this.#language}
            @click=${() => choose(language as CodeLanguage)}>${name}</button>`,
        )}
        ${copyButton(view, clean, () => this.#box && getSelection()?.selectAllChildren(this.#box))}
        <button type="button" @click=${() => download(file, clean, 'text/plain')}>${view.t(codeText.download)}</button>
      </div>
      ${listing.note ? html`<p class="small muted">${view.t(listing.note)}</p>` : nothing}
      <div class="listing scrolls" tabindex="0" role="group" aria-label=${file} lang="en" translate="no">${lines.map(
        ({ text, names }) =>
          html`<code aria-current=${moment && names.includes(moment.line) ? 'step' : nothing}>${text || ' '}</code>`,
      )}</div>
      <ul class="variables" aria-label=${view.t(codeText.variables)}>${Object.entries(moment?.variables ?? {}).map(
        ([name, value]) => html`<li><code>${name} = <b>${String(value)}</b></code></li>`,
      )}</ul>
      ${
        moment?.stack?.length
          ? html`<p class="muted">${view.t(codeText.stack)}</p>
              <ol class="stack">${moment.stack.map((call) => html`<li><code>${call}</code></li>`)}</ol>`
          : nothing
      }
      ${
        listing.input
          ? html`<label class="stdin small muted">${view.t(codeText.input)}
        <textarea readonly rows=${Math.min(3, listing.input.split('\n').length)} .value=${listing.input}></textarea></label>`
          : nothing
      }`;
  }

  get #box(): HTMLElement | null {
    return this.display.root.querySelector('.listing');
  }

  #current({ step, progress }: View) {
    const { display } = this;
    const code = display.session.solved?.run.code;
    if (!code) return {};
    if (this.#listing?.code !== code) this.#listing = { code, fetched: new Lazy(display, () => code.listing()) };
    if (this.#moments?.code !== code || this.#moments.step !== step) {
      this.#moments = { code, step, fetched: new Lazy(display, () => code.at(step)) };
    }
    const moments = this.#moments.fetched.value;
    this.#shown = {
      listing: this.#listing.fetched.value ?? this.#shown.listing,
      moment: moments
        ? moments[Math.min(moments.length - 1, Math.floor(progress * moments.length))]
        : this.#shown.moment,
    };
    return this.#shown;
  }

  /** Scrolls the listing's own box. scrollIntoView would move the host page too. */
  #follow(place: string): void {
    if (place === this.#followed) return;
    this.#followed = place;
    queueMicrotask(() => {
      const box = this.#box;
      const line = box?.querySelector<HTMLElement>('[aria-current]');
      if (!box || !line) return;
      const offset = line.offsetTop - box.scrollTop;
      if (offset < 0 || offset > box.clientHeight - 5 * line.offsetHeight)
        box.scrollTop = line.offsetTop - box.clientHeight / 2;
    });
  }
}
