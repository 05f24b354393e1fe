// What a puzzle gives the element. Playback, forms, links, embeds, exports and predict mode then come for free.
import type { SceneLab } from '../engine/scene-lab.js';
import type { Language, Phrase } from '../i18n/phrase.js';
import type { Person, Pupil } from '../reading/class-list/pupils.js';
import type { Timed } from '../stage/player.js';
import type { Point, Surface } from '../stage/surface.js';

/** A scene's whole state, as the text that stands in fields, links and attributes. */
export type Params = Readonly<Record<string, string>>;

/** A change to some fields. `undefined` restores a field's initial text. */
export type Patch = Record<string, string | undefined>;

/** Anything that lit-html can render. */
export type Content = unknown;

export interface View {
  lang: Language;
  t(phrase: Phrase): string;
  step: number;
  /** How far the motion into `step` has come. Only `chart` is rendered again as it grows. */
  progress: number;
  /** Predict mode is waiting for the end: show nothing that gives the answer away. */
  concealed: boolean;
  /** The run is of earlier input than the form holds. The element says so, and locks the run's controls. */
  stale?: boolean;
}

/** What a field's input needs from the form. */
export interface Control {
  id: string;
  name: string;
  text: string;
  view: View;
  invalid: boolean;
  describedBy: string;
  context: Context;
  /** Applies text after a pause in typing, and never in the middle of an IME composition. */
  type(text: string, composing: boolean): void;
  commit(text: string): void;
}

export type { Person, Pupil };

/** How a field holds the user's class, which follows them into every puzzle and outlasts examples. */
export interface ClassText {
  /** Text that is no class throws, or in a field that borrows names nobody. */
  read(text: string): Person[] | Promise<Person[]>;
  write(people: Person[]): string | Promise<string>;
  /** The field starts with the class, but what is typed into it is a list for this scene alone. */
  borrows?: boolean;
}

/** The class that the user has called theirs. */
export interface OwnClass {
  readonly pupils?: Pupil[];
  /** Makes these people the class, and returns what undoes that. */
  adopt(people: Person[]): () => void;
}

export interface FieldOptions {
  label: Phrase;
  /** The text when a link or tag gives none. Old links rely on it, so it never changes once released. */
  initial: string;
  hint?: Phrase;
  /** Other words for the label and the hint, given the text of every field. */
  reword?(params: Params): { label?: Phrase; hint?: Phrase };
  /** Folded away under "More options". While it is not at its default, it is listed beside the answer. */
  advanced?: boolean;
  /** Takes a whole row of the form. */
  wide?: boolean;
  /**
   * Every scene keeps its own fields while the user is elsewhere. A shared one also takes what was last entered in
   * the puzzle's other shared fields of its name, unless the scene refuses that.
   */
  shared?: boolean;
  classText?: ClassText;
  /** An example that does not name it leaves it alone, as befits a user's program or their choice of wording. */
  personal?: boolean;
  /**
   * It holds the user's program, which the browser keeps for each text of the field `per`, along `with` some others.
   * What `Context.update` writes into it is an edit. What `Context.replace` writes is kept beside the earlier text.
   */
  outlivesTab?: { per: string; with: string[] };
  /** Mends other fields when this one's text has come from another scene, or has outlasted an example. */
  refit?(params: Params, before: Params): Patch;
  /** The fields that return to their initial text when the user edits this one, such as a game's moves so far. */
  clears?: string[];
  /** The API arguments whose refusals are shown at this field, besides its own name. */
  reports?: string[];
  /** Whether the form shows it, given the text of every field. If hidden text is refused, the initial text stands in. */
  when?(params: Params): boolean;
  /** The form does not show it and the user cannot change it, but its text holds, and may be refused. */
  isSettled?(params: Params): boolean;
}

