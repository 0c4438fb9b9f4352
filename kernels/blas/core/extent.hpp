#pragma once

#include <algorithm>
#include <array>
#include <climits>

#include "ocltune/blas/call.hpp"

namespace ocltune::blas {

// An operand before any transpose: its size, which of its elements are stored, and where. A vector has one
// column.
struct Extent {
  enum Kind {
    kAbsent,
    kMatrix,
    kBanded,
    kPacked,
    kVector,
    kArray,  // Column after column, with no gaps, in either layout.
    kScalar,
    kRealScalar,  // Real, even where the routine's other elements are complex.
    kIndex,       // A cl_uint.
  };
  // What the elements outside the stored diagonals are: zero, or a mirror image.
  enum Structure { kGeneral, kTriangular, kSymmetric, kHermitian };
  static constexpr std::size_t kAllDiagonals = INT_MAX;

  Kind kind = kAbsent;
  std::size_t rows = 0, columns = 0;
  Structure structure = kGeneral;
  // The stored diagonals below and above the main one.
  std::size_t kl = kAllDiagonals, ku = kAllDiagonals;
  bool has_unit_diagonal = false;
  bool is_written = false;  // Need not be set for a call's `c`, which always is.

  static Extent matrix(std::size_t rows, std::size_t columns, Transpose trans = Transpose::kNo) {
    return trans == Transpose::kNo ? Extent{kMatrix, rows, columns} : Extent{kMatrix, columns, rows};
  }
  // One triangle of a square matrix, as the call's `uplo` and `diag` say. A band's width is the call's `n`.
  static Extent triangle(Kind kind, Structure structure, std::size_t order, const Call& call);
  static Extent vector(std::size_t elements) { return {kVector, elements, 1}; }
  static Extent array(std::size_t rows, std::size_t columns = 1) { return {kArray, rows, columns}; }
  static Extent scalar(Kind kind = kScalar) { return {kind, 1, 1}; }
  Extent written() const {
    Extent changed = *this;
    changed.is_written = true;
    return changed;
  }

  // Whether it has a leading dimension.
  bool is_matrix() const { return kind == kMatrix || kind == kBanded; }
  bool is_mirrored() const { return structure >= kSymmetric; }
  // The elements from one stride to the next, and how many strides there are.
  std::size_t line_length(Layout layout) const;
  std::size_t lines(Layout layout) const;
  // The precision whose elements are as large as its own.
  Precision element(Precision of_call) const;

  // The rows of a column that lie within the stored diagonals.
  std::size_t first_row(std::size_t column) const { return column > ku ? column - ku : 0; }
  std::size_t end_row(std::size_t column) const { return std::min(rows, column + kl + 1); }
  bool is_stored(std::size_t row, std::size_t column) const {
    return row >= first_row(column) && row < end_row(column) && !(has_unit_diagonal && row == column);
  }
  // In a double, since the largest sizes overflow 64 bits.
  double stored_elements() const;
  // Of a stored element, from the operand's offset.
  std::size_t position(std::size_t row, std::size_t column, Layout layout, std::ptrdiff_t stride) const;
};

// Of a call's a to e.
using Extents = std::array<Extent, 5>;

}  // namespace ocltune::blas
