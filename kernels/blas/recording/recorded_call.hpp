#pragma once

#include <string_view>

#include "ocltune/blas/call.hpp"

namespace ocltune::blas {

// Records one of our own calls, unless it is empty.
void record(const Call& call);

// The columns of a recording that hold a routine's m, n and k, one letter each. They are BLAS's names, so a
// vector's length is n.
std::string_view recorded_size_names(Kernel kernel);

}  // namespace ocltune::blas
