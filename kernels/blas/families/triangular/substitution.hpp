// The triangle of TRSV, TBSV or TPSV, as substitution.cl sees it.
#pragma once

#include "kernels/blas/core/routine.hpp"
#include "kernels/blas/families/band_product/band_product.hpp"
#include "kernels/blas/families/common/band.hpp"
#include "kernels/blas/families/common/blocks.hpp"

namespace ocltune::blas {

struct Substitution {
  explicit Substitution(const Job& job)
      : extent(routine_of(job.kernel).extents(call_like(job))[0]),
        band(Band::of(extent, job.a, job.layout)),
        x(job.c),
        form(BandProduct::form_of(extent, job.layout, job.trans_a) & ~BandProduct::kUnitDiagonal),
        is_transposed((form & BandProduct::kByColumns) != 0),
        is_conjugated(job.trans_a == Transpose::kConjugate),
        is_backwards((job.uplo == Triangle::kUpper) == (job.trans_a == Transpose::kNo)) {}

  // TRIANGLE_ARGUMENTS, for the block on the diagonal that has these rows.
  std::vector<Argument> arguments(Span rows) const {
    Step step{.arguments = {count(rows.count), flag(is_transposed), flag(is_conjugated), flag(is_backwards),
                            flag(extent.has_unit_diagonal), x.from(0, rows.first)}};
    band.block(rows.first, rows.first, rows.count, rows.count).pass_to(step);
    return std::move(step.arguments);
  }

  Extent extent;
  Band band;
  View x;
  cl_int form;  // For a product with a block beside the diagonal.
  bool is_transposed, is_conjugated, is_backwards;
};

}  // namespace ocltune::blas
