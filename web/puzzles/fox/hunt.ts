import { html, nothing } from 'lit/html.js';
import { huntText as text } from '../../i18n/fox/hunt.js';
import { readable, same } from '../../i18n/phrase.js';
import { type Context, defineScene, type Preset, type View } from '../scene.js';
import { lazyCode } from '../teaching/lazy-code.js';
import { MOST_HOLES_DRAWN } from './board.js';
import { closingRun } from './closing-run.js';
import { closingTrace } from './closing-trace.js';
import { closingFields, distanceOf, huntFields, huntSetup, type Plain, type Setup } from './fields.js';

const presets: Preset[] = [
  { name: text.presets.josephus, params: {} },
  { name: text.presets.small, params: { n: '10', m: '4' } },
  { name: text.presets.alternate, params: { n: '15', m: '4', direction: 'alternate' } },
  { name: text.presets.growing, params: { n: '20', m: '1', growth: '1' } },
  { name: text.presets.listed, params: { n: '18', m: '2,5,3', direction: 'ccw' } },
  { name: text.presets.passwords, params: { n: '7', m: '6', passwords: '3,1,7,2,4,8,4' } },
  { name: text.presets.foxes, params: { n: '24', foxes: 'm=2; m=3 start=9; m=5 start=17 direction=ccw' } },
  { name: text.presets.million, params: { n: '1000000', m: '3' } },
  { name: text.presets.huge, params: { n: '10^18', m: '3' } },
  { name: same('LeetCode 1823'), params: { n: '5', m: '2' } },
  { name: same('剑指 Offer 62'), params: { n: '5', m: '3', numbering: '0' } },
  { name: same('CSES 2163'), params: { n: '7', m: '2', counting: 'skip' } },
  { name: same('Luogu P1996'), params: { n: '10', m: '3' } },
  { name: same('POJ 3517'), params: { n: '8', m: '5', firstHole: '3' } },
  { name: same('UVa 133'), params: { n: '10', foxes: 'm=4; m=3 start=10 direction=ccw', together: 'true' } },
];

/** The order as judges print it. Picks made together stand in fields of three, with commas between rounds (UVa 133). */
async function printedOrder({ args, n, convention, foxCount }: Setup, { lab }: Context): Promise<string> {
  const checks = (await lab.fox.closingChecks({ ...args, from: 0, count: n })).filter(({ closes }) => closes);
  if (!args.together || foxCount === 1) return checks.map(({ hole }) => convention.number(hole)).join(' ');
  const startsRound = (index: number) => index > 0 && checks[index].closedBefore === index;
  return checks
    .map(({ hole }, index) => (startsRound(index) ? ',' : '') + ` ${convention.label(hole)}`.padStart(3))
    .join('');
}

function explainPlain(plain: Plain, safe: bigint, { convention }: Setup, { t }: View) {
  const { n, m } = plain;
  const distance = distanceOf(safe, plain);
  const [size, step, before, after] = [n, m, (distance + n - (m % n)) % n, distance].map(readable);
  const rule = `f(n) = (f(n − 1) + ${convention.skips ? 'm + 1' : 'm'}) mod n`;
  const worked = n > 1n ? `\nf(${size}) = (${before} + ${step}) mod ${size} = ${after}` : '';
  return html`<p>${t(text.recurrence)}</p><p class="formula">${rule}${worked}</p>
    <p>${t(text.fromStart(after, convention.label(safe)))}</p>`;
}

export const scene = defineScene({
  fields: { ...huntFields('41', '3'), ...closingFields },
  presets,
  styles: '.printed{display:block;max-height:9em;white-space:pre-wrap}',
  async open(values, context) {
    const setup = huntSetup(values);
    const { n, plain, convention } = setup;
    const solved = plain && (await context.lab.fox.survivor(plain));
    const trace = await closingTrace(setup, context);
    const safe = solved ?? BigInt((await trace.holes(Number(n) - 1, Number(n)))[0]);
    const [size, label] = [readable(n), convention.label(safe)];
    const isSmall = n <= MOST_HOLES_DRAWN;
    const order = isSmall ? await printedOrder(setup, context) : undefined;
    const { step } = (await trace.at(0)).walks[0].check;
    const story = { rabbit: safe, opening: text.opening(size), ending: text.last(label) };
    return {
      ...(await closingRun(setup, trace, story, context)),
      answer: safe,
      result: ({ t }) => html`<p class="headline second">${t(text.safe(label))}</p>
        ${label.includes('…') ? html`<p class="small"><code>${String(convention.number(safe))}</code></p>` : nothing}
        ${order && html`<p class="small"><span class="muted">${t(text.order)}</span><code class="printed scrolls" tabindex="0" role="group" aria-label=${t(text.order)}>${order}</code></p>`}`,
      code: lazyCode(async () => (await import('./hunt-code.js')).huntCode(setup, context)),
      explain: (view) =>
        plain
          ? explainPlain(plain, safe, setup, view)
          : html`<p>${view.t(text.variant(size))}</p>
            <p class="formula">${`(s − 1) mod r\n(${readable(step)} − 1) mod ${size} = ${readable((step - 1n) % n)}`}</p>`,
      question: isSmall
        ? {
            prompt: text.question,
            judge: (hole) => ({
              right: BigInt(hole) === safe,
              text: text.checkedAs(convention.label(hole), String(trace.placeOf(hole)), size),
            }),
          }
        : undefined,
    };
  },
});
