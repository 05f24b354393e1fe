import { guard } from 'lit/directives/guard.js';
import { html, nothing, type RootPart, render } from 'lit/html.js';
import { elementText } from '../../i18n/element.js';
import type { Content, View } from '../../puzzles/scene.js';
import { Picture } from '../../stage/picture.js';
import { adoptStyles } from '../../stage/styles.js';
import { hostIsDark, hostLanguage, watchHost } from '../host-page.js';
import type { Panel } from '../options.js';
import type { Session } from '../session.js';
import content from '../styles/content.css';
import controls from '../styles/controls.css';
import layout from '../styles/layout.css';
import theme from '../styles/theme.css';
import { Form } from './form.js';
import { Lazy } from './lazy.js';
import { notices } from './notices.js';
import { handleKey, playback } from './playback.js';
import { markGuess, predictionCard, takeGuess } from './prediction-card.js';
import { presets, sceneTabs } from './scene-pickers.js';

/** Puts a session on screen. */
export class Display {
  /** Grows with every change but the progress of a motion, so that most panels sit out an animation. */
  #revision = 0;
  #queued = false;
  #pictureIsStale = false;
  #part?: RootPart;
  readonly #node = Object.assign(document.createElement('div'), { className: 'lab' });
  readonly #life = new AbortController();
  readonly #picture = new Picture();
  readonly #form: Form;
  readonly #code = new Lazy(this, async () => new (await import('./code.js')).CodePanel(this));
  readonly #table = new Lazy(this, async () => new (await import('./table.js')).TablePanel(this));
  readonly #tools = new Lazy(this, async () => new (await import('./tools.js')).Tools(this.session, this.#node));
  /** On a phone the listing is far below the picture, and need not delay it. */
  #codeIsNear = false;
  readonly #codeSightings = new IntersectionObserver(
    (entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      this.#codeIsNear = true;
      this.#codeSightings.disconnect();
      this.updatePanels();
    },
    { rootMargin: '200px' },
  );
  readonly #unfolded = new Set<Panel>(['code', 'explain']);

  constructor(
    readonly root: ShadowRoot,
    readonly session: Session,
  ) {
    this.#form = new Form(session);
    for (const css of [theme, layout, controls, content]) adoptStyles(root, css);
    root.append(this.#node);
    // Focusable by a click, so that the keys work afterwards, but not a stop for the Tab key.
    this.#node.tabIndex = -1;
    this.#node.addEventListener('keydown', (event) => handleKey(event, session));
    watchHost(root.host, () => this.update(), this.#life.signal);
    this.update();
  }

  get view(): View {
    const { options, player, concealed } = this.session;
    const lang = options.lang ?? hostLanguage(this.root.host);
    return { lang, t: (phrase) => phrase[lang], step: player.shown?.step ?? 0, progress: player.progress, concealed };
  }

  update(): void {
    this.#pictureIsStale = true;
    this.updatePanels();
  }

  /** For a change that the picture does not show. */
  updatePanels(): void {
    this.#revision++;
    if (this.#queued) return;
    this.#queued = true;
    queueMicrotask(() => {
      this.#queued = false;
      if (this.#life.signal.aborted) return;
      const { options, choice, solved } = this.session;
      const dark = options.theme === 'auto' ? hostIsDark(this.root.host) : options.theme === 'dark';
      const view = this.view;
      this.#node.classList.toggle('dark', dark);
      this.#node.lang = view.lang === 'zh' ? 'zh-Hans' : 'en';
      for (const each of [choice, solved?.choice]) if (each?.scene.styles) adoptStyles(this.root, each.scene.styles);
      this.#render(view);
      if (this.#pictureIsStale) this.#showPicture(view);
      this.#pictureIsStale = false;
      const code = !this.#codeIsNear && this.#node.querySelector('.section.code');
      if (code) this.#codeSightings.observe(code);
    });
  }

  animate(): void {
    if (this.#queued && this.#pictureIsStale) return;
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

  #shows(panel: Panel): boolean {
    const { options, settings } = this.session;
    return options.panels.includes(panel) || (settings.panels === undefined && this.#leads.includes(panel));
  }

  get #leads(): string[] {
    return this.session.choice?.scene.leads ?? [];
  }

  #showPicture({ lang, t, concealed }: View): void {
    const { solved, player, prediction } = this.session;
    if (!solved || !player.shown) return;
    const { run, choice } = solved;
    const { frame } = player.shown;
    const guessing = prediction?.asking && !prediction.question.choices;
    this.#picture.show({
      lang,
      concealed: concealed || !!run.concealed,
      description: t(elementText.pictureOf(t(choice.scenes[choice.name].title))),
      height: run.height,
      draw: (surface) => {
        frame.draw(surface, player.progress);
        markGuess(surface, prediction);
      },
      pick: guessing ? (id) => takeGuess(this.session, id) : concealed ? undefined : run.pick,
      drag: concealed ? undefined : run.drag,
    });
  }

  #render(view: View): void {
    const { session } = this;
    const { solved, player, prediction } = session;
    const run = solved?.run;
    const frame = player.shown?.frame;
    const open = view.concealed ? undefined : run;
    const still = (make: () => Content) => guard([this.#revision], make);
    const section = (panel: Panel, make: () => Content, name: string = panel) => {
      const made = this.#shows(panel) ? make() : undefined;
      const place = this.#leads.indexOf(name);
      const order = place < 0 ? '' : `order:${place - this.#leads.length}`;
      if (!made || made === nothing) return nothing;
      return html`<div class="section ${name} ${order ? 'leading' : ''}" part=${name} .style=${order}>${made}</div>`;
    };
    const hasPicture = run ? run.height?.(1000) !== 0 : !session.error && !session.cancelled;
    const quiet = player.playing && !this.root.activeElement;
    const caption = prediction?.asking ? prediction.question.prompt : frame?.caption;
    const outdated = session.cancelled || (session.opening && session.fraction !== undefined);
    const captionSection = () =>
      section(
        'caption',
        () =>
          html`<p class="sentence" role="status" aria-live=${quiet ? 'off' : 'polite'}>${caption && view.t(caption)}</p>${prediction?.asking ? nothing : frame?.readout?.(view)}`,
      );
    // Leading panels would push it far from what it describes.
    const captionWithPicture = this.#leads.length > 0 && !this.#leads.includes('caption');
    const arriving = !solved && !session.error && !session.cancelled;

    this.#part = render(
      html`${still(() => section('scenes', () => sceneTabs(session, view)))}
      <div class="columns ${outdated ? 'outdated' : ''} ${hasPicture ? '' : 'wordy'} ${arriving ? 'arriving' : ''}" aria-busy=${session.opening}>
        <div class="main">
          ${still(() => [
            section(
              'ring',
              () =>
                hasPicture &&
                html`${run?.note ? html`<p class="note">${view.t(run.note)}</p>` : nothing}${this.#picture.node}`,
            ),
            section('controls', () => playback(session, view)),
            captionWithPicture ? captionSection() : nothing,
            section('ring', () => open?.actions?.(view), 'actions'),
          ])}
          ${section('chart', () => open?.chart?.(view))}
          ${still(() => [
            section('tools', () => this.#tools.value?.render(view)),
            section(
              'explain',
              () =>
                open?.explain &&
                this.#fold('explain', view, () => html`<div class="prose">${open.explain?.(view)}</div>`),
            ),
            section('table', () => open?.table && this.#fold('table', view, () => this.#table.value?.render(view))),
          ])}
        </div>
        <div class="side">
          ${still(() => [
            notices(session, view, this.#shows('form') && this.#form.fieldAtFault !== undefined),
            captionWithPicture ? nothing : captionSection(),
            predictionCard(session, view, this.#shows('caption')),
            section('result', () => open?.result?.(view)),
            section('presets', () => presets(session, view)),
            section('form', () => this.#form.render(view)),
          ])}
          ${section('code', () => open?.code && this.#fold('code', view, () => (this.#codeIsNear ? this.#code.value?.render(view) : nothing)))}
        </div>
      </div>`,
      this.#node,
    );
  }

  /** A folded panel is neither loaded nor rendered. */
  #fold(panel: 'explain' | 'table' | 'code', { t }: View, inside: () => Content) {
    const toggled = ({ target }: Event) => {
      const isOpen = (target as HTMLDetailsElement).open;
      if (isOpen === this.#unfolded.has(panel)) return;
      this.#unfolded[isOpen ? 'add' : 'delete'](panel);
      this.updatePanels();
    };
    const open = this.#unfolded.has(panel);
    return html`<details ?open=${open} @toggle=${toggled}>
      <summary>${t(elementText[panel])}</summary>${open ? inside() : nothing}</details>`;
  }
}
