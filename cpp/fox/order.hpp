#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "core/progress.hpp"
#include "fox/hunt.hpp"

namespace ringlab::fox {

/// Receives the part of an order that begins at this index. Parts may come in any sequence.
using OrderSink = std::function<void(std::uint32_t index, std::span<const std::uint32_t> holes)>;

/// Every hole in the order checked, in parts, so that the whole need never be held here. O(n log n).
void streamOrder(const Hunt& hunt, const OrderSink& sink, const Progress& progress = {});

std::vector<std::uint32_t> order(const Hunt& hunt, const Progress& progress = {});

}  // namespace ringlab::fox
