import type { BallPeriod, Verdict } from '../../engine/balls/api.js';
import { periodText } from '../../i18n/balls/period.js';
import type { Surface } from '../../stage/surface.js';
import type { Area } from './tray.js';
import { COLORS, SIGNS, VERDICTS } from './verdicts.js';

export const OVERVIEW_HEIGHT = 76;

/** Rows that hold whole periods line the pattern up in columns. */
export function columnsFor(width: number, period?: BallPeriod): number {
  const [least, most] = width < 480 ? [8, 12] : [11, 20];
  const usual = width < 480 ? 10 : 16;
  if (!period || usual % period.length === 0) return usual;
  const whole = Math.floor(most / period.length) * period.length;
  return whole >= least ? whole : usual;
}

/** A bar under each period, with a gap and a tick where the next begins. */
export function drawPeriodBar(
  surface: Surface,
  area: Area,
  pile: bigint,
  current: bigint,
  { preperiod, length }: BallPeriod,
) {
  if (pile < preperiod) return;
  const lapOf = (each: bigint) => (each < preperiod ? -1n : (each - BigInt(preperiod)) / BigInt(length));
  const [starts, ends] = [pile - 1n, pile + 1n].map((neighbour) => lapOf(neighbour) !== lapOf(pile));
  const y = area.y + area.height * 1.09 + 1;
  const [left, right] = [area.x + (starts ? 4 : -1.5), area.x + area.width + (ends ? -4 : 1.5)];
  const points = [
    { x: left, y: y - (starts ? 3 : 0) },
    { x: left, y },
    { x: right, y },
    { x: right, y: y - (ends ? 3 : 0) },
  ];
  surface.line(
    points,
    lapOf(pile) === lapOf(current) ? { stroke: 'accent', width: 3.5 } : { stroke: 'muted', width: 1.25 },
  );
}

/** The least pile that has the same place in the period. */
export function firstLike(pile: bigint, { preperiod, length }: BallPeriod): bigint {
  return pile < preperiod ? pile : BigInt(preperiod) + ((pile - BigInt(preperiod)) % BigInt(length));
}

/** The opening verdicts through two periods, a lane for each verdict, with the place of `current` marked. */
export function drawOverview(surface: Surface, verdicts: Verdict[], period: BallPeriod, current: bigint): void {
  const [left, top, lane] = [18, surface.height - OVERVIEW_HEIGHT + 8, 14];
  const pitch = (surface.width - left - 4) / verdicts.length;
  for (const [row, verdict] of VERDICTS.entries()) {
    const y = top + row * lane;
    surface.text(SIGNS[verdict], { x: 8, y: y + lane / 2 }, { size: 13, bold: true, color: COLORS[verdict] });
    surface.shape(
      (path) => {
        for (const [pile, each] of verdicts.entries())
          if (each === verdict) path.rect(left + pile * pitch, y, pitch, lane - 2);
      },
      { fill: COLORS[verdict] },
    );
  }
  const bottom = top + 3 * lane + 4;
  for (const from of [period.preperiod, period.preperiod + period.length]) {
    const [start, end] = [left + from * pitch + 1, left + (from + period.length) * pitch - 1];
    const ends = [start, start, end, end].map((x, corner) => ({ x, y: bottom - (corner % 3 ? 0 : 4) }));
    surface.line(ends, { stroke: 'accent', width: 2 });
    const label = periodText.lap(from, period.length);
    if (surface.textWidth(label, { size: 12 }) < end - start) {
      surface.text(label, { x: (start + end) / 2, y: bottom + 11 }, { size: 12, color: 'accent' });
    }
  }
  const x = left + (Number(firstLike(current, period)) + 0.5) * pitch;
  surface.line(
    [top - 5, bottom].map((y) => ({ x, y })),
    { stroke: 'ink', width: 2 },
  );
}
