// Mistakes, and the values that the listings work out.
#include <algorithm>
#include <cmath>

#include "bindings/handkerchief_game.hpp"
#include "handkerchief/mistakes.hpp"

namespace ringlab::bindings {
namespace {

using namespace handkerchief;

Mistake readMistake(const val& args) {
  return static_cast<Mistake>(readCount(args, "mistake"));
}

val chanceCall(const val& args) {
  return val(
      chanceUnder({readReal(args, "min"), readReal(args, "max")}, readReal(args, "critical"), readMistake(args)));
}

val bestCall(const val& args) {
  return typedArray(bestUnder(readGame(args), readMistake(args)));
}

/// A row for each target, as web/engine/handkerchief/traced-targets.ts names its cells.
val targetsCall(const val& args) {
  const Game game = readGame(args);
  const Mistake mistake = readMistake(args);
  std::vector<double> table;
  double shortest = INFINITY;
  for (Seat seat = 0; seat < game.size(); ++seat) {
    if (seat == game.runner) continue;
    const Race race = game.race(game.runner, seat);
    const ReactionRange range = game.rangeOf(seat);
    const bool escaped = escapesUnder(game, seat, mistake);
    if (escaped) shortest = std::min(shortest, race.runDistance);
    for (const double cell : {seat + 1.0, race.goal + 1.0, race.runDistance, race.chaseDistance, race.runTime,
                              race.chaseTime, race.criticalReaction, escaped ? 1.0 : 0.0, shortest, range.min,
                              range.max, chanceUnder(range, race.criticalReaction, mistake)}) {
      table.push_back(cell);
    }
  }
  return typedArray(table);
}

}  // namespace

EMSCRIPTEN_BINDINGS(handkerchief_teaching) {
  expose<chanceCall>("handkerchief.chanceUnder");
  expose<bestCall>("handkerchief.bestUnder");
  expose<targetsCall>("handkerchief.targetsUnder");
}

}  // namespace ringlab::bindings
