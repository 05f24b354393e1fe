#pragma once

#include <cstdint>
#include <vector>

#include "core/node_pool.hpp"
#include "core/pomdp.hpp"
#include "core/progress.hpp"

namespace ringlab {

/// Solves a POMDP exactly over a finite horizon, by searching the beliefs that can arise.
/// That is O((actions × observations)^horizon) at worst. Three things cut it down, and none changes the value:
///  - an action is skipped when it could not win even if the state were visible afterwards;
///  - a belief that is sure of the state is solved once for each number of steps left;
///  - observations in a row that lead to one belief are searched once.
class PomdpSolver {
 public:
  /// Keeps a reference to the model. horizon ≥ 1.
  PomdpSolver(const Pomdp& model, std::uint32_t horizon, const Progress& progress = {});

  /// The best policy from the start. Of equally good actions it takes the first.
  Plan plan();

  /// What each action is worth now, with best play afterwards. 1 ≤ steps ≤ horizon.
  Vector actionValues(const Vector& belief, std::uint32_t steps);

 private:
  struct Choice {
    double value = 0;
    std::uint32_t node = Pomdp::none;
  };

  /// All that belongs to one number of steps left. The search allocates nothing as it goes.
  struct Level {
    /// By action, then by state: the value if the state were visible from the next step on.
    Matrix ceiling;
    /// By state: the solution for one who is sure of it.
    std::vector<Choice> whenSure;
    Vector after;
    /// By observation.
    Matrix beliefs;
    /// A Controller row for each action.
    std::vector<std::uint32_t> rows;
  };

  /// The share of the whole search that a branch stands for.
  struct Span {
    double from;
    double length;

    [[nodiscard]] Span part(std::size_t index, std::size_t count) const;
  };

  Choice best(const Vector& belief, std::uint32_t steps, Span span);
  /// Also fills in the action's row at this level.
  double valueOf(std::uint32_t index, const Vector& belief, std::uint32_t steps, Span span);

  const Pomdp& model_;
  Progress progress_;
  std::size_t width_;
  std::vector<Level> levels_;
  NodePool nodes_;
  std::uint32_t visited_ = 0;
  double reported_ = 0;
};

}  // namespace ringlab
