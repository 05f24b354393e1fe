import { Directive, directive } from 'lit/directive.js';
import { html } from 'lit/html.js';
import { rosterLimits } from '../../engine/handkerchief/roster-limits.js';
import { asLabError } from '../../engine/lab-error.js';
import { errors } from '../../i18n/errors.js';
import { rosterText } from '../../i18n/handkerchief/game.js';
import { type Phrase, sentences } from '../../i18n/phrase.js';
import type { Control } from '../scene.js';
import { writePlayers } from './game-text.js';
import { withNewClass } from './seating.js';

/** A box to paste a class list into, and a file picker. What was pasted stays, whether or not it is accepted. */
class RosterImport extends Directive {
  #pasted = '';
  /** What to say, for as long as the children are these. */
  #message?: { players: string; text: Phrase; failed: boolean };

  render(control: Control) {
    const { t } = control.view;
    const message = this.#message?.players === control.text ? this.#message : undefined;
    const typed = ({ target }: Event) => {
      this.#pasted = (target as HTMLTextAreaElement).value;
    };
    const chosen = ({ target }: Event) => {
      const picker = target as HTMLInputElement;
      // One byte past the limit is enough for the refusal.
      const start = picker.files?.[0]?.slice(0, rosterLimits.rosterSize + 1);
      picker.value = '';
      if (start) void this.#take(control, async () => ({ bytes: await start.arrayBuffer() }));
    };
    const browse = ({ currentTarget }: Event) => ((currentTarget as Element).nextElementSibling as HTMLElement).click();
    return html`<div class="prose">
      <label><span class="muted small">${t(rosterText.paste)}</span>
        <textarea name="roster" rows="4" spellcheck="false" aria-invalid=${!!message?.failed} @input=${typed}></textarea></label>
      <div class="row">
        <button type="button" @click=${() => this.#take(control, () => ({ text: this.#pasted }))}>${t(rosterText.use)}</button>
        <button type="button" @click=${browse}>${t(rosterText.open)}</button>
        <input type="file" accept=".csv,.tsv,.txt,text/*" hidden @change=${chosen}>
      </div>
      <p class="small ${message?.failed ? 'problem' : ''}" role="status">${message && t(message.text)}</p></div>`;
  }

  async #take({ context, text }: Control, source: () => unknown): Promise<void> {
    try {
      // The function behind parseRoster, which also tells which columns were missing.
      const { readRoster, ROSTER_DEFAULTS } = await import('../../engine/handkerchief/roster.js');
      const roster = readRoster(await source());
      const players = writePlayers(roster.players);
      const defaults = roster.defaulted.map((measure) => rosterText.defaulted[measure](ROSTER_DEFAULTS[measure]));
      this.#message = { players, text: sentences(rosterText.read(roster.players.length), ...defaults), failed: false };
      context.update({ ...withNewClass(context.params, roster.players.length), players });
    } catch (thrown) {
      this.#message = { players: text, text: asLabError(thrown, errors.notLoaded).text, failed: true };
      context.refresh();
    }
  }
}

export const rosterImport = directive(RosterImport);
