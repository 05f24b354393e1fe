#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "core/random.hpp"
#include "fox/hunt.hpp"

// The rules as a child would play them: walk from hole to hole, counting aloud.
namespace ringlab::fox::naive {

class Ring {
 public:
  Ring(const Hunt& hunt, bool holesClose)
      : hunt_(hunt), holesClose_(holesClose), open_(hunt.n + 1, true), last_(hunt.foxes.size()), left_(hunt.n) {}

  [[nodiscard]] bool isOver() const { return left_ == 0; }

  void playTurn(std::vector<Check>& checks) {
    ++turn_;
    const std::size_t first = checks.size();
    for (std::uint32_t fox = 0; fox < hunt_.foxes.size() && !isOver(); ++fox) {
      checks.push_back(count(fox));
      if (!hunt_.together) close(checks.back());
    }
    for (std::size_t i = first; hunt_.together && i < checks.size(); ++i) close(checks[i]);
  }

 private:
  [[nodiscard]] std::uint32_t nextOpen(std::uint32_t hole, bool clockwise) const {
    do {
      hole = clockwise ? hole % hunt_.n + 1 : (hole == 1 ? hunt_.n : hole - 1);
    } while (!open_[hole]);
    return hole;
  }

  Check count(std::uint32_t index) {
    const Fox& fox = hunt_.foxes[index];
    const bool clockwise =
        fox.direction == Direction::Clockwise || (fox.direction == Direction::Alternate && turn_ % 2 == 1);
    const bool byPassword = turn_ > 1 && !hunt_.passwords.empty();
    const std::uint64_t listed =
        byPassword ? hunt_.passwords[last_[index] - 1] : fox.steps[(turn_ - 1) % fox.steps.size()];
    const std::uint32_t began =
        turn_ > 1 ? nextOpen(last_[index], clockwise) : (open_[fox.start] ? fox.start : nextOpen(fox.start, clockwise));
    std::uint32_t hole = began;
    const auto step = listed + static_cast<__uint128_t>(fox.growth) * (turn_ - 1);
    for (auto more = static_cast<std::uint32_t>((step - 1) % left_); more > 0; --more) hole = nextOpen(hole, clockwise);
    last_[index] = hole;
    return {index, turn_, listed, clockwise, began, hole, false};
  }

  void close(Check& check) {
    check.closes = holesClose_ && open_[check.hole];
    if (!check.closes) return;
    open_[check.hole] = false;
    --left_;
  }

  const Hunt& hunt_;
  bool holesClose_;
  std::vector<bool> open_;
  std::vector<std::uint32_t> last_;
  std::uint32_t left_;
  std::uint64_t turn_ = 0;
};

inline std::vector<Check> closingChecks(const Hunt& hunt) {
  std::vector<Check> checks;
  for (Ring ring(hunt, true); !ring.isOver();) ring.playTurn(checks);
  return checks;
}

inline std::vector<Check> openChecks(const Hunt& hunt, std::uint64_t turns) {
  std::vector<Check> checks;
  for (Ring ring(hunt, false); turns > 0; --turns) ring.playTurn(checks);
  return checks;
}

inline std::vector<std::uint32_t> order(const Hunt& hunt) {
  std::vector<std::uint32_t> holes;
  for (const Check& check : closingChecks(hunt)) {
    if (check.closes) holes.push_back(check.hole);
  }
  return holes;
}

inline bool same(const std::vector<Check>& left, const std::vector<Check>& right) {
  return std::equal(left.begin(), left.end(), right.begin(), right.end(), [](const Check& a, const Check& b) {
    return a.fox == b.fox && a.turn == b.turn && a.listedStep == b.listedStep && a.clockwise == b.clockwise &&
           a.began == b.began && a.hole == b.hole && a.closes == b.closes;
  });
}

/// Every fox on a ring of n with one or two steps up to `most`, and growth up to 2.
inline std::vector<Fox> everyFox(std::uint32_t n, std::uint64_t most) {
  std::vector<Fox> foxes;
  for (const auto direction : {Direction::Clockwise, Direction::Counterclockwise, Direction::Alternate}) {
    for (std::uint32_t start = 1; start <= n; ++start) {
      for (std::uint64_t growth = 0; growth <= 2; ++growth) {
        for (std::uint64_t m = 1; m <= most; ++m) {
          foxes.push_back({{m}, start, direction, growth});
          foxes.push_back({{m, most + 1 - m}, start, direction, growth});
        }
      }
    }
  }
  return foxes;
}

/// Up to five foxes, with small steps or steps of 64 bits.
inline Hunt randomHunt(Random& random, std::uint32_t mostHoles) {
  const auto number = [&] { return random.below(4) == 0 ? random.next() | 1 : random.below(12) + 1; };
  Hunt hunt{random.below(mostHoles) + 1, std::vector<Fox>(random.below(5) + 1), random.below(2) == 0};
  for (Fox& fox : hunt.foxes) {
    fox = {std::vector<std::uint64_t>(random.below(3) + 1), random.below(hunt.n) + 1,
           static_cast<Direction>(random.below(3)), random.below(2) == 0 ? 0 : number()};
    std::generate(fox.steps.begin(), fox.steps.end(), number);
  }
  return hunt;
}

}  // namespace ringlab::fox::naive
