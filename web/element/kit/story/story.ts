import { invalid } from '../../../engine/lab-error.js';
import type { Params } from '../../../puzzles/scene.js';
import { beforePaint } from '../../../stage/paint-times.js';
import { stepBy } from '../../view/playback.js';
import { type AskPart, asks } from '../ask/ask.js';
import { annotate, checkDirection } from '../figure/direction.js';
import { cardFigures, type Figure, figureOfLab, labWithId } from '../figure/figure.js';
import { attributesOf, ownParts, Part, setAttributes, slotInto } from '../part.js';
import { places, settlements, showsOfHands } from '../progress.js';
import { type AttributesOf, figureSettings, laidOver } from '../syntax.js';
import { kitText, mistakeText } from '../text.js';
import { Themed } from '../themed.js';
import { StoryLayout } from './fitting.js';
import { listenForClicker } from './keys.js';
import styles from './story.css';
import { type StoryActions, storyView } from './view.js';

/** Each figure's settings as its author wrote them, since cards and readers change its attributes. */
const written = new WeakMap<Element, Params>();
/** The card in which a figure was written. The story holds them all, in one place beside the text. */
const homes = new WeakMap<Element, Element>();

/** <ring-story> */
export class StoryPart extends Part implements StoryActions {
  readonly #themed = new Themed(this, styles);
  readonly #fitting = new StoryLayout(this.element, this.#themed.node, this.signal);
  #cards: HTMLElement[] = [];
  #index = 0;
  /** The card on show and the settings that it gave, so that it directs its figure once. */
  #directed?: { card: HTMLElement; settings: string };
  #figure?: Figure;
  #isTurning = false;
  #textFirst = false;

