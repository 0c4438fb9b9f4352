#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "kernels/reference/case.hpp"

namespace ocltune::kernels {

// For m, n and k, the block sizes at whose multiples a kernel takes another path.
using TileSizes = std::array<std::vector<std::size_t>, 3>;

// One call of each kind that needs a program of its own: a column-major one for each transpose and
// conjugation. Sizes are not set.
std::vector<blas::Call> check_forms(blas::Kernel kernel, Precision precision);

// The cases that a winner must pass in one form, in both layouts: fixed and tile-derived shapes, offsets,
// strides, special scalars, and accuracy on real-valued data.
std::vector<Case> winner_checks(const blas::Call& form, const TileSizes& tiles);

}  // namespace ocltune::kernels
