// A box of several lines. A browser takes seconds to lay out 100,000 of them, so a long text shows only its start.
import { Directive, directive } from 'lit/directive.js';
import { ifDefined } from 'lit/directives/if-defined.js';
import { live } from 'lit/directives/live.js';
import { html, nothing } from 'lit/html.js';
import { readable } from '../i18n/phrase.js';
import { textField } from './fields.js';
import type { Content, Control, Field, FieldOptions } from './scene.js';

const LONG_CHARACTERS = 20_000;
const START_CHARACTERS = 600;

const boxText = {
  startOnly: (characters: number) => ({
    en: `All ${readable(characters)} characters are used. Only the start is shown.`,
    zh: `共 ${readable(characters)} 个字符，已全部读入，这里只显示开头。`,
  }),
  showAll: { en: 'Show all', zh: '显示全部' },
};

type Box = Pick<Control, 'name' | 'text' | 'view' | 'type' | 'commit'> &
  Partial<Pick<Control, 'id' | 'invalid' | 'describedBy'>> & {
    rows: number;
    placeholder?: string;
    refresh(): void;
  };

const isLong = (text: string) => text.length > LONG_CHARACTERS;

/** As a textarea holds it, so that its offsets count alike. */
const withPlainBreaks = (text: string) => text.replace(/\r\n?/g, '\n');

const isAllSelected = (area: HTMLTextAreaElement) => area.selectionEnd - area.selectionStart === area.value.length;

class TextBox extends Directive {
  /** The text that the user has asked to see whole, or is editing. */
  #unfolded?: string;

  render(box: Box) {
    const { text, view } = box;
    const isFolded = isLong(text) && text !== this.#unfolded;
    const typed = ({ target, isComposing }: InputEvent) => {
      this.#unfolded = (target as HTMLTextAreaElement).value;
      box.type(this.#unfolded, !!isComposing);
    };
    const changed = ({ target }: Event) => isFolded || box.commit((target as HTMLTextAreaElement).value);
    const copied = (event: ClipboardEvent) => isFolded && copyWhole(event, text);
    const unfold = () => {
      this.#unfolded = text;
      box.refresh();
    };
    const note = html`<p class="row small muted">${view.t(boxText.startOnly(text.length))}
      <button type="button" @click=${unfold}>${view.t(boxText.showAll)}</button></p>`;
    return html`<textarea id=${ifDefined(box.id)} name=${box.name} rows=${box.rows} autocapitalize="off" spellcheck="false"
      placeholder=${ifDefined(box.placeholder)} aria-invalid=${!!box.invalid} aria-describedby=${ifDefined(box.describedBy)}
      .value=${live(isFolded ? text.slice(0, START_CHARACTERS) : text)}
      @beforeinput=${(event: InputEvent) => this.#beforeEdit(event, box, isFolded)}
      @input=${typed} @compositionend=${typed} @change=${changed} @copy=${copied} @cut=${copied}></textarea>${isFolded ? note : nothing}`;
  }

  /** A long paste never enters the box. Any other edit of a folded text is made to the whole of it. */
  #beforeEdit(event: InputEvent, box: Box, isFolded: boolean): void {
    const area = event.target as HTMLTextAreaElement;
    const { selectionStart, selectionEnd } = area;
    const hasHiddenRest = isFolded && !isAllSelected(area);
    const whole = hasHiddenRest ? withPlainBreaks(box.text) : area.value;
    if (event.data && isLong(event.data) && event.cancelable) {
      event.preventDefault();
      box.commit(whole.slice(0, selectionStart) + withPlainBreaks(event.data) + whole.slice(selectionEnd));
    } else if (hasHiddenRest) {
      area.value = whole;
      area.setSelectionRange(selectionStart, selectionEnd);
    }
  }
}

function copyWhole(event: ClipboardEvent, text: string): void {
  if (!isAllSelected(event.target as HTMLTextAreaElement)) return;
  event.preventDefault();
  event.clipboardData?.setData('text/plain', text);
}

export const textBox = directive(TextBox);

export function areaInput(control: Control, rows = 4, placeholder?: string): Content {
  return textBox({ ...control, rows, placeholder, refresh: control.context.refresh });
}

export function areaField(options: FieldOptions & { rows: number }): Field<string> {
  return { ...textField(options), input: (control) => areaInput(control, options.rows) };
}
