import { html, nothing } from 'lit/html.js';
import { toolsText } from '../../i18n/tools.js';
import type { View } from '../../puzzles/scene.js';
import { lookOf } from '../../stage/colors.js';
import { EXPORT_LIMITS } from '../export/limits.js';
import type { Format } from '../export/save.js';
import type { Session } from '../session.js';
import { Presentation } from './presentation.js';

/** Predict, present, share and export. */
export class Tools {
  readonly #presentation: Presentation;

  constructor(
    private readonly session: Session,
    private readonly node: HTMLElement,
  ) {
    this.#presentation = new Presentation(node, session);
  }

  render(view: View) {
    const { t } = view;
    const { session } = this;
    const { options, solved, player } = session;
    if (!solved) return nothing;
    const presentation = this.#presentation;
    const { run } = solved;
    const hasPicture = run.height?.(1000) !== 0;
    const steps = player.last - player.first;
    const formats = {
      png: hasPicture && toolsText.png,
      gif:
        hasPicture &&
        steps > 0 &&
        (steps > EXPORT_LIMITS.gifSteps ? toolsText.gifSteps(EXPORT_LIMITS.gifSteps) : toolsText.gif),
      csv: run.table && toolsText.csv,
    };
    const offered = view.concealed ? [] : Object.entries(formats).filter(([, label]) => label);
    return html`${
      run.question
        ? html`<button type="button" class="presenter" aria-pressed=${options.predict}
            @click=${() => session.change({ predict: options.predict ? undefined : 'true' })}>${t(toolsText.predict)}</button>`
        : nothing
    }
      <button type="button" class="presenter" @click=${() => (presentation.active ? presentation.stop() : presentation.start())}>
        ${t(presentation.active ? toolsText.leave : toolsText.present)}</button>
      <button type="button" @click=${() => this.#share(view)}>${t(toolsText.share)}</button>
      ${offered.map(
        ([format, label]) =>
          label &&
          html`<button type="button" title=${t(label)} aria-label=${t(label)}
            @click=${() => this.#save(format as Format, view)}><span aria-hidden="true">↓</span> ${format.toUpperCase()}</button>`,
      )}`;
  }

  #share(view: View): void {
    this.session.pause();
    this.session.attempt(async () =>
      (await import('../share/dialog.js')).openShareDialog(this.node, this.session, view),
    );
  }

  #save(format: Format, view: View): void {
    this.session.attempt(async ({ signal, onProgress }) => {
      const { save } = await import('../export/save.js');
      const now = { ...view, progress: this.session.player.progress };
      await save(format, this.session, now, lookOf(this.node), { signal, onProgress });
    });
  }
}
