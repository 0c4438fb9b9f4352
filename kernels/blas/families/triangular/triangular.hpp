// Routines that solve with a triangular matrix, or multiply a matrix by one in place. They halve the triangle
// until one launch can take it, and give the rectangles between the halves to GEMM or GEMV. No block is
// inverted, so a solve is as accurate as plain substitution.
#pragma once

#include "kernels/blas/core/plan_builder.hpp"
#include "kernels/blas/families/family.hpp"

namespace ocltune::blas {

// TRSM and TRMM.
const Family& triangular_matrix_family();
void plan_triangular_matrix(PlanBuilder& plan, const Job& job, const Parameters& parameters);

// TRSV, TBSV and TPSV.
const Family& triangular_vector_family();
void plan_triangular_vector(PlanBuilder& plan, const Job& job, const Parameters& parameters);

}  // namespace ocltune::blas
