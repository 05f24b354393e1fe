import { html, nothing } from 'lit/html.js';
import { toolsText } from '../../i18n/tools.js';
import type { View } from '../../puzzles/scene.js';
import type { Display } from './display.js';

export class Tools {
  constructor(
    private readonly display: Display,
    readonly node: HTMLElement,
  ) {}

  render({ t }: View) {
    const { session } = this.display;
    const { predict } = session.options;
    return session.solved?.run.question
      ? html`<button type="button" aria-pressed=${predict}
          @click=${() => session.change({ predict: predict ? undefined : 'true' })}>${t(toolsText.predict)}</button>`
      : nothing;
  }
}
