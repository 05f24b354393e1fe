#include "bindings/fox.hpp"

#include "bindings/big_bridge.hpp"
#include "fox/order.hpp"
#include "fox/search.hpp"
#include "fox/steps.hpp"

namespace ringlab::bindings {

fox::Hunt readHunt(const val& args) {
  const auto readFox = [](const val& item) {
    return fox::Fox{readNumbers<std::uint64_t>(item, "steps"), readCount(item, "start"),
                    static_cast<fox::Direction>(readCount(item, "direction")), readWide(item, "growth")};
  };
  fox::Hunt hunt{readCount(args, "n"), readList(args, "foxes", readFox), readFlag(args, "together")};
  if (has(args, "passwords")) hunt.passwords = readNumbers<std::uint64_t>(args, "passwords");
  if (has(args, "firstHole")) hunt.foxes[0].start = fox::startFor(hunt.n, hunt.foxes[0], readCount(args, "firstHole"));
  return hunt;
}

fox::PlainHunt readPlainHunt(const val& args) {
  fox::PlainHunt hunt{readBig(args, "n"), readWide(args, "m"), readBig(args, "start")};
  if (has(args, "firstHole")) hunt.start = fox::startFor(hunt.n, hunt.m, readBig(args, "firstHole"));
  return hunt;
}

std::vector<fox::Hop> readHops(const val& args) {
  return readList(args, "hops", [](const val& hop) { return fox::Hop{readCount(hop, "by"), readReal(hop, "chance")}; });
}

namespace {

val survivor(const val& args) {
  return bigint(fox::survivor(readPlainHunt(args), progress()));
}

val nth(const val& args) {
  return bigint(fox::nth(readPlainHunt(args), readBig(args, "k"), progress()));
}

val when(const val& args) {
  return bigint(fox::when(readPlainHunt(args), readBig(args, "hole"), progress()));
}

val stepFor(const val& args) {
  const auto step = fox::stepFor(readCount(args, "n"), readCount(args, "hole"), readCount(args, "start"), progress());
  return val(static_cast<double>(step));
}

/// Fills the caller's array `holes` part by part, so that the order never exists twice.
val order(const val& args) {
  val holes = args["holes"];
  const auto copyOut = [&](std::uint32_t index, std::span<const std::uint32_t> part) {
    holes.call<void>("set", val(emscripten::typed_memory_view(part.size(), part.data())), index);
  };
  fox::streamOrder(readHunt(args), copyOut, progress());
  return holes;
}

val odds(const val& args) {
  return typedArray(fox::odds(readCount(args, "n"), readWide(args, "mMin"), readWide(args, "mMax"),
                              has(args, "start") ? readCount(args, "start") : fox::anyStart, progress()));
}

val search(const val& args) {
  const auto found =
      fox::search(readHunt(args), has(args, "turns") ? readWide(args, "turns") : fox::forEver, progress());
  Record result;
  result.set("safe", typedArray(found.safe))
      .set("firstCheck", typedArray(found.firstCheck))
      .set("repeat", static_cast<double>(found.repeat))
      .set("repeats", list(found.repeats, [](std::uint64_t turns) { return static_cast<double>(turns); }));
  if (found.gcd != 0) result.set("gcd", found.gcd);
  return result;
}

val chase(const val& args) {
  const auto found = fox::chase(readHunt(args), readCount(args, "turns"), readHops(args), progress());
  return Record()
      .set("survival", typedArray(found.survival))
      .set("caughtOn", typedArray(found.caughtOn))
      .set("best", found.best);
}

}  // namespace

EMSCRIPTEN_BINDINGS(fox) {
  expose<survivor>("fox.survivor");
  expose<nth>("fox.nth");
  expose<when>("fox.when");
  expose<stepFor>("fox.stepFor");
  expose<order>("fox.order");
  expose<odds>("fox.odds");
  expose<search>("fox.search");
  expose<chase>("fox.chase");
}

}  // namespace ringlab::bindings
