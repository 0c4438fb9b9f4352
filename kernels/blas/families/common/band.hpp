#pragma once

#include "kernels/blas/core/extent.hpp"
#include "kernels/blas/core/plan.hpp"

namespace ocltune::blas {

// The stored part of a matrix, seen as column-major; band.cl has the addressing. A row-major matrix is seen
// transposed.
struct Band {
  static Band of(const Extent& extent, const View& view, Layout layout);

  // The block of this size that starts at an element.
  Band block(std::size_t row, std::size_t column, std::size_t height, std::size_t width) const;
  // Adds BAND_ARGUMENTS.
  void pass_to(Step& step) const;

  std::size_t rows, columns;
  View view;
  cl_int growth;
  cl_long kl, ku;
};

}  // namespace ocltune::blas
