// BLAS routines on the caller's OpenCL buffers and queue. T is Half, float, double, std::complex<float> or
// std::complex<double>. Each call enqueues its work and returns, or throws Error.
#pragma once

#include <type_traits>

#include "ocltune/blas/call.hpp"
#include "ocltune/blas/half.hpp"
#include "ocltune/blas/table.hpp"

namespace ocltune::blas {

template <typename T>
constexpr Precision precision_of() {
  if constexpr (std::is_same_v<T, Half>) {
    return Precision::kHalf;
  } else if constexpr (std::is_same_v<T, float>) {
    return Precision::kSingle;
  } else if constexpr (std::is_same_v<T, double>) {
    return Precision::kDouble;
  } else if constexpr (std::is_same_v<T, std::complex<float>>) {
    return Precision::kComplexSingle;
  } else {
    static_assert(std::is_same_v<T, std::complex<double>>, "not a BLAS element type");
    return Precision::kComplexDouble;
  }
}

// The type of alpha and beta. T is never deduced from it, since it says what the buffers hold.
template <typename T>
using Scalar = std::conditional_t<std::is_same_v<T, Half>, float, T>;

namespace detail {

template <typename T>
Call call_of(Kernel kernel, Layout layout, std::size_t m, std::size_t n, Scalar<T> alpha, const Operand& a,
             const Operand& b, const Operand& c) {
  Call call;
  call.kernel = kernel;
  call.precision = precision_of<T>();
  call.layout = layout;
  call.m = m;
  call.n = n;
  call.alpha = alpha;
  call.a = a;
  call.b = b;
  call.c = c;
  return call;
}

}  // namespace detail

// C (m x n) = alpha op(A) op(B) + beta C. With Kernel::kGemmDirect it is one launch and takes no memory.
template <typename T, Kernel kKernel = Kernel::kGemm>
void gemm(Layout layout, Transpose trans_a, Transpose trans_b, std::size_t m, std::size_t n, std::size_t k,
          Scalar<T> alpha, const Operand& a, const Operand& b, Scalar<T> beta, const Operand& c,
          const Launch& launch) {
  static_assert(kKernel == Kernel::kGemm || kKernel == Kernel::kGemmDirect);
  Call call = detail::call_of<T>(kKernel, layout, m, n, alpha, a, b, c);
  call.trans_a = trans_a;
  call.trans_b = trans_b;
  call.k = k;
  call.beta = beta;
  enqueue(call, launch);
}

// y = alpha op(A) x + beta y, where A is m x n.
template <typename T>
void gemv(Layout layout, Transpose trans, std::size_t m, std::size_t n, Scalar<T> alpha, const Operand& a,
          const Operand& x, Scalar<T> beta, const Operand& y, const Launch& launch) {
  Call call = detail::call_of<T>(Kernel::kGemv, layout, m, n, alpha, a, x, y);
  call.trans_a = trans;
  call.beta = beta;
  enqueue(call, launch);
}

// A (m x n) += alpha x y^T, or y^H with Transpose::kConjugate.
template <typename T, Transpose kOfY = Transpose::kNo>
void ger(Layout layout, std::size_t m, std::size_t n, Scalar<T> alpha, const Operand& x, const Operand& y,
         const Operand& a, const Launch& launch) {
  Call call = detail::call_of<T>(Kernel::kGer, layout, m, n, alpha, x, y, a);
  call.trans_b = kOfY;
  enqueue(call, launch);
}

// y += alpha x
template <typename T>
void axpy(std::size_t n, Scalar<T> alpha, const Operand& x, const Operand& y, const Launch& launch) {
  enqueue(detail::call_of<T>(Kernel::kAxpy, Layout::kColumnMajor, n, 1, alpha, x, {}, y), launch);
}

// result[0] = x^T y, or x^H y with Transpose::kConjugate.
template <typename T, Transpose kOfX = Transpose::kNo>
void dot(std::size_t n, const Operand& x, const Operand& y, const Operand& result, const Launch& launch) {
  Call call = detail::call_of<T>(Kernel::kDot, Layout::kColumnMajor, n, 1, 1, x, y, result);
  call.trans_a = kOfX;
  enqueue(call, launch);
}

// B = alpha op(A), where A is m x n. The two may not overlap.
template <typename T>
void copy(Layout layout, Transpose trans, std::size_t m, std::size_t n, Scalar<T> alpha, const Operand& a,
          const Operand& b, const Launch& launch) {
  const Kernel kernel = trans == Transpose::kNo ? Kernel::kCopy : Kernel::kTranspose;
  Call call = detail::call_of<T>(kernel, layout, m, n, alpha, a, {}, b);
  call.trans_a = trans;
  enqueue(call, launch);
}

// The same, with A first extended by zeros to padded_m x padded_n.
template <typename T>
void pad(Layout layout, Transpose trans, std::size_t m, std::size_t n, std::size_t padded_m,
         std::size_t padded_n, Scalar<T> alpha, const Operand& a, const Operand& b, const Launch& launch) {
  const Kernel kernel = trans == Transpose::kNo ? Kernel::kPad : Kernel::kPadTranspose;
  Call call = detail::call_of<T>(kernel, layout, m, n, alpha, a, {}, b);
  call.trans_a = trans;
  call.padded_m = padded_m;
  call.padded_n = padded_n;
  enqueue(call, launch);
}

}  // namespace ocltune::blas
