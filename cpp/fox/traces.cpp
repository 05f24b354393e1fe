#include "fox/traces.hpp"

#include <algorithm>
#include <utility>

#include "core/random.hpp"
#include "fox/closing_hunt.hpp"
#include "fox/open_fox.hpp"

namespace ringlab::fox {
namespace {

std::uint32_t drawHop(const std::vector<Hop>& hops, Random& random) {
  double left = random.unit();
  std::uint32_t by = 0;
  for (const Hop& each : hops) {
    // Rounding can leave a little over, which must not go to a hop that never happens.
    if (each.chance > 0) by = each.by;
    left -= each.chance;
    if (left < 0) break;
  }
  return by;
}

}  // namespace

std::vector<TracedCheck> closingChecks(const Hunt& hunt, std::uint32_t from, std::uint32_t to,
                                       const Progress& progress) {
  ClosingHunt closing(hunt);
  const auto closed = [&] { return hunt.n - closing.open(); };
  std::vector<std::uint32_t> skipped(1 << 15);
  while (closing.run(std::span(skipped).first(std::min<std::size_t>(skipped.size(), from - closed()))) > 0) {
    progress.report(static_cast<double>(closed()) / from);
  }
  std::vector<TracedCheck> checks;
  while (closed() < to) {
    const std::uint32_t before = closed();
    for (const Check& check : closing.nextRound()) checks.push_back({check, before});
  }
  return checks;
}

std::vector<TracedCheck> openChecks(const Hunt& hunt, std::uint64_t from, std::uint64_t to) {
  std::vector<OpenFox> foxes = openFoxes(hunt);
  for (OpenFox& fox : foxes) fox.skip(from);
  std::vector<TracedCheck> checks;
  for (std::uint64_t turn = from; turn < to; ++turn) {
    for (OpenFox& fox : foxes) checks.push_back({fox.nextCheck(), 0});
  }
  return checks;
}

ChaseWindow chaseWindow(const Hunt& hunt, const Rabbit& rabbit, std::uint32_t from, std::uint32_t to,
                        const Progress& progress) {
  const std::size_t shown = to - from + 1;
  ChaseWindow window{std::vector<double>(shown * hunt.n), std::vector<std::uint32_t>(shown), std::vector<double>(to)};
  std::vector<OpenFox> foxes = openFoxes(hunt);
  Random random(rabbit.seed);
  std::uint32_t rank = rabbit.start != 0 ? rabbit.start - 1 : random.below(hunt.n);
  std::vector<double> chances(hunt.n, rabbit.start != 0 ? 0 : 1.0 / hunt.n);
  if (rabbit.start != 0) chances[rank] = 1;
  std::vector<double> scratch;

  const auto play = [&](std::uint32_t turn) {
    for (OpenFox& fox : foxes) {
      const std::uint32_t checked = fox.advance();
      window.caughtOn[turn - 1] += std::exchange(chances[checked], 0);
      if (checked == rank && window.caught == 0) window.caught = turn;
    }
    hop(chances, scratch, rabbit.hops);
    if (window.caught == 0) rank = moved(rank, drawHop(rabbit.hops, random), true, hunt.n);
  };
  const std::uint64_t turnsPerChunk = 1 + (1 << 20) / (std::uint64_t{hunt.n} * rabbit.hops.size() + foxes.size());
  progress.inChunks(to + 1, turnsPerChunk, [&](std::uint32_t begin, std::uint32_t end) {
    for (std::uint32_t turn = begin; turn < end; ++turn) {
      if (turn > 0) play(turn);
      if (turn < from) continue;
      std::copy(chances.begin(), chances.end(), &window.heat[std::size_t{turn - from} * hunt.n]);
      window.holes[turn - from] = rank + 1;
    }
  });
  return window;
}

}  // namespace ringlab::fox
