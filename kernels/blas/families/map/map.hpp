// Routines that update each element of a vector on its own.
#pragma once

#include "kernels/blas/core/plan_builder.hpp"
#include "kernels/blas/families/family.hpp"

namespace ocltune::blas {

const Family& map_family();

// Updates the m elements of the job's c, and of its a if that is written, by the routine's code. map.cl calls
// a, b and c x, z and y.
void plan_map(PlanBuilder& plan, const Job& job, const Parameters& parameters);

}  // namespace ocltune::blas
