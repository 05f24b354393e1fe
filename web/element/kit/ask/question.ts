// A <ring-ask> with its choices and hints, as plain data: what is right, and which hint a wrong reply earns.
import { invalid } from '../../../engine/lab-error.js';
import type { Params } from '../../../puzzles/scene.js';
import { type Answers, isName, phraseOf, type Value } from '../figure/results.js';
import type { AttributesOf } from '../syntax.js';
import { mistakeText } from '../text.js';
import { fits, type Leniency, matches, sideOf, valueIn } from './replies.js';

export interface Posed {
  ask: AttributesOf<'ring-ask'>;
  choices: (AttributesOf<'ring-choice'> & { value: string })[];
  hints: AttributesOf<'ring-hint'>[];
}

/** The figure's results on these further settings, or undefined while they are being worked out. */
export type Lookup = (settings?: Params) => Answers | undefined;

const SIDES = ['low', 'high'];

export const wayOf = ({ ask, choices }: Posed) => (choices.length > 0 ? 'choice' : (ask.by ?? 'number'));

/** A hint's `when` may also be a side or the values of choices, which need no engine. */
export function isPlainWhen(when: string, { choices }: Posed): boolean {
  const isChoice = (value: string) => choices.some((choice) => choice.value === value);
  return SIDES.includes(when) || isChoice(when) || when.split(/[\s,]+/).every(isChoice);
}

/** Undefined for a result that has yet to come. */
function valueFor(text: string, lookup: Lookup, settings?: Params): Value | undefined {
  if (!isName(text)) return valueIn(text);
  const answers = lookup(settings);
  return answers && valueIn(text, answers);
}

export class Question {
  /** Undefined until every value that it names is known. */
  static from(posed: Posed, lookup: Lookup): Question | undefined {
    const { ask, choices, hints } = posed;
    if (!ask.answer && !choices.some(({ right }) => right)) throw invalid('answer', mistakeText.noRightReply);
    const answer = ask.answer ? valueFor(ask.answer, lookup, ask.with) : null;
    if (answer === undefined) return undefined;
    const triggers = hints.map((hint) => {
      if (!hint.when || isPlainWhen(hint.when, posed)) return null;
      return valueFor(hint.when, lookup, (ask.with || hint.with) && { ...ask.with, ...hint.with });
    });
    if (triggers.includes(undefined)) return undefined;
    return new Question(
      posed,
      answer && ask.unordered ? { ...answer, isSet: true } : answer,
      triggers as (Value | null)[],
    );
  }

  private constructor(
    private readonly posed: Posed,
    readonly answer: Value | null,
    private readonly triggers: (Value | null)[],
  ) {
    if (answer && posed.choices.length > 0 && this.rightChoices.length === 0) {
      throw invalid('answer', mistakeText.noRightChoice(phraseOf(answer).en));
    }
  }

  /** By index. */
  get rightChoices(): number[] {
    const { answer, posed } = this;
    const isRight = posed.choices.map(({ value, right }) => right || (answer && fits(value, answer, this.#leniency)));
    return [...isRight.keys()].filter((index) => isRight[index]);
  }

  /** Whether a phone's keypad of digits is enough for the reply. A chance may be wanted as a fraction. */
  get needsOnlyDigits(): boolean {
    const { item, kind } = this.answer ?? {};
    if (typeof item !== 'number' && typeof item !== 'bigint') return false;
    return item >= 0 && item < 1e9 && (kind !== 'chance' || !!this.posed.ask.format);
  }

  isRight(reply: string): boolean {
    const { choices } = this.posed;
    if (choices.length > 0) return this.rightChoices.some((index) => choices[index].value === reply);
    return matches(reply, this.answer as Value, this.#leniency);
  }

  /** The index of the first hint that is for this wrong reply, or else of the one for any. */
  hintFor(reply: string): number | undefined {
    const { hints } = this.posed;
    const particular = hints.findIndex(({ when }, index) => when && this.#earns(reply, when, this.triggers[index]));
    const index = particular < 0 ? hints.findIndex(({ when }) => !when) : particular;
    return index < 0 ? undefined : index;
  }

  get #leniency(): Leniency {
    const { tolerance, any } = this.posed.ask;
    return { tolerance, any: any || wayOf(this.posed) !== 'number' };
  }

  #earns(reply: string, when: string, trigger: Value | null): boolean {
    const { answer } = this;
    if (trigger)
      return fits(
        reply,
        { ...trigger, kind: trigger.kind ?? answer?.kind, isSet: trigger.isSet ?? answer?.isSet },
        { ...this.#leniency, any: true },
      );
    if (SIDES.includes(when) && answer) return sideOf(reply, answer) === when;
    return when === reply || when.split(/[\s,]+/).includes(reply);
  }
}
