#pragma once

#include <cstdint>
#include <vector>

#include "core/pomdp.hpp"

namespace ringlab {

/// The nodes of policy trees, each stored once, so that a tree of a million histories becomes a small graph.
class NodePool {
 public:
  /// `width` is the length of a Controller's rows.
  explicit NodePool(std::uint32_t width) : width_(width) {}

  /// The number of the node with this row, whose next nodes are in the pool already.
  std::uint32_t intern(const std::uint32_t* row);

  /// The nodes that can be reached from this one, numbered afresh.
  [[nodiscard]] Controller controllerFrom(std::uint32_t root) const;

 private:
  [[nodiscard]] const std::uint32_t* rowOf(std::uint32_t node) const { return &rows_[std::size_t{node} * width_]; }
  /// The place in the hash table that holds this row, or where it belongs.
  std::uint32_t& slotFor(const std::uint32_t* row);

  std::uint32_t width_;
  std::uint32_t count_ = 0;
  std::vector<std::uint32_t> rows_;
  std::vector<std::uint32_t> slots_;
};

}  // namespace ringlab
