// Routines that add an outer product to a matrix.
#pragma once

#include "kernels/blas/core/plan_builder.hpp"
#include "kernels/blas/families/family.hpp"

namespace ocltune::blas {

// The column-major matrix (m x n) += alpha x y^T, with either vector conjugated.
struct RankUpdate {
  std::size_t m, n;
  Factor alpha;
  View x, y, matrix;
  bool x_conjugated, y_conjugated;
};

const Family& rank_update_family();
void plan_rank_update(PlanBuilder& plan, const RankUpdate& update, const Parameters& parameters);

}  // namespace ocltune::blas
