// The triangle of TRSV, TBSV or TPSV, as substitution.cl sees it.
#pragma once

#include "kernels/blas/core/routine.hpp"
#include "kernels/blas/families/common/band.hpp"
#include "kernels/blas/families/common/blocks.hpp"

namespace ocltune::blas {

struct Substitution {
  explicit Substitution(const Job& job)
      : extent(routine_of(job.kernel).extents(call_like(job))[0]),
        band(Band::of(extent, job.a, job.layout)),
        x(job.c),
        is_transposed((job.trans_a != Transpose::kNo) != (job.layout == Layout::kRowMajor)),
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
  bool is_transposed, is_conjugated, is_backwards;
};

}  // namespace ocltune::blas
