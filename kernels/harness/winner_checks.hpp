#pragma once

#include <vector>

#include "kernels/blas/families/variant.hpp"
#include "kernels/reference/case.hpp"

namespace ocltune::kernels {

using blas::TileSizes;

// One call of each kind that needs a program of its own: a column-major one for each transpose and
// conjugation. Sizes are not set.
std::vector<blas::Call> check_forms(blas::Kernel kernel, Precision precision);

// The cases that a winner must pass in one form, in both layouts: fixed and tile-derived shapes, offsets,
// strides, special scalars, and accuracy on real-valued data.
std::vector<Case> winner_checks(const blas::Call& form, const TileSizes& tiles);

}  // namespace ocltune::kernels
