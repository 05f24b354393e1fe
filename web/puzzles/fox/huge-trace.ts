import { bandText } from '../../i18n/fox/band.js';
import { sentences } from '../../i18n/phrase.js';
import type { Context } from '../scene.js';
import { shareOf } from './band.js';
import type { ClosingTrace, Moment } from './closing-trace.js';
import type { Convention, Hole } from './convention.js';
import type { Plain } from './fields.js';

/** A hunt with more checks than a step can number is shown in three acts: its start, even leaps, and its end. */
const ACT = 1000;
const MOST_RECENT = 8n;
const MOST_KEPT = 2000;

function checksAt(step: number, end: bigint): bigint {
  if (end <= Number.MAX_SAFE_INTEGER || step <= ACT) return BigInt(step);
  return step < 2 * ACT ? (end * BigInt(step - ACT)) / BigInt(ACT) : end - BigInt(3 * ACT - step);
}

/** An estimate: the open holes are spread evenly, but for those behind the fox, which have lost one more in m. */
function evenShade({ n, m }: Plain, checked: bigint, start: bigint, fox: bigint): Moment['shade'] {
  const round = (hole: bigint) => (hole - start + n) % n;
  const lost = checked > 0n ? 1 / Number(m) : 0;
  const ahead = shareOf(n - checked, n) / (1 - lost * shareOf(round(fox), n));
  return (first) => (round(first) < round(fox) ? ahead * (1 - lost) : ahead);
}

/** A plain hunt of any size, from `nth` and `when`. */
export async function hugeTrace(
  hunt: Plain,
  convention: Convention,
  context: Context,
  end: bigint,
): Promise<ClosingTrace> {
  const { n, m } = hunt;
  const { fox } = context.lab;
  const [holes, places] = [new Map<bigint, bigint>(), new Map<bigint, bigint>()];
  const remember = (k: bigint, hole: bigint) => {
    if (holes.size > MOST_KEPT) for (const kept of [holes, places]) kept.clear();
    holes.set(k, hole);
    places.set(hole, k);
    return hole;
  };
  const nth = async (k: bigint) => holes.get(k) ?? remember(k, await fox.nth({ ...hunt, k }));
  const start = (((((await nth(1n)) - m) % n) + n) % n) + 1n;

  const wanted = new Set<bigint>();
  /** After Cancel it is stopped until the next step, or the next drawing would start the same work again. */
  let state: 'idle' | 'fetching' | 'stopped' = 'idle';
  const fetchWanted = async () => {
    // The drawing that asked for one hole asks for the rest before this goes on.
    await Promise.resolve();
    try {
      for (const hole of [...wanted]) remember(await fox.when({ ...hunt, hole }), hole);
    } catch (error) {
      state = 'stopped';
      throw error;
    }
    state = 'idle';
    context.refresh();
  };

  return {
    lastStep: end <= Number.MAX_SAFE_INTEGER ? Number(end) : 3 * ACT,
    listed: end < ACT ? Number(end) : ACT,
    note: sentences(convention.note, bandText.estimated),
    placeOf(hole) {
      const place = places.get(BigInt(hole));
      if (place !== undefined) return place;
      if (state === 'idle') {
        state = 'fetching';
        wanted.clear();
        context.attempt(fetchWanted);
      }
      if (wanted.size < MOST_KEPT) wanted.add(BigInt(hole));
      return undefined;
    },
    async holes(from, to) {
      const found: Hole[] = [];
      for (let k = from + 1; k <= to; k++) found.push(await nth(BigInt(k)));
      return found;
    },
    async at(step) {
      if (state === 'stopped') state = 'idle';
      const checked = checksAt(step, end);
      const leaps = step > 0 && checked - checksAt(step - 1, end) > 1n;
      // Early checks are cheap to find, and a late one may take seconds.
      const recent: bigint[] = [];
      const shown = checked <= ACT ? MOST_RECENT : leaps ? 1n : 2n;
      for (let k = checked; k > 0n && k > checked - shown; k--) recent.unshift(await nth(k));
      const [hole, from] = [recent.at(-1) ?? start, recent.at(-2)];
      const began = leaps ? hole : start;
      const check = { fox: 0, turn: step, step: m, clockwise: true, began, hole, closes: true, closedBefore: 0 };
      return {
        checked,
        leaps,
        closedBefore: step > 0 ? checked - 1n : 0n,
        closed: checked,
        walks: [{ check, from, state: step > 0 ? 'moving' : 'waiting' }],
        recent,
        shade: evenShade(hunt, checked, start, hole),
      };
    },
  };
}
