// Routines that copy a matrix, and those that transpose one. Each kind is a family.
#pragma once

#include "kernels/blas/core/plan_builder.hpp"
#include "kernels/blas/families/family.hpp"

namespace ocltune::blas {

// to = alpha from, or its transpose, where the column-major `from` (m x n) is first extended by zeros.
struct MatrixCopy {
  std::size_t m, n, padded_m, padded_n;
  Factor alpha;
  View from, to;
  bool transposed = false, conjugated = false;
};

const Family& copy_family();
const Family& transpose_family();
void plan_copy(PlanBuilder& plan, const MatrixCopy& copy, const Parameters& parameters);

// Copies or transposes a column-major m x n matrix into scratch memory, with columns aligned to
// `vector_width` (a copy's end in zeros). The parameters are fixed, so that tuning the copying kernels cannot
// change a verified GEMM.
View plan_repacking(PlanBuilder& plan, const View& matrix, std::size_t m, std::size_t n, bool transposed,
                    std::size_t vector_width);

}  // namespace ocltune::blas
