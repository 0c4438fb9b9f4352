#include "kernels/reference/case.hpp"

#include <fmt/core.h>

#include <cstdlib>

namespace ocltune::kernels {
namespace {

using blas::Kernel;
using blas::Transpose;

Extent vector_of(std::size_t elements) { return {elements, 1, true}; }

Extent matrix_of(std::size_t rows, std::size_t columns, Transpose transpose = Transpose::kNo) {
  return transpose == Transpose::kNo ? Extent{rows, columns} : Extent{columns, rows};
}

std::array<Extent, 3> extents_of(const blas::Call& call) {
  const std::size_t m = call.m;
  const std::size_t n = call.n;
  const bool plain = call.trans_a == Transpose::kNo;
  switch (call.kernel) {
    case Kernel::kGemm:
    case Kernel::kGemmDirect:
      return {matrix_of(m, call.k, call.trans_a), matrix_of(call.k, n, call.trans_b), matrix_of(m, n)};
    case Kernel::kGemv:
      return {matrix_of(m, n), vector_of(plain ? n : m), vector_of(plain ? m : n)};
    case Kernel::kGer:
      return {vector_of(m), vector_of(n), matrix_of(m, n)};
    case Kernel::kAxpy:
      return {vector_of(m), Extent{}, vector_of(m)};
    case Kernel::kDot:
      return {vector_of(m), vector_of(m), vector_of(1)};
    case Kernel::kCopy:
      return {matrix_of(m, n), Extent{}, matrix_of(m, n)};
    case Kernel::kPad:
      return {matrix_of(m, n), Extent{}, matrix_of(call.padded_m, call.padded_n)};
    case Kernel::kTranspose:
      return {matrix_of(m, n), Extent{}, matrix_of(n, m)};
    case Kernel::kPadTranspose:
      break;
  }
  return {matrix_of(m, n), Extent{}, matrix_of(call.padded_n, call.padded_m)};
}

std::string shape_text(const blas::Call& call) {
  if (call.kernel == Kernel::kAxpy || call.kernel == Kernel::kDot) return std::to_string(call.m);
  std::string text = fmt::format("{}x{}", call.m, call.n);
  if (is_gemm(call.kernel)) text += fmt::format("x{}", call.k);
  if (call.kernel == Kernel::kPad || call.kernel == Kernel::kPadTranspose) {
    text += fmt::format(" padded to {}x{}", call.padded_m, call.padded_n);
  }
  return text;
}

}  // namespace

blas::Operand& operand_of(blas::Call& call, Role role) {
  return *std::array{&call.a, &call.b, &call.c}.at(role);
}

const blas::Operand& operand_of(const blas::Call& call, Role role) {
  return *std::array{&call.a, &call.b, &call.c}.at(role);
}

Extent extent_of(const blas::Call& call, Role role) { return extents_of(call).at(role); }

Region region_of(const blas::Call& call, Role role) {
  const Extent extent = extent_of(call, role);
  const blas::Operand& operand = operand_of(call, role);
  const auto stride = static_cast<std::size_t>(std::abs(operand.stride));
  if (extent.is_vector) {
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
    if (!extent_of(call, role).is_vector && !region.empty()) {
      operand.stride = static_cast<std::ptrdiff_t>(region.length);
    }
  }
}

bool is_gemm(Kernel kernel) { return kernel == Kernel::kGemm || kernel == Kernel::kGemmDirect; }

blas::Call mirrored(blas::Call call) {
  call.layout = call.layout == Layout::kRowMajor ? Layout::kColumnMajor : Layout::kRowMajor;
  std::swap(call.m, call.n);
  std::swap(call.padded_m, call.padded_n);
  if (is_gemm(call.kernel) || call.kernel == Kernel::kGer) std::swap(call.a, call.b);
  if (is_gemm(call.kernel)) std::swap(call.trans_a, call.trans_b);
  if (call.kernel == Kernel::kGemv && call.trans_a != Transpose::kConjugate) {
    call.trans_a = call.trans_a == Transpose::kNo ? Transpose::kYes : Transpose::kNo;
  }
  return call;
}

std::complex<double> output_factor(const blas::Call& call) {
  if (call.kernel == Kernel::kGer || call.kernel == Kernel::kAxpy) return 1;
  const bool has_beta = is_gemm(call.kernel) || call.kernel == Kernel::kGemv;
  return has_beta ? call.beta : 0;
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
      text += fmt::format(" {}{}={}", extent_of(call, role).is_vector ? "inc" : "ld", name, operand.stride);
    }
  }
  return text;
}

}  // namespace ocltune::kernels
