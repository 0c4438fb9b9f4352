// TRSV, TBSV and TPSV in one launch, whose work-groups pass their parts of the solution on to each other.
#pragma once

#include "kernels/blas/core/plan_builder.hpp"
#include "kernels/blas/families/triangular/substitution.hpp"
#include "kernels/blas/families/variant.hpp"

namespace ocltune::blas {

// So many rows take about 40 ms, which is far from a display driver's time limit.
inline constexpr std::size_t kLongestChain = 1 << 20;

const Variant& chained_solve_variant();
// Solves the block on the diagonal that has these rows.
void plan_chained_solve(PlanBuilder& plan, const Substitution& t, Span rows, const Parameters& parameters);

}  // namespace ocltune::blas
