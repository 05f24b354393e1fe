import { pastedErrors } from '../../i18n/teaching/errors.js';
import { record } from '../checks.js';
import { invalid, tooLarge } from '../lab-error.js';
import { limits } from '../marking-limits.js';
import { readInteger } from '../text/numbers.js';
import { readCases } from '../text/pasted.js';
import { checkPlainHunt, plainHuntShape } from './hunt.js';

/** The hunts in a pasted input: `n m [start] [growth]` on each line. "skip 2" is m = 3. */
export function readHunts(input: string, mostCases = limits.checkedCases) {
  let work = 0;
  const cases = readCases(input.replaceAll('跳过', ' skip '), ['n', 'm', 'start', 'growth'], 2, mostCases, ['skip']);
  return cases.map((texts, index) => {
    const [n, m, start, growth = 0n, skip] = ['n', 'm', 'start', 'growth', 'skip'].map((name) =>
      texts[name] ? readInteger(texts[name], name) : undefined,
    );
    if (m !== undefined && skip !== undefined) throw invalid('input', pastedErrors.format('n skip=…'));
    const hunt = checkPlainHunt(record(plainHuntShape)({ n, m: skip === undefined ? m : skip + 1n, start }, ''));
    work += Math.min(Number(hunt.n), Number(hunt.m));
    if (index > 0 && work > limits.checkedWork) throw tooLarge('input', pastedErrors.tooManyCases(index));
    return { n: hunt.n, m: hunt.m, start: hunt.start, growth };
  });
}