export interface Field<Value = unknown> extends FieldOptions {
  /** Throws a LabError for text that it cannot read. Ranges are left to the engine where it checks them. */
  read(text: string, name: string): Value;
  /**
   * The text without what the scene does not use, such as the other columns of a pasted list. It must give the same
   * run. Only this leaves the form: in links, embeds, exports, saved work and the browser's storage.
   */
  used?(text: string): string;
  /** Without one, the field lives only in links and attributes. */
  input?(control: Control): Content;
  /** The text as the form shows it, where that is not the text itself, as with a choice. */
  inWords?(text: string): Phrase | undefined;
  /** The input is several controls that label themselves. */
  group?: boolean;
}

export type Fields = Record<string, Field>;
export type Values<F extends Fields> = { [Name in keyof F]: ReturnType<F[Name]['read']> };

export interface Transition {
  /** Where the new run starts: `Infinity` for its end. */
  step?: number | 'keep';
  /** Whether the motion into that step is shown. */
  animate?: boolean;
  play?: boolean | 'keep';
}

export interface Context {
  /** Calls made through this show progress, can be cancelled, and end with the run. */
  lab: SceneLab;
  /** Aborts when the run is replaced. */
  signal: AbortSignal;
  /** The same object for the element's life: a WeakMap key for what outlasts one run. */
  owner: object;
  /** For a scene in which a field has `classText`. */
  class?: OwnClass;
  /** The text of every field. */
  params: Params;
  /** The fields have just come from a link or the page, with this step, which the scene may not have yet. */
  given?: { step?: number };
  /** Whether the run opens with its `explain` panel. */
  explains: boolean;
  /** The text of every field as it stands now, with what is still being typed. A run's buttons wait for that by themselves. */
  entered(): Params;
  /** Changes fields, which opens the scene again. */
  update(patch: Patch, transition?: Transition): void;
  /** As `update`, for a change that discards the user's work, such as a new game. It offers Undo. */
  replace(patch: Patch, transition?: Transition): void;
  /** Opens a scene, by default of this puzzle, on these fields and the shared ones. It offers Undo if it held work. */
  go(scene: string, params: Params, transition?: Transition, puzzle?: string): void;
  /** Any puzzle's scenes, for one that borrows their pictures. */
  scenesOf(puzzle: string): Promise<Scenes>;
  seek(step: number): void;
  play(): void;
  /** Draws and renders again, after a change to state that is not worth a place in the link. */
  refresh(): void;
  /** Moves the progress bar, for work that is made of many calls. */
  report(fraction: number): void;
  /** Runs work that a button started, with progress and Cancel, and shows its error if it fails. */
  attempt(work: () => Promise<unknown>): void;
}

export interface Frame extends Timed {
  /** One sentence, which a screen reader also announces. */
  caption: Phrase;
  /** `progress` runs from 0 to 1 through the motion into this step. At 1 the step is at rest. */
  draw(surface: Surface, progress: number): void;
  /** What has happened so far, shown under the caption. */
  readout?(view: View): Content;
}

/** A string is a user's text. */
export type Cell = string | number | bigint | Phrase;

/** The picture as a table, for screen readers and CSV. */
export interface Table {
  head: Phrase[];
  /** The column that quotes lines of a program. */
  codeColumn?: number;
  length: number;
  /** How many rows there really are, where only the first `length` can be listed. */
  total?: number | bigint;
  rows(from: number, to: number): Cell[][] | Promise<Cell[][]>;
}

export function tableOf(head: Phrase[], length: number, row: (index: number) => Cell[]): Table {
  return { head, length, rows: (from, to) => Array.from({ length: to - from }, (_, offset) => row(from + offset)) };
}

/** Predict mode's question. A guess is the id of a spot in the picture, or of a choice. */
export interface Question {
  prompt: Phrase;
  choices?: { id: number; label: Phrase }[];
  judge(guess: number): { right: boolean; text: Phrase };
}

export type CodeLanguage = 'c' | 'cpp' | 'java' | 'python';

