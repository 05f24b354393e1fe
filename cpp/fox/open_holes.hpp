#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace ringlab::fox {

/// Which holes are open, as a wide counting tree of a quarter of a byte a hole. A node holds a running total for each
/// child, and SIMD compares and decrements them all at once. Lower levels count fewer holes, so their lanes are
/// narrower.
class OpenHoles {
 public:
  /// A batch this long stays in the fastest cache, yet lets the processor overlap its memory reads.
  static constexpr std::uint32_t bestBatch = 1024;

  /// 0 < n <= 2^28.
  explicit OpenHoles(std::uint32_t n);

  /// The open hole with this many open holes before it.
  [[nodiscard]] std::uint32_t at(std::uint32_t rank) const;

  /// Closes the hole at each rank in turn, and replaces the rank by that hole.
  void close(std::span<std::uint32_t> ranks);

  /// Over 16 children of 2^shift holes each. Lanes are signed, as SIMD comparisons are.
  template <class Lane, unsigned shift>
  struct alignas(16 * sizeof(Lane)) Node {
    Lane totals[16];
  };

  /// 256 holes in one cache line: a bit for each, and a total for each byte of those.
  struct alignas(64) Leaf {
    std::int8_t totals[32];
    std::uint8_t bits[32];
  };

 private:
  /// The root's children have 2^rootShift_ holes. Levels above it are empty.
  unsigned rootShift_;
  unsigned rootChildren_;
  alignas(64) std::int32_t root_[16]{};
  std::vector<Node<std::int32_t, 20>> level20_;
  std::vector<Node<std::int32_t, 16>> level16_;
  std::vector<Node<std::int16_t, 12>> level12_;
  std::vector<Node<std::int16_t, 8>> level8_;
  std::vector<Leaf> leaves_;
};

}  // namespace ringlab::fox
