#include "kernels/blas/core/job.hpp"

#include <algorithm>

#include "kernels/blas/core/elements.hpp"
#include "kernels/blas/core/routine.hpp"

namespace ocltune::blas {
namespace {

View view_of(const Operand& operand, const Extent& extent, std::size_t index) {
  View view{{Memory::kOperand, index}, static_cast<cl_long>(operand.offset % kOffsetPeriod), operand.stride};
  if (extent.kind == Extent::kVector && view.stride < 0 && extent.rows > 1)
    view.offset -= view.stride * static_cast<cl_long>(extent.rows - 1);
  return view;
}

Operand operand_like(const View& view) {
  return {nullptr, static_cast<std::size_t>(view.offset), static_cast<std::ptrdiff_t>(view.stride)};
}

}  // namespace

Job job_of(const Call& call) {
  // Real numbers are their own conjugates, and one program serves both spellings.
  const Transpose most = facts_of(call.precision).reals == 1 ? Transpose::kYes : Transpose::kConjugate;
  const Extents extents = routine_of(call.kernel).extents(call);
  return {
      .kernel = call.kernel,
      .precision = call.precision,
      .layout = call.layout,
      .trans_a = std::min(call.trans_a, most),
      .trans_b = std::min(call.trans_b, most),
      .m = call.m,
      .n = call.n,
      .k = call.k,
      .padded_m = call.padded_m,
      .padded_n = call.padded_n,
      .alpha = {Factor::kAlpha, call.alpha},
      .beta = {Factor::kBeta, call.beta},
      .a = view_of(call.a, extents[0], 0),
      .b = view_of(call.b, extents[1], 1),
      .c = view_of(call.c, extents[2], 2),
      .d = view_of(call.d, extents[3], 3),
      .e = view_of(call.e, extents[4], 4),
      .side = call.side,
      .uplo = call.uplo,
      .diag = call.diag,
      .ku = call.ku,
      .batch = call.batch,
      .batch_strides = {static_cast<cl_long>(call.a.batch_stride), static_cast<cl_long>(call.b.batch_stride),
                        static_cast<cl_long>(call.c.batch_stride)},
      .window = call.window,
      .filters = call.filters};
}

Call call_like(const Job& job) {
  return {.kernel = job.kernel,
          .precision = job.precision,
          .layout = job.layout,
          .trans_a = job.trans_a,
          .trans_b = job.trans_b,
          .m = job.m,
          .n = job.n,
          .k = job.k,
          .padded_m = job.padded_m,
          .padded_n = job.padded_n,
          .beta = job.beta.is(0) ? 0.0 : 1.0,
          .a = operand_like(job.a),
          .b = operand_like(job.b),
          .c = operand_like(job.c),
          .side = job.side,
          .uplo = job.uplo,
          .diag = job.diag,
          .ku = job.ku,
          .batch = job.batch,
          .window = job.window,
          .filters = job.filters};
}

}  // namespace ocltune::blas
