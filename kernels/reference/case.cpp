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
  return text;
}

}  // namespace

blas::Operand& operand_of(blas::Call& call, Role role) {
  return *std::array{&call.a, &call.b, &call.c}.at(role);
}

const blas::Operand& operand_of(const blas::Call& call, Role role) {
  return *std::array{&call.a, &call.b, &call.c}.at(role);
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
  for (const Role role : kRoles) {
    blas::Operand& operand = operand_of(call, role);
    operand = {};
    const Region region = region_of(call, role);
    if (extent_of(call, role).is_matrix() && !region.empty()) {
      operand.stride = static_cast<std::ptrdiff_t>(region.length);
    }
  }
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
  for (const Role role : kRoles) {
    const blas::Operand& operand = operand_of(call, role);
    const char name = "abc"[role];
    if (operand.offset != 0) text += fmt::format(" {}_offset={}", name, operand.offset);
    if (operand.stride != operand_of(packed, role).stride) {
      text += fmt::format(" {}{}={}", extent_of(call, role).is_matrix() ? "ld" : "inc", name, operand.stride);
    }
  }
  return text;
}

}  // namespace ocltune::kernels
