#pragma once

#include <cstdint>

// Work limits that only the solver can judge. Limits on arguments are in web/engine/handkerchief/limits.ts.
namespace ringlab::handkerchief::limits {

/// K in the watch model: the ticks that the runner's run lasts.
constexpr std::uint32_t watchAges = 10'000;

}  // namespace ringlab::handkerchief::limits
