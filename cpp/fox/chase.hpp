#pragma once

#include <cstdint>
#include <vector>

#include "core/progress.hpp"
#include "fox/hunt.hpp"

namespace ringlab::fox {

struct Hop {
  /// Holes clockwise, below n.
  std::uint32_t by;
  double chance;
};

struct Chase {
  /// For each starting hole, the chance of outlasting all turns.
  std::vector<double> survival;
  /// For each turn, the chance of capture from a uniform start.
  std::vector<double> caughtOn;
  /// The starting hole with the highest survival, the lowest on a tie.
  std::uint32_t best = 1;
};

/// Moves the chance of each hole by one hop of the rabbit, or against the hops when going back in time.
/// `scratch` starts empty, and is kept between calls to spare an allocation.
void hop(std::vector<double>& chances, std::vector<double>& scratch, const std::vector<Hop>& hops, bool forward = true);

/// A rabbit that hops after each turn of a hunt where holes stay open. O(turns × (n × hops + foxes)).
Chase chase(const Hunt& hunt, std::uint32_t turns, const std::vector<Hop>& hops, const Progress& progress = {});

}  // namespace ringlab::fox
