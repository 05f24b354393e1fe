import type { Surface } from '../../stage/surface.js';
import type { Prediction } from '../prediction.js';
import type { Session } from '../session.js';

/** A longer run would keep a class waiting, so only its end is played. */
const MOST_STEPS_PLAYED = 100;

export function takeGuess({ prediction, player }: Session, guess: number): void {
  if (!prediction) return;
  prediction.guess = guess;
  void player.seek(player.last - MOST_STEPS_PLAYED);
  player.play();
}

export function markGuess(surface: Surface, prediction: Prediction | undefined): void {
  if (prediction?.guess === undefined || !prediction.asksForSpot) return;
  const spot = surface.spots.find(({ id }) => id === prediction.guess);
  if (spot) surface.disc(spot, spot.radius + 3, { stroke: 'accent', width: 3, dash: [4, 6] });
}
