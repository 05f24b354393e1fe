#include "fox/hunt.hpp"

namespace ringlab::fox {

Big stepOf(const Hunt& hunt, const Check& check) {
  // By halves, because a product of two Bigs would add Boost's long multiplication to the WASM file.
  const Big growth = hunt.foxes[check.fox].growth;
  const std::uint64_t grown = check.turn - 1;
  return ((growth * static_cast<std::uint32_t>(grown >> 32)) << 32) + growth * static_cast<std::uint32_t>(grown) +
         Big(check.listedStep);
}

std::uint32_t startFor(std::uint32_t n, const Fox& fox, std::uint32_t firstHole) {
  return moved(firstHole - 1, (fox.steps[0] - 1) % n, !fox.clockwiseOn(1), n) + 1;
}

}  // namespace ringlab::fox
