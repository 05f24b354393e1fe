/** Limits on the ball game's arguments. The solver's own work limits are in cpp/balls/limits.hpp. */
export const limits = {
  pile: 10n ** 1000n,
  take: 1_000_000,
  moves: 100_000,
  judgePiles: 100_000,
  judgeCharacters: 5_000_000,
  /** The moves of one game that a scene shows. */
  shownMoves: 100_000,
  /** The pile whose game tree is counted. Plain search visits up to 2^n positions, which must fit a double. */
  treePile: 1000,
  treeBranches: 100,
  stripPiles: 10_000,
};
