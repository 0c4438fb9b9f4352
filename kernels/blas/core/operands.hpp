#pragma once

#include "ocltune/blas/call.hpp"

namespace ocltune::blas {

// Throws Error unless the precision, sizes, flags and scalars are possible.
void check_arguments(const Call& call);
// For a call that has passed that. Throws Error unless every operand lies within a buffer of `context`.
void check_operands(const Call& call, cl_context context);

}  // namespace ocltune::blas
