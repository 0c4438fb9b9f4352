// IM2COL, COL2IM and CONVGEMM. An image has m rows, n columns and k channels.
#pragma once

#include "kernels/blas/core/plan_builder.hpp"

namespace ocltune::blas {

// The sizes that follow from an image and a window.
struct Unfolding {
  // What is wrong with the call's window, or null. The rest may be used only if nothing is.
  static const char* objection(const Call& call);
  explicit Unfolding(const Call& call);

  std::size_t positions() const { return high * wide; }

  std::size_t high, wide;  // The window's positions each way.
  std::size_t columns;     // One for each channel and place in the window.
};

void plan_unfolding(PlanBuilder& plan, const Job& job, const Parameters& parameters);
void plan_folding(PlanBuilder& plan, const Job& job, const Parameters& parameters);
void plan_convolution(PlanBuilder& plan, const Job& job, const Parameters& parameters);

}  // namespace ocltune::blas
