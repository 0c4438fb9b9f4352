// Routines that sum over one or two vectors, or search one.
#pragma once

#include "kernels/blas/core/plan_builder.hpp"
#include "kernels/blas/families/family.hpp"

namespace ocltune::blas {

const Family& reduce_family();

// Works out `sums` sums over the m elements of the job's a and b, with a conjugated if trans_a says so. The
// routine's code defines `add_term` and `store_result`, as reduce.cl declares them.
void plan_reduction(PlanBuilder& plan, const Job& job, const Parameters& parameters, int sums);
// Finds the index of the largest key among the m elements of the job's a. The routine's code defines
// `keys_of`.
void plan_search(PlanBuilder& plan, const Job& job, const Parameters& parameters);

}  // namespace ocltune::blas
