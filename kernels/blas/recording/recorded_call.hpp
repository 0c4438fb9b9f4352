#pragma once

#include "ocltune/blas/call.hpp"

namespace ocltune::blas {

// Records one of our own calls, unless it is empty.
void record(const Call& call);

}  // namespace ocltune::blas
