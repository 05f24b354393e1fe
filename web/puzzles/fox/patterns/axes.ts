import type { Phrase } from '../../../i18n/phrase.js';
import type { Point, Surface } from '../../../stage/surface.js';

export interface Axis {
  title: Phrase;
  /** Its cells are 1 to `count`. */
  count: number;
  /** What is added to a cell's number in its label. */
  shift?: number;
}

function ticks({ count, shift = 0 }: Axis): number[] {
  const stride = [1, 2, 5, 10, 20, 50, 100, 200, 500].find((each) => count / each <= 9) ?? 1000;
  return Array.from({ length: count }, (_, index) => index + 1).filter((cell) => (cell + shift) % stride === 0);
}

/** A grid of whole numbers that fills the picture. */
export class Axes {
  readonly cell: { width: number; height: number };
  readonly #origin: Point;

  constructor(surface: Surface, across: Axis, up: Axis) {
    const { em, width, height } = surface;
    this.#origin = { x: 2.8 * em, y: height - 3 * em };
    const [right, top] = [width - 1.4 * em, 2.6 * em];
    this.cell = { width: (right - this.#origin.x) / across.count, height: (this.#origin.y - top) / up.count };
    const small = { color: 'muted', size: 0.9 * em };
    for (const cell of ticks(across)) {
      surface.text(String(cell), { x: this.at(cell, 0).x, y: this.#origin.y + 0.9 * em }, small);
    }
    for (const cell of ticks(up)) {
      const { y } = this.at(0, cell);
      surface.box({ x: this.#origin.x, y }, right - this.#origin.x, 0.5, { fill: 'line' });
      surface.text(String(cell + (up.shift ?? 0)), { x: this.#origin.x - 0.4 * em, y }, { ...small, align: 'right' });
    }
    const corner = [{ x: this.#origin.x, y: top }, this.#origin, { x: right, y: this.#origin.y }];
    surface.line(corner, { stroke: 'muted', width: 1 });
    surface.text(across.title, { x: (this.#origin.x + right) / 2, y: height - 0.8 * em }, { color: 'muted' });
    surface.text(up.title, { x: 2, y: em }, { color: 'muted', align: 'left' });
  }

  /** The middle of a cell. */
  at(across: number, up: number): Point {
    return { x: this.#origin.x + (across - 0.5) * this.cell.width, y: this.#origin.y - (up - 0.5) * this.cell.height };
  }
}
