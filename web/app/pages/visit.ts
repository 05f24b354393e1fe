import { html, render } from 'lit/html.js';
import type { ClassMemory } from '../../element/keeping/class-memory.js';
import { asLabError } from '../../engine/lab-error.js';
import { elementText } from '../../i18n/element.js';
import { loadErrors } from '../../i18n/errors.js';
import type { Phrase } from '../../i18n/phrase.js';
import type { Params } from '../../puzzles/scene.js';
import * as front from '../front/page.js';
import type { Looks } from '../looks.js';
import { pages } from './index.js';
import type { Page, PageContext, Place } from './page.js';
import { FRONT_PAGE } from './place.js';

export interface VisitListener {
  /** The page has changed its title or its query. */
  changed(): void;
  toast(text: Phrase): void;
}

/** One page, from its opening until it is left. */
export class PageVisit implements PageContext {
  readonly node = Object.assign(document.createElement('div'), { className: 'page' });
  title?: Phrase;
  readonly #life = new AbortController();
  readonly signal = this.#life.signal;
  #page?: Page;

  constructor(
    public place: Place,
    private readonly looks: Looks,
    readonly classMemory: ClassMemory,
    private readonly listener: VisitListener,
  ) {}

  get lang() {
    return this.looks.lang;
  }

  get theme() {
    return this.looks.theme;
  }

  // These are properties, so that a page may take them out of its context.
  readonly t = (phrase: Phrase): string => this.looks.t(phrase);
  readonly toast = (text: Phrase): void => this.listener.toast(text);

  readonly setTitle = (title: Phrase): void => {
    this.title = title;
    if (!this.signal.aborted) this.listener.changed();
  };

  readonly setQuery = (query: Params): void => {
    this.place = { ...this.place, query };
    if (!this.signal.aborted) this.listener.changed();
  };

  async open(): Promise<void> {
    const { page } = this.place;
    try {
      const { open, styles } = page === FRONT_PAGE ? { styles: undefined, ...front } : await pages[page]();
      if (this.signal.aborted) return;
      if (styles) this.#adopt(styles);
      this.#page = await open(this);
    } catch (thrown) {
      this.#page = this.#refusal(asLabError(thrown, loadErrors.notLoaded).text);
    }
    this.render();
  }

  render(): void {
    if (!this.signal.aborted) this.#page?.render();
  }

  close(): void {
    this.#life.abort();
    this.node.remove();
  }

  #adopt(styles: string): void {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(styles);
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
    this.signal.addEventListener('abort', () => {
      document.adoptedStyleSheets = document.adoptedStyleSheets.filter((each) => each !== sheet);
    });
  }

  /** A browser remembers an import that failed, so only a reload tries it again. */
  #refusal(text: Phrase): Page {
    const { t } = this;
    const box = Object.assign(document.createElement('div'), { className: 'refusal' });
    this.node.replaceChildren(box);
    const view = () => html`<p role="alert">${t(text)}</p>
      <button type="button" class="primary" @click=${() => location.reload()}>${t(elementText.retry)}</button>`;
    return { render: () => render(view(), box) };
  }
}
