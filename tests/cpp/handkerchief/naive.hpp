#pragma once

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/random.hpp"
#include "core/vectors.hpp"
#include "handkerchief/rounds.hpp"
#include "handkerchief/watch.hpp"

// The rules once more, as plainly as they can be written. Nothing here calls a solver.
namespace ringlab::handkerchief::naive {

struct Model {
  Game game;
  Matrix distance;
  double lap;

  [[nodiscard]] Seat goal(Seat target) const {
    return game.rules == Rules::Lap ? target : (target + game.size() / 2) % game.size();
  }
  [[nodiscard]] double run(Seat runner, Seat target) const {
    return std::max(0.0, (game.rules == Rules::Lap ? lap : distance[runner][goal(target)]) - game.dropDistance);
  }
  [[nodiscard]] double critical(Seat runner, Seat target, Seat chaser) const {
    const double chase = game.rules == Rules::Lap && chaser == target ? lap : distance[chaser][goal(target)];
    return run(runner, target) / game.speeds[runner] - chase / game.speeds[chaser];
  }
  [[nodiscard]] double chance(Seat runner, Seat target, Seat chaser) const {
    const double min = game.spread ? std::max(0.0, game.reactions[chaser] - *game.spread) : game.sharedRange.min;
    const double max = game.spread ? game.reactions[chaser] + *game.spread : game.sharedRange.max;
    const double limit = critical(runner, target, chaser);
    if (min == max) return max > limit + 1e-9 ? 1 : 0;
    return std::clamp((max - limit) / (max - min), 0.0, 1.0);
  }
  [[nodiscard]] Seat greedy(Seat runner) const {
    Seat best = runner == 0 ? 1 : 0;
    for (Seat seat = best; seat < game.size(); ++seat) {
      if (seat != runner && chance(runner, seat, seat) > chance(runner, best, best) + 1e-9) best = seat;
    }
    return best;
  }
};

/// Numbers come from a coarse grid, so that ties and equal players are common.
inline Model randomModel(Random& random, Seat n) {
  Vector gaps(n);
  Vector speeds(n);
  Vector reactions(n);
  Matrix distance(n, Vector(n, 1e18));
  const auto join = [&](Seat a, Seat b, double length) {
    distance[a][b] = distance[b][a] = std::min(distance[a][b], length);
  };
  const std::uint32_t variety = 1 + random.below(6);
  for (Seat seat = 0; seat < n; ++seat) {
    gaps[seat] = 1 + 0.7 * random.below(variety);
    speeds[seat] = 2 + 0.3 * random.below(variety);
    reactions[seat] = 0.2 * random.below(8);
    join(seat, seat, 0);
    join(seat, (seat + 1) % n, gaps[seat]);
  }
  std::vector<Shortcut> shortcuts(random.below(3));
  for (Shortcut& each : shortcuts) {
    each = {random.below(n), random.below(n), 0.5 + random.below(4)};
    join(each.from, each.to, each.length);
  }
  for (Seat via = 0; via < n; ++via) {
    for (Seat a = 0; a < n; ++a) {
      for (Seat b = 0; b < n; ++b) join(a, b, distance[a][via] + distance[via][b]);
    }
  }
  Game game{
      Ring(gaps, shortcuts), speeds, reactions, random.below(n), random.below(2) == 0 ? Rules::Lap : Rules::Opposite,
      0.6 * random.below(4)};
  const double min = 0.25 * random.below(3);
  game.sharedRange = {min, min + 0.75 * random.below(4)};
  if (random.below(3) == 0) game.spread = 0.3 * random.below(3);
  return {game, distance, std::accumulate(gaps.begin(), gaps.end(), 0.0)};
}

inline Tally simulate(const Model& model, RoundRules rules, int rounds, std::uint64_t seed) {
  const Seat n = model.game.size();
  Tally tally{Vector(n), Vector(n)};
  Random random(seed);
  for (Seat runner = model.game.runner; rounds > 0; --rounds) {
    Seat target = rules.policy == Policy::Greedy ? model.greedy(runner) : random.below(n - 1);
    if (rules.policy == Policy::Random && target >= runner) ++target;
    const bool caught = random.unit() >= model.chance(runner, target, target);
    ++tally.ran[runner];
    if (caught) ++tally.caught[runner];
    if (!caught || rules.onCatch == OnCatch::Pass) runner = target;
  }
  return tally;
}

inline Tally expected(const Model& model, RoundRules rules, int rounds) {
  const Seat n = model.game.size();
  Tally tally{Vector(n), Vector(n)};
  Vector holds(n);
  holds[model.game.runner] = 1;
  for (; rounds > 0; --rounds) {
    Vector next(n);
    for (Seat runner = 0; runner < n; ++runner) {
      tally.ran[runner] += holds[runner];
      for (Seat target = 0; target < n; ++target) {
        if (target == runner || (rules.policy == Policy::Greedy && target != model.greedy(runner))) continue;
        const double weight = holds[runner] / (rules.policy == Policy::Greedy ? 1 : n - 1);
        const double escape = model.chance(runner, target, target);
        tally.caught[runner] += weight * (1 - escape);
        next[target] += weight * escape;
        next[rules.onCatch == OnCatch::Pass ? target : runner] += weight * (1 - escape);
      }
    }
    holds = next;
  }
  return tally;
}

/// The least escape chance that any real assignment of these allies leaves to a runner who plays `mix`.
inline double bestGuardReply(const Model& model, std::vector<Seat> allies, double reach, const Vector& mix,
                             const std::vector<int>& guardOf) {
  const Seat runner = model.game.runner;
  if (allies.empty()) {
    double escape = 0;
    for (Seat seat = 0; seat < mix.size(); ++seat) {
      const double guarded = guardOf[seat] < 0 ? 1 : model.chance(runner, seat, guardOf[seat]);
      escape += mix[seat] * model.chance(runner, seat, seat) * guarded;
    }
    return escape;
  }
  const Seat ally = allies.back();
  allies.pop_back();
  double least = bestGuardReply(model, allies, reach, mix, guardOf);
  for (Seat seat = 0; seat < mix.size(); ++seat) {
    if (seat == runner || seat == ally || guardOf[seat] >= 0) continue;
    if (model.distance[ally][model.goal(seat)] > reach + 1e-9) continue;
    std::vector<int> more = guardOf;
    more[seat] = static_cast<int>(ally);
    least = std::min(least, bestGuardReply(model, allies, reach, mix, more));
  }
  return least;
}

/// Tries every action after every history. `weights` holds the chance of this history with each age.
inline double watch(const WatchRules& rules, double critical, const Vector& weights, std::uint32_t ticks,
                    bool mayPeek) {
  if (ticks == 0) return 0;
  const std::size_t oldest = weights.size() - 1;
  double chase = -rules.falseStartCost * weights[0];
  Vector later(oldest + 1);
  later[0] = weights[0] * (1 - rules.dropChance);
  for (std::size_t age = 1; age <= oldest; ++age) {
    if (static_cast<double>(age) * rules.tick <= critical + 1e-9) chase += weights[age];
    later[age] = weights[age - 1] * (age == 1 ? rules.dropChance : 1);
  }
  const auto after = [&](double ifClear, double ifDropped) {
    Vector seen = later;
    for (std::size_t age = 0; age <= oldest; ++age) seen[age] *= age == 0 ? ifClear : ifDropped;
    return watch(rules, critical, seen, ticks - 1, mayPeek);
  };
  const double miss = -rules.missCost * weights[oldest];
  const double wait =
      miss + after(rules.falseAlarm, rules.hintChance) + after(1 - rules.falseAlarm, 1 - rules.hintChance);
  if (!mayPeek) return std::max(chase, wait);
  const double peek =
      miss - rules.peekCost * std::accumulate(weights.begin(), weights.end(), 0.0) + after(1, 0) + after(0, 1);
  return std::max({chase, wait, peek});
}

}  // namespace ringlab::handkerchief::naive
