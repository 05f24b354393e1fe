#include "fox/chase.hpp"

#include <algorithm>
#include <utility>

#include "fox/open_fox.hpp"

namespace ringlab::fox {
namespace {

constexpr double tie = 1e-9;
/// Chances below this become 0 before they turn subnormal, which many processors handle a hundred times slower.
constexpr double negligible = 1e-200;

[[gnu::noinline]] void addScaled(double* __restrict to, const double* __restrict from, std::size_t count,
                                 double scale) {
  for (std::size_t i = 0; i < count; ++i) to[i] += from[i] * scale;
}

}  // namespace

[[gnu::noinline]] void hop(std::vector<double>& chances, std::vector<double>& scratch, const std::vector<Hop>& hops,
                           bool forward) {
  const std::size_t n = chances.size();
  if (scratch.size() != n) scratch = std::vector<double>(n);
  for (const Hop& each : hops) {
    const std::size_t by = forward ? each.by : n - each.by;
    addScaled(scratch.data() + by, chances.data(), n - by, each.chance);
    addScaled(scratch.data(), chances.data() + (n - by), by, each.chance);
  }
  for (std::size_t i = 0; i < n; ++i) {
    const double chance = std::exchange(scratch[i], 0);
    chances[i] = chance < negligible ? 0 : chance;
  }
}

Chase chase(const Hunt& hunt, std::uint32_t turns, const std::vector<Hop>& hops, const Progress& progress) {
  std::vector<OpenFox> foxes = openFoxes(hunt);
  const std::uint64_t turnsPerChunk = 1 + (1 << 20) / (std::uint64_t{hunt.n} * hops.size() + foxes.size());
  Chase result{std::vector<double>(hunt.n, 1.0 / hunt.n), std::vector<double>(turns)};
  std::vector<double>& chances = result.survival;
  std::vector<double> scratch;

  // Forward, `chances` is where a rabbit that is still free sits.
  progress.part(0, 0.5).inChunks(turns, turnsPerChunk, [&](std::uint32_t begin, std::uint32_t end) {
    for (std::uint32_t turn = begin; turn < end; ++turn) {
      for (OpenFox& fox : foxes) result.caughtOn[turn] += std::exchange(chances[fox.advance()], 0);
      hop(chances, scratch, hops);
    }
  });

  // Backward, it is the chance of outlasting the remaining turns from each hole.
  std::fill(chances.begin(), chances.end(), 1.0);
  progress.part(0.5, 1).inChunks(turns, turnsPerChunk, [&](std::uint32_t begin, std::uint32_t end) {
    for (std::uint32_t undone = begin; undone < end; ++undone) {
      if (undone > 0) hop(chances, scratch, hops, false);
      for (OpenFox& fox : foxes) chances[fox.retreat()] = 0;
    }
  });

  double highest = 0;
  for (double& chance : chances) {
    chance = std::min(chance, 1.0);
    highest = std::max(highest, chance);
  }
  while (chances[result.best - 1] < highest - tie) ++result.best;
  return result;
}

}  // namespace ringlab::fox
