import type { GuardAssignment, RoundsTally, WatchAction } from './api.js';

/** One stretch of a route. `turn` is 1 clockwise, -1 anticlockwise and 0 along a shortcut. */
export interface Hop {
  from: number;
  to: number;
  turn: number;
  length: number;
}

/** One child's run to the goal, in seconds on the race's clock. A head start makes `start` negative. */
export interface Leg {
  seat: number;
  route: Hop[];
  start: number;
  finish: number;
  distance: number;
  speed: number;
}

export interface Chase {
  goal: number;
  escaped: boolean;
  runner: Leg;
  /** The target, then a guard if there is one. */
  pursuers: (Leg & { catches: boolean })[];
}

/** A chase with the target's own reaction. */
export interface OwnChase extends Chase {
  /** The runner's speed over the target's at which they tie. */
  criticalRatio: number;
  minReaction: number;
  maxReaction: number;
}

export interface ReplayedRound extends Chase {
  /** With this round counted. */
  tally: RoundsTally;
}

export interface GuardedChase extends Chase {
  guards: GuardAssignment['guards'];
}

export interface WatchTick {
  /** The truth before the action: 0 for clear. */
  age: number;
  /** By age. */
  belief: Float64Array;
  values: Record<WatchAction, number>;
  best: WatchAction;
  /** Absent while the player has yet to choose. */
  action?: WatchAction;
  /** Whether a hint or the handkerchief followed. Absent when the action ended the game. */
  observed?: boolean;
  reward: number;
}
