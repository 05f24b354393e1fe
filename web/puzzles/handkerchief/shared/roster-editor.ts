import { Directive, directive } from 'lit/directive.js';
import { html, nothing } from 'lit/html.js';
import { lineInput } from '../../fields.js';
import { pageButtons } from '../../page-buttons.js';
import type { Control } from '../../scene.js';
import { areaInput } from '../../text-box.js';
import { type Cells, ifReadable, readCells, readMeasure, writeCells } from './game-format.js';
import { rosterText } from './game-text.js';
import { rosterImport, type Suit } from './roster-import.js';
import { change, withSeatAdded, withSeatRemoved } from './seating.js';

const PAGE_ROWS = 20;

function cellInput(control: Control, rows: Cells[], row: number, column: number) {
  const edited = (text: string) =>
    writeCells(rows.map((cells, r) => cells.map((cell, c) => (r === row && c === column ? text : cell))));
  const name = `${control.name}-${row + 1}-${['name', 'speed', 'reaction'][column]}`;
  const input = lineInput({
    ...control,
    id: name,
    name,
    text: rows[row][column],
    invalid: column > 0 && ifReadable(() => readMeasure(rows[row], column, row + 1)) === undefined,
    type: (text, composing) => control.type(edited(text), composing),
    commit: (text) => control.commit(edited(text)),
  });
  const label = control.view.t(rosterText.cell(row + 1, rosterText.columns[column]));
  return html`<label><span class="unseen">${label}</span>${input}</label>`;
}

/** The boxes of a page of children. */
class RosterGrid extends Directive {
  #first = 0;

  render(control: Control, rows: Cells[]) {
    const { context, view } = control;
    const pageOf = (row: number) => Math.max(0, row - (row % PAGE_ROWS));
    const first = Math.min(this.#first, pageOf(rows.length - 1));
    const add = () => {
      const newcomer = ['', ...(rows.at(-1)?.slice(1) ?? ['3', '1'])];
      this.#first = pageOf(rows.length);
      change(context, { ...withSeatAdded(context.params), players: writeCells([...rows, newcomer]) });
    };
    const remove = (seat: number) => {
      const players = writeCells(rows.filter((_, index) => index !== seat - 1));
      context.replace({ ...withSeatRemoved(context.params, seat), players });
    };
    const line = (row: number) => html`<span class="muted">${row + 1}</span>
      ${rows[row].map((_, column) => cellInput(control, rows, row, column))}
      <button type="button" aria-label=${view.t(rosterText.remove(row + 1))} ?disabled=${rows.length <= 2}
        @click=${() => remove(row + 1)}>×</button>`;
    const turnTo = (from: number) => {
      this.#first = from;
      context.refresh();
    };
    const pager = pageButtons(view, rosterText, { from: first, size: PAGE_ROWS, total: rows.length, turnTo });
    return html`<div class="roster">
        <span></span>${rosterText.columns.map((title) => html`<span class="muted small">${view.t(title)}</span>`)}<span></span>
        ${rows.slice(first, first + PAGE_ROWS).map((_, offset) => line(first + offset))}
      </div>
      <div class="row"><button type="button" @click=${add}>${view.t(rosterText.add)}</button>
        ${rows.length > PAGE_ROWS ? pager : nothing}</div>`;
  }
}

const grid = directive(RosterGrid);

/** The children as a grid of boxes, and a way to bring a class list. Text that makes no grid is shown as it is. */
export function rosterEditor(control: Control, suit?: Suit) {
  const rows = ifReadable(() => readCells(control.text));
  const { t } = control.view;
  const seated = rows?.map(([name]) => ({ name })) ?? [];
  const editor = rows
    ? html`<details><summary>${t(rosterText.edit(rows.length))}</summary>${grid(control, rows)}</details>`
    : html`<label><span class="unseen">${t(rosterText.label)}</span>${areaInput(control)}</label>`;
  return html`${editor}<details><summary>${t(rosterText.bring)}</summary>${rosterImport(control, seated, suit)}</details>`;
}
