// Fields that name seats must follow when the seats change, or an edit would end in an error.
import { readIntegers, readReals } from '../../engine/text/numbers.js';
import type { Params } from '../scene.js';
import { ifReadable, readShortcuts, writeShortcuts } from './game-text.js';

/** In a field of seats, empty text leaves the choice to the scene, and this says that there are none. */
export const NOBODY = 'none';

const SEAT_LISTS = ['seat', 'allies', 'candidates'];
/** What was played or tried out with the old seats. */
const PLAYED = ['drops', 'actions', 'speed', 'reaction'];

export const writeSeats = (seats: readonly number[]) => [...seats].sort((a, b) => a - b).join(',') || NOBODY;

const seatsIn = (text = '') => ifReadable(() => readIntegers(text, 'seat').map(Number)) ?? [];

/** Renumbers the scene's own seats, and forgets what was played. `moved` gives undefined for a seat that must go. */
export function reseated(params: Params, moved: (seat: number) => number | undefined) {
  const patch: Record<string, string | undefined> = {};
  for (const name of PLAYED) if (name in params) patch[name] = undefined;
  for (const name of SEAT_LISTS) {
    const seats = seatsIn(params[name]);
    if (seats.length > 0) patch[name] = seats.flatMap((seat) => moved(seat) ?? []).join(',') || undefined;
  }
  return patch;
}

export function withNewClass(params: Params, count: number) {
  const [runner] = seatsIn(params.runner);
  return {
    ...reseated(params, () => undefined),
    runner: String(runner <= count ? runner : 1),
    gaps: '',
    shortcuts: '',
  };
}

const gapsIn = (params: Params) => ifReadable(() => readReals(params.gaps, 'gaps')) ?? [];

export function withSeatAdded(params: Params) {
  const gaps = gapsIn(params);
  return { gaps: [...gaps, ...gaps.slice(-1)].join(', '), shortcuts: params.shortcuts };
}

export function withSeatRemoved(params: Params, gone: number) {
  const moved = (seat: number) => (seat === gone ? undefined : seat - Number(seat > gone));
  const runner = moved(seatsIn(params.runner)[0] ?? 1) ?? 1;
  const paths = (ifReadable(() => readShortcuts(params.shortcuts, 'shortcuts')) ?? []).flatMap((path) => {
    const [from, to] = [moved(path?.from), moved(path?.to)];
    return from && to ? [{ ...path, from, to }] : [];
  });
  return {
    ...reseated(params, (seat) => (moved(seat) === runner ? undefined : moved(seat))),
    runner: String(runner),
    gaps: gapsIn(params)
      .filter((_, index) => index !== gone - 1)
      .join(', '),
    shortcuts: writeShortcuts(paths),
  };
}
