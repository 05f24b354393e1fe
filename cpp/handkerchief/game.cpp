#include "handkerchief/game.hpp"

#include <algorithm>

namespace ringlab::handkerchief {

double ReactionRange::escapeChance(double criticalReaction) const {
  if (!escapes(max, criticalReaction)) return 0;
  if (isFixed() || criticalReaction <= min + tie) return 1;
  return (max - criticalReaction) / (max - min);
}

ReactionRange Game::rangeOf(Seat seat) const {
  if (!spread) return sharedRange;
  return {std::max(0.0, reactions[seat] - *spread), reactions[seat] + *spread};
}

Seat Game::goalOf(Seat target) const {
  return rules == Rules::Lap ? target : (target + size() / 2) % size();
}

Race Game::race(Seat holder, Seat target, Seat pursuer) const {
  const bool lap = rules == Rules::Lap;
  Race race{};
  race.goal = goalOf(target);
  race.pathDistance = lap ? ring.lap() : ring.distance(holder, race.goal);
  race.runDistance = std::max(0.0, race.pathDistance - dropDistance);
  race.chaseDistance = lap && pursuer == target ? ring.lap() : ring.distance(pursuer, race.goal);
  race.runTime = race.runDistance / speeds[holder];
  race.chaseTime = race.chaseDistance / speeds[pursuer];
  race.criticalReaction = race.runTime - race.chaseTime;
  race.escapeChance = rangeOf(pursuer).escapeChance(race.criticalReaction);
  return race;
}

Route Game::route(Seat who, Seat target) const {
  if (rules == Rules::Lap && (who == runner || who == target)) return ring.lapRoute(target);
  return ring.shortestRoute(who, goalOf(target));
}

}  // namespace ringlab::handkerchief