/** A runnable program in one or more languages. teaching/code/listing.ts describes its comments. */
export interface Listing {
  name: string;
  sources: Partial<Record<CodeLanguage, string>>;
  /** The one shown until the reader chooses. C++ by default. */
  language?: CodeLanguage;
  /** The problem of the catalogue that it solves, under which the `run` scene opens it. */
  problem?: string;
  /** The standard input on which the file does what the picture shows. */
  input?: string;
  /** Where the file and the picture differ. */
  note?: Phrase;
}

export interface CodeMoment {
  line: string;
  variables: Record<string, string | number | bigint | boolean>;
  /** Outermost call first. */
  stack?: string[];
}

export interface Code {
  listing(): Promise<Listing>;
  /** The moments of a step, which are spread over its motion. */
  at(step: number): CodeMoment[] | Promise<CodeMoment[]>;
}

/** A solved scene. */
export interface Run {
  /** The API result behind the scene: `element.answer`. */
  answer: unknown;
  /** Further values for the scene's named results, which its puzzle's results.ts lists. */
  facts?(): object | Promise<object>;
  /** Step 0 is the opening position. With a last step of 0 there are no playback controls. */
  lastStep: number;
  /** Where the run opens when nothing says otherwise. */
  firstShown?: number;
  /** Must not depend on the steps shown before it: seeking equals stepping. */
  frame(step: number): Frame | Promise<Frame>;
  /** The height that the picture wants, square by default. It may get less. 0 means that there is no picture. */
  height?(width: number): number;
  /** Draws the picture as predict mode does, without the answer, in exports too. */
  concealed?: boolean;
  /** A standing line above the picture, such as the convention in force. */
  note?: Phrase;
  /** The answer in words. */
  result?(view: View): Content;
  /** The result judges what the user entered, so it is withdrawn as soon as that changes. */
  verdict?: boolean;
  /** Buttons and sliders under the picture. A double tap is one press, unless the button has `data-repeats`. */
  actions?(view: View): Content;
  chart?(view: View): Content;
  /** A short explanation with the current numbers in its formulas. */
  explain?(view: View): Content;
  table?: Table;
  code?: Code;
  question?: Question;
  pick?(spot: number): void;
  /** The number that a spot shows, where that is not its id. */
  numberAt?(spot: number): number;
  drag?(spot: number, to: Point, surface: Surface): void;
}

export interface Preset {
  name: Phrase;
  /** Fields that are not named return to their initial text. */
  params: Params;
  /** For one that is made for the built-in class: what it becomes with another, if it means anything there. */
  withClass?(params: Params): Partial<Preset> | undefined;
  /** Another scene of the puzzle, if the preset lives there. */
  scene?: string;
  transition?: Transition;
}

export interface Scene<F extends Fields = Fields> {
  fields: F;
  presets: Preset[];
  /** The panels that this scene is about. They come first, in this order, and show unless `panels` is set. */
  leads?: ('ring' | 'controls' | 'caption' | 'actions' | 'chart' | 'presets' | 'form' | 'result' | 'code')[];
  /** CSS for this scene's own templates. */
  styles?: string;
  open(values: Values<F>, context: Context): Promise<Run>;
}

export function defineScene<F extends Fields>(scene: Scene<F>): Scene {
  return scene as unknown as Scene;
}

/**
 * A value that an author can name. `from` is a path into `{ answer, facts }` of the run, where `*` stands for every
 * item of a list. A hole follows the scene's numbering, and a chance is shown as a percentage.
 */
export interface Result {
  from: string | ((answer: never) => unknown);
  kind?: 'hole' | 'chance' | 'verdict';
  /** A list whose order means nothing, so that a reply may have any. */
  isSet?: boolean;
}

/** The named results of one scene. Every scene has some. */
export type Results = Record<string, Result | string>;

export interface SceneEntry {
  title: Phrase;
  /** Where the app lists it. */
  door: 'explore' | 'code' | 'practise';
  /** An advanced scene, listed under "More". */
  more?: boolean;
  load(): Promise<{ scene: Scene }>;
}

/** A puzzle's scenes by the name that links use, each loaded on demand. The first is the default. */
export type Scenes = Record<string, SceneEntry>;
