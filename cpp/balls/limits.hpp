#pragma once

#include <cstdint>

// Work limits that only the solver can judge. Limits on arguments are in web/engine/balls/limits.ts.
namespace ringlab::balls::limits {

/// The largest pile that a table reaches while no period shows. It takes a byte a pile.
constexpr std::uint32_t tablePiles = 50'000'000;
/// The same limit, as piles × distinct moves.
constexpr std::uint64_t tableWork = 200'000'000'000;

/// The largest pile whose moves remaining are counted, and the same limit as piles × distinct moves.
constexpr std::uint32_t countedPiles = 100'000;
constexpr std::uint32_t countedWork = 5'000'000;

/// What the checker spends on the table of one mistake, as piles × (moves + 50).
constexpr std::uint32_t mistakenWork = 50'000'000;

/// The calls and returns of a search that is followed line by line.
constexpr std::uint32_t tracedEvents = 20'000;

}  // namespace ringlab::balls::limits
