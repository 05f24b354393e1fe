// The buttons between a scene's list and the user's class.
import { html, nothing } from 'lit/html.js';
import { haveSameNames } from '../../reading/class-list/pupils.js';
import type { Control, Person } from '../scene.js';
import { importText as text } from './text.js';

/** Brings the class back into a field that holds other people. */
export function useClassButton({ context, view }: Control, held: Person[], use: (people: Person[]) => void) {
  const pupils = context.class?.pupils;
  if (!pupils || haveSameNames(held, pupils)) return nothing;
  return html`<button type="button" @click=${() => use(pupils)}>${view.t(text.useClass(pupils.length))}</button>`;
}
