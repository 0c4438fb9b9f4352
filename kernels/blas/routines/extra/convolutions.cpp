// Routines that move a window over images of m rows, n columns and k channels.

#include "kernels/blas/families/around_gemm/elementwise.hpp"
#include "kernels/blas/families/around_gemm/windows.hpp"
#include "kernels/blas/routines/list.hpp"

namespace ocltune::blas {
namespace {

Extent images_of(const Call& call, std::size_t count) {
  // A size that cannot be counted fits no buffer either.
  const std::size_t pixels = call.m * call.n, most = (SIZE_MAX / 2) / std::max<std::size_t>(pixels, 1);
  return Extent::array(pixels, std::min(call.k * count, most));
}

Extent unfolded_of(const Call& call) {
  const Unfolding shape(call);
  return Extent::array(shape.positions(), shape.columns);
}

// The pixel under one place of the window at one position. It lies past the image's end if it is padding.
std::size_t pixel_under(const Call& call, std::size_t position, std::size_t column) {
  const Window& w = call.window;
  const std::size_t places = w.height * w.width, wide = Unfolding(call).wide;
  const std::size_t place = w.flipped ? places - 1 - column % places : column % places;
  const std::size_t y = position / wide * w.stride_h + place / w.width * w.dilation_h - w.pad_h;
  const std::size_t x = position % wide * w.stride_w + place % w.width * w.dilation_w - w.pad_w;
  return y < call.m && x < call.n ? y * call.n + x : SIZE_MAX;
}

std::size_t places_in(const Call& call) { return call.window.height * call.window.width; }

}  // namespace

constinit const Routine kIm2colRoutine = {
    .name = "xim2col",
    .family = elementwise_family,
    .dimensions = 3,
    .extents =
        [](const Call& call) {
          return Extents{images_of(call, 1), {}, unfolded_of(call)};
        },
    .objection = Unfolding::objection,
    .file = "windows.cl",
    .plan = plan_unfolding,
    .known_answer = [](const Call& call, const HostOperands& in, std::size_t i,
                       std::size_t j) { return in.a(pixel_under(call, i, j), j / places_in(call)); }};

constinit const Routine kCol2imRoutine = {
    .name = "xcol2im",
    .family = elementwise_family,
    .dimensions = 3,
    .extents =
        [](const Call& call) {
          return Extents{unfolded_of(call), {}, images_of(call, 1)};
        },
    .output = Output::kAddedTo,
    .flops = {1, 2},
    .products = [](const Call& call) { return unfolded_of(call).stored_elements(); },
    .objection = Unfolding::objection,
    .file = "windows.cl",
    .plan = plan_folding,
    .known_answer =
        [](const Call& call, const HostOperands& in, std::size_t i, std::size_t j) {
          // Only positions in the rows just above a pixel can cover it.
          const Window& w = call.window;
          const std::size_t wide = Unfolding(call).wide, last = (i / call.n + w.pad_h) / w.stride_h;
          const std::size_t first = last - std::min(last, w.height * w.dilation_h);
          std::complex<double> sum = in.c(i, j);
          for (std::size_t position = first * wide; position < (last + 1) * wide; ++position) {
            for (std::size_t column = j * places_in(call); column < (j + 1) * places_in(call); ++column)
              sum += pixel_under(call, position, column) == i ? in.a(position, column) : 0;
          }
          return sum;
        }};

constinit const Routine kConvgemmRoutine = {
    .name = "xconvgemm",
    .family = elementwise_family,
    .dimensions = 3,
    .extents =
        [](const Call& call) {
          const Unfolding shape(call);
          const std::size_t most = (SIZE_MAX / 2) / std::max<std::size_t>(shape.positions(), 1);
          return Extents{images_of(call, call.batch), Extent::array(shape.columns, call.filters),
                         Extent::array(shape.positions(), std::min(call.filters * call.batch, most))};
        },
    .flops = {2, 8},
    .products =
        [](const Call& call) {
          return unfolded_of(call).stored_elements() * static_cast<double>(call.filters);
        },
    .objection = Unfolding::objection,
    .file = "windows.cl",
    .calls_others = true,
    .plan = plan_convolution,
    .known_answer =
        [](const Call& call, const HostOperands& in, std::size_t i, std::size_t j) {
          std::complex<double> sum;
          for (std::size_t column = 0; column < in.b.rows; ++column) {
            sum += in.a(pixel_under(call, i, column), j / call.filters * call.k + column / places_in(call)) *
                   in.b(column, j % call.filters);
          }
          return sum;
        }};

}  // namespace ocltune::blas
