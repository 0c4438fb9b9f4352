// GEMV through thin.cl, whose work-groups take the shape that suits the matrix.
#pragma once

#include "kernels/blas/families/gemv/gemv.hpp"

namespace ocltune::blas {

const Variant& thin_gemv_variant();
void launch_thin_gemv(PlanBuilder& plan, const GemvJob& job, const Parameters& parameters);

}  // namespace ocltune::blas
