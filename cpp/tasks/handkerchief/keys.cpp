#include <algorithm>
#include <cmath>

#include "tasks/family.hpp"

namespace ringlab::tasks {
namespace {

using Race = HandkerchiefQuestion;
using enum Race::Ask;

void setLap(Question& question, std::span<const Number> lap, Number unit) {
  std::get<Race>(question).run = valueOf(lap[0], unit) / 2;
}

void setPlayers(Question& question, std::span<const Number> pairs, Number unit) {
  Race& race = std::get<Race>(question);
  race.speeds.clear();
  race.reactions.clear();
  for (std::size_t index = 0; index < pairs.size(); ++index) {
    (index % 2 == 0 ? race.speeds : race.reactions).push_back(valueOf(pairs[index], unit));
  }
}

std::vector<Key> keysOfRace() {
  // A program may halve the lap in whole numbers.
  Key lap = distanceKey("n", setLap, 12);
  lap.grain = 2;
  Key critical = timeKey("critical", into<&Race::critical>, 0.8);
  critical.min = -mostReal;
  return {lap,
          distanceKey("run", into<&Race::run>, 6),
          distanceKey("chase", into<&Race::chase>, 5),
          critical,
          timeKey("t", into<&Race::t>, 1.5),
          speedKey("v1", into<&Race::v1>, 2),
          speedKey("v2", into<&Race::v2>, 3)};
}

std::vector<Key> keysOfRing() {
  Key players = speedKey("players", setPlayers, 0);
  players.example = {3, 1, 4, 0.5, 2.5, 1.5, 3.5, 0.8, 5, 1.2};
  players.length = "n";
  players.layout = Layout::PairEach;
  Key dropDistance = distanceKey("dropDistance", into<&Race::dropDistance>, 1);
  dropDistance.byDefault = dropDistance.min = dropDistance.leastTested = 0;
  return {{"n", changesNothing, 2, 100'000, {5}},
          {"runner", into<&Race::runner>, 1, 100'000, {2}, Cap::AtMost, 1},
          dropDistance,
          players,
          {.name = "gaps",
           .set = into<&Race::gaps>,
           .min = 1,
           .max = largest,
           .example = {2, 4, 1, 3, 3},
           .length = "n",
           .rule = ListRule::SumFits}};
}

std::vector<Key> keysOf(const Question& question) {
  const Race::Ask ask = std::get<Race>(question).ask;
  const bool isRing = ask == Best || ask == Chances || ask == Farthest;
  std::vector<Key> keys = isRing ? keysOfRing() : keysOfRace();
  Key high = timeKey("high", into<&Race::high>, 2);
  Key low = timeKey("low", into<&Race::low>, 0.5);
  high.byDefault = Race{}.high;
  low.byDefault = Race{}.low;
  low.cap = Cap::Below;
  low.cappedBy = "high";
  keys.insert(keys.end(), {high, low});
  return keys;
}

/// Whether a float holds it, and any sum of such numbers, exactly.
bool isExact(double seconds) {
  return std::floor(seconds * 64) == seconds * 64 && seconds < 1024;
}

bool isClearCut(const Duel& duel) {
  const double margin = std::abs(duel.reaction - duel.critical);
  return margin > 1e-5 * (1 + duel.runTime) || (isExact(duel.runTime) && isExact(duel.chaseTime) && margin == 0);
}

bool isFair(const Question& question) {
  const Race& race = std::get<Race>(question);
  return (race.ask != Escape && race.ask != Best) || std::ranges::all_of(duelsOf(race), isClearCut);
}

}  // namespace

Family handkerchiefFamily() {
  using enum handkerchief::Rules;
  const std::vector<std::vector<const char*>> ring{{"n", "runner", "players"}};
  return {
      Race::family,
      Race{},
      into<&Race::ask>,
      {
          {{"escape", Escape},
           Kind::Verdict,
           {{"n", "t", "v1", "v2"}, {"run", "t", "v1", "v2"}, {"run", "v1", "chase", "v2", "t"}},
           {},
           false,
           "escapes,caught"},
          {{"critical", Critical},
           Kind::Number,
           {{"n", "v1", "v2"}, {"run", "v1", "v2"}, {"run", "v1", "chase", "v2"}},
           {},
           true},
          {{"chance", Chance},
           Kind::Chance,
           {{"critical", "low", "high"}, {"n", "v1", "v2"}, {"run", "v1", "v2"}, {"run", "v1", "chase", "v2"}},
           {"low", "high"},
           true},
          {{"best", Best}, Kind::Set, ring, {"dropDistance", "rules"}},
          {{"chances", Chances}, Kind::Chance, ring, {"low", "high", "dropDistance", "rules"}, true},
          {{"farthest", Farthest}, Kind::Number, {{"n", "gaps"}}},
      },
      {{"rules", into<&Race::rules>, {{"opposite", Opposite}, {"lap", Lap}}}},
      keysOf,
      isFair,
  };
}

}  // namespace ringlab::tasks
