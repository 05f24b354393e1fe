// One drop, and many rounds.
#include "bindings/handkerchief_game.hpp"
#include "handkerchief/analyze.hpp"
#include "handkerchief/expected.hpp"
#include "handkerchief/simulate.hpp"

namespace ringlab::bindings {
namespace {

using namespace handkerchief;

/// The targets cross as one table of numbers: building 10^5 objects from here would take ten times as long.
val analyzeCall(const val& args) {
  const Analysis analysis = analyze(readGame(args));
  std::vector<double> table;
  for (const auto& [seat, race, escapes, leastDrop, leastSpeed] : analysis.targets) {
    for (const double cell : {seat + 1.0, race.goal + 1.0, race.runDistance, race.chaseDistance, race.criticalReaction,
                              escapes ? 1.0 : 0.0, race.escapeChance, leastDrop, leastSpeed}) {
      table.push_back(cell);
    }
  }
  return Record().set("table", typedArray(table)).set("best", seatList(analysis.best));
}

val chaseCall(const val& args) {
  const Game game = readGame(args);
  const Seat seat = readSeat(args, "seat");
  const ReactionRange range = game.rangeOf(seat);
  return chaseRecord(game, {{seat, game.reactions[seat]}})
      .set("criticalRatio", criticalSpeedRatio(game, seat))
      .set("minReaction", range.min)
      .set("maxReaction", range.max);
}

/// A tally for each of the ascending `checkpoints`.
val simulateCall(const val& args) {
  const auto checkpoints = readNumbers<std::uint64_t>(args, "checkpoints");
  const auto total = static_cast<double>(checkpoints.back());
  Simulation simulation(readGame(args), readRoundRules(args), readWide(args, "seed"));
  std::uint64_t played = 0;
  return list(checkpoints, [&](std::uint64_t rounds) {
    simulation.play(rounds - played,
                    progress().part(static_cast<double>(played) / total, static_cast<double>(rounds) / total));
    played = rounds;
    return tallyRecord(simulation.tally());
  });
}

val expectedCall(const val& args) {
  const auto checkpoints = readNumbers<std::uint64_t>(args, "checkpoints");
  return list(expected(readGame(args), readRoundRules(args), checkpoints, progress()), tallyRecord);
}

val replayCall(const val& args) {
  Game game = readGame(args);
  Simulation simulation(game, readRoundRules(args), readWide(args, "seed"));
  simulation.play(readCount(args, "round") - 1);
  const Round round = simulation.playOne();
  game.runner = round.runner;
  return chaseRecord(game, {{round.target, game.rangeOf(round.target).at(round.draw)}})
      .set("escaped", !round.caught)
      .set("tally", tallyRecord(simulation.tally()));
}

}  // namespace

EMSCRIPTEN_BINDINGS(handkerchief) {
  expose<analyzeCall>("handkerchief.analyze");
  expose<chaseCall>("handkerchief.chase");
  expose<simulateCall>("handkerchief.simulate");
  expose<expectedCall>("handkerchief.expected");
  expose<replayCall>("handkerchief.replay");
}

}  // namespace ringlab::bindings
