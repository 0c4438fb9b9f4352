// The reference of each routine that has one general output, as a formula. It shares no arithmetic with the
// library. Such a routine is checked on the device; plain/ has the others' references.
#pragma once

#include <complex>

#include "kernels/reference/view.hpp"
#include "ocltune/blas/call.hpp"

namespace ocltune::kernels {

// output = alpha left right + beta output, with a sum of `terms` terms. With no terms there is no right
// factor.
struct Formula {
  View left, right;
  std::size_t terms = 0;
  std::complex<double> alpha = 1, beta = 0;
  // Beyond these the output is zero.
  std::size_t rows = 0, columns = 1;
  // The output is the square root of all that, where `left` and `right` are both the first input.
  bool is_norm = false;
};

bool has_formula(blas::Kernel kernel);
// `a` and `b` are the call's inputs as it sees them, before any transpose.
Formula formula_of(const blas::Call& call, const View& a, const View& b);

}  // namespace ocltune::kernels
