// The author's elements as empty shells. Their code is fetched when a page first has one.
import { asLabError } from '../../engine/lab-error.js';
import { loadErrors } from '../../i18n/errors.js';
import { hostLanguage } from '../host-page.js';
import { KIT_TAGS } from './tags.js';

type Kit = typeof import('./parts.js');

let arriving: Promise<Kit> | undefined;
let kit: Kit | undefined;

export const figureChanged = () => kit?.refresh();
export const kitArrival = () => arriving?.catch(() => {});

async function bringToLife(element: HTMLElement): Promise<void> {
  try {
    arriving ??= import('./parts.js');
    kit = await arriving;
    kit.follow(element);
  } catch (thrown) {
    arriving = undefined;
    element.shadowRoot?.replaceChildren(asLabError(thrown, loadErrors.notLoaded).text[hostLanguage(element)]);
  }
}

export function defineKit(): void {
  for (const tag of KIT_TAGS) {
    const shell = class extends HTMLElement {
      // Until it has slots, it keeps hints and later cards out of sight.
      readonly root = (tag === 'ring-story' || tag === 'ring-ask') && this.attachShadow({ mode: 'open' });

      connectedCallback(): void {
        void bringToLife(this);
      }

      disconnectedCallback(): void {
        queueMicrotask(() => kit?.follow(this));
      }
    };
    customElements.define(tag, shell);
  }
}
