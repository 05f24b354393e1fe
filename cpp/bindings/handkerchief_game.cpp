#include "bindings/handkerchief_game.hpp"

namespace ringlab::bindings {

using namespace handkerchief;

namespace {

Shortcut readShortcut(const val& shortcut) {
  return {readSeat(shortcut, "from"), readSeat(shortcut, "to"), readReal(shortcut, "length")};
}

val hopRecord(const Hop& hop) {
  return Record().set("from", hop.from + 1).set("to", hop.to + 1).set("turn", hop.turn).set("length", hop.length);
}

Record legRecord(const Game& game, Seat who, Seat target, double start, double finish, double distance) {
  return Record()
      .set("seat", who + 1)
      .set("route", list(game.route(who, target), hopRecord))
      .set("start", start)
      .set("finish", finish)
      .set("distance", distance)
      .set("speed", game.speeds[who]);
}

}  // namespace

Seat readSeat(const val& object, const char* key) {
  return readCount(object, key) - 1;
}

Game readGame(const val& args) {
  Game game{Ring(readNumbers<double>(args, "gaps"), readList(args, "shortcuts", readShortcut)),
            readNumbers<double>(args, "speeds"),
            readNumbers<double>(args, "reactions"),
            readSeat(args, "runner"),
            readFlag(args, "lap") ? Rules::Lap : Rules::Opposite,
            readReal(args, "dropDistance")};
  if (has(args, "spread")) {
    game.spread = readReal(args, "spread");
  } else {
    game.sharedRange = {readReal(args, "min"), readReal(args, "max")};
  }
  return game;
}

RoundRules readRoundRules(const val& args) {
  return {readFlag(args, "random") ? Policy::Random : Policy::Greedy,
          readFlag(args, "again") ? OnCatch::Again : OnCatch::Pass};
}

val seatList(const std::vector<Seat>& seats) {
  return list(seats, [](Seat seat) { return seat + 1; });
}

val tallyRecord(const Tally& tally) {
  return Record().set("caught", typedArray(tally.caught)).set("ran", typedArray(tally.ran));
}

Record chaseRecord(const Game& game, const std::vector<Pursuer>& pursuers) {
  const Seat target = pursuers[0].seat;
  bool escaped = true;
  const val legs = list(pursuers, [&](const Pursuer& pursuer) {
    const Race race = game.race(game.runner, target, pursuer.seat);
    const bool beaten = escapes(pursuer.reaction, race.criticalReaction);
    escaped = escaped && beaten;
    return legRecord(game, pursuer.seat, target, pursuer.reaction, pursuer.reaction + race.chaseTime,
                     race.chaseDistance)
        .set("catches", !beaten);
  });
  const Race race = game.race(game.runner, target);
  const double headStartTime = (race.pathDistance - race.runDistance) / game.speeds[game.runner];
  return Record()
      .set("goal", race.goal + 1)
      .set("escaped", escaped)
      .set("runner", legRecord(game, game.runner, target, 0 - headStartTime, race.runTime, race.pathDistance))
      .set("pursuers", legs);
}

}  // namespace ringlab::bindings
