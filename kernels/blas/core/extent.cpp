#include "kernels/blas/core/extent.hpp"

#include "kernels/blas/core/elements.hpp"

namespace ocltune::blas {

Extent Extent::triangle(Kind kind, Structure structure, std::size_t order, const Call& call) {
  const std::size_t width = kind == kBanded ? call.n : kAllDiagonals;
  const bool lower = call.uplo == Triangle::kLower;
  return {.kind = kind,
          .rows = order,
          .columns = order,
          .structure = structure,
          .kl = lower ? width : 0,
          .ku = lower ? 0 : width,
          .has_unit_diagonal = structure == kTriangular && call.diag == Diagonal::kUnit};
}

std::size_t Extent::line_length(Layout layout) const {
  if (rows == 0 || columns == 0) return 0;
  if (kind == kMatrix) return layout == Layout::kColumnMajor ? rows : columns;
  if (kind == kBanded) return kl + ku + 1;
  if (kind == kPacked) return rows * (rows + 1) / 2;
  return kind == kVector ? 1 : rows * columns;
}

std::size_t Extent::lines(Layout layout) const {
  if (is_matrix()) return layout == Layout::kColumnMajor ? columns : rows;
  return kind == kVector ? rows : 1;
}

Precision Extent::element(Precision of_call) const {
  if (kind == kIndex) return Precision::kSingle;
  return kind == kRealScalar ? real_precision(of_call) : of_call;
}

double Extent::stored_elements() const {
  // Those more than `width` diagonals below the main one, in a matrix of this size.
  const auto corner = [](std::size_t height, std::size_t length, std::size_t width) {
    const double side = std::max(0.0, static_cast<double>(height) - static_cast<double>(width) - 1);
    const double cut = std::max(0.0, side - static_cast<double>(length));
    return (side * (side + 1) - cut * (cut + 1)) / 2;
  };
  return static_cast<double>(rows) * static_cast<double>(columns) - corner(rows, columns, kl) -
         corner(columns, rows, ku);
}

std::size_t Extent::position(std::size_t row, std::size_t column, Layout layout,
                             std::ptrdiff_t stride) const {
  const auto step = static_cast<std::size_t>(stride < 0 ? -stride : stride);
  if (kind == kVector) return (stride < 0 ? rows - 1 - row : row) * step;
  if (kind > kVector) return column * rows + row;
  const bool by_column = layout == Layout::kColumnMajor;
  const std::size_t line = by_column ? column : row, place = by_column ? row : column;
  // The diagonals that come before the main one in a line.
  const std::size_t before = by_column ? ku : kl;
  if (kind == kMatrix) return line * step + place;
  if (kind == kBanded) return line * step + before + place - line;
  return before > 0 ? line * (line + 1) / 2 + place : line * (2 * rows - line - 1) / 2 + place;
}

}  // namespace ocltune::blas
