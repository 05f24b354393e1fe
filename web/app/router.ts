import type { RingLabElement } from '../element/index.js';
import { classOf } from '../element/keeping/class-memory.js';
import type { Session } from '../element/session.js';
import type { Phrase } from '../i18n/phrase.js';
import { Address, VISITED } from './address.js';
import { DialogEntry } from './dialog-entry.js';
import type { Looks } from './looks.js';
import type { Place } from './pages/page.js';
import { readPlace, writePlace } from './pages/place.js';
import { PageVisit } from './pages/visit.js';

/** A link that names no field. Within the app it goes to the scene as the user left it. */
const BARE_LINK = /^#\/(\w+)(?:\?scene=(\w+))?$/;

export interface RouterListener {
  changed(): void;
  toast(text: Phrase): void;
}

/** The link of a plain click within the app. Any other click is the browser's, such as for a new tab. */
function linkFollowed(event: MouseEvent): string | undefined {
  if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return undefined;
  const anchor = event.composedPath().find((node): node is HTMLAnchorElement => node instanceof HTMLAnchorElement);
  const link = anchor?.getAttribute('href');
  return link?.startsWith('#/') && !anchor?.target ? link : undefined;
}

const routeOf = ({ page, path }: Place) => [page, ...path].join('/');

/** Shows what the address names: a scene in the element, or a page in its place. */
export class Router {
  /** The page on show, if it is not a scene. */
  visit?: PageVisit;
  readonly #main: HTMLElement;
  readonly #dialog: DialogEntry;
  readonly #address: Address;

  constructor(
    private readonly lab: RingLabElement,
    private readonly session: Session,
    private readonly looks: Looks,
    private readonly listener: RouterListener,
  ) {
    this.#main = lab.parentElement as HTMLElement;
    this.#dialog = new DialogEntry([document.body, lab.shadowRoot as ShadowRoot], () => this.#writeAddress());
    this.#address = new Address(lab, session, looks, this.#dialog, () => listener.changed());
    // Unlike hashchange, this also comes when the address that is opened is the one that had not been rewritten yet.
    addEventListener('popstate', ({ state }) => {
      if (!this.#dialog.tookBack()) this.open(location.hash, state === VISITED);
    });
    addEventListener('click', (event) => {
      const link = linkFollowed(event);
      if (!link) return;
      event.preventDefault();
      this.go(link);
    });
  }

  /** The link of all that is entered, which the address may not have caught up with. */
  get link(): string {
    const { choice, error } = this.session;
    return !this.visit && choice && error?.field !== 'link' ? this.#address.link : location.hash;
  }

  /** Shows the link of the current entry in the history. Going back to one does not take back a later choice of looks. */
  open(link: string, revisited = false): void {
    const named = readPlace(link);
    if (named) {
      this.#address.leave();
      this.#showPage(named.place);
      this.looks.noteNamed(named.looks);
      if (!revisited) this.looks.adopt(named.looks);
      this.#writeAddress();
    } else {
      this.#showLab();
      this.#address.open(link, revisited);
      this.session.start();
    }
    this.listener.changed();
  }

  /** Follows a link, with one new entry in the history. */
  go(link: string): void {
    this.#dialog.afterClosing(() => {
      this.#writeAddress();
      const [, puzzle, scene] = (!readPlace(link) && link.match(BARE_LINK)) || [];
      if (puzzle && !this.visit) this.session.keeper.visit(puzzle, scene);
      else this.#goToNewEntry(link, puzzle, scene);
      this.listener.changed();
    });
  }

  looksChanged(): void {
    const { lang, theme } = this.looks;
    this.session.change({ lang, theme });
    this.visit?.render();
    if (this.visit) this.#writeAddress();
    else this.#address.update();
  }

  #goToNewEntry(link: string, puzzle?: string, scene?: string): void {
    const isHere = this.visit ? link === writePlace(this.visit.place) : link === location.hash;
    if (!isHere) history.pushState(VISITED, '', link);
    if (puzzle) {
      this.#showLab();
      this.#address.arriveAt(puzzle, scene);
      this.session.start();
    } else {
      this.open(link);
    }
    scrollTo(0, 0);
    // The link that had the focus may be gone.
    if (document.activeElement === document.body) this.#main.focus({ preventScroll: true });
  }

  #showLab(): void {
    this.visit?.close();
    this.visit = undefined;
    if (!this.lab.isConnected) this.#main.prepend(this.lab);
  }

  #showPage(place: Place): void {
    this.lab.remove();
    if (this.visit && routeOf(this.visit.place) === routeOf(place)) {
      this.visit.place = place;
      this.visit.render();
      return;
    }
    const changed = () => {
      this.#writeAddress();
      this.listener.changed();
    };
    this.visit?.close();
    this.visit = new PageVisit(place, this.looks, classOf(this.session.keeper.memory), {
      changed,
      toast: this.listener.toast,
    });
    this.#main.prepend(this.visit.node);
    void this.visit.open();
  }

  #writeAddress(): void {
    if (!this.visit) {
      this.#address.write();
      return;
    }
    const link = writePlace(this.visit.place, this.looks.named);
    const isWritten = link === (location.hash || '#/');
    if (this.#dialog.holdsHistory || (isWritten && history.state === VISITED)) return;
    history.replaceState(VISITED, '', isWritten ? undefined : link);
  }
}
