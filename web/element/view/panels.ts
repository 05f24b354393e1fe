// Where each panel stands, and what it may show of the run.
import { guard } from 'lit/directives/guard.js';
import { html, nothing } from 'lit/html.js';
import { elementText } from '../../i18n/element.js';
import type { Content, Run, View } from '../../puzzles/scene.js';
import type { Panel } from '../options.js';
import type { Session } from '../session.js';
import { Form } from './form.js';
import { Lazy } from './lazy.js';
import { notices } from './notices.js';
import type { PanelHost } from './panel-host.js';
import { playback } from './playback.js';
import { presets, sceneTabs } from './scene-pickers.js';
import { SettingsInForce } from './settings-in-force.js';
import { staleMark, withdrawal } from './staleness.js';
import { undoBar } from './undo-bar.js';

export class Panels {
  readonly #session: Session;
  readonly #settings: SettingsInForce;
  readonly #form: Form;
  readonly #code;
  readonly #table;
  readonly #tools;
  readonly #prediction;
  readonly #unfolded = new Set<Panel>(['code', 'explain']);

  constructor(
    private readonly host: PanelHost,
    private readonly node: HTMLElement,
    private readonly picture: HTMLElement,
  ) {
    this.#session = host.session;
    this.#settings = new SettingsInForce(host);
    this.#form = new Form(host, this.#settings);
    this.#code = new Lazy(host, async () => new (await import('./code.js')).CodePanel(host));
    this.#table = new Lazy(host, async () => new (await import('./table.js')).TablePanel(host));
    this.#prediction = new Lazy(host, () => import('./prediction-card.js'));
    this.#tools = new Lazy(host, async () => new (await import('./tools.js')).Tools(host.session, node));
  }

  /** Only the chart and the code follow a motion. The rest are rendered once for each `revision`. */
  render(view: View, revision: number) {
    const session = this.#session;
    const still = (make: () => Content) => guard([revision], make);
    const states = {
      outdated: view.stale,
      withdrawn: session.withdrawn,
      wordy: !this.#hasPicture,
      arriving: !session.solved && !session.error && session.state !== 'cancelled',
    };
    const classes = Object.entries(states).flatMap(([name, holds]) => (holds ? [name] : []));
    // A presentation cannot scroll, and under the picture there is no room.
    const chartAside = this.#hasPicture && this.node.classList.contains('presenting');
    const chart = this.#section('chart', () => this.#revealedRun?.chart?.(view));
    return html`${still(() => this.#section('scenes', () => sceneTabs(session, view)))}
      <div class="columns ${classes.join(' ')}" aria-busy=${session.opening}>
        <div class="main">
          ${still(() => this.#stage(view))}${chartAside ? nothing : chart}${still(() => this.#extras(view))}
        </div>
        <div class="side">${still(() => this.#side(view))}${chartAside ? chart : nothing}${this.#codeSection(view)}</div>
      </div>
      ${still(() => undoBar(session, view))}`;
  }

