#include <numeric>

#include "tasks/family.hpp"

namespace ringlab::tasks {
namespace {

using Balls = BallsQuestion;

constexpr double mostBalls = 1'000'000;

void setMostTaken(Question& question, std::span<const Number> most, Number) {
  std::vector<std::uint32_t>& moves = std::get<Balls>(question).moves;
  moves.resize(most[0]);
  std::iota(moves.begin(), moves.end(), 1);
}

std::vector<Key> keysOf(const Question& question) {
  const double leastPile = std::get<Balls>(question).ask == Balls::Ask::Table ? 1 : 0;
  return {
      {.name = "n", .set = into<&Balls::piles>, .min = leastPile, .max = mostBalls, .example = {13}, .leastTested = 1},
      {.name = "m", .set = setMostTaken, .min = 1, .max = 10'000, .example = {3}},
      {.name = "k", .set = changesNothing, .min = 1, .max = 100, .example = {3}, .tested = 6},
      {.name = "games", .set = changesNothing, .min = 1, .max = 1000, .example = {5}, .tested = 6},
      {.name = "moves",
       .set = into<&Balls::moves>,
       .min = 1,
       .max = mostBalls,
       .example = {1, 3, 4},
       .tested = 99,
       .length = "k"},
      {.name = "piles",
       .set = into<&Balls::piles>,
       .min = 0,
       .max = mostBalls,
       .example = {5, 6, 7, 8, 9},
       .leastTested = 1,
       .length = "games"},
  };
}

}  // namespace

Family ballsFamily() {
  using enum balls::Scoring;
  const std::vector<std::vector<const char*>> onePile{{"n", "m"}, {"n", "moves"}};
  const std::vector<std::vector<const char*>> anyPiles{{"moves", "piles"}, onePile[0], onePile[1], {"m", "piles"}};
  return {
      Balls::family,
      Balls{},
      into<&Balls::ask>,
      {
          {{"verdict", Balls::Ask::Verdict}, Kind::Verdict, anyPiles, {"scoring"}, false, "+,0,-"},
          {{"table", Balls::Ask::Table}, Kind::Verdict, onePile, {"scoring"}, false, "+,0,-"},
          {{"move", Balls::Ask::Move}, Kind::Number, onePile, {"scoring"}},
      },
      {{"scoring", into<&Balls::scoring>, {{"odd", Odd}, {"even", Even}, {"last", Last}, {"misere", Misere}}}},
      keysOf,
  };
}

}  // namespace ringlab::tasks
