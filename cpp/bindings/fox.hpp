#pragma once

#include "bindings/bridge.hpp"
#include "fox/chase.hpp"
#include "fox/hunt.hpp"
#include "fox/survivor.hpp"

// Readers of what web/engine/fox/hunt.ts has checked.
namespace ringlab::bindings {

/// From the fields of checkHunt().
fox::Hunt readHunt(const val& args);

/// From the fields of checkPlainHunt().
fox::PlainHunt readPlainHunt(const val& args);

/// From `hops`, as checkHops() returns them.
std::vector<fox::Hop> readHops(const val& args);

}  // namespace ringlab::bindings
