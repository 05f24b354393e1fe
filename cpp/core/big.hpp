#pragma once

#include <boost/multiprecision/cpp_int.hpp>

namespace ringlab {

/// An integer of any size. Expression templates are off: they only add code to the WASM file.
using Big = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>, boost::multiprecision::et_off>;

}  // namespace ringlab
