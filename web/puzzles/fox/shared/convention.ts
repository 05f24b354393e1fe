import { bigInteger } from '../../../engine/checks.js';
import { limits } from '../../../engine/fox/limits.js';
import { type Phrase, readable } from '../../../i18n/phrase.js';
import { choiceField } from '../../fields.js';
import type { Values } from '../../scene.js';
import { fieldText } from './fields-text.js';
import type { Wording } from './wording.js';

/** A hole as the engine numbers it, from 1. */
export type Hole = number | bigint;

const common = { shared: true, advanced: true };

export const conventionFields = {
  numbering: choiceField({ ...common, label: fieldText.numbering, initial: '1', choices: fieldText.numberings }),
  counting: choiceField({ ...common, label: fieldText.counting, initial: 'count', choices: fieldText.countings }),
};

/** For the scenes that can be told as counting off. No example names a wording, or the next would undo the choice. */
export const wordingFields = {
  wording: choiceField({
    shared: true,
    personal: true,
    wide: true,
    label: fieldText.wording,
    initial: 'fox',
    choices: fieldText.wordings,
  }),
};

/** Translates between what a user types and reads and the engine, which numbers from 1 and counts m. */
export class Convention {
  readonly first: number;
  readonly skips: boolean;
  readonly wording: Wording;
  readonly note: Phrase;

  constructor({ numbering, counting, wording = 'fox' }: Values<typeof conventionFields> & { wording?: Wording }) {
    this.first = Number(numbering);
    this.skips = counting === 'skip';
    this.wording = wording;
    this.note = fieldText.as(wording).convention(this.first, this.skips);
  }

  readonly number = (hole: Hole): bigint => BigInt(hole) + BigInt(this.first - 1);

  readonly label = (hole: Hole): string => readable(this.number(hole));

  readonly step = (step: number | bigint): bigint => BigInt(step) - BigInt(this.skips);

  /** Checked here, so that a refusal gives the range in the user's own numbering. */
  readHole(typed: bigint, n: Hole, name: string): bigint;
  readHole(typed: bigint | undefined, n: Hole, name: string): bigint | undefined;
  readHole(typed: bigint | undefined, n: Hole, name: string): bigint | undefined {
    if (typed === undefined) return undefined;
    return bigInteger({ min: this.first, max: this.number(n) })(typed, name) + BigInt(1 - this.first);
  }

  readStep(typed: bigint, name: string): bigint {
    return bigInteger({ min: this.step(1), limit: this.step(limits.step) })(typed, name) + BigInt(this.skips);
  }
}
