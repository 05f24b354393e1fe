#pragma once

#include "balls/game.hpp"
#include "balls/period.hpp"
#include "bindings/big_bridge.hpp"

// What the public calls and the scenes' calls of the ball game share.
namespace ringlab::bindings {

balls::Game readBallGame(const val& args);
balls::Hands readHands(const val& args);

/// '+', '0' or '-'.
val verdictSign(balls::Verdict verdict);
val periodRecord(balls::Period period);

}  // namespace ringlab::bindings