  /** The run, if it may tell its answer. */
  get #revealedRun(): Run | undefined {
    const { concealed, withdrawn, solved } = this.#session;
    return concealed || withdrawn ? undefined : solved?.run;
  }

  get #hasPicture(): boolean {
    const { solved, error, state } = this.#session;
    return solved ? solved.run.height?.(1000) !== 0 : !error && state !== 'cancelled';
  }

  get #leads(): string[] {
    return this.#session.choice?.scene.leads ?? [];
  }

  /** Leading panels would push it far from what it describes. */
  get #captionIsUnderPicture(): boolean {
    return this.#leads.length > 0 && !this.#leads.includes('caption');
  }

  #shows(panel: Panel): boolean {
    const { options, settings, overlay } = this.#session;
    if (panel === 'caption' && overlay.caption) return true;
    if (options.bare && settings.panels === undefined) return panel === 'ring';
    if (panel === 'actions' && !options.bare && options.panels.includes('ring')) return true;
    return options.panels.includes(panel) || (settings.panels === undefined && this.#leads.includes(panel));
  }

  #section(name: Panel, make: () => Content) {
    const made = this.#shows(name) ? make() : undefined;
    if (!made || made === nothing) return nothing;
    const order = this.#orderOf(name);
    return html`<div class="section ${name} ${order ? 'leading' : ''}" part=${name} .style=${order}>${made}</div>`;
  }

  #orderOf(name: Panel): string {
    const place = this.#leads.indexOf(name);
    return place < 0 ? '' : `order:${place - this.#leads.length}`;
  }

  /** They follow the result, and stay while it is hidden: a guess needs them too. */
  #settingsInForce(view: View) {
    const hasForm = this.#shows('form');
    const made = hasForm || this.#shows('result') ? this.#settings.render(view, hasForm) : nothing;
    if (made === nothing) return nothing;
    return html`<div class="section in-force row small" part="in-force" .style=${this.#orderOf('result')}>${made}</div>`;
  }

  #stage(view: View) {
    const session = this.#session;
    const run = session.solved?.run;
    const note = run?.note && !session.options.bare ? html`<p class="note">${view.t(run.note)}</p>` : nothing;
    return [
      this.#section('ring', () => this.#hasPicture && html`${note}${this.picture}${staleMark(session, view)}`),
      this.#section('controls', () => playback(session, view)),
      this.#captionIsUnderPicture ? this.#caption(view) : nothing,
      this.#section('actions', () => !view.concealed && run?.actions?.(view)),
    ];
  }

  #extras(view: View) {
    const run = this.#revealedRun;
    const explanation = () => html`<div class="prose">${run?.explain?.(view)}</div>`;
    return [
      this.#section('tools', () => this.#tools.value?.render(view)),
      this.#section('explain', () => run?.explain && this.#fold('explain', view, explanation)),
      this.#section('table', () => run?.table && this.#fold('table', view, () => this.#table.value?.render(view))),
    ];
  }

  #side(view: View) {
    const session = this.#session;
    return [
      notices(session, view, this.#shows('form') && this.#form.fieldAtFault !== undefined, () =>
        this.#shows('form') ? this.#settings.cause(view) : nothing,
      ),
      this.#captionIsUnderPicture ? nothing : this.#caption(view),
      session.prediction && this.#prediction.value?.predictionCard(session, view, this.#shows('caption')),
      this.#section('result', () => this.#result(view)),
      this.#settingsInForce(view),
      this.#section('presets', () => presets(session, view)),
      this.#section('form', () => this.#form.render(view)),
    ];
  }

  #caption(view: View) {
    const { player, prediction, withdrawn, overlay } = this.#session;
    const frame = withdrawn || prediction?.asking || overlay.caption ? undefined : player.shown?.frame;
    const sentence = prediction?.asking ? prediction.prompt : (overlay.caption ?? frame?.caption);
    const quiet = player.playing && !this.host.root.activeElement;
    return this.#section(
      'caption',
      () =>
        html`<p class="sentence" role="status" aria-live=${quiet ? 'off' : 'polite'}>${sentence && view.t(sentence)}</p>${frame?.readout?.(view)}`,
    );
  }

  #result(view: View) {
    if (this.#session.withdrawn) return withdrawal(this.node.querySelector('.section.result'), view);
    const result = this.#revealedRun?.result?.(view);
    if (!result || result === nothing) return nothing;
    return [result, staleMark(this.#session, view)];
  }

  #codeSection(view: View) {
    const listing = () => (this.host.codeIsNear ? this.#code.value?.render(view) : nothing);
    return this.#section('code', () => this.#revealedRun?.code && this.#fold('code', view, listing));
  }

  /** A folded panel is neither loaded nor rendered. */
  #fold(panel: 'explain' | 'table' | 'code', { t }: View, inside: () => Content) {
    const toggled = ({ target }: Event) => {
      const isOpen = (target as HTMLDetailsElement).open;
      if (isOpen === this.#unfolded.has(panel)) return;
      this.#unfolded[isOpen ? 'add' : 'delete'](panel);
      this.host.updatePanels();
    };
    const open = this.#unfolded.has(panel);
    return html`<details ?open=${open} @toggle=${toggled}>
      <summary>${t(elementText[panel])}</summary>${open ? inside() : nothing}</details>`;
  }
}
