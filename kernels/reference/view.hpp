#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "kernels/reference/data.hpp"

namespace ocltune::kernels {

// A matrix whose elements are drawn from a Source when they are needed. Positions wrap at 2^32.
struct View {
  Source source;
  std::uint32_t first = 0;
  std::uint32_t row_step = 0;
  std::uint32_t column_step = 0;
  bool complex = false;  // The imaginary part is at the next position.
  bool conjugate = false;

  std::uint32_t position(std::size_t row, std::size_t column) const {
    return first + static_cast<std::uint32_t>(row) * row_step +
           static_cast<std::uint32_t>(column) * column_step;
  }
  View transposed() const { return {source, first, column_step, row_step, complex, conjugate}; }
  // The matrix that starts at this element.
  View from(std::size_t row, std::size_t column) const {
    return {source, position(row, column), row_step, column_step, complex, conjugate};
  }
  // The first `rows` rows, last one first.
  View reversed(std::size_t rows) const {
    return {source, position(rows - 1, 0), 0U - row_step, column_step, complex, conjugate};
  }
};

// Complex integers modulo 2^32.
struct Residues {
  explicit Residues(std::size_t size) : real(size), imaginary(size) {}
  std::size_t size() const { return real.size(); }

  std::vector<std::uint32_t> real;
  std::vector<std::uint32_t> imaginary;
};

// Adds to each sums[j] the sum over i of weights[i] * matrix(i, j), for a matrix of integers.
void add_weighted_rows(const View& matrix, const Residues& weights, Residues& sums);

}  // namespace ocltune::kernels
