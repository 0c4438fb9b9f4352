#pragma once

#include <vector>

#include "kernels/blas/families/variant.hpp"
#include "kernels/reference/case.hpp"

namespace ocltune::kernels {

// A winner's checks for a routine without a Formula. Sizes lie around the tiles. Every flag, the scalars,
// offsets and strides are drawn, the same on every machine.
std::vector<Case> drawn_checks(const blas::Call& form, const blas::TileSizes& tiles);

}  // namespace ocltune::kernels
