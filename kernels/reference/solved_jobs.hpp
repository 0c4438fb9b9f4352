// References for the routines that are not a product of two matrices, worked out in full.
#pragma once

#include <array>
#include <complex>
#include <string>
#include <vector>

#include "kernels/reference/data.hpp"

namespace ocltune::kernels {

// The inputs hold only 1 and -1, so every step is exact, even a division by the diagonal.
struct SolvedJob {
  std::string name;
  blas::Call call;  // Its precision, layout and sizes.
  bool upper = false;
  std::size_t batches = 1;
  std::array<Source, 2> sources{Source{Source::kInteger, 0x9e3779b9}, Source{Source::kInteger, 0x7f4a7c15}};
  std::array<std::size_t, 2> input_elements{};
  std::vector<std::byte> initial;  // The output's content before the call.
  std::vector<std::complex<float>> expected;
};

// Solving a triangular system of this size in place.
SolvedJob triangular_job(Precision precision, std::size_t size, Layout layout, bool upper);

// Correlating square images, whose side is at least 3, with 3x3 kernels, without padding.
SolvedJob convolution_job(Precision precision, std::size_t side, std::size_t channels, std::size_t kernels,
                          std::size_t batches);

}  // namespace ocltune::kernels
