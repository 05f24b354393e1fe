#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <tuple>
#include <vector>

#include "balls/game.hpp"

// The rules as they are stated, sharing no code with the solver. Verdicts are -1, 0 and 1.
namespace naive {

using Moves = std::vector<std::uint32_t>;
using ringlab::balls::Scoring;

inline int finalVerdict(Scoring scoring, std::uint32_t mine, std::uint32_t theirs) {
  if (scoring == Scoring::Last) return -1;
  if (scoring == Scoring::Misere) return 1;
  const std::uint32_t wanted = scoring == Scoring::Odd ? 1 : 0;
  return (mine % 2 == wanted ? 1 : 0) - (theirs % 2 == wanted ? 1 : 0);
}

/// Minimax over exact holdings.
struct Minimax {
  struct Value {
    int verdict;
    int remaining;
  };

  Moves moves;
  Scoring scoring;
  std::map<std::tuple<std::uint32_t, std::uint32_t, std::uint32_t>, Value> seen = {};

  Value operator()(std::uint32_t n, std::uint32_t mine, std::uint32_t theirs) {
    if (const auto found = seen.find({n, mine, theirs}); found != seen.end()) return found->second;
    std::vector<Value> values;
    for (const std::uint32_t take : moves) {
      if (take > n) continue;
      const Value reply = (*this)(n - take, theirs, mine + take);
      values.push_back({-reply.verdict, reply.remaining + 1});
    }
    if (values.empty()) values.push_back({finalVerdict(scoring, mine, theirs), 0});
    const auto merit = [](Value each) { return std::pair(each.verdict, each.remaining * (each.verdict < 0 ? 1 : -1)); };
    return seen[{n, mine, theirs}] = std::ranges::max(values, {}, merit);
  }
};

/// Verdicts by pile and by 2 × mine + theirs.
inline std::vector<std::array<int, 4>> parityTable(const Moves& moves, Scoring scoring, std::uint32_t piles) {
  std::vector<std::array<int, 4>> table(piles);
  for (std::uint32_t n = 0; n < piles; ++n) {
    for (std::uint32_t hands = 0; hands < 4; ++hands) {
      int best = -2;
      for (const std::uint32_t take : moves) {
        if (take <= n) best = std::max(best, -table[n - take][hands % 2 * 2 + (hands / 2 + take) % 2]);
      }
      table[n][hands] = best == -2 ? finalVerdict(scoring, hands / 2, hands % 2) : best;
    }
  }
  return table;
}

inline double treeSize(const Moves& moves, std::uint32_t n) {
  double size = 1;
  for (const std::uint32_t take : moves) size += take <= n ? treeSize(moves, n - take) : 0;
  return size;
}

}  // namespace naive
