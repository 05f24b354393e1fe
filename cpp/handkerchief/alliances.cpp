#include "handkerchief/alliances.hpp"

#include <algorithm>
#include <bit>
#include <limits>

#include "handkerchief/coalition.hpp"

namespace ringlab::handkerchief {
namespace {

bool joins(Members members, std::uint32_t candidate) {
  return (members >> candidate & 1) != 0;
}

/// Lists the ways to add `missing` candidates from [first, count), lowest first.
void extend(Members members, std::uint32_t missing, std::uint32_t first, std::uint32_t count,
            std::vector<Members>& sets) {
  if (missing == 0) return sets.push_back(members);
  for (std::uint32_t next = first; next < count; ++next)
    extend(members | 1U << next, missing - 1, next + 1, count, sets);
}

}  // namespace

Alliances::Alliances(const Game& game, const std::vector<Seat>& candidates, double reach, const Progress& progress)
    : count_(static_cast<std::uint32_t>(candidates.size())), catchChance_(std::size_t{1} << count_) {
  for (Members members = 0; members < catchChance_.size(); ++members) {
    std::vector<Seat> allies;
    for (std::uint32_t i = 0; i < count_; ++i) {
      if (joins(members, i)) allies.push_back(candidates[i]);
    }
    catchChance_[members] = 1 - solveCoalition(game, allies, reach).escapeChance;
    progress.report(members / static_cast<double>(catchChance_.size()));
  }
}

double Alliances::payoff(Members members, std::uint32_t candidate, double cost) const {
  return catchChance_[members] - (joins(members, candidate) ? cost : 0);
}

double Alliances::contribution(Members members, std::uint32_t candidate) const {
  // One more guard never hurts, so anything below 0 is rounding.
  return std::max(0.0, catchChance_[members | 1U << candidate] - catchChance_[members & ~(1U << candidate)]);
}

CostRange Alliances::stableCosts(Members members) const {
  CostRange range{0, std::numeric_limits<double>::infinity()};
  for (std::uint32_t i = 0; i < count_; ++i) {
    if (joins(members, i)) {
      range.max = std::min(range.max, contribution(members, i));
    } else {
      range.min = std::max(range.min, contribution(members, i));
    }
  }
  return range;
}

std::vector<Members> Alliances::sets() const {
  std::vector<Members> sets;
  for (std::uint32_t size = 0; size <= count_; ++size) extend(0, size, 0, count_, sets);
  return sets;
}

Vector Alliances::shapley() const {
  Vector values(count_);
  for (Members before = 0; before + 1 < catchChance_.size(); ++before) {
    // The chance that exactly these come before a given outsider in a random order: s! (c − s − 1)! / c!
    double weight = 1.0 / count_;
    for (int s = 1; s <= std::popcount(before); ++s) weight *= s / static_cast<double>(count_ - s);
    for (std::uint32_t i = 0; i < count_; ++i) {
      if (!joins(before, i)) values[i] += weight * contribution(before, i);
    }
  }
  return values;
}

}  // namespace ringlab::handkerchief
