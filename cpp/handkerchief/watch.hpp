#pragma once

#include <cstdint>
#include <vector>

#include "core/pomdp.hpp"
#include "core/progress.hpp"
#include "handkerchief/game.hpp"

// The seated player's problem as a POMDP. State 0 is clear, and state k is dropped k ticks ago.
namespace ringlab::handkerchief {

/// Ties go to the first. Peek is last so that leaving it out keeps the other numbers.
enum WatchAction : std::uint8_t { Chase, Wait, Peek };
/// Yes is a hint for one who waits, and the handkerchief itself for one who peeks.
enum WatchObservation : std::uint8_t { No, Yes };

struct WatchRules {
  Seat seat;
  double tick;
  std::uint32_t horizon;
  double dropChance;
  double hintChance;
  double falseAlarm;
  double peekCost;
  double falseStartCost;
  double missCost;
};

class Watch {
 public:
  /// Refuses a tick so short that K passes its limit.
  Watch(const Game& game, const WatchRules& rules);

  /// K, and the greatest age at which a chase still catches the runner (0 for none).
  [[nodiscard]] std::uint32_t ages() const { return ages_; }
  [[nodiscard]] std::uint32_t catchableAges() const { return catchableAges_; }
  [[nodiscard]] Pomdp wholeModel() const { return model(ages_); }

  struct Solution {
    Plan best;
    double neverPeekValue;
    double firstHintValue;
  };
  [[nodiscard]] Solution solve(const Progress& progress = {}) const;

  struct Tick {
    /// Before the action: the truth, the player's belief, and what each action is worth under best play afterwards.
    std::uint32_t age;
    Vector belief;
    Vector values;
    std::uint32_t best;
    /// Pomdp::none on a tick that waits for the player's choice.
    std::uint32_t action;
    /// Pomdp::none when the action ended the game.
    std::uint32_t observation;
    double reward;
  };
  /// Plays the actions against a hidden truth, which depends on the seed alone. With `finish`, best play goes on.
  [[nodiscard]] std::vector<Tick> play(const std::vector<std::uint32_t>& actions, bool finish, std::uint64_t seed,
                                       const Progress& progress = {}) const;

 private:
  /// The model up to this age.
  [[nodiscard]] Pomdp model(std::uint32_t oldest) const;
  /// Leaves out the ages that the horizon gives no time for.
  [[nodiscard]] Pomdp reachableModel() const;

  WatchRules rules_;
  std::uint32_t ages_ = 0;
  std::uint32_t catchableAges_ = 0;
};

}  // namespace ringlab::handkerchief
