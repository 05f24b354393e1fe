#pragma once

#include <cstdint>
#include <vector>

#include "core/progress.hpp"
#include "handkerchief/rounds.hpp"

namespace ringlab::handkerchief {

/// The expected tally after each of these numbers of rounds (ascending, not empty), from the Markov chain of who runs.
/// O(n³ log rounds) by repeated squaring; the squarings are shared.
std::vector<Tally> expected(const Game& game, RoundRules rules, const std::vector<std::uint64_t>& rounds,
                            const Progress& progress = {});

}  // namespace ringlab::handkerchief
