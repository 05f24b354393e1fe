#include <array>
#include <catch2/catch_test_macros.hpp>
#include <cmath>

#include "core/linear_program.hpp"
#include "core/pomdp_solver.hpp"
#include "core/random.hpp"

using namespace ringlab;

namespace {

/// The tiger is behind the left door or the right. Opening one resets the problem.
Pomdp tiger() {
  const std::vector<Pomdp::Move> reset{{0, 0, 0.5}, {0, 1, 0.5}, {1, 0, 0.5}, {1, 1, 0.5}};
  const Matrix deaf{{0.5, 0.5}, {0.5, 0.5}};
  return {{0.5, 0.5},
          {{{-1, -1}, {{0, 0, 1}, {1, 1, 1}}, {{0.85, 0.15}, {0.15, 0.85}}},
           {{-100, 10}, reset, deaf},
           {{10, -100}, reset, deaf}}};
}

}  // namespace

TEST_CASE("the Tiger problem has its known values, and the policy earns them") {
  const Pomdp model = tiger();
  const std::array known{-1.0, -2.0, 2.72, 2.42125, 3.60915};
  for (std::uint32_t horizon = 1; horizon <= known.size(); ++horizon) {
    const Plan plan = PomdpSolver(model, horizon).plan();
    CHECK(std::abs(plan.value - known[horizon - 1]) < 1e-9);
    CHECK(std::abs(evaluate(model, plan.controller, horizon) - plan.value) < 1e-9);
  }
}

TEST_CASE("the simplex method leaves Beale's cycle") {
  const Optimum optimum =
      maximise({{{0.25, -8, -1, 9}, {0.5, -12, -0.5, 3}, {0, 0, 1, 0}}, {0, 0, 1}, {0.75, -20, 0.5, -6}});
  CHECK(std::abs(optimum.value - 1.25) < 1e-9);
}

TEST_CASE("an unbounded program says so") {
  CHECK(std::isinf(maximise({{{1, -1}}, {1}, {0, 1}}).value));
}

TEST_CASE("the prices of a degenerate program prove its optimum") {
  Random random(5);
  for (int trial = 0; trial < 500; ++trial) {
    const std::size_t rows = 2 + random.below(10);
    const std::size_t columns = 1 + random.below(10);
    LinearProgram program{zeros(rows, columns), Vector(rows), Vector(columns)};
    for (Vector& row : program.rows) {
      for (double& entry : row) entry = random.below(5) - 2.0;
    }
    for (double& bound : program.bounds) bound = random.below(2);
    for (double& gain : program.objective) gain = random.below(4) - 1.0;
    program.rows[0].assign(columns, 1);

    const auto [value, variables, prices] = maximise(program);
    Vector priced(columns);
    for (std::size_t row = 0; row < rows; ++row) {
      REQUIRE(dot(program.rows[row], variables) <= program.bounds[row] + 1e-9);
      addScaled(priced, prices[row], program.rows[row]);
    }
    for (std::size_t column = 0; column < columns; ++column)
      REQUIRE(priced[column] >= program.objective[column] - 1e-9);
    REQUIRE(std::abs(dot(program.objective, variables) - value) < 1e-9);
    REQUIRE(std::abs(dot(program.bounds, prices) - value) < 1e-9);
  }
}
