// Routines that multiply a matrix by a vector.
#pragma once

#include "kernels/blas/core/plan_builder.hpp"
#include "kernels/blas/families/family.hpp"

namespace ocltune::blas {

// y = alpha op(A) x + beta y for a column-major A.
struct GemvJob {
  std::size_t outputs, terms;
  Factor alpha, beta;
  View a, x, y;
  bool transposed, conjugated;
};

const Family& gemv_family();
void plan_gemv(PlanBuilder& plan, const GemvJob& job, const Parameters& parameters);

// Whether a GEMV sums along the contiguous dimension of its matrix.
inline bool sums_along_lines(Layout layout, Transpose trans) {
  return (trans != Transpose::kNo) == (layout == Layout::kColumnMajor);
}

}  // namespace ocltune::blas
