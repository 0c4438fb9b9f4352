#pragma once

#include <array>

#include "ocltune/blas/call.hpp"

namespace ocltune::blas {

// An operand as it is stored. A vector has one column, and one that the kernel lacks has no rows.
struct Extent {
  std::size_t rows = 0, columns = 1;
  bool is_matrix = false;

  // The elements from one stride to the next, and how many strides there are.
  std::size_t line_length(Layout layout) const;
  std::size_t lines(Layout layout) const;
};

// Of a, b and c.
std::array<Extent, 3> extents_of(const Call& call);

// Throws Error unless every operand lies within a buffer of `context` and the sizes are possible.
void check_operands(const Call& call, cl_context context);

}  // namespace ocltune::blas
