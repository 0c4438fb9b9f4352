// TRSV, TBSV and TPSV in one launch, whose work-groups pass their parts of the solution on to each other.
#pragma once

#include "kernels/blas/core/plan_builder.hpp"
#include "kernels/blas/families/variant.hpp"

namespace ocltune::blas {

const Variant& chained_solve_variant();
void plan_chained_solve(PlanBuilder& plan, const Job& job, const Parameters& parameters);

}  // namespace ocltune::blas
