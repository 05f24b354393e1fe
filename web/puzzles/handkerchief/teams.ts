// What the coalition and alliance scenes share.
import type { Phrase } from '../../i18n/phrase.js';
import { between } from '../../stage/motion.js';
import type { Question } from '../scene.js';
import { type Circle, highest } from './circle.js';
import type { Game } from './game-fields.js';
import type { Playground } from './playground.js';
import { writeSeats } from './seating.js';

/** The team that a scene opens on. */
export function fastest({ players, runner }: Game, count: number): number[] {
  return players
    .map(({ speed }, index) => ({ seat: index + 1, speed }))
    .filter(({ seat }) => seat !== runner)
    .sort((a, b) => b.speed - a.speed)
    .slice(0, count)
    .map(({ seat }) => seat);
}

export const ascending = (seats: readonly number[]) => [...seats].sort((a, b) => a - b);

export function toggled(team: readonly number[], seat: number): string {
  return writeSeats(team.includes(seat) ? team.filter((each) => each !== seat) : [...team, seat]);
}

/** A bowed arrow from an ally to the target whom they guard with this chance. */
export function drawGuarding(ground: Playground, ally: number, target: number, chance: number): void {
  if (chance < 0.005) return;
  const [from, to] = [ally, target].map((seat) => ground.innerPoint(seat));
  const bend = between(between(from, to, 0.5), ground.ring.centre, 0.7);
  const points = Array.from({ length: 25 }, (_, index) =>
    between(between(from, bend, index / 24), between(bend, to, index / 24), index / 24),
  );
  ground.surface.arrow(points, { stroke: 'third', width: 1 + 0.3 * ground.size * chance, alpha: 0.8 });
}

/** Asks which of these seats scores highest. */
export function highestQuestion(
  circle: Circle,
  seats: number[],
  score: (seat: number) => number,
  text: { question: Phrase; answer(names: Phrase, score: number): Phrase },
): Question | undefined {
  const top = highest(seats, score);
  if (top.length === 0) return undefined;
  return {
    prompt: text.question,
    judge: (seat) => ({ right: top.includes(seat), text: text.answer(circle.names(top), score(top[0])) }),
  };
}
