/** Limits on the ball game's arguments. The solver's own work limits are in cpp/balls/limits.hpp. */
export const limits = {
  pile: 10n ** 1000n,
  take: 1_000_000,
  moves: 100_000,
  judgePiles: 100_000,
  judgeCharacters: 5_000_000,
};
