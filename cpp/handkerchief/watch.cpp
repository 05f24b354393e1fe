#include "handkerchief/watch.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/pomdp_solver.hpp"
#include "core/random.hpp"
#include "core/refusal.hpp"
#include "handkerchief/limits.hpp"

namespace ringlab::handkerchief {

Watch::Watch(const Game& game, const WatchRules& rules) : rules_(rules) {
  const Race race = game.race(game.runner, rules.seat);
  const double ages = std::max(1.0, std::ceil(race.runTime / rules.tick - tie));
  if (ages > limits::watchAges) {
    const std::string most = grouped(limits::watchAges);
    refuseTooLarge("tick", "tick is too short: the run may last at most " + most + " ticks.",
                   "tick 太短：跑完全程最多只能用 " + most + " 拍。");
  }
  ages_ = static_cast<std::uint32_t>(ages);
  while (catchableAges_ < ages_ && !escapes((catchableAges_ + 1) * rules.tick, race.criticalReaction)) ++catchableAges_;
}

Pomdp Watch::model(std::uint32_t oldest) const {
  const std::uint32_t states = oldest + 1;
  Pomdp model{Vector(states), std::vector<Pomdp::Action>(3)};
  model.start[0] = 1;
  for (const WatchAction kind : {Chase, Wait, Peek}) {
    Pomdp::Action& action = model.actions[kind];
    action.reward = Vector(states);
    action.observed = zeros(2, states);
    for (std::uint32_t age = 0; age < states; ++age) {
      const bool dropped = age > 0;
      if (kind == Chase) {
        action.reward[age] = dropped ? static_cast<double>(age <= catchableAges_) : -rules_.falseStartCost;
      } else {
        action.reward[age] = -(kind == Peek ? rules_.peekCost : 0) - (age == ages_ ? rules_.missCost : 0);
        if (!dropped) action.moves.push_back({0, 0, 1 - rules_.dropChance});
        if (age < oldest) action.moves.push_back({age, age + 1, dropped ? 1 : rules_.dropChance});
      }
      const double hint = dropped ? rules_.hintChance : rules_.falseAlarm;
      action.observed[Yes][age] = kind == Wait ? hint : static_cast<double>(dropped);
      action.observed[No][age] = 1 - action.observed[Yes][age];
    }
  }
  return model;
}

Pomdp Watch::reachableModel() const {
  return model(std::min(ages_, rules_.horizon));
}

Watch::Solution Watch::solve(const Progress& progress) const {
  Pomdp model = reachableModel();
  // Rows of action, next on No, next on Yes.
  const Controller chaseOnFirstHint{Wait, 0, 1, Chase, Pomdp::none, Pomdp::none};
  Solution solution{PomdpSolver(model, rules_.horizon, progress.part(0, 0.5)).plan(), 0,
                    evaluate(model, chaseOnFirstHint, rules_.horizon)};
  model.actions.pop_back();
  solution.neverPeekValue = PomdpSolver(model, rules_.horizon, progress.part(0.5, 1)).plan().value;
  return solution;
}

std::vector<Watch::Tick> Watch::play(const std::vector<std::uint32_t>& actions, bool finish, std::uint64_t seed,
                                     const Progress& progress) const {
  const Pomdp model = reachableModel();
  PomdpSolver solver(model, rules_.horizon, progress);
  Random random(seed);
  std::vector<Tick> ticks;
  Vector belief = model.start;
  for (std::uint32_t time = 0, age = 0; time < rules_.horizon; ++time) {
    Vector values = solver.actionValues(belief, rules_.horizon - time);
    std::uint32_t best = Chase;
    for (const WatchAction other : {Wait, Peek}) {
      if (values[other] > values[best] + tie) best = other;
    }
    Tick& tick = ticks.emplace_back(Tick{age, belief, std::move(values), best, Pomdp::none, Pomdp::none, 0});
    if (time >= actions.size() && !finish) break;

    tick.action = time < actions.size() ? actions[time] : best;
    const Pomdp::Action& action = model.actions[tick.action];
    tick.reward = action.reward[age];
    age = action.drawMove(age, random.unit());
    if (age == Pomdp::none) break;
    tick.observation = random.unit() < action.observed[Yes][age] ? Yes : No;
    belief = action.update(belief, tick.observation);
  }
  return ticks;
}

}  // namespace ringlab::handkerchief
