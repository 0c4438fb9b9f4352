#pragma once

#include "kernels/blas/runtime/plan.hpp"

namespace ocltune::blas {

// C (m x n) = alpha * sum + beta * C
struct Destination {
  std::size_t m, n;
  std::complex<double> alpha, beta;
  View c;
};

// A long sum cut into slices that run side by side, each into its own matrix in scratch memory.
class SlicedSum {
 public:
  // With `split` false there is one slice, written straight to `destination`.
  SlicedSum(Plan& plan, const Destination& destination, bool split, std::size_t most_slices,
            std::size_t terms, std::size_t granule);

  std::size_t slices() const { return slices_; }
  std::size_t slice_terms() const { return slice_terms_; }
  // Where the kernel that sums a slice must write.
  const Destination& target() const { return target_; }
  // Adds the launch that brings the slices together, if there is a need.
  void finish(Plan& plan, std::size_t max_work_group_size) const;

 private:
  Destination destination_, target_;
  bool split_;
  std::size_t slice_terms_, slices_;
};

// C = beta * C, which is all that is left of a product when alpha is 0 or the sum is empty.
void plan_scaling(Plan& plan, const Destination& destination, std::size_t max_work_group_size);

}  // namespace ocltune::blas
