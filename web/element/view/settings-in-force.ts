import { html, nothing } from 'lit/html.js';
import { elementText } from '../../i18n/element.js';
import { shortened } from '../../i18n/typed.js';
import type { Params, Scene, View } from '../../puzzles/scene.js';
import { wordsOf } from '../field-words.js';
import { changedSettings } from '../folded-settings.js';
import { clearedBy } from '../keeping/changes.js';
import { fieldNamed } from '../scene-choice.js';
import { unset } from '../settings.js';
import type { Inquirer } from './inquirer.js';
import type { PanelHost } from './panel-host.js';

/** The folded settings that are not at their defaults: beside the answer, and beside a refusal that they cause. */
export class SettingsInForce {
  #inquirer?: Inquirer;

  constructor(private readonly host: PanelHost) {}

  /** Without the form they are the author's, and a reader could not set them again. */
  render(view: View, resettable: boolean) {
    const { choice, params, error } = this.host.session;
    if (!choice) return nothing;
    const names = changedSettings(choice.scene, params);
    if (names.length === 0) return nothing;
    const item = (name: string) => {
      const words = this.words(choice.scene, name, view);
      // Its own field, which has the message, may be a screen below the one that was edited.
      const look = name === fieldNamed(choice.scene, error?.field) ? 'refused' : '';
      return resettable
        ? html`<button type="button" class=${look} aria-label=${view.t(elementText.resetNamed(words))}
            @click=${() => this.reset(choice.scene, [name])}>${words} <b>${view.t(elementText.reset)}</b></button>`
        : html`<span>${words}</span>`;
    };
    return html`<span class="muted">${view.t(elementText.inForce)}</span>${names.map(item)}`;
  }

  /** What to add to the session's refusal, once its cause is known. */
  cause(view: View) {
    const { choice, params } = this.host.session;
    if (!this.#inquirer && choice && changedSettings(choice.scene, params).length > 0) {
      import('./inquirer.js')
        .then(({ Inquirer }) => {
          this.#inquirer ??= new Inquirer(this.host, this);
          this.host.updatePanels();
        })
        // The refusal stands without its cause, and the settings are listed beside it.
        .catch(() => {});
    }
    return this.#inquirer?.render(view) ?? nothing;
  }

  words({ fields }: Scene, name: string, { t }: View): string {
    const { params } = this.host.session;
    const label = t(wordsOf(fields[name], params).label);
    const value = fields[name].inWords?.(params[name]);
    return t(elementText.setting(label, value ? t(value) : shortened(params[name])));
  }

  /** `again` is what the scene had declined because of them. */
  reset(scene: Scene, names: string[], again: Params = {}): void {
    this.host.session.keeper.replace({ ...again, ...clearedBy(scene, names), ...unset(names) });
  }
}
