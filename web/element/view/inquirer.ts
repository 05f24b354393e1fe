import { html, nothing } from 'lit/html.js';
import { elementText } from '../../i18n/element.js';
import { listed } from '../../i18n/phrase.js';
import type { Params, Scene, View } from '../../puzzles/scene.js';
import { changedSettings } from '../folded-settings.js';
import { settingsBehindRefusal } from '../refusal-cause.js';
import { fieldNamed } from '../scene-choice.js';
import type { PanelHost } from './panel-host.js';

interface Settings {
  words(scene: Scene, name: string, view: View): string;
  reset(scene: Scene, names: string[], again: Params): void;
}

const causedBy = (settings: string) => ({ en: `That is because of ${settings}.`, zh: `原因是设置了${settings}。` });

/** Names the folded settings that the session's refusal is owed to, and offers to reset them. */
export class Inquirer {
  /** The refusal that was last looked into, which is an error or some declined values. */
  #inquiry?: { refusal: object; causes: string[]; life: AbortController };

  constructor(
    private readonly host: PanelHost,
    private readonly settings: Settings,
  ) {}

  render(view: View) {
    const { choice, keeper } = this.host.session;
    const causes = this.#causes();
    if (!choice || causes.length === 0) return nothing;
    const named = view.t(listed(causes.map((name) => `“${this.settings.words(choice.scene, name, view)}”`)));
    const reset = () => this.settings.reset(choice.scene, causes, keeper.declined);
    return html`<span class="cause">${view.t(causedBy(named))}
      <button type="button" @click=${reset}>${view.t(elementText.reset)}</button></span>`;
  }

  #causes(): string[] {
    const { choice, params, error, opening, keeper } = this.host.session;
    const refusal = opening ? undefined : (error ?? keeper.declined);
    if (refusal && refusal === this.#inquiry?.refusal) return this.#inquiry.causes;
    this.#inquiry?.life.abort();
    this.#inquiry = undefined;
    if (!choice || !refusal) return [];
    const suspects = changedSettings(choice.scene, params);
    const blamed = fieldNamed(choice.scene, error?.field);
    // A refusal of the setting itself already names it.
    const isUnexplained = error
      ? error.code !== 'internal' && !suspects.includes(blamed ?? '')
      : Object.keys(refusal).length > 0;
    if (!isUnexplained || suspects.length === 0) return [];
    const inquiry = { refusal, causes: [] as string[], life: new AbortController() };
    this.#inquiry = inquiry;
    settingsBehindRefusal(choice, { ...params, ...keeper.declined }, inquiry.life.signal)
      .then((causes) => {
        inquiry.causes = causes;
        this.host.updatePanels();
      })
      // A later refusal has ended this inquiry.
      .catch(() => {});
    return [];
  }
}
