import type { Question } from '../puzzles/scene.js';

/** Predict mode for one run: it asks, plays the guess out, and only then reveals. */
export class Prediction {
  guess?: number;
  revealed = false;

  constructor(readonly question: Question) {}

  get asking(): boolean {
    return this.guess === undefined && !this.revealed;
  }

  get outcome(): ReturnType<Question['judge']> | undefined {
    return this.revealed && this.guess !== undefined ? this.question.judge(this.guess) : undefined;
  }
}
