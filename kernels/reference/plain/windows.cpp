#include "kernels/reference/plain/windows.hpp"

#include <memory>

namespace ocltune::kernels {
namespace {

constexpr std::size_t kPadding = SIZE_MAX;

// For each position of the window, the pixel under each of its places, or kPadding.
std::vector<std::size_t> covered_pixels(const blas::Call& call) {
  const blas::Window& w = call.window;
  std::vector<std::size_t> pixels;
  for (std::size_t top = 0; top + (w.height - 1) * w.dilation_h < call.m + 2 * w.pad_h; top += w.stride_h) {
    for (std::size_t left = 0; left + (w.width - 1) * w.dilation_w < call.n + 2 * w.pad_w;
         left += w.stride_w) {
      for (std::size_t place = 0; place < w.height * w.width; ++place) {
        const std::size_t y = top + place / w.width * w.dilation_h, x = left + place % w.width * w.dilation_w;
        const bool inside = y >= w.pad_h && y < call.m + w.pad_h && x >= w.pad_w && x < call.n + w.pad_w;
        pixels.push_back(inside ? (y - w.pad_h) * call.n + (x - w.pad_w) : kPadding);
      }
      if (w.flipped)
        std::reverse(pixels.end() - static_cast<std::ptrdiff_t>(w.height * w.width), pixels.end());
    }
  }
  return pixels;
}

}  // namespace

Expectation expected_of_window(const CaseData& data) {
  const blas::Call& call = data.call();
  const std::size_t places = call.window.height * call.window.width, area = call.m * call.n;
  const auto pixels = std::make_shared<std::vector<std::size_t>>(covered_pixels(call));
  // Its columns go on through all images.
  const Elements unfolded = [&data, pixels, places](std::size_t position, std::size_t column) {
    const std::size_t pixel = (*pixels)[position * places + column % places];
    return pixel == kPadding ? 0 : data.at(kA, 0, pixel, column / places);
  };
  if (call.kernel == blas::Kernel::kIm2col) return {.addend = unfolded};

  const std::size_t positions = area == 0 ? 0 : pixels->size() / places, columns = call.k * places;
  const std::size_t rows = data.extent(kC).rows;
  const auto sums = std::make_shared<std::vector<Number>>(rows * data.extent(kC).columns);
  for (std::size_t column = 0; column < columns && call.kernel == blas::Kernel::kCol2im; ++column) {
    for (std::size_t position = 0; position < positions; ++position) {
      const std::size_t pixel = (*pixels)[position * places + column % places];
      if (pixel != kPadding) (*sums)[column / places * rows + pixel] += data.at(kA, 0, position, column);
    }
  }
  if (call.kernel == blas::Kernel::kConvgemm) {
    std::vector<Number> weights, patch(columns);
    for (std::size_t at = 0; at < columns * call.filters; ++at)
      weights.push_back(data.at(kB, 0, at % columns, at / columns));
    for (std::size_t at = 0; at < call.batch * positions; ++at) {
      const std::size_t image = at / positions, position = at % positions;
      for (std::size_t column = 0; column < columns; ++column)
        patch[column] = unfolded(position, image * columns + column);
      for (std::size_t filter = 0; filter < call.filters; ++filter) {
        Number sum;
        for (std::size_t column = 0; column < columns; ++column)
          sum += patch[column] * weights[filter * columns + column];
        (*sums)[(image * call.filters + filter) * rows + position] = sum;
      }
    }
  }
  const bool adds = call.kernel == blas::Kernel::kCol2im;
  return {.addend = [&data, sums, rows, adds](
                        std::size_t i,
                        std::size_t j) { return (*sums)[j * rows + i] + (adds ? data.at(kC, 0, i, j) : 0); },
          .least_scale = static_cast<double>(2 * (adds ? places : columns))};
}

}  // namespace ocltune::kernels
