// The draws behind practice questions, for every puzzle.
#include "bindings/bridge.hpp"
#include "core/random.hpp"

namespace ringlab::bindings {
namespace {

/// One number below each of `sides`.
val roll(const val& args) {
  Random random(readWide(args, "seed"));
  auto dice = readNumbers<std::uint32_t>(args, "sides");
  for (std::uint32_t& die : dice) die = random.below(die);
  return typedArray(dice);
}

}  // namespace

EMSCRIPTEN_BINDINGS(dice) {
  expose<roll>("roll");
}

}  // namespace ringlab::bindings
