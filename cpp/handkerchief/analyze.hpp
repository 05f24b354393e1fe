#pragma once

#include <vector>

#include "handkerchief/game.hpp"

namespace ringlab::handkerchief {

struct Target {
  Seat seat;
  Race race;
  /// With the target's own reaction.
  bool escapes;
  /// The least that bring the escape chance to 1, each with all else unchanged. Infinite when nothing does.
  double leastDrop;
  double leastSpeed;
};

struct Analysis {
  std::vector<Target> targets;
  /// The seats that escape with the shortest run.
  std::vector<Seat> best;
};

Target analyzeTarget(const Game& game, Seat seat);

/// O(n) without shortcuts.
Analysis analyze(const Game& game);

/// The runner's speed over the target's at which the race is a tie, with the target's own reaction.
double criticalSpeedRatio(const Game& game, Seat seat);

}  // namespace ringlab::handkerchief
