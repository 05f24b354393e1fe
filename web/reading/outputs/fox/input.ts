import { optional, record } from '../../../engine/arguments.js';
import { bigInteger } from '../../../engine/checks.js';
import { plainHuntShape } from '../../../engine/fox/hunt.js';
import { limits as foxLimits } from '../../../engine/fox/limits.js';
import { invalid, tooLarge } from '../../../engine/lab-error.js';
import { limits } from '../../../engine/marking/limits.js';
import { readInteger } from '../../../engine/text/numbers.js';
import { pastedErrors } from '../errors.js';
import { readCases } from '../pasted.js';

/** How a problem numbers its holes, and whether its m is counted or skipped. */
export interface Conventions {
  numbering?: number;
  counting?: 'count' | 'skip';
}

/** The hunts in a pasted input, as the engine takes them: `n m [start] [growth]` on each line. "skip 2" is m = 3. */
export function readHunts(
  input: string,
  { numbering = 1, counting }: Conventions = {},
  mostCases = limits.checkedCases,
) {
  let work = 0;
  const cases = readCases(input.replaceAll('跳过', ' skip '), ['n', 'm', 'start', 'growth'], 2, mostCases, ['skip']);
  return cases.map((texts, index) => {
    const [n, m, start, growth = 0n, skip] = ['n', 'm', 'start', 'growth', 'skip'].map((name) =>
      texts[name] ? readInteger(texts[name], name) : undefined,
    );
    if (m !== undefined && skip !== undefined) throw invalid('input', pastedErrors.format('n skip=…'));
    const skipped = counting === 'skip' ? (skip ?? m) : skip;
    const step = skipped === undefined ? m : bigInteger({ min: 0, limit: foxLimits.step - 1n })(skipped, 'skip') + 1n;
    const ring = record(plainHuntShape)({ n, m: step }, '');
    const typed = optional(bigInteger({ min: numbering, max: ring.n - BigInt(1 - numbering) }))(start, 'start');
    const hunt = { ...ring, start: typed === undefined ? 1n : typed + BigInt(1 - numbering) };
    work += Math.min(Number(hunt.n), Number(hunt.m));
    if (index > 0 && work > limits.checkedWork) throw tooLarge('input', pastedErrors.tooManyCases(index));
    return { n: hunt.n, m: hunt.m, start: hunt.start, growth };
  });
}
