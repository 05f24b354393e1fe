#pragma once

#include <cstdint>
#include <vector>

#include "fox/hunt.hpp"
#include "fox/survivor.hpp"

// What a faulty program would print. A mistake that does not touch a question leaves its answer right.
namespace ringlab::fox {

enum class Mistake : std::uint8_t {
  None,
  ZeroBased,
  /// A step one too short, and one too long.
  SkipAsCount,
  CountAsSkip,
  /// The first count begins one hole late.
  NextHole,
  ModuloN,
  ShrinkingPositions,
  Inverse,
  /// The survivor of a closing ring, where holes stay open.
  HolesClose,
  /// 32-bit variables whose input wraps, as with scanf; whose step saturates, as with cin; and 32-bit output alone.
  Wrapped32,
  Saturated32,
  Printed32,
};

/// `right` is the true survivor, from which most mistakes follow at no cost. Overflow can make the result negative.
Big survivorUnder(PlainHunt hunt, const Big& right, Mistake mistake, const Progress& progress = {});

/// For one clockwise fox with a single step. `fromZero` adds numbering from 0 to the mistake.
std::vector<std::uint32_t> orderUnder(Hunt hunt, Mistake mistake, bool fromZero = false, const Progress& progress = {});
std::vector<std::uint32_t> safeUnder(Hunt hunt, Mistake mistake, bool fromZero = false, const Progress& progress = {});

}  // namespace ringlab::fox
