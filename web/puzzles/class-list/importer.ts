// Brings a class list in, from the clipboard or a file, and shows what was read before it is used.
import { html, nothing } from 'lit/html.js';
import type { Player } from '../../engine/handkerchief/api.js';
import { asLabError } from '../../engine/lab-error.js';
import { loadErrors } from '../../i18n/errors.js';
import type { Phrase } from '../../i18n/phrase.js';
import type { Choice } from '../../reading/class-list/layout.js';
import { rosterLimits } from '../../reading/class-list/limits.js';
import type { Roster } from '../../reading/class-list/roster.js';
import type { Content, View } from '../scene.js';
import { revealPicture } from '../teaching/borrow.js';
import { textBox } from '../text-box.js';
import { importText as text } from './text.js';

const TYPING_PAUSE_MS = 250;

export interface Destination {
  view: View;
  refresh(): void;
  use(players: Player[]): void;
  /** Whether these are the people in use. */
  holds(players: Player[]): boolean;
  /** Why these people cannot be used here. */
  refusalOf?(players: Player[]): Phrase | undefined;
  /** Without the box, for a field that is itself one. */
  filesOnly?: boolean;
}

type Outcome = { roster: Roster; show(view: View): Content } | { problem: Phrase };

/** Make one for each field, outside its view, so that what was pasted outlasts a change of scene. */
export class Importer {
  #pasted = '';
  #file?: { name: string; bytes: Promise<ArrayBuffer> };
  #choice: Choice = {};
  #outcome?: Outcome;
  #readings = 0;
  #timer?: ReturnType<typeof setTimeout>;
  #refresh = () => {};

  constructor(private readonly namesOnly: boolean) {}

  render(destination: Destination) {
    const { t } = destination.view;
    this.#refresh = destination.refresh;
    const browse = ({ currentTarget }: Event) => ((currentTarget as Element).nextElementSibling as HTMLElement).click();
    const { view, refresh } = destination;
    const area = textBox({
      name: 'roster',
      rows: 4,
      text: this.#pasted,
      view,
      refresh,
      type: this.#typed,
      commit: this.#typed,
    });
    const box = html`<label><span class="muted small">${t(this.namesOnly ? text.pasteNames : text.paste)}</span>${area}</label>`;
    return html`<div class="prose">${destination.filesOnly ? nothing : box}
      <div class="row"><button type="button" @click=${browse}>${t(text.open)}</button>
        <input type="file" accept=".xlsx,.xls,.ods,.xml,.csv,.tsv,.txt,text/*" hidden @change=${this.#chosen}>
        <span class="muted small" translate="no">${this.#file?.name}</span></div>
      ${this.#result(destination)}</div>`;
  }

  #result({ view, use, holds, refusalOf, filesOnly }: Destination) {
    const outcome = this.#outcome;
    if (!outcome) return nothing;
    const problem = (message: Phrase) => html`<p class="small problem" role="alert">${view.t(message)}</p>`;
    if ('problem' in outcome) return problem(outcome.problem);
    const { players, fault } = outcome.roster;
    const refusal = refusalOf?.(players);
    if (refusal) return html`${outcome.show(view)}${problem(refusal)}`;
    const inUse = !fault && holds(players);
    if (inUse && filesOnly) return nothing;
    const take = (event: Event) => {
      if (inUse) return;
      // The preview is long, and has pushed the ring out of sight.
      revealPicture(event);
      use(players);
    };
    const button = html`<button type="button" class="primary" aria-disabled=${inUse} @click=${take}>
      ${view.t(inUse ? text.inUse : text.use)}</button>`;
    return html`${outcome.show(view)}${fault ? nothing : button}`;
  }

  readonly #typed = (pasted: string) => {
    if (pasted === this.#pasted) return;
    this.#pasted = pasted;
    this.#startAfresh(undefined, TYPING_PAUSE_MS);
  };

  readonly #chosen = ({ target }: Event) => {
    const picker = target as HTMLInputElement;
    const file = picker.files?.[0];
    // One byte past the limit is enough for the refusal.
    if (file)
      this.#startAfresh({ name: file.name, bytes: file.slice(0, rosterLimits.rosterSize + 1).arrayBuffer() }, 0);
    picker.value = '';
  };

  /** The old preview goes at once, so that it cannot be taken for the new list's. */
  #startAfresh(file: { name: string; bytes: Promise<ArrayBuffer> } | undefined, delay: number): void {
    this.#file = file;
    this.#choice = {};
    this.#outcome = undefined;
    this.#readings++;
    clearTimeout(this.#timer);
    if (file || this.#pasted.trim()) this.#timer = setTimeout(() => this.#choose({}), delay);
    this.#refresh();
  }

  readonly #choose = async (change: Choice): Promise<void> => {
    this.#choice = { ...this.#choice, ...change };
    const reading = ++this.#readings;
    const outcome = await this.#read().catch((thrown) => ({ problem: asLabError(thrown, loadErrors.notLoaded).text }));
    if (reading !== this.#readings) return;
    this.#outcome = outcome;
    this.#refresh();
  };

  async #read(): Promise<Outcome> {
    const { namesOnly } = this;
    const { preview, readRosterAside } = await import('./reading.js');
    const source = this.#file ? { bytes: await this.#file.bytes } : { text: this.#pasted };
    const roster = await readRosterAside(source, { timed: true, ...this.#choice, namesOnly });
    return { roster, show: (view) => preview({ list: roster, namesOnly, choose: this.#choose }, view) };
  }
}
