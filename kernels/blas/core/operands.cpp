#include "kernels/blas/core/operands.hpp"

#include <algorithm>
#include <climits>

#include "kernels/blas/core/elements.hpp"
#include "kernels/blas/core/handles.hpp"
#include "kernels/blas/core/routine.hpp"

namespace ocltune::blas {
namespace {

void check_operand(const Call& call, const Operand& operand, const Extent& extent, const char* name,
                   cl_context context) {
  const std::size_t length = extent.line_length(call.layout), lines = extent.lines(call.layout);
  if (length == 0 || lines == 0) return;
  const auto its = [name](const char* part) { return std::string("the ") + part + " of " + name; };
  if (extent.is_matrix() && operand.stride < static_cast<std::ptrdiff_t>(length)) {
    throw Error(kInvalidStride, its("leading dimension") + " is " + std::to_string(operand.stride) +
                                    " but must be at least " + std::to_string(length));
  }
  if (operand.stride == 0 && &operand == &call.c)
    throw Error(kInvalidStride, its("increment") + " must not be zero");
  if (operand.buffer == nullptr) throw Error(CL_INVALID_MEM_OBJECT, its("buffer") + " is null");
  if (query<cl_context>(clGetMemObjectInfo, operand.buffer, CL_MEM_CONTEXT) != context)
    throw Error(CL_INVALID_CONTEXT, its("buffer") + " belongs to another context than the queue");
  const std::size_t capacity = query<std::size_t>(clGetMemObjectInfo, operand.buffer, CL_MEM_SIZE) /
                               facts_of(extent.element(call.precision)).stored_bytes;
  const auto stride = static_cast<std::size_t>(operand.stride);
  const std::size_t step = operand.stride < 0 ? -stride : stride;
  // Written so that no product can overflow.
  if (operand.offset > capacity || length > capacity - operand.offset ||
      (lines > 1 && step > (capacity - operand.offset - length) / (lines - 1))) {
    throw Error(kBufferTooSmall,
                its("buffer") + " holds " + std::to_string(capacity) + " elements, too few for " +
                    std::to_string(extent.rows) + " x " + std::to_string(extent.columns) + " at offset " +
                    std::to_string(operand.offset) + " with stride " + std::to_string(operand.stride));
  }
}

}  // namespace

Precision Extent::element(Precision of_call) const {
  return kind == kRealScalar ? real_precision(of_call) : of_call;
}

void check_operands(const Call& call, cl_context context) {
  const Routine& routine = routine_of(call.kernel);
  if (std::max({call.m, call.n, call.k, call.padded_m, call.padded_n}) > INT_MAX)
    throw Error(kInvalidArgument, "a size is negative or above " + std::to_string(INT_MAX));
  if (routine.has_padding && (call.padded_m < call.m || call.padded_n < call.n))
    throw Error(kInvalidArgument, "the padded size is smaller than the matrix");
  const Extents extents = routine.extents(call);
  check_operand(call, call.a, extents[0], "the first input", context);
  check_operand(call, call.b, extents[1], "the second input", context);
  check_operand(call, call.c, extents[2], "the output", context);
}

}  // namespace ocltune::blas
