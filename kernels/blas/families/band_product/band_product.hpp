// Routines that multiply a banded, triangular, symmetric or Hermitian matrix by a vector.
#pragma once

#include "kernels/blas/core/plan_builder.hpp"
#include "kernels/blas/families/common/band.hpp"
#include "kernels/blas/families/family.hpp"

namespace ocltune::blas {

// y = alpha P x + beta y, where P is made of the stored part S of a matrix as `form` says.
struct BandProduct {
  enum Form : cl_int {
    kByRows = 1,     // P has the term S,
    kByColumns = 2,  // or S^T, or both.
    kConjugateRows = 4,
    kConjugateColumns = 8,
    kUnitDiagonal = 16,
    kRealDiagonal = 32,
  };
  // For op(A), where the band is A's.
  static cl_int form_of(const Extent& a, Layout layout, Transpose trans);

  Band band;
  cl_int form;
  Factor alpha, beta;
  View x, y;
  bool is_in_place = false;  // x is y.
};

const Family& band_product_family();
void plan_band_product(PlanBuilder& plan, const BandProduct& product, const Parameters& parameters);
// The same for a routine's job, whose matrix is its a. A triangular matrix multiplies c in place.
void plan_band_times_vector(PlanBuilder& plan, const Job& job, const Parameters& parameters);

}  // namespace ocltune::blas
