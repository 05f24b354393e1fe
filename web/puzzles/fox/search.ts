import { html } from 'lit/html.js';
import type { SearchResult } from '../../engine/fox/api.js';
import { fieldText } from '../../i18n/fox/fields.js';
import { searchText as text } from '../../i18n/fox/search.js';
import { listed, type Phrase, readable, sentences } from '../../i18n/phrase.js';
import { between, ease, phase } from '../../stage/motion.js';
import { integerField, optional } from '../fields.js';
import { defineScene, tableOf, type View } from '../scene.js';
import { boardFor, MOST_HOLES_DRAWN, meanOver } from './board.js';
import type { Hole } from './convention.js';
import { huntFields, huntSetup, type Setup } from './fields.js';
import { foxColor } from './figures.js';
import { type Check, describeCount, drawFoxes } from './foxes.js';
import type { HoleLook, Layout } from './layout.js';
import { openTrace, type Turn } from './open-trace.js';

const MOST_CHORDS = 400;
const MOST_NAMED = 12;

function drawChords({ surface, ring, radius, turn }: Layout, checks: Check[], setup: Setup, share: number): void {
  const { foxCount } = setup;
  const n = Number(setup.n);
  const faint = checks.length > 60;
  checks.forEach(({ hole, began, clockwise, fox }, index) => {
    // A count begins beside the hole that the fox comes from.
    const [from, to] = [((Number(began) + (clockwise ? n - 2 : 0)) % n) + 1, hole].map(turn);
    if (from === undefined || to === undefined) return;
    const [a, b] = [from, to].map((end) => ring.at(end, -radius));
    const isNew = index >= checks.length - foxCount;
    const paint = { stroke: foxColor(fox), width: isNew ? 3 : faint ? 1 : 1.75, alpha: isNew ? 1 : faint ? 0.3 : 0.5 };
    surface.line([a, isNew ? between(a, b, share) : b], paint);
  });
}

function named(holes: ArrayLike<Hole>, { convention }: Setup): Phrase {
  const first = Array.from({ length: Math.min(holes.length, MOST_NAMED) }, (_, index) =>
    convention.label(holes[index]),
  );
  return listed(holes.length > MOST_NAMED ? [...first, '…'] : first);
}

function captionOf({ walks }: Turn, setup: Setup, { firstCheck, repeat }: SearchResult): Phrase {
  const { check } = walks[0];
  const first = firstCheck[Number(check.hole) - 1];
  const holes = walks.map((walk) => walk.check.hole);
  return sentences(
    walks.length > 1 ? text.foxesCheck(readable(check.turn), named(holes, setup)) : describeCount(check, setup),
    walks.length === 1 && first < check.turn && text.again(readable(first)),
    check.turn === repeat && text.repeats,
  );
}

function explain({ n, args }: Setup, { gcd, repeat, repeats }: SearchResult, first: Check, { t }: View) {
  const [size, step, turns] = [n, first.step, repeat].map(readable);
  const say = (words: Phrase, formula: string) => html`<p>${t(words)}</p><p class="formula">${formula}</p>`;
  if (gcd) return say(text.gcd, `gcd(${size}, ${step}) = ${readable(gcd)}\n${size} ÷ ${readable(gcd)} = ${turns}`);
  if ('m' in args && typeof args.m === 'bigint' && args.direction !== 'alternate') {
    const [growth, time] = [BigInt(args.growth ?? 0), BigInt(repeat)];
    const distance = args.m * time + (growth * time * (time - 1n)) / 2n;
    const rule = `d(t) = ${step} × t + ${readable(growth)} × t(t − 1)/2`;
    return say(
      text.growing(turns),
      `${rule}\nd(${turns}) = ${readable(distance)} = ${readable(distance / n)} × ${size}`,
    );
  }
  return say(text.state, repeats.map((each, fox) => t(text.foxRepeat(fox + 1, readable(each)))).join('\n'));
}

