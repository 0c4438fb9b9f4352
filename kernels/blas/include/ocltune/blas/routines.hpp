// Written by scripts/generate-api from kernels/blas/routines/list.txt. Do not edit.
// clang-format off
#pragma once

#include "ocltune/blas/scalar.hpp"

namespace ocltune::blas {

// C (m x n) = alpha op(A) op(B) + beta C. The direct form is one launch and takes no memory.
template <typename T, Kernel kKernel = Kernel::kGemm>
void gemm(Layout layout, Transpose trans_a, Transpose trans_b, std::size_t m, std::size_t n, std::size_t k,
          Scalar<T> alpha, const Operand& a, const Operand& b, Scalar<T> beta, const Operand& c,
          const Launch& launch) {
  static_assert(kKernel == Kernel::kGemm || kKernel == Kernel::kGemmDirect);
  Call call;
  call.kernel = kKernel;
  call.precision = precision_of<T>();
  call.layout = layout;
  call.trans_a = trans_a;
  call.trans_b = trans_b;
  call.m = m;
  call.n = n;
  call.k = k;
  call.alpha = alpha;
  call.a = a;
  call.b = b;
  call.beta = beta;
  call.c = c;
  enqueue(call, launch);
}

// y = alpha op(A) x + beta y, where A is m x n.
template <typename T>
void gemv(Layout layout, Transpose trans, std::size_t m, std::size_t n, Scalar<T> alpha, const Operand& a,
          const Operand& x, Scalar<T> beta, const Operand& y, const Launch& launch) {
  Call call;
  call.kernel = Kernel::kGemv;
  call.precision = precision_of<T>();
  call.layout = layout;
  call.trans_a = trans;
  call.m = m;
  call.n = n;
  call.alpha = alpha;
  call.a = a;
  call.b = x;
  call.beta = beta;
  call.c = y;
  enqueue(call, launch);
}

// A (m x n) += alpha x y^T, or y^H in the conjugated form.
template <typename T, Transpose kConjugation = Transpose::kNo>
void ger(Layout layout, std::size_t m, std::size_t n, Scalar<T> alpha, const Operand& x, const Operand& y,
         const Operand& a, const Launch& launch) {
  Call call;
  call.kernel = Kernel::kGer;
  call.precision = precision_of<T>();
  call.layout = layout;
  call.m = m;
  call.n = n;
  call.alpha = alpha;
  call.a = x;
  call.b = y;
  call.c = a;
  call.trans_b = kConjugation;
  enqueue(call, launch);
}

// y += alpha x
template <typename T>
void axpy(std::size_t n, Scalar<T> alpha, const Operand& x, const Operand& y, const Launch& launch) {
  Call call;
  call.kernel = Kernel::kAxpy;
  call.precision = precision_of<T>();
  call.m = n;
  call.alpha = alpha;
  call.a = x;
  call.c = y;
  enqueue(call, launch);
}

// result = x^T y, or x^H y in the conjugated form.
template <typename T, Transpose kConjugation = Transpose::kNo>
void dot(std::size_t n, const Operand& x, const Operand& y, const Operand& result, const Launch& launch) {
  Call call;
  call.kernel = Kernel::kDot;
  call.precision = precision_of<T>();
  call.m = n;
  call.a = x;
  call.b = y;
  call.c = result;
  call.trans_a = kConjugation;
  enqueue(call, launch);
}

// B = alpha op(A), where A is m x n. The two may not overlap.
template <typename T>
void copy(Layout layout, Transpose trans, std::size_t m, std::size_t n, Scalar<T> alpha, const Operand& a,
          const Operand& b, const Launch& launch) {
  Call call;
  call.kernel = trans == Transpose::kNo ? Kernel::kCopy : Kernel::kTranspose;
  call.precision = precision_of<T>();
  call.layout = layout;
  call.trans_a = trans;
  call.m = m;
  call.n = n;
  call.alpha = alpha;
  call.a = a;
  call.c = b;
  enqueue(call, launch);
}

// B = alpha op(A), with A (m x n) first extended by zeros to padded_m x padded_n.
template <typename T>
void pad(Layout layout, Transpose trans, std::size_t m, std::size_t n, std::size_t padded_m,
         std::size_t padded_n, Scalar<T> alpha, const Operand& a, const Operand& b, const Launch& launch) {
  Call call;
  call.kernel = trans == Transpose::kNo ? Kernel::kPad : Kernel::kPadTranspose;
  call.precision = precision_of<T>();
  call.layout = layout;
  call.trans_a = trans;
  call.m = m;
  call.n = n;
  call.padded_m = padded_m;
  call.padded_n = padded_n;
  call.alpha = alpha;
  call.a = a;
  call.c = b;
  enqueue(call, launch);
}

// x = alpha x. A negative increment leaves x alone.
template <typename T>
void scal(std::size_t n, Scalar<T> alpha, const Operand& x, const Launch& launch) {
  Call call;
  call.kernel = Kernel::kScal;
  call.precision = precision_of<T>();
  call.m = n;
  call.alpha = alpha;
  call.c = x;
  enqueue(call, launch);
}

// result = the Euclidean norm of x. It is a real number, and its offset counts real numbers.
template <typename T>
void nrm2(std::size_t n, const Operand& x, const Operand& result, const Launch& launch) {
  Call call;
  call.kernel = Kernel::kNrm2;
  call.precision = precision_of<T>();
  call.m = n;
  call.a = x;
  call.c = result;
  enqueue(call, launch);
}

}  // namespace ocltune::blas
