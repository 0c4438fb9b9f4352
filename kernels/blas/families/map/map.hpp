// Routines that update each element of a vector on its own.
#pragma once

#include "kernels/blas/core/plan_builder.hpp"
#include "kernels/blas/families/family.hpp"

namespace ocltune::blas {

const Family& map_family();

// c[i] = updated(c[i], a[i], alpha) for the job's m elements, where the routine's code defines `updated`.
void plan_map(PlanBuilder& plan, const Job& job, const Parameters& parameters);

}  // namespace ocltune::blas
