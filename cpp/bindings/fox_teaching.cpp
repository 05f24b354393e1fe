// Mistakes, and the textbook methods.
#include "bindings/big_bridge.hpp"
#include "bindings/fox.hpp"
#include "fox/methods.hpp"
#include "fox/mistakes.hpp"

namespace ringlab::bindings {
namespace {

fox::Mistake readMistake(const val& args) {
  return static_cast<fox::Mistake>(readCount(args, "mistake"));
}

fox::Method readMethod(const val& args) {
  return static_cast<fox::Method>(readCount(args, "method"));
}

val survivorUnder(const val& args) {
  const Big hole = fox::survivorUnder(readPlainHunt(args), readBig(args, "right"), readMistake(args), progress());
  return hole.backend().sign() ? val(-static_cast<double>(*hole.backend().limbs())) : bigint(hole);
}

val holesUnder(const val& args) {
  const auto answer = readFlag(args, "safe") ? fox::safeUnder : fox::orderUnder;
  return typedArray(answer(readHunt(args), readMistake(args), readFlag(args, "fromZero"), progress()));
}

val runMethod(const val& args) {
  const fox::Method method = readMethod(args);
  // Volatile, or the compiler would run the method once for all the repeats.
  const volatile std::uint64_t n = readWide(args, "n");
  const std::uint64_t m = readWide(args, "m");
  const auto [steps, obstacle] = fox::costOf(method, n, m);
  Record result;
  result.set("steps", steps).set("obstacle", static_cast<std::uint32_t>(obstacle));
  if (obstacle != fox::Obstacle::None) return result;
  volatile std::uint64_t survivor = 0;
  for (std::uint32_t left = readCount(args, "repeats"); left > 0; --left) survivor = fox::survivorBy(method, n, m);
  return result.set("survivor", bigint(std::uint64_t{survivor}));
}

val traceRings(const val& args) {
  return typedArray(fox::traceRings(readMethod(args), readWide(args, "n"), readWide(args, "m")));
}

val traceTurn(const val& args) {
  return typedArray(
      fox::traceTurn(readCount(args, "n"), readWide(args, "m"), readCount(args, "start"), readCount(args, "turn")));
}

}  // namespace

EMSCRIPTEN_BINDINGS(fox_teaching) {
  expose<survivorUnder>("fox.survivorUnder");
  expose<holesUnder>("fox.holesUnder");
  expose<runMethod>("fox.runMethod");
  expose<traceRings>("fox.traceRings");
  expose<traceTurn>("fox.traceTurn");
}

}  // namespace ringlab::bindings
