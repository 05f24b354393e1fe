#pragma once

#include "core/vectors.hpp"

namespace ringlab {

/// Maximise objective · x, where rows × x ≤ bounds and x ≥ 0.
struct LinearProgram {
  Matrix rows;
  /// None is negative, so x = 0 is a place to start.
  Vector bounds;
  Vector objective;
};

struct Optimum {
  /// Infinite when the program is unbounded.
  double value;
  Vector variables;
  /// The dual solution, one price per row.
  Vector prices;
};

/// The dense simplex method, O(rows × variables) a pivot. Its tolerances suit numbers of about 1.
Optimum maximise(LinearProgram program);

}  // namespace ringlab
