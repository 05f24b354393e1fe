import type { ClassText, OwnClass } from '../../puzzles/scene.js';
import { haveSameNames, identified, type Person, type Pupil } from '../../reading/class-list/pupils.js';

export interface KeptClass {
  /** The class that the user has called theirs. Only they replace it. */
  own?: Pupil[];
  /** The browser has had it too, so its absence there means that another tab has cleared it. */
  isStored?: boolean;
  /** Whoever the scenes seat in its place: the people of a link, or the built-in ones after an edit. */
  people?: Person[];
  /** The list of a field that borrows the class, while it holds other names. */
  apart?: Person[];
  /** The seated people as each field has them, by puzzle and field, so that a field gets back what was typed. */
  texts: Record<string, string>;
}

/** The user's class, on its way between fields that write it differently. */
export class ClassMemory implements OwnClass {
  #reading: Promise<unknown> = Promise.resolve();

  constructor(readonly kept: KeptClass) {}

  get pupils(): Pupil[] | undefined {
    return this.kept.own;
  }

  get #seated(): Person[] | undefined {
    return this.kept.people ?? this.kept.own;
  }

  adopt(people: Person[]): () => void {
    const { kept } = this;
    const { own, people: seated, apart, texts } = kept;
    kept.own = this.identified(people);
    kept.people = undefined;
    kept.texts = {};
    if (apart && haveSameNames(apart, people)) kept.apart = undefined;
    return () => Object.assign(kept, { own, people: seated, apart, texts });
  }

  /** These people, with what is known of them. */
  identified(people: Person[]): Pupil[] {
    const { own = [], people: seated } = this.kept;
    return identified(seated ? identified(people, identified(seated)) : people, own);
  }

  /** The user's own class, or else whoever the scenes seat. */
  async read(): Promise<Pupil[] | undefined> {
    await this.#settle();
    const { own, people } = this.kept;
    return own ?? (people && identified(people));
  }

  /** `edited` is the text that the user has changed into this one. A link's text has none. */
  enter(place: string, text: string, { read, borrows }: ClassText, edited?: string): void {
    const { kept } = this;
    if (borrows) {
      this.#queue(async () => {
        const list = await read(text);
        kept.apart = this.#seated && haveSameNames(list, this.#seated) ? undefined : list;
      });
    } else if (kept.texts[place] !== text) {
      if (edited === undefined || edited !== kept.texts[place]) kept.people ??= kept.own;
      kept.texts[place] = text;
      this.#queue(async () => {
        this.#seat(await read(text));
        if (kept.texts[place] === text) kept.texts = { [place]: text };
      });
    }
  }

  /** The user has brought a field back to its initial text. */
  forget({ borrows }: ClassText): void {
    const { kept } = this;
    kept[borrows ? 'apart' : kept.people ? 'people' : 'own'] = undefined;
    if (!borrows) kept.texts = {};
  }

  /** Undefined where the field is to keep what it `holds`. */
  async textFor(place: string, { read, write, borrows }: ClassText, holds: string): Promise<string | undefined> {
    await (borrows ? this.#reading : this.#settle());
    const { kept } = this;
    const seated = this.#seated;
    if (!borrows) {
      if (seated) kept.texts[place] ??= await write(seated);
      return kept.texts[place];
    }
    if (!seated || kept.apart) return undefined;
    return haveSameNames(await read(holds), seated) ? undefined : write(seated);
  }

  #seat(people: Person[]): void {
    const { kept } = this;
    const isOwn = kept.own && (!kept.people || haveSameNames(people, kept.own));
    if (isOwn) kept.own = identified(people, kept.own);
    kept.people = isOwn ? undefined : people;
  }

  /** Text that is no class stays in its own field, which says what is wrong with it. */
  #queue(take: () => Promise<void>): void {
    this.#reading = this.#reading.then(take).catch(() => {});
  }

  /** Where a class is wanted and there is none, the list of a draw is the best guess. */
  async #settle(): Promise<void> {
    await this.#reading;
    const { kept } = this;
    if (!this.#seated && kept.apart?.length) [kept.people, kept.apart] = [kept.apart, undefined];
  }
}

export function classOf(memory: { kept: { class: KeptClass }; class?: ClassMemory }): ClassMemory {
  memory.class ??= new ClassMemory(memory.kept.class);
  return memory.class;
}
