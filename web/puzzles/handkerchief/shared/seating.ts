// Fields that name seats must follow when the seats change, or an edit would end in an error.
import { readIntegers } from '../../../engine/text/numbers.js';
import { readReals } from '../../../engine/text/reals.js';
import type { Context, Params, Patch } from '../../scene.js';
import { ifReadable, readCells, readShortcuts, writeShortcuts } from './game-format.js';

/** In a field of seats, empty text leaves the choice to the scene, and this says that there are none. */
export const NOBODY = 'none';

const SEAT_LISTS = ['seat', 'allies', 'candidates'];
/** What was played or tried out with the old seats. */
const PLAYED = ['drops', 'actions', 'speed', 'reaction'];

export const writeSeats = (seats: readonly number[]) => [...seats].sort((a, b) => a - b).join(',') || NOBODY;

const seatsIn = (text = '') => ifReadable(() => readIntegers(text, 'seat').map(Number)) ?? [];

const gapsIn = (params: Params) => ifReadable(() => readReals(params.gaps ?? '', 'gaps')) ?? [];
const pathsIn = (params: Params) => ifReadable(() => readShortcuts(params.shortcuts ?? '', 'shortcuts')) ?? [];
export const countIn = (params: Params) => ifReadable(() => readCells(params.players ?? '').length);

export function unplayed(params: Params): Patch {
  return Object.fromEntries(PLAYED.filter((name) => name in params).map((name) => [name, undefined]));
}

/** Applies a patch that forgets what was played, and offers Undo if anything was. */
export function change(context: Context, patch: Patch): void {
  context[PLAYED.some((name) => context.params[name]) ? 'replace' : 'update'](patch);
}

/** Gives undefined for a seat that must go. */
type Move = (seat: number) => number | undefined;

function renumbered(params: Params, moved: Move): Patch {
  const patch: Patch = {};
  for (const name of SEAT_LISTS) {
    const seats = seatsIn(params[name]);
    if (seats.every((seat) => moved(seat) === seat)) continue;
    patch[name] = seats.flatMap((seat) => moved(seat) ?? []).join(',') || undefined;
  }
  return patch;
}

/** Renumbers the scene's own seats, and forgets what was played. */
export const reseated = (params: Params, moved: Move): Patch => ({ ...unplayed(params), ...renumbered(params, moved) });

/** Drops whatever does not fit a class or a runner that has come from elsewhere. */
export function fitted(params: Params): Patch {
  const count = countIn(params);
  if (!count) return {};
  const [given = 1] = seatsIn(params.runner);
  const runner = given <= count ? given : 1;
  const gapsFit = [0, count].includes(gapsIn(params).length);
  const pathsFit = gapsFit && pathsIn(params).every((path) => path?.from <= count && path?.to <= count);
  return {
    ...renumbered(params, (seat) => (seat <= count && seat !== runner ? seat : undefined)),
    ...(runner !== given && { runner: String(runner) }),
    ...(!gapsFit && { gaps: '' }),
    ...(!pathsFit && { shortcuts: '' }),
  };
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

export function withSeatAdded(params: Params) {
  const gaps = gapsIn(params);
  return { ...unplayed(params), gaps: [...gaps, ...gaps.slice(-1)].join(', '), shortcuts: params.shortcuts };
}

export function withSeatRemoved(params: Params, gone: number) {
  const moved = (seat: number) => (seat === gone ? undefined : seat - Number(seat > gone));
  const runner = moved(seatsIn(params.runner)[0] ?? 1) ?? 1;
  const paths = pathsIn(params).flatMap((path) => {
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
