// Mistakes, and the searches that the listings make.
#include "balls/mistakes.hpp"
#include "balls/search_trace.hpp"
#include "bindings/balls.hpp"

namespace ringlab::bindings {
namespace {

using namespace balls;

/// A verdict for each of `piles`, or undefined if one lies beyond the work limit.
val verdictsUnder(const val& args) {
  const MistakenTable table(readNumbers<std::uint32_t>(args, "moves"), static_cast<Scoring>(readCount(args, "scoring")),
                            static_cast<Mistake>(readCount(args, "mistake")), readBig(args, "largest"));
  const val piles = args["piles"];
  val verdicts = val::array();
  for (std::uint32_t i = 0, count = readCount(piles, "length"); i < count; ++i) {
    const auto verdict = table.verdict(readBig(piles[i], "n"));
    if (!verdict) return val::undefined();
    verdicts.call<void>("push", verdictSign(*verdict));
  }
  return verdicts;
}

val wrappedPile(const val& args) {
  return val(pileIn32Bits(readBig(args, "n")));
}

val trace(const val& args) {
  return typedArray(traceSearch(readBallGame(args), readCount(args, "n"), readFlag(args, "memoised")));
}

}  // namespace

EMSCRIPTEN_BINDINGS(balls_teaching) {
  expose<verdictsUnder>("balls.verdictsUnder");
  expose<wrappedPile>("balls.wrappedPile");
  expose<trace>("balls.traceSearch");
}

}  // namespace ringlab::bindings