const common = huntFields('15', '6');

export const scene = defineScene({
  fields: {
    ...common,
    growth: { ...common.growth, advanced: false },
    turns: optional(integerField({ label: text.turns, hint: text.turnsHint, initial: '' })),
  },
  presets: [
    { name: text.presets.star, params: {} },
    { name: text.presets.textbook, params: { n: '10', m: '1', growth: '1' } },
    { name: text.presets.coprime, params: { n: '17', m: '7' } },
    { name: text.presets.power, params: { n: '32', m: '1', growth: '1' } },
    { name: text.presets.lace, params: { n: '120', m: '31,54' }, transition: { step: Number.POSITIVE_INFINITY } },
    { name: text.presets.foxes, params: { n: '24', foxes: 'm=9; m=10 start=3 direction=ccw' } },
    { name: text.presets.large, params: { n: '1000000', m: '1', growth: '1' } },
  ],
  async open(values, context) {
    const setup = huntSetup(values);
    const { convention } = setup;
    const { turns } = values;
    const found = await context.lab.fox.search({ ...setup.args, turns });
    const { safe, firstCheck, repeat } = found;
    const n = firstCheck.length;
    const board = await boardFor(n, convention, context, safe.length > 0 ? ['fox', 'rabbit'] : ['fox']);
    const turnAt = openTrace(setup, context, MOST_CHORDS);
    const firstCount = (await turnAt(0)).walks[0].check;
    const counts = [readable(safe.length), readable(n)] as const;
    const rabbits = safe.length <= MOST_NAMED ? [...safe] : [safe[0]];

    return {
      answer: found,
      lastStep: Math.min(Number(turns ?? repeat), Number.MAX_SAFE_INTEGER),
      note: convention.note,
      actions: board.actions,
      pick: board.pick,
      async frame(step) {
        const turn = await turnAt(step);
        return {
          caption: step === 0 ? text.opening : captionOf(turn, setup, found),
          duration: 600,
          draw(surface, progress) {
            const share = ease(phase(progress, 0, 0.9));
            const seen = (index: number) => firstCheck[index] > 0 && firstCheck[index] <= step - Number(share < 1);
            const look = (hole: Hole): HoleLook => {
              const index = Number(hole) - 1;
              if (seen(index)) return { color: 'first', tint: 0.3 };
              return firstCheck[index] === 0 && !surface.concealed ? { color: 'good', tint: 0.2, marked: true } : {};
            };
            const shade = meanOver((index) => Number(seen(index)));
            const fox = step > 0 ? turn.walks[0].check.hole : firstCount.began;
            const layout = board.draw(surface, { look, shade, color: 'first', fox, rabbit: safe[0] });
            drawChords(layout, turn.checks, setup, share);
            drawFoxes(layout, turn.walks, share, undefined, false);
            if (!surface.concealed) for (const hole of rabbits) layout.rabbit(layout.turn(hole));
          },
        };
      },
      result: ({ t }) => html`
        <p class="headline ${safe.length > 0 ? 'good' : 'bad'}">${t(safe.length > 0 ? text.safe(named(safe, setup)) : text.none)}</p>
        <p>${t(turns && turns < repeat ? text.within(...counts, readable(turns)) : text.forEver(...counts, readable(repeat)))}</p>`,
      explain: (view) => explain(setup, found, firstCount, view),
      table: tableOf([fieldText.hole, text.firstCheck], n, (index) => [
        convention.number(index + 1),
        firstCheck[index] || text.never,
      ]),
      question:
        n <= MOST_HOLES_DRAWN && safe.length > 0
          ? {
              prompt: text.question,
              judge(hole) {
                const [label, turn] = [convention.label(hole), firstCheck[hole - 1]];
                return { right: turn === 0, text: turn ? text.isChecked(label, readable(turn)) : text.isSafe(label) };
              },
            }
          : undefined,
    };
  },
});
