import { repeat } from 'lit/directives/repeat.js';
import { html, nothing } from 'lit/html.js';
import { elementText } from '../../i18n/element.js';
import type { Context, Field, View } from '../../puzzles/scene.js';
import { paramsOf } from '../scene-choice.js';
import type { Session } from '../session.js';

const TYPING_PAUSE_MS = 250;

/** The fields of a scene. What was typed stays in its box whether or not it is accepted. */
export class Form {
  /** Text that is still being typed, with the setting that it was typed over. */
  readonly #drafts = new Map<string, { text: string; over: unknown; timer?: ReturnType<typeof setTimeout> }>();
  #advancedOpen = false;

  constructor(private readonly session: Session) {}

  /** The field beside which the session's error belongs. */
  get fieldAtFault(): string | undefined {
    const blamed = this.session.error?.field;
    if (blamed === undefined) return undefined;
    const shown = this.#shownFields();
    return (shown.find(([name]) => name === blamed) ?? shown.find(([, { reports }]) => reports?.includes(blamed)))?.[0];
  }

  render(view: View) {
    const { context, choice } = this.session;
    const fields = this.#shownFields();
    if (!context || fields.length === 0) return nothing;
    const advanced = fields.filter(([, field]) => field.advanced);
    if (advanced.some(([name]) => name === this.fieldAtFault)) this.#advancedOpen = true;
    const grid = (some: typeof fields) =>
      html`<div class="fields">${repeat(
        some,
        ([name]) => `${choice?.name}.${name}`,
        ([name, field]) => this.#field(name, field, view, context),
      )}</div>`;
    const toggled = ({ target }: Event) => {
      this.#advancedOpen = (target as HTMLDetailsElement).open;
      this.session.refresh();
    };
    return html`${grid(fields.filter(([, field]) => !field.advanced))}
      ${
        advanced.length > 0
          ? html`<details ?open=${this.#advancedOpen} @toggle=${toggled}>
              <summary>${view.t(elementText.moreOptions)}</summary>${grid(advanced)}</details>`
          : nothing
      }`;
  }

  #shownFields(): [string, Field][] {
    const { choice, context, settings } = this.session;
    if (!choice || !context) return [];
    const params = paramsOf(choice.scene, settings);
    return Object.entries(choice.scene.fields).filter(([, { input, when }]) => input && (when?.(params) ?? true));
  }

  #field(name: string, field: Field, view: View, context: Context) {
    const { settings, error, solved } = this.session;
    const [id, invalid] = [`field-${name}`, name === this.fieldAtFault];
    if (this.#drafts.get(name)?.over !== this.#state(name)) this.#dropDraft(name);
    const input = field.input?.({
      id,
      name,
      view,
      invalid,
      context,
      text: this.#drafts.get(name)?.text ?? settings[name] ?? field.initial,
      describedBy: `${id}-help`,
      type: (text, composing) => this.#type(name, text, composing),
      commit: (text) => this.#commit(name, text),
    });
    const help = html`<div id="${id}-help" class="help">
      ${
        invalid && error
          ? html`<p class="problem" role="alert">${view.t(error.text)} ${solved ? view.t(elementText.lastGood) : nothing}</p>`
          : field.hint && view.t(field.hint)
      }</div>`;
    return field.group
      ? html`<fieldset class="field wide"><legend>${view.t(field.label)}</legend>${input}${help}</fieldset>`
      : html`<div class="field ${field.wide ? 'wide' : ''}"><label for=${id}>${view.t(field.label)}</label>${input}${help}</div>`;
  }

  #state(name: string): string {
    const { settings } = this.session;
    return JSON.stringify([settings.puzzle, settings.scene, settings[name]]);
  }

  #dropDraft(name: string): void {
    clearTimeout(this.#drafts.get(name)?.timer);
    this.#drafts.delete(name);
  }

  #type(name: string, text: string, composing: boolean): void {
    this.#dropDraft(name);
    const timer = composing ? undefined : setTimeout(() => this.#commit(name, text), TYPING_PAUSE_MS);
    this.#drafts.set(name, { text, over: this.#state(name), timer });
  }

  #commit(name: string, text: string): void {
    this.#dropDraft(name);
    const { settings, choice } = this.session;
    const field = choice?.scene.fields[name];
    if (text === (settings[name] ?? field?.initial)) return;
    const cleared = Object.fromEntries((field?.clears ?? []).map((other) => [other, undefined]));
    this.session.change({ ...cleared, [name]: text }, {});
  }
}
