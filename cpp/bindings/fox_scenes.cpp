#include <numeric>

#include "bindings/big_bridge.hpp"
#include "bindings/fox.hpp"
#include "fox/steps.hpp"
#include "fox/traces.hpp"

namespace ringlab::bindings {
namespace {

val checkList(const fox::Hunt& hunt, const std::vector<fox::TracedCheck>& checks) {
  return list(checks, [&](const fox::TracedCheck& traced) -> val {
    const fox::Check& check = traced.check;
    return Record()
        .set("fox", check.fox)
        .set("turn", static_cast<double>(check.turn))
        .set("step", bigint(fox::stepOf(hunt, check)))
        .set("clockwise", check.clockwise)
        .set("began", check.began)
        .set("hole", check.hole)
        .set("closes", check.closes)
        .set("closedBefore", traced.closedBefore);
  });
}

val closingChecks(const val& args) {
  const fox::Hunt hunt = readHunt(args);
  return checkList(hunt, fox::closingChecks(hunt, readCount(args, "from"), readCount(args, "to"), progress()));
}

val openChecks(const val& args) {
  const fox::Hunt hunt = readHunt(args);
  return checkList(hunt, fox::openChecks(hunt, readWide(args, "from"), readWide(args, "to")));
}

val chaseWindow(const val& args) {
  const fox::Rabbit rabbit{readHops(args), readCount(args, "rabbit"), readWide(args, "seed")};
  const auto window =
      fox::chaseWindow(readHunt(args), rabbit, readCount(args, "from"), readCount(args, "turns"), progress());
  return Record()
      .set("heat", typedArray(window.heat))
      .set("holes", typedArray(window.holes))
      .set("caughtOn", typedArray(window.caughtOn))
      .set("caught", window.caught);
}

val survivors(const val& args) {
  const std::uint32_t largest = readCount(args, "n");
  const std::uint32_t steps = readCount(args, "steps");
  const std::uint64_t firstStep = readWide(args, "m");
  std::vector<std::uint32_t> offsets(std::size_t{largest} * steps);
  std::vector<std::uint32_t> gcds(offsets.size());
  for (std::uint32_t n = 1, at = 0; n <= largest; ++n) {
    fox::survivorOffsets(n, firstStep, std::span(offsets).subspan(at, steps));
    for (std::uint32_t i = 0; i < steps; ++i) gcds[at++] = std::gcd<std::uint32_t>((firstStep % n + i) % n, n);
  }
  return Record().set("offsets", typedArray(offsets)).set("gcds", typedArray(gcds));
}

}  // namespace

EMSCRIPTEN_BINDINGS(fox_scenes) {
  expose<closingChecks>("fox.closingChecks");
  expose<openChecks>("fox.openChecks");
  expose<chaseWindow>("fox.chaseWindow");
  expose<survivors>("fox.survivors");
}

}  // namespace ringlab::bindings
