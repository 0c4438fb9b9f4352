// Written by scripts/generate-api from kernels/blas/routines/list.txt. Do not edit.
// clang-format off
#pragma once

#include <array>

namespace ocltune::blas {

enum class Kernel {
  // C (m x n) = alpha op(A) op(B) + beta C. The direct form is one launch and takes no memory.
  kGemm, kGemmDirect,
  // y = alpha op(A) x + beta y, where A is m x n.
  kGemv,
  // A (m x n) += alpha x y^T, or y^H in the conjugated form.
  kGer,
  // y += alpha x
  kAxpy,
  // result = x^T y, or x^H y in the conjugated form.
  kDot,
  // B = alpha op(A), where A is m x n. The two may not overlap.
  kCopy, kTranspose,
  // B = alpha op(A), with A (m x n) first extended by zeros to padded_m x padded_n.
  kPad, kPadTranspose,
  // x = alpha x. A negative increment leaves x alone.
  kScal,
  // result = the Euclidean norm of x. It is a real number, and its offset counts real numbers.
  kNrm2,
};

inline constexpr std::array kKernels = {Kernel::kGemm, Kernel::kGemmDirect, Kernel::kGemv, Kernel::kGer,
                                        Kernel::kAxpy, Kernel::kDot, Kernel::kCopy, Kernel::kTranspose,
                                        Kernel::kPad, Kernel::kPadTranspose, Kernel::kScal, Kernel::kNrm2};

}  // namespace ocltune::blas
