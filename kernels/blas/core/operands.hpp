#pragma once

#include "ocltune/blas/call.hpp"

namespace ocltune::blas {

// Throws Error unless the sizes are possible and every operand lies within a buffer of `context`.
void check_operands(const Call& call, cl_context context);

}  // namespace ocltune::blas
