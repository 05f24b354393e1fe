import type { Point } from './surface.js';

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

export function between(from: Point, to: Point, share: number): Point {
  return { x: mix(from.x, to.x, share), y: mix(from.y, to.y, share) };
}

/** Slow at both ends. */
export function ease(progress: number): number {
  return progress * progress * (3 - 2 * progress);
}

/** Progress through the part of a step that lies between two fractions. */
export function phase(progress: number, from: number, to: number): number {
  return clamp((progress - from) / (to - from), 0, 1);
}
