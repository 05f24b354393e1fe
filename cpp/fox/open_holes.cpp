#include "fox/open_holes.hpp"

#include <bit>

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

// A place is a node's first hole plus a rank within that node. At the root it is a rank, and below the leaves a hole.
// A child's total counts the open holes in the children before it.
// Holes past n count as open, since no rank reaches them.
namespace ringlab::fox {
namespace {

using std::uint32_t;
using Places = std::span<uint32_t>;
template <class Lane, unsigned shift>
using Level = std::vector<OpenHoles::Node<Lane, shift>>;

/// For each byte × 8 + rank: where that set bit is, and the byte without it. Filled at start, to keep the file small.
struct ByteTable {
  ByteTable() noexcept {
    for (unsigned byte = 0; byte < 256; ++byte) {
      for (unsigned rest = byte, index = byte * 8; rest != 0; rest &= rest - 1, ++index) {
        bit[index] = std::countr_zero(rest);
        without[index] = byte ^ (rest & -rest);
      }
    }
  }

  std::uint8_t bit[256 * 8]{};
  std::uint8_t without[256 * 8]{};
};

const ByteTable bytes;

/// Where a node of 2^bits holes fills a lane's range, its ranks are lowered by this to fit the signed lane.
template <class Lane, unsigned bits>
constexpr uint32_t bias = bits == 8 * sizeof(Lane) ? 1U << (bits - 1) : 0;

/// A place's rank within such a node, as a lane holds it.
template <class Lane, unsigned bits>
Lane cut(uint32_t place) {
  return static_cast<Lane>((place % (1U << bits)) ^ bias<Lane, bits>);
}

/// The place in a child: further on by the holes that are closed in the children before it.
template <class Lane, unsigned shift>
uint32_t enter(const Lane* totals, unsigned child, uint32_t place) {
  return place + (child << shift) - totals[child] - bias<Lane, shift + 4>;
}

template <class Lane, std::size_t width>
unsigned childAt(const Lane (&totals)[width], Lane place) {
  unsigned child = 0;
  while (child + 1 < width && totals[child + 1] <= place) ++child;
  return child;
}

/// Takes one from the totals beyond a place, and returns how many they are.
template <unsigned width, class Lane>
unsigned takeFrom(Lane* totals, Lane place) {
#ifdef __wasm_simd128__
  using Vector [[gnu::vector_size(16), gnu::may_alias]] = Lane;
  constexpr unsigned count = width * sizeof(Lane) / 16;
  auto* const vectors = reinterpret_cast<Vector*>(totals);
  v128_t beyond[count];
  for (unsigned i = 0; i < count; ++i) {
    beyond[i] = vectors[i] > place;
    vectors[i] += static_cast<Vector>(beyond[i]);
  }
  const auto lanesSet = [](v128_t bytes) { return std::popcount<uint32_t>(wasm_i8x16_bitmask(bytes)); };
  if constexpr (count == 1) {
    return std::popcount<uint32_t>(wasm_i32x4_bitmask(beyond[0]));
  } else if constexpr (sizeof(Lane) == 1) {
    return lanesSet(beyond[0]) + lanesSet(beyond[1]);
  } else if constexpr (sizeof(Lane) == 2) {
    return lanesSet(wasm_i8x16_narrow_i16x8(beyond[0], beyond[1]));
  } else {
    return lanesSet(wasm_i8x16_narrow_i16x8(wasm_i16x8_narrow_i32x4(beyond[0], beyond[1]),
                                            wasm_i16x8_narrow_i32x4(beyond[2], beyond[3])));
  }
#else
  unsigned beyond = 0;
  for (; totals[width - 1 - beyond] > place; ++beyond) --totals[width - 1 - beyond];
  return beyond;
#endif
}

template <class Lane, unsigned shift>
void build(Level<Lane, shift>& level, uint32_t n) {
  level = Level<Lane, shift>(((n - 1) >> shift) / 16 + 1);
  uint32_t child = 0;
  for (auto& node : level) {
    for (Lane& total : node.totals) total = cut<Lane, shift + 4>(child++ << shift);
  }
}

template <class Lane, unsigned shift>
uint32_t find(const Level<Lane, shift>& level, uint32_t place) {
  if (level.empty()) return place;
  const auto& totals = level[(place >> shift) / 16].totals;
  return enter<Lane, shift>(totals, childAt(totals, cut<Lane, shift + 4>(place)), place);
}

template <unsigned width>
[[gnu::noinline]] void descendRoot(std::int32_t* __restrict root, unsigned shift, uint32_t* __restrict places,
                                   uint32_t count) {
#pragma GCC unroll 4
  for (uint32_t& slot : Places(places, count)) {
    const auto place = static_cast<std::int32_t>(slot);
    const unsigned child = width - 1 - takeFrom<width>(root, place);
    slot = (child << shift) + place - root[child];
  }
}

template <class Lane, unsigned shift>
[[gnu::noinline]] void descend(Level<Lane, shift>& level, Places places) {
  if (level.empty()) return;
  auto* const nodes = level.data();
#pragma GCC unroll 4
  for (uint32_t& slot : places) {
    const uint32_t place = slot;
    Lane* const totals = nodes[(place >> shift) / 16].totals;
    slot = enter<Lane, shift>(totals, 15 ^ takeFrom<16>(totals, cut<Lane, shift + 4>(place)), place);
  }
}

/// WASM cannot prefetch. A loop of nothing but reads keeps many cache misses in flight, which a descent does not.
template <unsigned holesPerNode, class Node>
[[gnu::noinline]] void fetch(const volatile Node* nodes, Places places) {
#pragma GCC unroll 4
  for (const uint32_t place : places) [[maybe_unused]]
    const auto fetched = nodes[place / holesPerNode].totals[0];
}

[[gnu::noinline]] void descendLeaves(OpenHoles::Leaf* leaves, Places places) {
#pragma GCC unroll 4
  for (uint32_t& slot : places) {
    const uint32_t place = slot;
    const auto lane = cut<std::int8_t, 8>(place);
    OpenHoles::Leaf& leaf = leaves[place / 256];
    const unsigned byte = 31 ^ takeFrom<32>(leaf.totals, lane);
    const unsigned index = leaf.bits[byte] * 8 + lane - leaf.totals[byte];
    leaf.bits[byte] = bytes.without[index];
    slot = (place & -256) + byte * 8 + bytes.bit[index] + 1;
  }
}

}  // namespace

OpenHoles::OpenHoles(uint32_t n)
    : rootShift_(n > 1 << 24 ? 24 : (n > 1 << 20 ? 20 : 16)), rootChildren_(((n - 1) >> rootShift_) + 1) {
  for (unsigned child = 0; child < 16; ++child) root_[child] = static_cast<std::int32_t>(child << rootShift_);
  if (rootShift_ > 20) build(level20_, n);
  if (rootShift_ > 16) build(level16_, n);
  build(level12_, n);
  build(level8_, n);
  Leaf full{};
  for (unsigned byte = 0; byte < 32; ++byte) {
    full.totals[byte] = cut<std::int8_t, 8>(byte * 8);
    full.bits[byte] = UINT8_MAX;
  }
  leaves_ = std::vector<Leaf>((n - 1) / 256 + 1, full);
}

uint32_t OpenHoles::at(uint32_t rank) const {
  const unsigned child = childAt(root_, static_cast<std::int32_t>(rank));
  uint32_t place = (child << rootShift_) + rank - root_[child];
  place = find(level8_, find(level12_, find(level16_, find(level20_, place))));
  const Leaf& leaf = leaves_[place / 256];
  const auto lane = cut<std::int8_t, 8>(place);
  const unsigned byte = childAt(leaf.totals, lane);
  return (place & -256) + byte * 8 + bytes.bit[leaf.bits[byte] * 8 + lane - leaf.totals[byte]] + 1;
}

void OpenHoles::close(Places ranks) {
  if (rootChildren_ > 4) {
    descendRoot<16>(root_, rootShift_, ranks.data(), ranks.size());
  } else if (rootChildren_ > 1) {
    descendRoot<4>(root_, rootShift_, ranks.data(), ranks.size());
  }
  descend(level20_, ranks);
  descend(level16_, ranks);
  descend(level12_, ranks);
  if (rootShift_ > 20) fetch<4096>(level8_.data(), ranks);
  descend(level8_, ranks);
  if (rootShift_ > 16) fetch<256>(leaves_.data(), ranks);
  descendLeaves(leaves_.data(), ranks);
}

}  // namespace ringlab::fox
