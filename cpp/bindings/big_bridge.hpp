#pragma once

#include "bindings/bridge.hpp"
#include "core/big.hpp"

namespace ringlab::bindings {

/// From a bigint that is not negative.
Big readBig(const val& object, const char* key);

/// A bigint. number >= 0.
val bigint(const Big& number);

}  // namespace ringlab::bindings