  override start(): void {
    const { element, signal } = this;
    listenForClicker(element, { forward: () => this.#forward(), backward: () => this.#backward() }, signal);
    addEventListener('hashchange', () => this.#openLinked(), { signal });
    this.#cards = ownParts(element, 'ring-card');
    if (!element.hasAttribute('card')) this.#openLinked();
  }

  turnTo(index: number): void {
    if (!this.#cards[index]) return;
    this.#isTurning = true;
    this.element.setAttribute('card', String(index + 1));
  }

  startOver(): void {
    for (const store of [settlements, showsOfHands]) {
      for (const [key] of store.entries()) if (key.startsWith(`${this.#name}/`)) store.delete(key);
    }
    this.#directed = undefined;
    this.turnTo(0);
  }

  /** Shows the card before any question in it is updated. */
  protected update(): void {
    const { element } = this;
    const { card: wanted, for: shared } = attributesOf('ring-story', element);
    this.#cards = ownParts(element, 'ring-card');
    if (this.#cards.length === 0) throw invalid(undefined, mistakeText.noCards);
    const found = this.#indexOf(wanted);
    this.#index = found ?? this.#index;
    const card = this.#cards[this.#index];
    for (const each of this.#cards) {
      slotInto(element, each, 'card');
      each.toggleAttribute('hidden', each !== card);
    }
    const attributes = attributesOf('ring-card', card);
    this.#textFirst = !!attributes['text-first'];
    this.#showFigure(card, attributes, shared);
    this.#enter(card, attributes.settings);
    if (this.#figure) annotate(this.#figure, attributes);
    if (this.#figure) checkDirection(this.#figure, attributes.settings);
    if (found !== undefined) return;
    const known = [`1…${this.#cards.length}`, ...this.#cards.map(({ id }) => id).filter(Boolean)];
    throw invalid('card', mistakeText.noCard(wanted ?? '', '<ring-story>', known));
  }

  /** The buttons depend on the questions, and so come after them. */
  override finish(): void {
    const titles = this.#cards.map((card) => card.querySelector('h1, h2, h3, h4')?.textContent?.trim() ?? '');
    const hasFigure = !!this.#figure && this.element.contains(this.#figure.element);
    const state = { index: this.#index, titles, hasFigure, textFirst: this.#textFirst, isAsking: !!this.#openAsk };
    this.#themed.render(storyView(state, this, this.t));
    const card = this.#cards[this.#index];
    this.#fitting.watch(card, hasFigure ? this.#figure?.element : undefined);
    if (this.#isTurning) beforePaint(this, () => this.#bringIntoView(card));
  }

  get #name(): string {
    const { element } = this;
    const place = [...document.querySelectorAll('ring-story')].indexOf(element);
    return element.getAttribute('name')?.trim() || `${location.pathname}#${element.id || place}`;
  }

  get #openAsk(): AskPart | undefined {
    const shown = [...(this.#cards[this.#index]?.querySelectorAll('ring-ask') ?? [])];
    return shown
      .flatMap((each) => (each.closest('[hidden]') ? [] : (asks.get(each) ?? [])))
      .find(({ isOpen }) => isOpen);
  }

  #indexOf(wanted: string | undefined): number | undefined {
    const cards = this.#cards;
    const kept = wanted ? undefined : places.get(this.#name);
    const byId = cards.findIndex(({ id }) => id !== '' && id === (wanted || kept?.id));
    if (byId >= 0) return byId;
    if (wanted && !/^\d+$/.test(wanted)) return undefined;
    return Math.min(Math.max(Number(wanted || (kept?.card ?? 1)), 1), cards.length) - 1;
  }

  /** `#its-id` opens a card, and so does `?card=4` where the story is the page. */
  #openLinked(): void {
    const { element } = this;
    const byId = this.#cards.find(({ id }) => id !== '' && `#${encodeURIComponent(id)}` === location.hash);
    const isFirstLook = !this.#directed && element.hasAttribute('fill');
    const wanted = byId?.id ?? (isFirstLook && new URLSearchParams(location.search).get('card'));
    if (!wanted) return;
    this.#isTurning = true;
    element.setAttribute('card', wanted);
  }

  #showFigure(card: HTMLElement, attributes: AttributesOf<'ring-card'>, shared?: string): void {
    const { element } = this;
    for (const each of this.#cards) {
      const own = each.querySelector('ring-lab');
      if (!own || [...element.children].some((lab) => homes.get(lab) === each)) continue;
      homes.set(own, each);
      slotInto(element, own, 'figure');
    }
    const labs = ownParts(element, 'ring-lab').filter((lab) => !lab.closest('ring-card'));
    const named = (id?: string) => (id ? labWithId(element, id) : undefined);
    const own = labs.find((lab) => homes.get(lab) === card);
    const chosen = named(attributes.for) ?? own ?? named(shared) ?? labs.find((lab) => !homes.has(lab));
    const lab = attributes['no-figure'] ? undefined : chosen;
    for (const each of labs) {
      slotInto(element, each, 'figure');
      each.toggleAttribute('hidden', each !== lab);
    }
    cardFigures.set(card, lab);
    this.#figure = lab && figureOfLab(lab, this.refresh);
  }

  #enter(card: HTMLElement, settings: Params): void {
    const { element } = this;
    const [number, cards] = [this.#index + 1, this.#cards.length];
    setAttributes(card, { role: 'group', tabindex: -1, 'aria-label': this.t(kitText.cardOf(number, cards)) });
    if (this.#directed?.card === card && this.#directed.settings === JSON.stringify(settings)) return;
    this.#directed = { card, settings: JSON.stringify(settings) };
    if (this.#isTurning || element.hasAttribute('fill')) this.#fitting.followCard();
    const lab = this.#figure?.element;
    if (lab && !written.has(lab)) written.set(lab, figureSettings(lab.attributes));
    if (lab) this.#figure?.direct(laidOver(written.get(lab) ?? {}, settings));
    for (const [index, ask] of [...card.querySelectorAll('ring-ask')].entries()) {
      asks.get(ask)?.resume(`${this.#name}/${card.id || number}/${index}`);
    }
    places.set(this.#name, { card: number, cards, id: card.id || undefined });
    // Another tab may move on, and this one stays where it is.
    if (!element.getAttribute('card')) element.setAttribute('card', String(number));
    element.dispatchEvent(new CustomEvent('card', { detail: { card: number, cards } }));
  }

  /** The figure, if the card lets a clicker walk through its steps. While it opens, they are still the last card's. */
  get #walked() {
    const session = this.#figure?.session;
    if (!session?.solved || session.opening) return undefined;
    return session.settings.stepTo !== undefined && !session.options.loop ? session : undefined;
  }

  #forward(): void {
    const [ask, session] = [this.#openAsk, this.#walked];
    if (ask?.works) ask.reveal();
    else if (session && session.player.step < session.player.last) stepBy(session, 1);
    else this.turnTo(this.#index + 1);
  }

  #backward(): void {
    const session = this.#walked;
    const first = session && Math.max(session.player.first, session.options.step ?? 0);
    if (session && session.player.step > (first ?? 0) && !this.#openAsk) stepBy(session, -1);
    else this.turnTo(this.#index - 1);
  }

  #bringIntoView(card: HTMLElement): void {
    this.#isTurning = false;
    card.focus({ preventScroll: true });
    this.#themed.node.querySelector('.text')?.scrollTo(0, 0);
    if (this.element.getBoundingClientRect().top < 0) this.element.scrollIntoView({ block: 'start' });
  }
}
