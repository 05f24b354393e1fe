#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace ringlab::fox {

/// Which holes are open, as a counting tree 16 wide: O(log n / 4) a hole, and 0.6 bytes a hole.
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

 private:
  /// One level of nodes, each over 16 children of 2^shift holes.
  template <class Lane>
  struct Level {
    Level() = default;
    Level(std::uint32_t n, unsigned shift);
    [[nodiscard]] std::uint32_t find(std::uint32_t place) const;
    void close(std::span<std::uint32_t> places);

    unsigned shift = 0;
    /// For each child, its node's first hole plus the open holes in the children before it, cut to the lane's width.
    std::vector<Lane> totals;
  };

  Level<std::uint32_t> wide_[3];
  Level<std::uint16_t> middle_[2];
  Level<std::uint8_t> narrow_;
  /// The open holes among 16, as four-bit offsets from the lowest bits up.
  std::vector<std::uint64_t> leaves_;
};

}  // namespace ringlab::fox
