#include "bindings/balls.hpp"

#include "balls/table.hpp"

namespace ringlab::bindings {

using namespace balls;

Game readBallGame(const val& args) {
  return {readNumbers<std::uint32_t>(args, "moves"), static_cast<Scoring>(readCount(args, "scoring"))};
}

Hands readHands(const val& args) {
  return {readFlag(args, "mineOdd"), readFlag(args, "theirsOdd")};
}

val verdictSign(Verdict verdict) {
  if (verdict == Verdict::Draw) return val("0");
  return val(verdict == Verdict::Win ? "+" : "-");
}

val periodRecord(Period period) {
  return Record().set("preperiod", period.preperiod).set("length", period.length);
}

namespace {

val solve(const val& args) {
  Table table(readBallGame(args));
  const Big n = readBig(args, "n");
  table.cover(n, "n", progress());
  const std::uint32_t pile = table.standIn(n);
  const Hands hands = readHands(args);
  const val options = list(table.options(pile, hands), [](Option option) -> val {
    return Record().set("take", option.take).set("verdict", verdictSign(option.verdict));
  });
  return Record().set("verdict", verdictSign(table.verdict(pile, hands))).set("options", options);
}

val period(const val& args) {
  Table table(readBallGame(args));
  return periodRecord(openingPeriod(table, progress()));
}

val judge(const val& args) {
  Table table(readBallGame(args));
  table.cover(readBig(args, "largest"), "input", progress());
  const val piles = args["piles"];
  val verdicts = val::array();
  for (std::uint32_t i = 0, count = readCount(piles, "length"); i < count; ++i) {
    verdicts.call<void>("push", verdictSign(table.verdict(table.standIn(readBig(piles[i], "n")))));
  }
  return verdicts;
}

}  // namespace

EMSCRIPTEN_BINDINGS(balls) {
  expose<solve>("balls.solve");
  expose<period>("balls.period");
  expose<judge>("balls.judge");
}

}  // namespace ringlab::bindings
