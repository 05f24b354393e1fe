#include "handkerchief/simulate.hpp"

namespace ringlab::handkerchief {

Simulation::Simulation(const Game& game, RoundRules rules, std::uint64_t seed)
    : rules_(rules), random_(seed), runner_(game.runner), players_(game.size()), escapeChances_(game.size()) {
  if (rules.policy == Policy::Random) {
    for (Seat seat = 0; seat < game.size(); ++seat) escapeChances_[seat] = escapeChances(game, seat);
    return;
  }
  // Greedy play follows one chain of targets, which soon closes into a cycle. Nobody else ever runs.
  for (Seat seat = runner_; escapeChances_[seat].empty(); seat = players_[seat].target) {
    const auto& chances = escapeChances_[seat] = escapeChances(game, seat);
    players_[seat].target = greedyTarget(chances);
    players_[seat].escapeChance = chances[players_[seat].target];
  }
}

template <Policy policy>
Round Simulation::playChunkBy(std::uint32_t rounds) {
  // Copies of the members stay in registers, where the stores to the counts cannot touch them.
  Random random = random_;
  Seat runner = runner_;
  Player* const players = players_.data();
  const auto others = static_cast<Seat>(players_.size() - 1);
  const bool again = rules_.onCatch == OnCatch::Again;
  Round round{};
  for (; rounds > 0; --rounds) {
    Player& player = players[runner];
    Seat target = player.target;
    double escapeChance = player.escapeChance;
    if constexpr (policy == Policy::Random) {
      target = random.below(others);
      target += target >= runner ? 1 : 0;
      escapeChance = escapeChances_[runner][target];
    }
    const double draw = random.unit();
    round = {runner, target, draw, draw >= escapeChance};
    ++player.ran;
    player.caught += round.caught ? 1 : 0;
    if (!again || !round.caught) runner = target;
  }
  random_ = random;
  runner_ = runner;
  return round;
}

[[gnu::noinline]] Round Simulation::playChunk(std::uint32_t rounds) {
  return rules_.policy == Policy::Greedy ? playChunkBy<Policy::Greedy>(rounds) : playChunkBy<Policy::Random>(rounds);
}

void Simulation::play(std::uint64_t rounds, const Progress& progress) {
  progress.inChunks(rounds, 1 << 18, [this](std::uint64_t begin, std::uint64_t end) {
    playChunk(static_cast<std::uint32_t>(end - begin));
  });
}

Round Simulation::playOne() {
  return playChunk(1);
}

Tally Simulation::tally() const {
  Tally tally{std::vector<double>(players_.size()), std::vector<double>(players_.size())};
  for (Seat seat = 0; seat < players_.size(); ++seat) {
    tally.caught[seat] = static_cast<double>(players_[seat].caught);
    tally.ran[seat] = static_cast<double>(players_[seat].ran);
  }
  return tally;
}

}  // namespace ringlab::handkerchief
