#include "fox/open_holes.hpp"

#include <bit>

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

// A place is a node's first hole plus a rank within that node. At the root it is a rank, and below the leaves a hole.
namespace ringlab::fox {
namespace {

constexpr unsigned width = 16;

template <class Lane>
unsigned childAt(const Lane* node, Lane place) {
  unsigned child = 0;
  for (unsigned i = 1; i < width; ++i) child += node[i] <= place;
  return child;
}

/// Finds the child that holds a place, and takes one from the totals after it.
template <class Lane>
unsigned takeFrom(Lane* node, Lane place) {
#ifdef __wasm_simd128__
  using Vector [[gnu::vector_size(16), gnu::aligned(1)]] = Lane;
  auto* vectors = reinterpret_cast<Vector*>(node);
  v128_t after[sizeof(Lane)];
  for (unsigned i = 0; i < sizeof(Lane); ++i) {
    after[i] = vectors[i] > place;
    vectors[i] += static_cast<Vector>(after[i]);
  }
  if constexpr (sizeof(Lane) == 4) {
    after[0] = wasm_i16x8_narrow_i32x4(after[0], after[1]);
    after[1] = wasm_i16x8_narrow_i32x4(after[2], after[3]);
  }
  if constexpr (sizeof(Lane) >= 2) after[0] = wasm_i8x16_narrow_i16x8(after[0], after[1]);
  return width - 1 - std::popcount<std::uint32_t>(wasm_i8x16_bitmask(after[0]));
#else
  const unsigned child = childAt(node, place);
  for (unsigned i = child + 1; i < width; ++i) --node[i];
  return child;
#endif
}

}  // namespace

template <class Lane>
OpenHoles::Level<Lane>::Level(std::uint32_t n, unsigned shift) : shift(shift) {
  const std::uint32_t lastChild = (n - 1) >> shift;
  if (lastChild == 0) return;
  // Holes past n count as open. No rank reaches them.
  totals = std::vector<Lane>((lastChild / width + 1) * width);
  for (std::uint32_t child = 0; child < totals.size(); ++child) totals[child] = static_cast<Lane>(child << shift);
}

template <class Lane>
std::uint32_t OpenHoles::Level<Lane>::find(std::uint32_t place) const {
  if (totals.empty()) return place;
  const std::uint32_t first = (place >> shift) & -width;
  const std::uint32_t child = first + childAt<Lane>(&totals[first], place);
  return (child << shift) + static_cast<Lane>(place - totals[child]);
}

template <class Lane>
void OpenHoles::Level<Lane>::close(std::span<std::uint32_t> places) {
  if (totals.empty()) return;
  Lane* const all = totals.data();
  const unsigned bits = shift;
  for (std::uint32_t& slot : places) {
    const std::uint32_t place = slot;
    const std::uint32_t first = (place >> bits) & -width;
    const std::uint32_t child = first + takeFrom<Lane>(all + first, place);
    slot = (child << bits) + static_cast<Lane>(place - all[child]);
  }
}

OpenHoles::OpenHoles(std::uint32_t n)
    : wide_{{n, 24}, {n, 20}, {n, 16}},
      middle_{{n, 12}, {n, 8}},
      narrow_(n, 4),
      leaves_((n - 1) / width + 1, 0xfedcba9876543210) {}

std::uint32_t OpenHoles::at(std::uint32_t rank) const {
  std::uint32_t place = rank;
  for (const auto& level : wide_) place = level.find(place);
  for (const auto& level : middle_) place = level.find(place);
  place = narrow_.find(place);
  return (place & -width) + ((leaves_[place / width] >> (place % width * 4)) & 15) + 1;
}

void OpenHoles::close(std::span<std::uint32_t> ranks) {
  for (auto& level : wide_) level.close(ranks);
  for (auto& level : middle_) level.close(ranks);
  narrow_.close(ranks);
  std::uint64_t* const leaves = leaves_.data();
  for (std::uint32_t& slot : ranks) {
    const std::uint32_t place = slot;
    const std::uint64_t leaf = leaves[place / width];
    const unsigned bit = place % width * 4;
    leaves[place / width] = leaf ^ ((leaf ^ (leaf >> 4)) >> bit << bit);
    slot = (place & -width) + ((leaf >> bit) & 15) + 1;
  }
}

}  // namespace ringlab::fox
