import type { Paint, Point, Surface } from './surface.js';

/** A circle on which a place is a `turn`: 0 at the top, growing clockwise to 1. */
export class Ring {
  constructor(
    readonly centre: Point,
    readonly radius: number,
  ) {}

  /** The largest ring that leaves `margin` around it. */
  static within({ width, height }: Surface, margin: number): Ring {
    return new Ring({ x: width / 2, y: height / 2 }, Math.max(10, Math.min(width, height) / 2 - margin));
  }

  /** The point at a turn, `outward` pixels off the ring. */
  at(turn: number, outward = 0): Point {
    const angle = 2 * Math.PI * turn;
    const radius = this.radius + outward;
    return { x: this.centre.x + radius * Math.sin(angle), y: this.centre.y - radius * Math.cos(angle) };
  }

  turnAt({ x, y }: Point): number {
    return (Math.atan2(x - this.centre.x, this.centre.y - y) / (2 * Math.PI) + 1) % 1;
  }

  /** The distance along the ring between neighbours, when there are `count` evenly spaced. */
  spacing(count: number): number {
    return (2 * Math.PI * this.radius) / count;
  }

  /** Strokes the arc from one turn to another: anticlockwise if `to` is the smaller. */
  arc(surface: Surface, from: number, to: number, paint: Paint, outward = 0): void {
    const angle = (turn: number) => 2 * Math.PI * (turn - 0.25);
    const radius = Math.max(0, this.radius + outward);
    surface.shape((path) => path.arc(this.centre.x, this.centre.y, radius, angle(from), angle(to), to < from), paint);
  }
}
