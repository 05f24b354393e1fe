// The `practice` scene, given a puzzle's way of setting a question.
import { keyed } from 'lit/directives/keyed.js';
import { html, nothing } from 'lit/html.js';
import type { SceneLab } from '../../engine/engine.js';
import type { Phrase } from '../../i18n/phrase.js';
import { checkText } from '../../i18n/teaching/check.js';
import { practiceText as text } from '../../i18n/teaching/practice.js';
import { countField, integerField, textField, unlisted } from '../fields.js';
import { type Context, defineScene, type Params, type Scene, tableOf, type View } from '../scene.js';
import { revealPicture, type Showing, withOpening } from './borrow.js';
import { causes, comparison, differenceText, headline, itemText, type Marked } from './findings.js';
import styles from './teaching.css';

export interface Exercise {
  prompt: Phrase;
  /** The fields of the `check` scene for this question, without `output`. */
  asked: Params;
  /** Replies to choose from, by their text. Without them the reply is typed. */
  choices?: [reply: string, label: Phrase][];
  mark(output: string): Promise<Marked>;
  show(marking?: Marked): Promise<Showing>;
}

/** Gives the next of a question's dice as a whole number from `least` to `most`. */
export type Pick = (least: number, most: number) => number;

export interface Setter {
  puzzle: keyof SceneLab;
  /** Links to sets rely on this, so what a seed gives never changes once released. */
  set(index: number, pick: Pick, context: Context): Exercise;
}

const QUESTIONS = 10;
const DICE_EACH = 8;
/** Every range of up to 16 numbers divides this, so each pick is exactly uniform. */
const SIDES = 720_720;

async function drawSet({ puzzle, set }: Setter, seed: bigint, context: Context): Promise<Exercise[]> {
  const dice = await context.lab[puzzle].roll({ seed, sides: Array(QUESTIONS * DICE_EACH).fill(SIDES) });
  return Array.from({ length: QUESTIONS }, (_, index) => {
    let next = index * DICE_EACH;
    return set(index, (least, most) => least + (dice[next++] % (most - least + 1)), context);
  });
}

/** Focus would be lost when its button goes, so it moves to what comes next. */
function focusNext({ currentTarget }: Event): void {
  const panel = (currentTarget as Element).closest('.section');
  if (!panel) return;
  const watcher = new MutationObserver(() => {
    watcher.disconnect();
    panel.querySelector<HTMLElement>('.onward')?.focus({ preventScroll: true });
  });
  watcher.observe(panel, { childList: true, subtree: true });
}

function replyForm({ choices }: Exercise, unread: string, { t }: View, reply: (event: Event, text: string) => void) {
  if (choices) {
    return html`<div class="row" role="group" aria-label=${t(text.reply)}>${choices.map(
      ([value, label]) =>
        html`<button type="button" class="onward" @click=${(event: Event) => reply(event, value)}>${t(label)}</button>`,
    )}</div>`;
  }
  const submit = (event: Event) => {
    event.preventDefault();
    reply(event, String(new FormData(event.target as HTMLFormElement).get('reply')));
  };
  return html`<form class="reply" @submit=${submit}>
      <input class="onward" name="reply" required maxlength="100" autocomplete="off" .value=${unread}
        aria-label=${t(text.reply)} placeholder=${t(text.reply)} aria-invalid=${!!unread}>
      <button class="primary">${t(text.mark)}</button></form>
    ${unread ? html`<p class="problem small">${t(text.unread)}</p>` : nothing}`;
}

const sign = (marking?: Marked) => (marking ? (marking.correct ? '✓' : '✗') : '');

export function practiceScene(setter: Setter): Scene {
  return defineScene({
    fields: {
      seed: integerField({
        label: text.seed,
        hint: text.seedHint,
        initial: '1',
        wide: true,
        clears: ['number', 'replies'],
      }),
      number: unlisted(countField({ label: text.number, initial: '1', limit: QUESTIONS })),
      replies: unlisted(textField({ label: text.reply, initial: '' })),
    },
    presets: [1, 2, 3].map((seed) => ({ name: text.set(seed), params: { seed: String(seed) } })),
    leads: ['result'],
    styles,
    async open({ seed, number, replies: joined }, context) {
      const exercises = await drawSet(setter, seed, context);
      const replies = exercises.map((_, index) => joined.split('|')[index] ?? '');
      const marks: (Marked | undefined)[] = [];
      for (const [index, reply] of replies.entries()) {
        const marking = reply ? await exercises[index].mark(reply) : undefined;
        marks.push(marking?.given.length ? marking : undefined);
      }
      const at = number - 1;
      const [exercise, marking] = [exercises[at], marks[at]];
      const showing = await exercise.show(marking);
      const [right, answered] = [marks.filter((each) => each?.correct).length, marks.filter(Boolean).length];
      const open = marks.map((_, offset) => (number + offset) % QUESTIONS).find((index) => !marks[index]);

      const move = (event: Event, patch: Record<string, string | undefined>) => {
        focusNext(event);
        context.update(patch);
      };
      const reply = (event: Event, typed: string) =>
        move(event, { replies: replies.with(at, typed.replaceAll('|', ' ')).join('|').replace(/\|+$/, '') });
      const onward = (event: Event) =>
        move(
          event,
          open === undefined
            ? { seed: String(seed + 1n), number: undefined, replies: undefined }
            : { number: String(open + 1) },
        );
      const watch = (event: Event) => {
        context.play();
        revealPicture(event);
      };
      const tab = (each: Marked | undefined, index: number, { t }: View) =>
        html`<button type="button" aria-pressed=${index === at} aria-label=${t(text.numbered(index + 1, each?.correct))}
          @click=${() => context.update({ number: String(index + 1) })}>${index + 1}${sign(each)}</button>`;
      const name = (item?: string | null) => exercise.choices?.find(([value]) => value === item)?.[1] ?? itemText(item);
      const difference = marking && differenceText(marking, name);
      const afterwards = (found: Marked, view: View) => html`${comparison(found, view)}
        ${causes(found, view, (input, output) => context.go('check', { ...exercise.asked, input, output }))}
        <div class="row">
          <button type="button" class="primary onward" @click=${onward}>${view.t(open === undefined ? text.another : text.next)}</button>
          <button type="button" @click=${watch}>${view.t(text.watch)}</button></div>`;

      return {
        ...withOpening(showing, marking ? checkText.opening : text.think),
        ...(!marking && { lastStep: 0, concealed: true }),
        code: undefined,
        answer: marking ?? null,
        result: (
          view,
        ) => html`<div class="questions" role="group" aria-label=${view.t(text.questions)}>${marks.map((each, index) => tab(each, index, view))}</div>
          <p class="prompt" aria-live="polite">${view.t(exercise.prompt)}</p>
          <div role="status">${marking && headline(marking, view)}${difference && html`<p>${view.t(difference)}</p>`}</div>
          ${marking ? afterwards(marking, view) : keyed(`${seed} ${number}`, replyForm(exercise, replies[at], view, reply))}
          <p class="small muted">${view.t(text.score(right, answered, QUESTIONS))}</p>`,
        table: tableOf([text.number, text.questions, text.reply, checkText.same], QUESTIONS, (index) => [
          index + 1,
          exercises[index].prompt,
          itemText(replies[index]),
          sign(marks[index]),
        ]),
      };
    },
  });
}
