// Hidden information. Actions and observations cross as their numbers in handkerchief/watch.hpp.
#include "bindings/handkerchief_game.hpp"
#include "handkerchief/watch.hpp"

namespace ringlab::bindings {
namespace {

using namespace handkerchief;

Watch readWatch(const val& args) {
  return {readGame(args),
          {readSeat(args, "seat"), readReal(args, "tick"), readCount(args, "horizon"), readReal(args, "dropChance"),
           readReal(args, "hintChance"), readReal(args, "falseAlarm"), readReal(args, "peekCost"),
           readReal(args, "falseStartCost"), readReal(args, "missCost")}};
}

val watchCall(const val& args) {
  const Watch watch = readWatch(args);
  const Watch::Solution solution = watch.solve(progress());
  return Record()
      .set("value", solution.best.value)
      .set("neverPeekValue", solution.neverPeekValue)
      .set("firstHintValue", solution.firstHintValue)
      .set("ages", watch.ages())
      .set("catchableAges", watch.catchableAges())
      .set("controller", typedArray(solution.best.controller));
}

val modelCall(const val& args) {
  return list(readWatch(args).wholeModel().actions, [](const Pomdp::Action& action) {
    const auto moveRecord = [](const Pomdp::Move& move) {
      return Record().set("from", move.from).set("to", move.to).set("chance", move.chance);
    };
    return Record()
        .set("reward", typedArray(action.reward))
        .set("moves", list(action.moves, moveRecord))
        .set("observed", list(action.observed, typedArray<double>));
  });
}

val playCall(const val& args) {
  const auto actions = readNumbers<std::uint32_t>(args, "actions");
  const auto ticks = readWatch(args).play(actions, readFlag(args, "finish"), readWide(args, "seed"), progress());
  return list(ticks, [](const Watch::Tick& tick) {
    return Record()
        .set("age", tick.age)
        .set("belief", typedArray(tick.belief))
        .set("values", typedArray(tick.values))
        .set("best", tick.best)
        .set("action", tick.action)
        .set("observation", tick.observation)
        .set("reward", tick.reward);
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(handkerchief_watch) {
  expose<watchCall>("handkerchief.watch");
  expose<modelCall>("handkerchief.watchModel");
  expose<playCall>("handkerchief.watchPlay");
}

}  // namespace ringlab::bindings
