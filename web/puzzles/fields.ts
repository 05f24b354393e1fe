// The usual kinds of field. A scene with special needs writes a Field of its own.
import { live } from 'lit/directives/live.js';
import { html } from 'lit/html.js';
import { bigInteger, oneOf } from '../engine/checks.js';
import { readInteger, readIntegers, readReal, tidy } from '../engine/text/numbers.js';
import { elementText } from '../i18n/element.js';
import type { Phrase } from '../i18n/phrase.js';
import { readFlag } from './flag.js';
import type { Control, Field, FieldOptions } from './scene.js';

const textOf = (event: Event) => (event.target as HTMLInputElement).value;

export function lineInput(control: Control) {
  return html`<input id=${control.id} name=${control.name} type="text" autocomplete="off" autocapitalize="off"
    spellcheck="false" aria-invalid=${control.invalid} aria-describedby=${control.describedBy}
    .value=${live(control.text.replace(/[\r\n]+/g, ' '))}
    @input=${(event: InputEvent) => control.type(textOf(event), event.isComposing)}
    @compositionend=${(event: Event) => control.type(textOf(event), false)}
    @change=${(event: Event) => control.commit(textOf(event))}>`;
}

/** An integer of any size, whose range the engine checks. */
export function integerField(options: FieldOptions): Field<bigint> {
  return { ...options, read: readInteger, input: lineInput };
}

/** An integer within what a scene can show. */
export function countField(options: FieldOptions & { min?: number; limit: number }): Field<number> {
  const check = bigInteger({ min: options.min, limit: options.limit });
  return { ...options, read: (text, name) => Number(check(readInteger(text, name), name)), input: lineInput };
}

export function realField(options: FieldOptions): Field<number> {
  return { ...options, read: readReal, input: lineInput };
}

/** Integers and ranges, such as "1, 3, 7-10". */
export function integersField(options: FieldOptions): Field<bigint[]> {
  return { ...options, read: readIntegers, input: lineInput };
}

/** A line of text, untouched. */
export function textField(options: FieldOptions): Field<string> {
  return { wide: true, ...options, read: (text) => text, input: lineInput };
}

export function choiceField<Choice extends string>(
  options: FieldOptions & { choices: Record<Choice, Phrase> },
): Field<Choice> {
  const names = Object.keys(options.choices) as Choice[];
  const meant = (text: string) => names.find((name) => name.toLowerCase() === tidy(text).toLowerCase());
  const input = ({ id, name, text, view, invalid, describedBy, commit }: Control) => html`<select id=${id} name=${name}
    aria-invalid=${invalid} aria-describedby=${describedBy} @change=${(event: Event) => commit(textOf(event))}>
    ${meant(text) === undefined ? html`<option selected disabled>${text}</option>` : ''}
    ${names.map(
      (choice) =>
        html`<option value=${choice} .selected=${live(choice === meant(text))}>${view.t(options.choices[choice])}</option>`,
    )}</select>`;
  const inWords = (text: string) => options.choices[meant(text) as Choice];
  return { ...options, read: (text, name) => meant(text) ?? oneOf(names)(text, name), input, inWords };
}

/** `initial` is 'true' or 'false'. A bare attribute means true. */
export function flagField(options: FieldOptions): Field<boolean> {
  const isOn = (text: string) => /^(true|1|)$/i.test(text);
  const input = ({ id, name, text, describedBy, commit }: Control) => html`<input id=${id} name=${name} type="checkbox"
    aria-describedby=${describedBy} .checked=${live(isOn(text))}
    @change=${(event: Event) => commit(String((event.target as HTMLInputElement).checked))}>`;
  return { ...options, read: readFlag, input, inWords: (text) => (isOn(text) ? elementText.on : elementText.off) };
}

/** Empty text reads as undefined. */
export function optional<Value>(field: Field<Value>): Field<Value | undefined> {
  return { ...field, read: (text, name) => (tidy(text) ? field.read(text, name) : undefined) };
}

/** State that the scene itself sets, which links keep and the form does not show. */
export function unlisted<Value>(field: Field<Value>): Field<Value> {
  return { ...field, input: undefined };
}
