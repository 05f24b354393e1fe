// The textbook simulation: every round, the runner weighs every target afresh.
#include <algorithm>

#include "bindings/handkerchief_game.hpp"
#include "core/random.hpp"

namespace ringlab::bindings {
namespace {

using namespace handkerchief;

/// Greedy play under lap rules with one reaction range, where a target costs least to weigh.
val rescan(const val& args) {
  const Game game = readGame(args);
  const Seat n = game.size();
  const double lap = game.ring.lap();
  const ReactionRange range = game.sharedRange;
  Tally tally{std::vector<double>(n), std::vector<double>(n)};
  Random random(readWide(args, "seed"));
  Seat runner = game.runner;
  progress().inChunks(readCount(args, "rounds"), 1 << 12, [&](std::uint64_t round, std::uint64_t end) {
    for (; round < end; ++round) {
      const double runTime = lap / game.speeds[runner];
      Seat best = 0;
      double highest = -1;
      for (Seat seat = 0; seat < n; ++seat) {
        if (seat == runner) continue;
        const double critical = runTime - lap / game.speeds[seat];
        const double chance = std::clamp((range.max - critical) / (range.max - range.min), 0.0, 1.0);
        if (chance <= highest + tie) continue;
        highest = chance;
        best = seat;
      }
      ++tally.ran[runner];
      if (random.unit() >= highest) ++tally.caught[runner];
      runner = best;
    }
  });
  return tallyRecord(tally);
}

}  // namespace

EMSCRIPTEN_BINDINGS(handkerchiefBaselines) {
  expose<rescan>("baseline.handkerchief.rescan");
}

}  // namespace ringlab::bindings
