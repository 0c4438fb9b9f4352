#include "kernels/reference/view.hpp"

// The reference spends its time in one loop of 32-bit multiplications, which baseline x86-64 cannot
// vectorise.
#if defined(__x86_64__) && defined(__GLIBC__)
#define OCLTUNE_WIDE_VECTORS __attribute__((target_clones("avx2", "default")))
#else
#define OCLTUNE_WIDE_VECTORS
#endif

namespace ocltune::kernels {
namespace {

// One real product. Nothing is read from memory, so the inner loop is free to take the longer dimension.
OCLTUNE_WIDE_VECTORS void add_part(const View& view, std::uint32_t part, std::uint32_t sign,
                                   const std::vector<std::uint32_t>& weights,
                                   std::vector<std::uint32_t>& sums) {
  const View matrix = view;  // A copy cannot alias the sums.
  const auto rows = static_cast<std::uint32_t>(weights.size());
  const auto columns = static_cast<std::uint32_t>(sums.size());
  if (rows >= columns) {
    for (std::uint32_t j = 0; j < columns; ++j) {
      std::uint32_t sum = 0;
      for (std::uint32_t i = 0; i < rows; ++i) {
        sum += weights[i] * integer_at(matrix.source, matrix.position(i, j) + part);
      }
      sums[j] += sign * sum;
    }
    return;
  }
  for (std::uint32_t i = 0; i < rows; ++i) {
    const std::uint32_t weight = sign * weights[i];
    for (std::uint32_t j = 0; j < columns; ++j) {
      sums[j] += weight * integer_at(matrix.source, matrix.position(i, j) + part);
    }
  }
}

}  // namespace

void add_weighted_rows(const View& matrix, const Residues& weights, Residues& sums) {
  add_part(matrix, 0, 1, weights.real, sums.real);
  if (!matrix.complex) return;
  const std::uint32_t sign = matrix.conjugate ? ~0U : 1U;
  add_part(matrix, 0, 1, weights.imaginary, sums.imaginary);
  add_part(matrix, 1, sign, weights.real, sums.imaginary);
  add_part(matrix, 1, 0U - sign, weights.imaginary, sums.real);
}

}  // namespace ocltune::kernels
