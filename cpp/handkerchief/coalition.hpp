#pragma once

#include <cstdint>
#include <vector>

#include "core/vectors.hpp"
#include "handkerchief/assignments.hpp"
#include "handkerchief/game.hpp"

namespace ringlab::handkerchief {

/// An equilibrium of the zero-sum game between the runner and the allies.
struct Coalition {
  double escapeChance;
  /// Per seat: how often the runner drops there, and the escape chance there against the guards' mix.
  Vector runnerMix;
  Vector escapeChances;
  /// By ally, then by seat: how often that ally guards that target.
  Matrix marginals;
};

/// One linear program over the guards' marginals. `reach` may be infinite.
Coalition solveCoalition(const Game& game, const std::vector<Seat>& allies, double reach);

/// One drop against guards drawn from their mix.
struct GuardedRound {
  /// By ally: the target guarded, or Assignment::none.
  std::vector<Seat> posts;
  /// The ally who guards the runner's target, or Assignment::none.
  Seat guard;
  double targetReaction;
  double guardReaction;
};

/// The guards are drawn first, so they do not depend on the target.
GuardedRound playGuarded(const Game& game, const std::vector<Seat>& allies, const std::vector<Assignment>& mix,
                         Seat target, std::uint64_t seed);

}  // namespace ringlab::handkerchief
