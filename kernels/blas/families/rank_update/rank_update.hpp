// Routines that add an outer product to a matrix.
#pragma once

#include "kernels/blas/core/plan_builder.hpp"
#include "kernels/blas/families/common/band.hpp"
#include "kernels/blas/families/family.hpp"

namespace ocltune::blas {

// The column-major matrix (m x n) += alpha x y^T, with either vector conjugated.
struct RankUpdate {
  std::size_t m, n;
  Factor alpha;
  View x, y, matrix;
  bool x_conjugated, y_conjugated;
};

// One triangle += alpha x y^H, and with `paired` also conj(alpha) y x^H; or the conjugate of that.
struct TriangleUpdate {
  Band triangle;
  Factor alpha;
  View x, y;
  bool paired, conjugated;
};

const Family& rank_update_family();
void plan_rank_update(PlanBuilder& plan, const RankUpdate& update, const Parameters& parameters);
void plan_triangle_update(PlanBuilder& plan, const TriangleUpdate& update, const Parameters& parameters);

}  // namespace ocltune::blas
