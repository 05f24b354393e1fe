#pragma once

#include <cstdint>
#include <vector>

#include "core/progress.hpp"
#include "core/random.hpp"
#include "handkerchief/rounds.hpp"

namespace ringlab::handkerchief {

struct Round {
  Seat runner;
  Seat target;
  /// The uniform draw behind the target's reaction: see ReactionRange::at.
  double draw;
  bool caught;
};

/// Plays rounds at constant cost each, after O(n) work for every seat that can come to run.
/// A round draws its target with Random::below (random policy only), then its reaction with Random::unit.
class Simulation {
 public:
  Simulation(const Game& game, RoundRules rules, std::uint64_t seed);

  void play(std::uint64_t rounds, const Progress& progress = {});
  Round playOne();
  [[nodiscard]] Tally tally() const;

 private:
  struct Player {
    std::uint64_t ran = 0;
    std::uint64_t caught = 0;
    /// For the greedy policy.
    double escapeChance = 0;
    Seat target = 0;
  };

  /// Plays one or more rounds and gives the last.
  Round playChunk(std::uint32_t rounds);
  template <Policy policy>
  Round playChunkBy(std::uint32_t rounds);

  RoundRules rules_;
  Random random_;
  Seat runner_;
  std::vector<Player> players_;
  /// For the random policy: by runner, then by target.
  std::vector<std::vector<double>> escapeChances_;
};

}  // namespace ringlab::handkerchief
