#include "kernels/blas/operands.hpp"

#include <algorithm>
#include <climits>

#include "kernels/blas/elements.hpp"
#include "kernels/blas/runtime/handles.hpp"

namespace ocltune::blas {
namespace {

Extent matrix(std::size_t rows, std::size_t columns, Transpose trans = Transpose::kNo) {
  return trans == Transpose::kNo ? Extent{rows, columns, true} : Extent{columns, rows, true};
}

void check_operand(const Call& call, const Operand& operand, const Extent& extent, const std::string& name,
                   cl_context context) {
  const std::size_t length = extent.line_length(call.layout), lines = extent.lines(call.layout);
  if (length == 0 || lines == 0) return;
  if (extent.is_matrix && operand.stride < static_cast<std::ptrdiff_t>(length)) {
    throw Error(kInvalidStride, "the leading dimension of " + name + " is " + std::to_string(operand.stride) +
                                    " but must be at least " + std::to_string(length));
  }
  if (operand.stride == 0 && &operand == &call.c) {
    throw Error(kInvalidStride, "the increment of " + name + " must not be zero");
  }
  if (operand.buffer == nullptr) throw Error(CL_INVALID_MEM_OBJECT, "the buffer of " + name + " is null");
  if (query<cl_context>(clGetMemObjectInfo, operand.buffer, CL_MEM_CONTEXT) != context) {
    throw Error(CL_INVALID_CONTEXT, "the buffer of " + name + " belongs to another context than the queue");
  }
  const std::size_t capacity = query<std::size_t>(clGetMemObjectInfo, operand.buffer, CL_MEM_SIZE) /
                               facts_of(call.precision).stored_bytes;
  const auto stride = static_cast<std::size_t>(operand.stride);
  const std::size_t step = operand.stride < 0 ? -stride : stride;
  // Written so that no product can overflow.
  if (operand.offset > capacity || length > capacity - operand.offset ||
      (lines > 1 && step > (capacity - operand.offset - length) / (lines - 1))) {
    throw Error(kBufferTooSmall,
                "the buffer of " + name + " holds " + std::to_string(capacity) + " elements, too few for " +
                    std::to_string(extent.rows) + " x " + std::to_string(extent.columns) + " at offset " +
                    std::to_string(operand.offset) + " with stride " + std::to_string(operand.stride));
  }
}

}  // namespace

std::size_t Extent::line_length(Layout layout) const {
  return is_matrix && layout == Layout::kColumnMajor ? rows : columns;
}

std::size_t Extent::lines(Layout layout) const {
  return is_matrix && layout == Layout::kColumnMajor ? columns : rows;
}

std::array<Extent, 3> extents_of(const Call& call) {
  const std::size_t m = call.m, n = call.n;
  const bool plain = call.trans_a == Transpose::kNo;
  switch (call.kernel) {
    case Kernel::kGemm:
    case Kernel::kGemmDirect:
      return {matrix(m, call.k, call.trans_a), matrix(call.k, n, call.trans_b), matrix(m, n)};
    case Kernel::kGemv:
      return {matrix(m, n), {plain ? n : m}, {plain ? m : n}};
    case Kernel::kGer:
      return {Extent{m}, {n}, matrix(m, n)};
    case Kernel::kAxpy:
      return {Extent{m}, {}, {m}};
    case Kernel::kDot:
      return {Extent{m}, {m}, {1}};
    case Kernel::kCopy:
      return {matrix(m, n), {}, matrix(m, n)};
    case Kernel::kPad:
      return {matrix(m, n), {}, matrix(call.padded_m, call.padded_n)};
    case Kernel::kTranspose:
      return {matrix(m, n), {}, matrix(n, m)};
    case Kernel::kPadTranspose:
      return {matrix(m, n), {}, matrix(call.padded_n, call.padded_m)};
  }
  throw Error(kInvalidArgument, "not a kernel");
}

void check_operands(const Call& call, cl_context context) {
  if (std::max({call.m, call.n, call.k, call.padded_m, call.padded_n}) > INT_MAX) {
    throw Error(kInvalidArgument, "a size is negative or above " + std::to_string(INT_MAX));
  }
  const bool pads = call.kernel == Kernel::kPad || call.kernel == Kernel::kPadTranspose;
  if (pads && (call.padded_m < call.m || call.padded_n < call.n)) {
    throw Error(kInvalidArgument, "the padded size is smaller than the matrix");
  }
  const auto extents = extents_of(call);
  check_operand(call, call.a, extents[0], "the first input", context);
  check_operand(call, call.b, extents[1], "the second input", context);
  check_operand(call, call.c, extents[2], "the output", context);
}

}  // namespace ocltune::blas
