import type { HandkerchiefGame } from 'ring-lab';

/** Players whose speeds and reactions vary without a short pattern. `variety` 0 makes them equal. */
export function ringOf(count: number, rules: HandkerchiefGame['rules'] = 'lap', variety = 1) {
  const players = Array.from({ length: count }, (_, index) => ({
    name: `P${index + 1}`,
    speed: 3 + variety * 0.5 * Math.sin(index * 2.4),
    reaction: 1 + variety * 0.4 * Math.cos(index * 1.7),
  }));
  return { players, runner: 1, rules };
}

export function seatsFrom(first: number, count: number, step = 1) {
  return Array.from({ length: count }, (_, index) => first + index * step);
}

export function sum(numbers: Iterable<number>) {
  return [...numbers].reduce((total, each) => total + each, 0);
}
