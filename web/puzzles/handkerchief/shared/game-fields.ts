// The fields that every handkerchief scene shares, and the game that they make.
import { live } from 'lit/directives/live.js';
import { html, nothing } from 'lit/html.js';
import type { HandkerchiefGame, Player } from '../../../engine/handkerchief/api.js';
import { readInteger, readIntegers, tidy } from '../../../engine/text/numbers.js';
import { readReals } from '../../../engine/text/reals.js';
import type { Phrase } from '../../../i18n/phrase.js';
import { choiceField, integerField, lineInput, optional, realField } from '../../fields.js';
import type { Control, Field, FieldOptions, Values } from '../../scene.js';
import { ifReadable, type Path, readCells, readPlayers, readRange, readShortcuts, usedPlayers } from './game-format.js';
import { gameText, rosterText } from './game-text.js';
import { rosterEditor } from './roster-editor.js';
import { playersAsClass, type Suit } from './roster-import.js';
import { change, countIn, fitted, NOBODY, reseated } from './seating.js';

export { default as gameStyles } from './styles.css';

const TWELVE_CHILDREN =
  '小明:3:0.8;小红:2.5:1;小刚:3.2:0.9;小丽:2.8:1.2;小强:3.5:0.7;小芳:2.6:1.1;' +
  '小军:3.1:0.9;小敏:2.9:1;小伟:3.3:0.8;小静:2.7:1.3;小波:3:1;小艳:2.8:1.1';

const LONGEST_MENU = 100;

/** A menu of the children, or a box for the seat's number where they are too many. */
function seatInput(control: Control) {
  const { id, name, text, view, invalid, describedBy, context } = control;
  const { params } = context;
  const rows = ifReadable(() => readCells(params.players));
  if (!rows || rows.length > LONGEST_MENU) return lineInput(control);
  const isRunner = name === 'runner';
  const choices = rows
    .map(([child], index) => ({ value: String(index + 1), label: `${index + 1} ${child}` }))
    .filter(({ value }) => isRunner || value !== tidy(params.runner));
  if (!isRunner) choices.unshift({ value: '', label: view.t(gameText.automatic) });
  const choose = ({ target }: Event) => {
    const { value } = target as HTMLSelectElement;
    const others = reseated(params, (seat) => (isRunner && seat === Number(value) ? undefined : seat));
    change(context, { ...others, [name]: value });
  };
  const chosen = choices.find(({ value }) => value === tidy(text));
  return html`<select id=${id} name=${name} aria-invalid=${invalid} aria-describedby=${describedBy} @change=${choose}>
    ${chosen ? nothing : html`<option selected disabled>${text}</option>`}
    ${choices.map((each) => html`<option value=${each.value} .selected=${live(each === chosen)}>${each.label}</option>`)}
  </select>`;
}

function seatField(options: FieldOptions): Field<number> {
  return { ...options, read: (text, name) => Number(readInteger(text, name)), input: seatInput };
}

/** A seat other than the runner's. Empty text leaves the choice to the scene. */
export const targetField = (label: Phrase = gameText.target) =>
  optional(seatField({ label, initial: '', shared: true, refit: fitted }));

/** Seats that are chosen on the ring. Empty text leaves the choice to the scene. */
export function teamField(label: Phrase): Field<number[] | undefined> {
  const read = (text: string, name: string) => (tidy(text) === NOBODY ? [] : readIntegers(text, name).map(Number));
  return optional({ label, initial: '', shared: true, read });
}

export const seedField = integerField({ label: gameText.seed, initial: '1', advanced: true });
export const reachField = optional(
  realField({ label: gameText.reach, hint: gameText.reachHint, initial: '', shared: true }),
);

export function rosterField(suit?: Suit): Field<Player[]> {
  return {
    label: rosterText.label,
    initial: TWELVE_CHILDREN,
    shared: true,
    group: true,
    classText: playersAsClass,
    read: readPlayers,
    used: usedPlayers,
    input: (control) => rosterEditor(control, suit),
    refit: (params) => ({ ...fitted(params), ...suit?.(params, countIn(params) ?? 0) }),
  };
}

const folded = { shared: true, advanced: true };

export const gameFields = {
  runner: seatField({ label: gameText.runner, initial: '2', shared: true, refit: fitted }),
  rules: choiceField({
    label: gameText.rules,
    initial: 'lap',
    shared: true,
    choices: { lap: gameText.lap, opposite: gameText.opposite },
  }),
  players: rosterField(),
  reactionRange: {
    ...folded,
    label: gameText.reactionRange,
    hint: gameText.reactionRangeHint,
    initial: '0.5-2',
    read: readRange,
    input: lineInput,
  },
  dropDistance: realField({ ...folded, label: gameText.dropDistance, initial: '0' }),
  gaps: optional({
    ...folded,
    wide: true,
    label: gameText.gaps,
    hint: gameText.gapsHint,
    initial: '',
    read: readReals,
    input: lineInput,
  }),
  shortcuts: {
    ...folded,
    wide: true,
    label: gameText.shortcuts,
    hint: gameText.shortcutsHint,
    initial: '',
    read: readShortcuts,
    input: lineInput,
  },
};

/** A scene's own fields, placed between the runner and the roster. */
export function withGameFields<Own extends Record<string, Field>>(own: Own) {
  const { runner, rules, ...rest } = gameFields;
  return { runner, rules, ...own, ...rest };
}

/** The same fields, each of which forgets `played` when it changes, so that no round is rewritten afterwards. */
export function restarting<Own extends Record<string, Field>>(fields: Own, ...played: string[]): Own {
  const entries = Object.entries(fields).map(([name, field]) => [name, { ...field, clears: played }]);
  return Object.fromEntries(entries) as Own;
}

export interface Game extends HandkerchiefGame {
  runner: number;
  gaps?: number[];
  shortcuts: Path[];
}

/** The arguments that every handkerchief call takes, picked from a scene's values. */
export function gameOf(values: Values<typeof gameFields>): Game {
  const { players, runner, rules, reactionRange, dropDistance, gaps, shortcuts } = values;
  return { players, runner, rules, reactionRange, dropDistance, gaps, shortcuts };
}
