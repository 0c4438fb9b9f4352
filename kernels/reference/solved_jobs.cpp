#include "kernels/reference/solved_jobs.hpp"

#include <fmt/core.h>

namespace ocltune::kernels {
namespace {

std::complex<float> element_at(const Source& source, Precision precision, std::size_t index) {
  const auto position = static_cast<std::uint32_t>(index * parts_of(precision));
  return {static_cast<float>(integer_at(source, position)),
          static_cast<float>(parts_of(precision) == 2 ? integer_at(source, position + 1) : 0)};
}

// Adds one channel's share to one output image.
void correlate(const float* image, std::size_t side, const Source& taps, std::size_t first_tap,
               std::vector<float>& sums) {
  const std::size_t out = side - 2;
  for (std::size_t tap = 0; tap < 9; ++tap) {
    const auto weight = static_cast<float>(integer_at(taps, static_cast<std::uint32_t>(first_tap + tap)));
    for (std::size_t y = 0; y < out; ++y) {
      const float* row = image + (y + tap / 3) * side + tap % 3;
      for (std::size_t x = 0; x < out; ++x) sums[y * out + x] += weight * row[x];
    }
  }
}

}  // namespace

SolvedJob triangular_job(Precision precision, std::size_t size, Layout layout, bool upper) {
  const bool by_row = layout == Layout::kRowMajor;
  SolvedJob job{.name = fmt::format("{} {}{}", size, upper ? "upper" : "lower", by_row ? " row-major" : ""),
                .call = {.precision = precision, .layout = layout, .m = size},
                .upper = upper,
                .input_elements = {size * size, 0},
                .initial = std::vector<std::byte>(size * bytes_of(precision))};
  for (std::size_t i = 0; i < size; ++i) job.expected.push_back(element_at(job.sources[1], precision, i));
  for (std::size_t i = 0; i < size; ++i) {
    std::complex<float> sum = 0;
    for (std::size_t j = upper ? i : 0; j < (upper ? size : i + 1); ++j) {
      sum += element_at(job.sources[0], precision, by_row ? i * size + j : j * size + i) * job.expected[j];
    }
    encode_element(precision, sum, &job.initial[i * bytes_of(precision)]);
  }
  return job;
}

SolvedJob convolution_job(Precision precision, std::size_t side, std::size_t channels, std::size_t kernels,
                          std::size_t batches) {
  SolvedJob job{.name = fmt::format("{}x{}x{} in {} batches", side, channels, kernels, batches),
                .call = {.precision = precision, .m = side, .n = channels, .k = kernels},
                .batches = batches,
                .input_elements = {batches * channels * side * side, kernels * channels * 9}};
  std::vector<float> images(channels * side * side);
  for (std::size_t batch = 0; batch < batches; ++batch) {
    for (std::size_t i = 0; i < images.size(); ++i) {
      images[i] = element_at(job.sources[0], precision, batch * images.size() + i).real();
    }
    for (std::size_t kernel = 0; kernel < kernels; ++kernel) {
      std::vector<float> sums((side - 2) * (side - 2));
      for (std::size_t channel = 0; channel < channels; ++channel) {
        correlate(&images[channel * side * side], side, job.sources[1], (kernel * channels + channel) * 9,
                  sums);
      }
      job.expected.insert(job.expected.end(), sums.begin(), sums.end());
    }
  }
  job.initial.assign(job.expected.size() * bytes_of(precision), std::byte{0xFF});
  return job;
}

}  // namespace ocltune::kernels
