// `#/learn/NAME?card=N`. The story keeps the reader's progress, and this keeps the address in step with it.
import { html, render } from 'lit/html.js';
import prose from '../../element/kit/prose.css';
import { appText } from '../../i18n/app.js';
import type { Language } from '../../i18n/phrase.js';
import { LESSON_NAMES, type LessonName, lessonNamed, lessons } from '../../lessons/index.js';
import type { Page, PageContext } from '../pages/page.js';
import layout from './learn.css';
import { learnText as text } from './text.js';

export const styles = prose + layout;

type CardEvent = CustomEvent<{ card: number; cards: number }>;

class LessonPage implements Page {
  #lang?: Language;
  #story?: HTMLElement;
  /** The address has chosen the next card, so turning to it needs no new entry in the history. */
  #followsAddress = false;

  constructor(
    private readonly name: LessonName,
    private readonly context: PageContext,
  ) {}

  render(): void {
    if (this.#lang === this.context.lang) this.#openLinkedCard();
    else this.load().catch(() => this.context.toast(appText.notLoaded));
  }

  async load(): Promise<void> {
    const { context } = this;
    const { lang } = context;
    const { default: lesson } = await lessons[this.name].load[lang]();
    if (context.signal.aborted || lang !== context.lang || lang === this.#lang) return;
    const post = Object.assign(document.createElement('div'), { className: 'ring-post', innerHTML: lesson.html });
    this.#lang = lang;
    this.#story = post.querySelector('ring-story') as HTMLElement;
    this.#story.addEventListener('card', (event) => {
      const isReaders = !this.#followsAddress;
      this.#followsAddress = false;
      // A slow phone needs the whole task for the card itself.
      setTimeout(() => context.signal.aborted || this.#turned(event as CardEvent, isReaders));
    });
    this.#openLinkedCard();
    context.node.replaceChildren(post);
  }

  /** An address that names no card of the lesson leaves the reader where they were. */
  #openLinkedCard(): void {
    const [story, { card }] = [this.#story as HTMLElement, this.context.place.query];
    const cards = [...story.querySelectorAll('ring-card')];
    const linked = cards.findIndex(({ id }, index) => card === id || card === String(index + 1));
    const shown = story.getAttribute('card');
    if (linked >= 0) story.setAttribute('card', String(linked + 1));
    // The story has nothing to report, so the address is put right here.
    if (shown && shown === story.getAttribute('card')) this.context.setQuery({ card: shown });
    else this.#followsAddress = true;
  }

  #turned({ detail: { card, cards } }: CardEvent, isReaders: boolean): void {
    const { context } = this;
    const isNews = context.place.query.card !== String(card);
    if (isNews && isReaders) history.pushState(history.state, '');
    context.setQuery({ card: String(card) });
    context.setTitle(text.title(lessons[this.name].title, card, cards));
  }
}

function listOfLessons({ node, t, setTitle }: PageContext): Page {
  setTitle(text.lessons);
  const link = (name: LessonName) => html`<li><a href="#/learn/${name}">${t(lessons[name].title)}</a></li>`;
  const view = () => html`<div class="lessons"><h2>${t(text.lessons)}</h2><ul>${LESSON_NAMES.map(link)}</ul></div>`;
  return { render: () => render(view(), node) };
}

export async function open(context: PageContext): Promise<Page> {
  const name = lessonNamed(context.place.path[0]);
  if (!name) return listOfLessons(context);
  const page = new LessonPage(name, context);
  await page.load();
  return page;
}
