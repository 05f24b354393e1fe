// Coalitions and alliances.
#include "bindings/handkerchief_game.hpp"
#include "core/random.hpp"
#include "handkerchief/alliances.hpp"
#include "handkerchief/coalition.hpp"

namespace ringlab::bindings {
namespace {

using namespace handkerchief;

std::vector<Seat> readSeats(const val& args, const char* key) {
  auto seats = readNumbers<Seat>(args, key);
  for (Seat& seat : seats) --seat;
  return seats;
}

val guardList(const std::vector<Seat>& allies, const std::vector<Seat>& posts) {
  val guards = val::array();
  for (std::size_t i = 0; i < allies.size(); ++i) {
    if (posts[i] == Assignment::none) continue;
    guards.call<void>("push", toVal(Record().set("ally", allies[i] + 1).set("target", posts[i] + 1)));
  }
  return guards;
}

val coalitionCall(const val& args) {
  const auto allies = readSeats(args, "allies");
  const Coalition coalition = solveCoalition(readGame(args), allies, readReal(args, "reach"));
  const auto assignmentRecord = [&](const Assignment& assignment) {
    return Record().set("chance", assignment.chance).set("guards", guardList(allies, assignment.columns));
  };
  return Record()
      .set("escapeChance", coalition.escapeChance)
      .set("runnerMix", typedArray(coalition.runnerMix))
      .set("guardMix", list(decompose(coalition.marginals), assignmentRecord))
      .set("marginals", list(coalition.marginals, typedArray<double>))
      .set("escapeChances", typedArray(coalition.escapeChances));
}

/// One round for each of the runner's `drops`.
val guardedCall(const val& args) {
  const Game game = readGame(args);
  const auto allies = readSeats(args, "allies");
  const auto mix = decompose(solveCoalition(game, allies, readReal(args, "reach")).marginals);
  Random seeds(readWide(args, "seed"));
  return list(readSeats(args, "drops"), [&](Seat target) {
    const GuardedRound round = playGuarded(game, allies, mix, target, seeds.next());
    std::vector<Pursuer> pursuers{{target, round.targetReaction}, {round.guard, round.guardReaction}};
    if (round.guard == Assignment::none) pursuers.pop_back();
    return chaseRecord(game, pursuers).set("guards", guardList(allies, round.posts));
  });
}

val memberList(const std::vector<Seat>& candidates, Members members) {
  std::vector<Seat> seats;
  for (std::size_t i = 0; i < candidates.size(); ++i) {
    if ((members >> i & 1) != 0) seats.push_back(candidates[i]);
  }
  return seatList(seats);
}

val alliancesCall(const val& args) {
  const auto candidates = readSeats(args, "candidates");
  const Alliances alliances(readGame(args), candidates, readReal(args, "reach"), progress());
  const double cost = readReal(args, "cost");
  const auto setRecord = [&](Members members) {
    const CostRange costs = alliances.stableCosts(members);
    return Record()
        .set("members", memberList(candidates, members))
        .set("catchChance", alliances.catchChance(members))
        .set("minCost", costs.min)
        .set("maxCost", costs.max)
        .set("stable", costs.holds(cost));
  };
  return Record().set("sets", list(alliances.sets(), setRecord)).set("shapley", typedArray(alliances.shapley()));
}

/// Every candidate's payoff in every set, with the first candidate's choice changing fastest.
val payoffsCall(const val& args) {
  const auto candidates = readSeats(args, "candidates");
  const Alliances alliances(readGame(args), candidates, readReal(args, "reach"), progress());
  const double cost = readReal(args, "cost");
  Matrix payoffs = zeros(std::size_t{1} << candidates.size(), candidates.size());
  for (Members members = 0; members < payoffs.size(); ++members) {
    for (std::uint32_t i = 0; i < candidates.size(); ++i) payoffs[members][i] = alliances.payoff(members, i, cost);
  }
  return list(payoffs, typedArray<double>);
}

}  // namespace

EMSCRIPTEN_BINDINGS(handkerchief_teams) {
  expose<coalitionCall>("handkerchief.coalition");
  expose<guardedCall>("handkerchief.guarded");
  expose<alliancesCall>("handkerchief.alliances");
  expose<payoffsCall>("handkerchief.payoffs");
}

}  // namespace ringlab::bindings
