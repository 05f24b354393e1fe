#pragma once

#include <cstdint>
#include <vector>

#include "balls/game.hpp"

namespace ringlab::balls {

/// A call that goes on to its moves, one that finds the game over or its answer remembered, and the return of the
/// first.
enum class SearchEvent : std::uint8_t { Enter, Stuck, Recalled, Leave };

/// The search that the listings in web/puzzles/balls/listings make, under odd scoring. Each event is five numbers:
/// its kind, the pile, the mover's and the other's holding (their parities if `memoised`), and the verdict plus one.
/// Refuses past limits::tracedEvents. n <= 1,000.
std::vector<std::uint32_t> traceSearch(const Game& game, std::uint32_t n, bool memoised);

}  // namespace ringlab::balls
