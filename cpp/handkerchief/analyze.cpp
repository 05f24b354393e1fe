#include "handkerchief/analyze.hpp"

#include <algorithm>
#include <limits>

namespace ringlab::handkerchief {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

}  // namespace

Target analyzeTarget(const Game& game, Seat seat) {
  const Race race = game.race(game.runner, seat);
  const ReactionRange range = game.rangeOf(seat);
  Target target{seat, race, escapes(game.reactions[seat], race.criticalReaction), infinity, infinity};
  // Tying with the quickest reaction has no weight in a range, but a fixed reaction must be beaten outright.
  const double timeAllowed = race.chaseTime + range.min - (range.isFixed() ? 2 * tie : 0);
  if (timeAllowed > 0) {
    target.leastDrop = std::max(0.0, race.pathDistance - game.speeds[game.runner] * timeAllowed);
    target.leastSpeed = race.runDistance / timeAllowed;
  }
  return target;
}

Analysis analyze(const Game& game) {
  Analysis analysis{std::vector<Target>(game.size() - 1), {}};
  double shortest = infinity;
  for (Seat i = 0; i < game.size() - 1; ++i) {
    const Target& target = analysis.targets[i] = analyzeTarget(game, i < game.runner ? i : i + 1);
    if (target.escapes) shortest = std::min(shortest, target.race.runDistance);
  }
  for (const Target& target : analysis.targets) {
    if (target.escapes && target.race.runDistance <= shortest + tie) analysis.best.push_back(target.seat);
  }
  return analysis;
}

double criticalSpeedRatio(const Game& game, Seat seat) {
  const Race race = game.race(game.runner, seat);
  return race.runDistance / (race.chaseDistance + game.speeds[seat] * game.reactions[seat]);
}

}  // namespace ringlab::handkerchief
