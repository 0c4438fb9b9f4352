#include "kernels/blas/families/common/band.hpp"

namespace ocltune::blas {

Band Band::of(const Extent& extent, const View& view, Layout layout) {
  Band band{
      extent.rows, extent.columns, view, 0, static_cast<cl_long>(extent.kl), static_cast<cl_long>(extent.ku)};
  if (layout == Layout::kRowMajor) {
    std::swap(band.rows, band.columns);
    std::swap(band.kl, band.ku);
  }
  // A banded matrix is a full one whose columns overlap.
  if (extent.kind == Extent::kBanded) band.view = {view.memory, view.offset + band.ku, view.stride - 1};
  if (extent.kind == Extent::kPacked) {
    band.growth = band.ku > 0 ? 1 : -1;
    band.view.stride = band.ku > 0 ? 0 : static_cast<cl_long>(band.rows);
  }
  return band;
}

Band Band::block(std::size_t row, std::size_t column, std::size_t height, std::size_t width) const {
  const auto i = static_cast<cl_long>(row), j = static_cast<cl_long>(column);
  const View corner{view.memory, view.from(row, column).offset + growth * (j * (j + 1) / 2),
                    view.stride + growth * j};
  return {height, width, corner, growth, kl - (i - j), ku + (i - j)};
}

void Band::pass_to(Step& step) const { step.arguments.insert(step.arguments.end(), {view, growth, kl, ku}); }

}  // namespace ocltune::blas
