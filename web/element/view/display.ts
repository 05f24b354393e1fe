import { type RootPart, render } from 'lit/html.js';
import { elementText } from '../../i18n/element.js';
import type { View } from '../../puzzles/scene.js';
import { ignoreSecondTaps } from '../../stage/double-tap.js';
import { afterPaint, beforePaint } from '../../stage/paint-times.js';
import { Picture } from '../../stage/picture.js';
import { adoptStyles } from '../../stage/styles.js';
import { hostIsDark, hostLanguage, takeHostPaper, watchHost } from '../host-page.js';
import type { Session } from '../session.js';
import content from '../styles/content.css';
import controls from '../styles/controls.css';
import layout from '../styles/layout.css';
import theme from '../styles/theme.css';
import { markGuess, takeGuess } from './guess.js';
import type { PanelHost } from './panel-host.js';
import { Panels } from './panels.js';
import { copyWithoutCommas } from './plain-copy.js';
import { handleKey } from './playback.js';
import { holdPresses } from './presses.js';

/** Puts a session on screen. */
export class Display implements PanelHost {
  /** Grows with every change but the progress of a motion, so that most panels sit out an animation. */
  #revision = 0;
  #queued = false;
  #pictureIsStale = false;
  #part?: RootPart;
  readonly #node = Object.assign(document.createElement('div'), { className: 'lab' });
  readonly #life = new AbortController();
  readonly #picture = new Picture();
  readonly #panels: Panels;
  codeIsNear = false;
  readonly #codeSightings = new IntersectionObserver(
    (entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      this.codeIsNear = true;
      this.#codeSightings.disconnect();
      this.updatePanels();
    },
    { rootMargin: '200px' },
  );

  constructor(
    readonly root: ShadowRoot,
    readonly session: Session,
  ) {
    this.#panels = new Panels(this, this.#node, this.#picture.node);
    for (const css of [theme, layout, controls, content]) adoptStyles(root, css);
    root.append(this.#node);
    // Focusable by a click, so that the keys work afterwards, but not a stop for the Tab key.
    this.#node.tabIndex = -1;
    this.#node.addEventListener('keydown', (event) => handleKey(event, session));
    this.#node.addEventListener('copy', copyWithoutCommas);
    ignoreSecondTaps(this.#node);
    holdPresses(this.#node, session);
    watchHost(root.host, () => this.update(), this.#life.signal);
    this.update();
  }

  get view(): View {
    const { options, player, concealed, stale } = this.session;
    const lang = options.lang ?? hostLanguage(this.root.host);
    const { progress, shown } = player;
    return { lang, t: (phrase) => phrase[lang], step: shown?.step ?? 0, progress, concealed, stale };
  }

  update(): void {
    this.#pictureIsStale = true;
    this.updatePanels();
  }

  updatePanels(): void {
    this.#revision++;
    if (this.#queued) return;
    this.#queued = true;
    queueMicrotask(() => {
      this.#queued = false;
      if (this.#life.signal.aborted) return;
      const { options, choice, solved, opening, player, overlay } = this.session;
      const view = this.view;
      this.#node.classList.toggle('bare', options.bare);
      const lang = view.lang === 'zh' ? 'zh-Hans' : 'en';
      // Setting it, even to what it is, restyles all that is inside.
      if (this.#node.lang !== lang) this.#node.lang = lang;
      for (const each of [choice, solved?.choice]) if (each?.scene.styles) adoptStyles(this.root, each.scene.styles);
      this.#render(view);
      // A picture can wait if it is about to be replaced, or if the author's elements are changing in the same task.
      const isAuthors = overlay.draw || options.bare;
      if (isAuthors && !player.playing) afterPaint(this, () => this.#freshenLooks());
      else if (opening || player.playing) beforePaint(this, () => this.#freshenLooks());
      else this.#freshenLooks();
      const code = !this.codeIsNear && this.#node.querySelector('.section.code');
      if (code) this.#codeSightings.observe(code);
    });
  }

  animate(): void {
    if (this.#pictureIsStale) return;
    this.#render(this.view);
    this.#picture.redraw();
  }

  dispose(): void {
    this.#life.abort();
    this.#part?.setConnected(false);
    this.#codeSightings.disconnect();
    this.#picture.dispose();
    this.#node.remove();
  }

  /** The theme and the picture, which both make the browser lay the page out. */
  #freshenLooks(): void {
    if (!this.#pictureIsStale || this.#life.signal.aborted) return;
    this.#pictureIsStale = false;
    const { theme, bare } = this.session.options;
    const { host } = this.root;
    const dark = theme === 'auto' ? hostIsDark(host) : theme === 'dark';
    // The charts take their colours when the panels are rendered.
    if (dark !== this.#node.classList.contains('dark')) this.updatePanels();
    this.#node.classList.toggle('dark', dark);
    takeHostPaper(this.#node, bare && theme === 'auto' ? host : null);
    this.#showPicture(this.view);
  }

  #showPicture({ lang, t, concealed }: View): void {
    const { solved, player, prediction, overlay } = this.session;
    if (!solved || !player.shown) return;
    const { run, choice } = solved;
    const { frame } = player.shown;
    const guessing = prediction?.asking && prediction.asksForSpot;
    const own = concealed || overlay.held ? undefined : run;
    this.#picture.show({
      lang,
      concealed: concealed || !!run.concealed,
      bare: this.session.options.bare,
      description: t(elementText.pictureOf(t(choice.scenes[choice.name].title))),
      height: run.height,
      draw: (surface) => {
        frame.draw(surface, player.progress);
        markGuess(surface, prediction);
        overlay.draw?.(surface);
      },
      pick: guessing ? (id) => takeGuess(this.session, id) : (overlay.pick ?? own?.pick),
      drag: own?.drag,
    });
  }

  #render(view: View): void {
    this.#part = render(this.#panels.render(view, this.#revision), this.#node);
  }
}
