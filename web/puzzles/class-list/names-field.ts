import { Directive, directive } from 'lit/directive.js';
import { guard } from 'lit/directives/guard.js';
import { html, nothing } from 'lit/html.js';
import { tooLarge } from '../../engine/lab-error.js';
import { elementText } from '../../i18n/element.js';
import type { ClassList } from '../../reading/class-list/class-list.js';
import type { Choice } from '../../reading/class-list/layout.js';
import { haveSameNames } from '../../reading/class-list/pupils.js';
import type { Control, Field, FieldOptions, Person } from '../scene.js';
import { areaInput } from '../text-box.js';
import { Importer } from './importer.js';
import { listOfNames, readingOf, readNames, usedNames, writeNames } from './names.js';
import { useClassButton } from './own-class.js';
import { preview } from './preview.js';
import { previewText } from './preview-text.js';
import { importText } from './text.js';

const write = (people: Person[]) => writeNames(people.map(({ name }) => name));

function typedPreview({ text, view }: Control, list: ClassList, replace: (people: Person[]) => void) {
  const choose = (choice: Choice) => {
    const people = listOfNames(text, choice)?.players ?? [];
    if (people.length > 0) replace(people);
  };
  return preview({ list, namesOnly: true, hidesFault: true, choose }, view);
}

/** Makes the list the class, and then offers to undo that for as long as the list stays. */
class AdoptButton extends Directive {
  #adopted?: { text: string; undo?(): void };

  render({ text, context, view: { t } }: Control, people: Person[]) {
    const press = () => {
      this.#adopted = this.#adopted ? void this.#adopted.undo?.() : { text, undo: context.class?.adopt(people) };
      context.refresh();
    };
    if (this.#adopted?.text !== text) this.#adopted = undefined;
    if (!this.#adopted && haveSameNames(people, context.class?.pupils ?? [])) return nothing;
    return html`<span class="small" role="status">${this.#adopted && t(importText.adopted)}</span>
      <button type="button" @click=${press}>${t(this.#adopted ? elementText.undo : importText.adopt)}</button>`;
  }
}

const adoptButton = directive(AdoptButton);

/** A list of names, which starts as the user's class: a box, what was read from it, and a way to open a file. */
export function namesField({ limit, ...options }: FieldOptions & { limit: number }): Field<string[]> {
  const importer = new Importer(true);
  const cleared = Object.fromEntries((options.clears ?? []).map((name) => [name, undefined]));

  function input(control: Control) {
    const { name, text, view, context } = control;
    const use = (people: Person[]) => context.replace({ ...cleared, [name]: write(people) });
    const holds = (people: Person[]) => people.map((each) => each.name).join('\n') === text;
    const { list, people } = readingOf(text);
    const isTyped = people.length > 0 && text !== options.initial;
    return html`<div class="prose">${areaInput(control, 3)}
      ${guard([text, view.lang, context], () => (list ? typedPreview(control, list, use) : nothing))}
      <div class="row">${useClassButton(control, people, use)}${isTyped ? adoptButton(control, people) : nothing}</div>
      ${importer.render({ view, refresh: context.refresh, use, holds, filesOnly: true })}</div>`;
  }

  function read(text: string, field: string) {
    const names = readNames(text, field);
    if (names.length > limit) throw tooLarge(field, previewText.tooMany(limit));
    return names;
  }

  const classText = { read: (text: string) => readingOf(text).people, write, borrows: true };
  return { wide: true, ...options, classText, read, used: usedNames, input };
}
