#pragma once

#include <vector>

#include "bindings/bridge.hpp"
#include "handkerchief/game.hpp"
#include "handkerchief/rounds.hpp"

// What the handkerchief's bindings share. JavaScript numbers seats from 1.
namespace ringlab::bindings {

handkerchief::Game readGame(const val& args);
handkerchief::RoundRules readRoundRules(const val& args);
handkerchief::Seat readSeat(const val& object, const char* key);
val seatList(const std::vector<handkerchief::Seat>& seats);
val tallyRecord(const handkerchief::Tally& tally);

/// One who runs after the runner, and how long they take to start.
struct Pursuer {
  handkerchief::Seat seat;
  double reaction;
};

/// All that a scene needs to animate one drop by the game's runner. The target is the first pursuer.
Record chaseRecord(const handkerchief::Game& game, const std::vector<Pursuer>& pursuers);

}  // namespace ringlab::bindings
