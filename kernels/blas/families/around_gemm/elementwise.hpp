// Routines that leave their arithmetic to GEMM. Their own kernels only rearrange a matrix for it, or its
// result.
#pragma once

#include "kernels/blas/core/plan_builder.hpp"
#include "kernels/blas/families/family.hpp"

namespace ocltune::blas {

const Family& elementwise_family();
// With NB, the size of the diagonal blocks, for the routines that work out one triangle of a product.
const Family& triangle_product_family();

// A launch of one of `file`'s kernels over a matrix of this size, which are its first two arguments.
Step elementwise_step(Precision precision, Parameters parameters, std::string_view file, std::string kernel,
                      std::size_t rows, std::size_t columns, const std::vector<Argument>& others);

}  // namespace ocltune::blas
