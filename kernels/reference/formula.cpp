#include "kernels/reference/formula.hpp"

#include <algorithm>
#include <stdexcept>

namespace ocltune::kernels {
namespace {

using blas::Kernel;
using blas::Transpose;

View op(Transpose transpose, View view) {
  view.conjugate = transpose == Transpose::kConjugate;
  return transpose == Transpose::kNo ? view : view.transposed();
}

// Transposed in any case, and conjugated if the flag says so.
View turned(Transpose flag, const View& view) {
  return op(flag == Transpose::kConjugate ? flag : Transpose::kYes, view);
}

}  // namespace

bool has_formula(Kernel kernel) {
  using enum Kernel;
  return std::ranges::count(std::array{kGemm, kGemmDirect, kGemv, kGer, kAxpy, kScal, kDot, kNrm2, kCopy,
                                       kPad, kTranspose, kPadTranspose},
                            kernel) > 0;
}

Formula formula_of(const blas::Call& call, const View& a, const View& b) {
  const std::size_t m = call.m, n = call.n;
  const bool plain = call.trans_a == Transpose::kNo;
  switch (call.kernel) {
    case Kernel::kGemm:
    case Kernel::kGemmDirect:
      return {op(call.trans_a, a), op(call.trans_b, b), call.k, call.alpha, call.beta, m, n};
    case Kernel::kGemv:
      return {op(call.trans_a, a), b, plain ? n : m, call.alpha, call.beta, plain ? m : n};
    case Kernel::kGer:
      return {a, turned(call.trans_b, b), 1, call.alpha, 1, m, n};
    case Kernel::kAxpy:
      return {.left = a, .alpha = call.alpha, .beta = 1, .rows = m};
    case Kernel::kScal:
      return {.left = a, .alpha = 0, .beta = call.c.stride < 0 ? 1 : call.alpha, .rows = m};
    case Kernel::kDot:
      return {.left = turned(call.trans_a, a), .right = b, .terms = m, .rows = 1};
    case Kernel::kNrm2:
      return {.left = op(Transpose::kConjugate, a), .right = a, .terms = m, .rows = 1, .is_norm = true};
    case Kernel::kCopy:
    case Kernel::kPad:
      return {.left = a, .alpha = call.alpha, .rows = m, .columns = n};
    case Kernel::kTranspose:
    case Kernel::kPadTranspose:
      return {.left = turned(call.trans_a, a), .alpha = call.alpha, .rows = n, .columns = m};
    default:
      throw std::logic_error("this routine has no formula");
  }
}

}  // namespace ocltune::kernels
