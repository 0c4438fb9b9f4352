#include "kernels/reference/case.hpp"

#include <fmt/core.h>

#include <cstdlib>

namespace ocltune::kernels {
namespace {

using blas::Transpose;

std::string shape_text(const blas::Call& call) {
  const blas::Routine& routine = blas::routine_of(call.kernel);
  std::string text = std::to_string(call.m);
  if (routine.dimensions > 1) text += fmt::format("x{}", call.n);
  if (routine.dimensions > 2) text += fmt::format("x{}", call.k);
  if (routine.has_padding) text += fmt::format(" padded to {}x{}", call.padded_m, call.padded_n);
  if (call.kernel == blas::Kernel::kGbmv) text += fmt::format(" ku={}", call.ku);
  if (call.batch != 1) text += fmt::format(" batch {}", call.batch);
  if (const blas::Window& w = call.window; blas::signature_of(call.kernel).has(blas::ArgumentInfo::kWindow)) {
    text += fmt::format(" window {}x{}{} pad {}x{} stride {}x{} dilation {}x{} filters {}", w.height, w.width,
                        w.flipped ? " flipped" : "", w.pad_h, w.pad_w, w.stride_h, w.stride_w, w.dilation_h,
                        w.dilation_w, call.filters);
  }
  if (call.side == blas::Side::kRight) text += " right";
  if (call.uplo == blas::Triangle::kUpper) text += " upper";
  if (call.diag == blas::Diagonal::kUnit) text += " unit";
  return text;
}

}  // namespace

blas::Operand& operand_of(blas::Call& call, Role role) { return call.*blas::kOperandMembers.at(role); }

const blas::Operand& operand_of(const blas::Call& call, Role role) {
  return call.*blas::kOperandMembers.at(role);
}

Extent extent_of(const blas::Call& call, Role role) {
  return blas::routine_of(call.kernel).extents(call).at(role);
}

Region region_of(const blas::Call& call, Role role) {
  const Extent extent = extent_of(call, role);
  const blas::Operand& operand = operand_of(call, role);
  const auto stride = static_cast<std::size_t>(std::abs(operand.stride));
  if (extent.kind == Extent::kRealScalar) return {operand.offset, 1, 1, 1, true};
  if (!extent.is_matrix()) {
    return stride == 1 ? Region{operand.offset, extent.rows, 1, extent.rows}
                       : Region{operand.offset, 1, extent.rows, stride};
  }
  return call.layout == Layout::kColumnMajor ? Region{operand.offset, extent.rows, extent.columns, stride}
                                             : Region{operand.offset, extent.columns, extent.rows, stride};
}

void pack_operands(blas::Call& call) {
  for (const Role role : kAllRoles) {
    const Extent extent = extent_of(call, role);
    const std::size_t length = extent.line_length(call.layout);
    operand_of(call, role) = {
        .stride = extent.is_matrix() && length > 0 ? static_cast<std::ptrdiff_t>(length) : 1,
        .batch_stride =
            blas::signature_of(call.kernel).is_batched() ? length * extent.lines(call.layout) : 0};
  }
}

std::size_t members_of(const blas::Call& call) {
  const blas::Signature& signature = blas::signature_of(call.kernel);
  return signature.is_batched() && !signature.has(blas::ArgumentInfo::kWindow) ? call.batch : 1;
}

std::size_t offset_of(const blas::Call& call, Role role, std::size_t member) {
  const blas::Operand& operand = operand_of(call, role);
  if (call.items.empty()) return operand.offset + member * operand.batch_stride;
  const blas::BatchItem& item = call.items.at(member);
  return operand.offset + std::array{item.a_offset, item.b_offset, item.c_offset}.at(role);
}

blas::Call with_items(blas::Call call) {
  if (!blas::signature_of(call.kernel).has(blas::ArgumentInfo::kItems)) return call;
  for (std::size_t i = call.items.size(); i < call.batch; ++i) {
    call.items.push_back(
        {call.alpha, call.beta, i * call.a.batch_stride, i * call.b.batch_stride, i * call.c.batch_stride});
  }
  return call;
}

double products_in(const blas::Call& call) {
  const blas::Routine& routine = blas::routine_of(call.kernel);
  double products = routine.products != nullptr ? routine.products(call) : 1;
  for (int i = 0; i < routine.dimensions && routine.products == nullptr; ++i)
    products *= static_cast<double>(call.*blas::kSizeMembers.at(i));
  return products * static_cast<double>(call.batch);
}

blas::Call mirrored(blas::Call call) {
  const blas::Routine& routine = blas::routine_of(call.kernel);
  // The transpose of a product is the product of the transposes, in the other order.
  const bool is_product = extent_of(call, kB).kind != Extent::kAbsent && extent_of(call, kC).is_matrix();
  call.layout = call.layout == Layout::kRowMajor ? Layout::kColumnMajor : Layout::kRowMajor;
  std::swap(call.m, call.n);
  std::swap(call.padded_m, call.padded_n);
  if (is_product) std::swap(call.a, call.b);
  if (routine.transposable_operands() == 2) std::swap(call.trans_a, call.trans_b);
  if (routine.transposable_operands() == 1 && call.trans_a != Transpose::kConjugate)
    call.trans_a = call.trans_a == Transpose::kNo ? Transpose::kYes : Transpose::kNo;
  return call;
}

bool reads_output(const blas::Call& call) {
  const blas::Output output = blas::routine_of(call.kernel).output;
  return output == blas::Output::kScaledByBeta ? call.beta != 0.0 : output != blas::Output::kOverwritten;
}

std::string number_text(std::complex<double> number) {
  if (number.imag() == 0) return fmt::format("{}", number.real());
  return fmt::format("{}{:+}i", number.real(), number.imag());
}

std::string describe(const blas::Call& call) {
  constexpr std::string_view kLetters = "NTC";
  std::string text = shape_text(call);
  if (call.layout == Layout::kRowMajor) text += " row-major";
  if (call.trans_a != Transpose::kNo)
    text += fmt::format(" transa={}", kLetters[static_cast<int>(call.trans_a)]);
  if (call.trans_b != Transpose::kNo)
    text += fmt::format(" transb={}", kLetters[static_cast<int>(call.trans_b)]);
  if (call.alpha != 1.0) text += " alpha=" + number_text(call.alpha);
  if (call.beta != 0.0) text += " beta=" + number_text(call.beta);
  blas::Call packed = call;
  pack_operands(packed);
  for (const Role role : kAllRoles) {
    const blas::Operand& operand = operand_of(call, role);
    const char name = "abcde"[role];
    if (operand.offset != 0) text += fmt::format(" {}_offset={}", name, operand.offset);
    if (operand.stride != operand_of(packed, role).stride) {
      text += fmt::format(" {}{}={}", extent_of(call, role).is_matrix() ? "ld" : "inc", name, operand.stride);
    }
  }
  return text;
}

}  // namespace ocltune::kernels
