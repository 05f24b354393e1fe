import { readable, same } from '../../../i18n/phrase.js';
import { type Context, defineScene, type Preset, type Run } from '../../scene.js';
import { lazyCode } from '../../teaching/code/lazy-code.js';
import { MOST_HOLES_DRAWN } from '../shared/board.js';
import { closingRun } from '../shared/closing-run.js';
import { closingSetup } from '../shared/closing-setup.js';
import { closingTrace } from '../shared/closing-trace.js';
import { wordingFields } from '../shared/convention.js';
import { closingFields, closingStepField, huntFields } from '../shared/fields.js';
import { huntText } from '../shared/hunt-text.js';
import { placeQuestion } from '../shared/questions.js';
import { resultOf } from './result.js';

const presets: Preset[] = [
  { name: huntText.presets.josephus, params: {} },
  { name: huntText.presets.small, params: { n: '10', m: '4' } },
  { name: huntText.presets.alternate, params: { n: '15', m: '4', direction: 'alternate' } },
  { name: huntText.presets.growing, params: { n: '20', m: '1', growth: '1' } },
  { name: huntText.presets.listed, params: { n: '18', m: '2,5,3', direction: 'ccw' } },
  { name: huntText.presets.doubling, params: { n: '12', m: '2^t' } },
  { name: huntText.presets.primes, params: { n: '6', m: 'prime(t)' } },
  { name: huntText.presets.passwords, params: { n: '7', m: '6', passwords: '3,1,7,2,4,8,4' } },
  { name: huntText.presets.foxes, params: { n: '24', foxes: 'm=2; m=3 start=9; m=5 start=17 direction=ccw' } },
  { name: huntText.presets.million, params: { n: '1000000', m: '3' } },
  { name: huntText.presets.huge, params: { n: '10^18', m: '3' } },
  { name: same('LeetCode 1823'), params: { n: '5', m: '2' } },
  { name: same('剑指 Offer 62'), params: { n: '5', m: '3', numbering: '0' } },
  { name: same('CSES 2163'), params: { n: '7', m: '2', counting: 'skip' } },
  { name: same('Luogu P1996'), params: { n: '10', m: '3' } },
  { name: same('POJ 3517'), params: { n: '8', m: '5', firstHole: '3' } },
  { name: same('UVa 133'), params: { n: '10', foxes: 'm=4; m=3 start=n direction=ccw', together: 'true' } },
];

/** Few widgets show the explanation, so the others fetch it only if their panels change. */
async function onceWanted(context: Context, load: () => Promise<Run['explain']>): Promise<Run['explain']> {
  if (context.explains) return load();
  let explain: Run['explain'] = () => {
    explain = undefined;
    context.attempt(async () => {
      explain = await load();
      context.refresh();
    });
  };
  return (view) => explain?.(view);
}

export const scene = defineScene({
  fields: { ...huntFields('41', '3'), m: closingStepField('3'), ...wordingFields, ...closingFields },
  presets,
  styles: '.printed{display:block;max-height:9em;white-space:pre-wrap}',
  async open(values, context) {
    const setup = await closingSetup(values, context);
    const { n, plain, convention } = setup;
    const text = huntText.as(convention.wording);
    const solved = plain && n > MOST_HOLES_DRAWN ? await context.lab.fox.survivor(plain) : undefined;
    const trace = await closingTrace(setup, context);
    const safe = solved ?? BigInt((await trace.holes(Number(n) - 1, Number(n)))[0]);
    const story = { rabbit: safe, opening: text.opening(readable(n)), ending: text.last(convention.label(safe)) };
    return {
      ...(await closingRun(setup, trace, story, context)),
      answer: safe,
      result: await resultOf(safe, setup, trace, context),
      code: lazyCode(async () => (await import('./code.js')).huntCode(setup, trace, context)),
      explain: await onceWanted(context, async () =>
        (await import('./explain.js')).explanation(safe, setup, trace, context),
      ),
      question: placeQuestion(text.question, safe, setup, trace, story.ending),
    };
  },
});
