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

// y = x
template <typename T>
void copy(std::size_t n, const Operand& x, const Operand& y, const Launch& launch) {
  Call call;
  call.kernel = Kernel::kVectorCopy;
  call.precision = precision_of<T>();
  call.m = n;
  call.a = x;
  call.c = y;
  enqueue(call, launch);
}

// Exchanges x and y.
template <typename T>
// NOLINTNEXTLINE(bugprone-exception-escape): this is BLAS's swap, not the standard library's.
void swap(std::size_t n, const Operand& x, const Operand& y, const Launch& launch) {
  Call call;
  call.kernel = Kernel::kSwap;
  call.precision = precision_of<T>();
  call.m = n;
  call.a = x;
  call.c = y;
  enqueue(call, launch);
}

// z[i] = alpha x[i] y[i] + beta z[i]
template <typename T>
void had(std::size_t n, Scalar<T> alpha, const Operand& x, const Operand& y, Scalar<T> beta, const Operand& z,
         const Launch& launch) {
  Call call;
  call.kernel = Kernel::kHad;
  call.precision = precision_of<T>();
  call.m = n;
  call.alpha = alpha;
  call.a = x;
  call.b = y;
  call.beta = beta;
  call.c = z;
  enqueue(call, launch);
}

// (x, y) = (c x + s y, c y - s x)
template <typename T>
void rot(std::size_t n, const Operand& x, const Operand& y, RealScalar<T> c, RealScalar<T> s,
         const Launch& launch) {
  Call call;
  call.kernel = Kernel::kRot;
  call.precision = precision_of<T>();
  call.m = n;
  call.a = x;
  call.c = y;
  call.alpha = c;
  call.beta = s;
  enqueue(call, launch);
}

// Finds the rotation (c, s) that turns (a, b) into (r, 0), and leaves r in a. c is real. A real b gets BLAS's
// z.
template <typename T>
void rotg(const Operand& a, const Operand& b, const Operand& c, const Operand& s, const Launch& launch) {
  Call call;
  call.kernel = Kernel::kRotg;
  call.precision = precision_of<T>();
  call.a = a;
  call.b = b;
  call.c = c;
  call.d = s;
  enqueue(call, launch);
}

// Applies the modified rotation whose flag and matrix are the five numbers of param.
template <typename T>
void rotm(std::size_t n, const Operand& x, const Operand& y, const Operand& param, const Launch& launch) {
  static_assert(!kHasComplexElements<T>, "it takes only real elements");
  Call call;
  call.kernel = Kernel::kRotm;
  call.precision = precision_of<T>();
  call.m = n;
  call.a = x;
  call.c = y;
  call.b = param;
  enqueue(call, launch);
}

// Finds the modified rotation that clears y1, and updates d1, d2 and x1.
template <typename T>
void rotmg(const Operand& d1, const Operand& d2, const Operand& x1, const Operand& y1, const Operand& param,
           const Launch& launch) {
  static_assert(!kHasComplexElements<T>, "it takes only real elements");
  Call call;
  call.kernel = Kernel::kRotmg;
  call.precision = precision_of<T>();
  call.a = d1;
  call.b = d2;
  call.d = x1;
  call.e = y1;
  call.c = param;
  enqueue(call, launch);
}

// result = the sum of the magnitudes of all real and imaginary parts. It is a real number.
template <typename T>
void asum(std::size_t n, const Operand& x, const Operand& result, const Launch& launch) {
  Call call;
  call.kernel = Kernel::kAsum;
  call.precision = precision_of<T>();
  call.m = n;
  call.a = x;
  call.c = result;
  enqueue(call, launch);
}

// result = the sum of x.
template <typename T>
void sum(std::size_t n, const Operand& x, const Operand& result, const Launch& launch) {
  Call call;
  call.kernel = Kernel::kSum;
  call.precision = precision_of<T>();
  call.m = n;
  call.a = x;
  call.c = result;
  enqueue(call, launch);
}

// result = the index, as a cl_uint from 0, of the first largest magnitude, or of the first NaN.
template <typename T>
void iamax(std::size_t n, const Operand& x, const Operand& result, const Launch& launch) {
  Call call;
  call.kernel = Kernel::kAmax;
  call.precision = precision_of<T>();
  call.m = n;
  call.a = x;
  call.c = result;
  enqueue(call, launch);
}

// The same for the smallest magnitude.
template <typename T>
void iamin(std::size_t n, const Operand& x, const Operand& result, const Launch& launch) {
  Call call;
  call.kernel = Kernel::kAmin;
  call.precision = precision_of<T>();
  call.m = n;
  call.a = x;
  call.c = result;
  enqueue(call, launch);
}

// The same for the largest value.
template <typename T>
void imax(std::size_t n, const Operand& x, const Operand& result, const Launch& launch) {
  static_assert(!kHasComplexElements<T>, "it takes only real elements");
  Call call;
  call.kernel = Kernel::kMax;
  call.precision = precision_of<T>();
  call.m = n;
  call.a = x;
  call.c = result;
  enqueue(call, launch);
}

// The same for the smallest value.
template <typename T>
void imin(std::size_t n, const Operand& x, const Operand& result, const Launch& launch) {
  static_assert(!kHasComplexElements<T>, "it takes only real elements");
  Call call;
  call.kernel = Kernel::kMin;
  call.precision = precision_of<T>();
  call.m = n;
  call.a = x;
  call.c = result;
  enqueue(call, launch);
}

// y = alpha op(A) x + beta y, where A (m x n) has kl diagonals below the main one and ku above it.
template <typename T>
void gbmv(Layout layout, Transpose trans, std::size_t m, std::size_t n, std::size_t kl, std::size_t ku,
          Scalar<T> alpha, const Operand& a, const Operand& x, Scalar<T> beta, const Operand& y,
          const Launch& launch) {
  Call call;
  call.kernel = Kernel::kGbmv;
  call.precision = precision_of<T>();
  call.layout = layout;
  call.trans_a = trans;
  call.m = m;
  call.n = n;
  call.k = kl;
  call.ku = ku;
  call.alpha = alpha;
  call.a = a;
  call.b = x;
  call.beta = beta;
  call.c = y;
  enqueue(call, launch);
}

// y = alpha A x + beta y, where A is symmetric.
template <typename T>
void symv(Layout layout, Triangle uplo, std::size_t n, Scalar<T> alpha, const Operand& a, const Operand& x,
          Scalar<T> beta, const Operand& y, const Launch& launch) {
  static_assert(!kHasComplexElements<T>, "it takes only real elements");
  Call call;
  call.kernel = Kernel::kSymv;
  call.precision = precision_of<T>();
  call.layout = layout;
  call.uplo = uplo;
  call.m = n;
  call.alpha = alpha;
  call.a = a;
  call.b = x;
  call.beta = beta;
  call.c = y;
  enqueue(call, launch);
}

// The same for a band of k diagonals on each side.
template <typename T>
void sbmv(Layout layout, Triangle uplo, std::size_t n, std::size_t k, Scalar<T> alpha, const Operand& a,
          const Operand& x, Scalar<T> beta, const Operand& y, const Launch& launch) {
  static_assert(!kHasComplexElements<T>, "it takes only real elements");
  Call call;
  call.kernel = Kernel::kSbmv;
  call.precision = precision_of<T>();
  call.layout = layout;
  call.uplo = uplo;
  call.m = n;
  call.n = k;
  call.alpha = alpha;
  call.a = a;
  call.b = x;
  call.beta = beta;
  call.c = y;
  enqueue(call, launch);
}

// The same for a packed triangle.
template <typename T>
void spmv(Layout layout, Triangle uplo, std::size_t n, Scalar<T> alpha, const Operand& ap, const Operand& x,
          Scalar<T> beta, const Operand& y, const Launch& launch) {
  static_assert(!kHasComplexElements<T>, "it takes only real elements");
  Call call;
  call.kernel = Kernel::kSpmv;
  call.precision = precision_of<T>();
  call.layout = layout;
  call.uplo = uplo;
  call.m = n;
  call.alpha = alpha;
  call.a = ap;
  call.b = x;
  call.beta = beta;
  call.c = y;
  enqueue(call, launch);
}

// y = alpha A x + beta y, where A is Hermitian.
template <typename T>
void hemv(Layout layout, Triangle uplo, std::size_t n, Scalar<T> alpha, const Operand& a, const Operand& x,
          Scalar<T> beta, const Operand& y, const Launch& launch) {
  static_assert(kHasComplexElements<T>, "it takes only complex elements");
  Call call;
  call.kernel = Kernel::kHemv;
  call.precision = precision_of<T>();
  call.layout = layout;
  call.uplo = uplo;
  call.m = n;
  call.alpha = alpha;
  call.a = a;
  call.b = x;
  call.beta = beta;
  call.c = y;
  enqueue(call, launch);
}

// The same for a band of k diagonals on each side.
template <typename T>
void hbmv(Layout layout, Triangle uplo, std::size_t n, std::size_t k, Scalar<T> alpha, const Operand& a,
          const Operand& x, Scalar<T> beta, const Operand& y, const Launch& launch) {
  static_assert(kHasComplexElements<T>, "it takes only complex elements");
  Call call;
  call.kernel = Kernel::kHbmv;
  call.precision = precision_of<T>();
  call.layout = layout;
  call.uplo = uplo;
  call.m = n;
  call.n = k;
  call.alpha = alpha;
  call.a = a;
  call.b = x;
  call.beta = beta;
  call.c = y;
  enqueue(call, launch);
}

// The same for a packed triangle.
template <typename T>
void hpmv(Layout layout, Triangle uplo, std::size_t n, Scalar<T> alpha, const Operand& ap, const Operand& x,
          Scalar<T> beta, const Operand& y, const Launch& launch) {
  static_assert(kHasComplexElements<T>, "it takes only complex elements");
  Call call;
  call.kernel = Kernel::kHpmv;
  call.precision = precision_of<T>();
  call.layout = layout;
  call.uplo = uplo;
  call.m = n;
  call.alpha = alpha;
  call.a = ap;
  call.b = x;
  call.beta = beta;
  call.c = y;
  enqueue(call, launch);
}

// x = op(A) x, where A is triangular.
template <typename T>
void trmv(Layout layout, Triangle uplo, Transpose trans, Diagonal diag, std::size_t n, const Operand& a,
          const Operand& x, const Launch& launch) {
  Call call;
  call.kernel = Kernel::kTrmv;
  call.precision = precision_of<T>();
  call.layout = layout;
  call.uplo = uplo;
  call.trans_a = trans;
  call.diag = diag;
  call.m = n;
  call.a = a;
  call.c = x;
  enqueue(call, launch);
}

// The same for a band of k diagonals beside the main one.
template <typename T>
void tbmv(Layout layout, Triangle uplo, Transpose trans, Diagonal diag, std::size_t n, std::size_t k,
          const Operand& a, const Operand& x, const Launch& launch) {
  Call call;
  call.kernel = Kernel::kTbmv;
  call.precision = precision_of<T>();
  call.layout = layout;
  call.uplo = uplo;
  call.trans_a = trans;
  call.diag = diag;
  call.m = n;
  call.n = k;
  call.a = a;
  call.c = x;
  enqueue(call, launch);
}

// The same for a packed triangle.
template <typename T>
void tpmv(Layout layout, Triangle uplo, Transpose trans, Diagonal diag, std::size_t n, const Operand& ap,
          const Operand& x, const Launch& launch) {
  Call call;
  call.kernel = Kernel::kTpmv;
  call.precision = precision_of<T>();
  call.layout = layout;
  call.uplo = uplo;
  call.trans_a = trans;
  call.diag = diag;
  call.m = n;
  call.a = ap;
  call.c = x;
  enqueue(call, launch);
}

// x = op(A)^-1 x, where A is triangular.
template <typename T>
void trsv(Layout layout, Triangle uplo, Transpose trans, Diagonal diag, std::size_t n, const Operand& a,
          const Operand& x, const Launch& launch) {
  Call call;
  call.kernel = Kernel::kTrsv;
  call.precision = precision_of<T>();
  call.layout = layout;
  call.uplo = uplo;
  call.trans_a = trans;
  call.diag = diag;
  call.m = n;
  call.a = a;
  call.c = x;
  enqueue(call, launch);
}

// The same for a band of k diagonals beside the main one.
template <typename T>
void tbsv(Layout layout, Triangle uplo, Transpose trans, Diagonal diag, std::size_t n, std::size_t k,
          const Operand& a, const Operand& x, const Launch& launch) {
  Call call;
  call.kernel = Kernel::kTbsv;
  call.precision = precision_of<T>();
  call.layout = layout;
  call.uplo = uplo;
  call.trans_a = trans;
  call.diag = diag;
  call.m = n;
  call.n = k;
  call.a = a;
  call.c = x;
  enqueue(call, launch);
}

// The same for a packed triangle.
template <typename T>
void tpsv(Layout layout, Triangle uplo, Transpose trans, Diagonal diag, std::size_t n, const Operand& ap,
          const Operand& x, const Launch& launch) {
  Call call;
  call.kernel = Kernel::kTpsv;
  call.precision = precision_of<T>();
  call.layout = layout;
  call.uplo = uplo;
  call.trans_a = trans;
  call.diag = diag;
  call.m = n;
  call.a = ap;
  call.c = x;
  enqueue(call, launch);
}

// One triangle of A += alpha x x^T
template <typename T>
void syr(Layout layout, Triangle uplo, std::size_t n, Scalar<T> alpha, const Operand& x, const Operand& a,
         const Launch& launch) {
  static_assert(!kHasComplexElements<T>, "it takes only real elements");
  Call call;
  call.kernel = Kernel::kSyr;
  call.precision = precision_of<T>();
  call.layout = layout;
  call.uplo = uplo;
  call.m = n;
  call.alpha = alpha;
  call.a = x;
  call.c = a;
  enqueue(call, launch);
}

// The same for a packed triangle.
template <typename T>
void spr(Layout layout, Triangle uplo, std::size_t n, Scalar<T> alpha, const Operand& x, const Operand& ap,
         const Launch& launch) {
  static_assert(!kHasComplexElements<T>, "it takes only real elements");
  Call call;
  call.kernel = Kernel::kSpr;
  call.precision = precision_of<T>();
  call.layout = layout;
  call.uplo = uplo;
  call.m = n;
  call.alpha = alpha;
  call.a = x;
  call.c = ap;
  enqueue(call, launch);
}

// One triangle of A += alpha x x^H
template <typename T>
void her(Layout layout, Triangle uplo, std::size_t n, RealScalar<T> alpha, const Operand& x, const Operand& a,
         const Launch& launch) {
  static_assert(kHasComplexElements<T>, "it takes only complex elements");
  Call call;
  call.kernel = Kernel::kHer;
  call.precision = precision_of<T>();
  call.layout = layout;
  call.uplo = uplo;
  call.m = n;
  call.alpha = alpha;
  call.a = x;
  call.c = a;
  enqueue(call, launch);
}

// The same for a packed triangle.
template <typename T>
void hpr(Layout layout, Triangle uplo, std::size_t n, RealScalar<T> alpha, const Operand& x,
         const Operand& ap, const Launch& launch) {
  static_assert(kHasComplexElements<T>, "it takes only complex elements");
  Call call;
  call.kernel = Kernel::kHpr;
  call.precision = precision_of<T>();
  call.layout = layout;
  call.uplo = uplo;
  call.m = n;
  call.alpha = alpha;
  call.a = x;
  call.c = ap;
  enqueue(call, launch);
}

// One triangle of A += alpha x y^T + alpha y x^T
template <typename T>
void syr2(Layout layout, Triangle uplo, std::size_t n, Scalar<T> alpha, const Operand& x, const Operand& y,
          const Operand& a, const Launch& launch) {
  static_assert(!kHasComplexElements<T>, "it takes only real elements");
  Call call;
  call.kernel = Kernel::kSyr2;
  call.precision = precision_of<T>();
  call.layout = layout;
  call.uplo = uplo;
  call.m = n;
  call.alpha = alpha;
  call.a = x;
  call.b = y;
  call.c = a;
  enqueue(call, launch);
}

// The same for a packed triangle.
template <typename T>
void spr2(Layout layout, Triangle uplo, std::size_t n, Scalar<T> alpha, const Operand& x, const Operand& y,
          const Operand& ap, const Launch& launch) {
  static_assert(!kHasComplexElements<T>, "it takes only real elements");
  Call call;
  call.kernel = Kernel::kSpr2;
  call.precision = precision_of<T>();
  call.layout = layout;
  call.uplo = uplo;
  call.m = n;
  call.alpha = alpha;
  call.a = x;
  call.b = y;
  call.c = ap;
  enqueue(call, launch);
}

// One triangle of A += alpha x y^H + conj(alpha) y x^H
template <typename T>
void her2(Layout layout, Triangle uplo, std::size_t n, Scalar<T> alpha, const Operand& x, const Operand& y,
          const Operand& a, const Launch& launch) {
  static_assert(kHasComplexElements<T>, "it takes only complex elements");
  Call call;
  call.kernel = Kernel::kHer2;
  call.precision = precision_of<T>();
  call.layout = layout;
  call.uplo = uplo;
  call.m = n;
  call.alpha = alpha;
  call.a = x;
  call.b = y;
  call.c = a;
  enqueue(call, launch);
}

// The same for a packed triangle.
template <typename T>
void hpr2(Layout layout, Triangle uplo, std::size_t n, Scalar<T> alpha, const Operand& x, const Operand& y,
          const Operand& ap, const Launch& launch) {
  static_assert(kHasComplexElements<T>, "it takes only complex elements");
  Call call;
  call.kernel = Kernel::kHpr2;
  call.precision = precision_of<T>();
  call.layout = layout;
  call.uplo = uplo;
  call.m = n;
  call.alpha = alpha;
  call.a = x;
  call.b = y;
  call.c = ap;
  enqueue(call, launch);
}

// C (m x n) = alpha A B + beta C, or alpha B A + beta C on the right side, where A is symmetric.
template <typename T>
void symm(Layout layout, Side side, Triangle uplo, std::size_t m, std::size_t n, Scalar<T> alpha,
          const Operand& a, const Operand& b, Scalar<T> beta, const Operand& c, const Launch& launch) {
  Call call;
  call.kernel = Kernel::kSymm;
  call.precision = precision_of<T>();
  call.layout = layout;
  call.side = side;
  call.uplo = uplo;
  call.m = m;
  call.n = n;
  call.alpha = alpha;
  call.a = a;
  call.b = b;
  call.beta = beta;
  call.c = c;
  enqueue(call, launch);
}

// The same where A is Hermitian.
template <typename T>
void hemm(Layout layout, Side side, Triangle uplo, std::size_t m, std::size_t n, Scalar<T> alpha,
          const Operand& a, const Operand& b, Scalar<T> beta, const Operand& c, const Launch& launch) {
  static_assert(kHasComplexElements<T>, "it takes only complex elements");
  Call call;
  call.kernel = Kernel::kHemm;
  call.precision = precision_of<T>();
  call.layout = layout;
  call.side = side;
  call.uplo = uplo;
  call.m = m;
  call.n = n;
  call.alpha = alpha;
  call.a = a;
  call.b = b;
  call.beta = beta;
  call.c = c;
  enqueue(call, launch);
}

// One triangle of C = alpha op(A) op(A)^T + beta C, where op(A) is n x k.
template <typename T>
void syrk(Layout layout, Triangle uplo, Transpose trans, std::size_t n, std::size_t k, Scalar<T> alpha,
          const Operand& a, Scalar<T> beta, const Operand& c, const Launch& launch) {
  Call call;
  call.kernel = Kernel::kSyrk;
  call.precision = precision_of<T>();
  call.layout = layout;
  call.uplo = uplo;
  call.trans_a = trans;
  call.m = n;
  call.n = k;
  call.alpha = alpha;
  call.a = a;
  call.beta = beta;
  call.c = c;
  enqueue(call, launch);
}

// One triangle of C = alpha op(A) op(A)^H + beta C, where op(A) is n x k.
template <typename T>
void herk(Layout layout, Triangle uplo, Transpose trans, std::size_t n, std::size_t k, RealScalar<T> alpha,
          const Operand& a, RealScalar<T> beta, const Operand& c, const Launch& launch) {
  static_assert(kHasComplexElements<T>, "it takes only complex elements");
  Call call;
  call.kernel = Kernel::kHerk;
  call.precision = precision_of<T>();
  call.layout = layout;
  call.uplo = uplo;
  call.trans_a = trans;
  call.m = n;
  call.n = k;
  call.alpha = alpha;
  call.a = a;
  call.beta = beta;
  call.c = c;
  enqueue(call, launch);
}

// One triangle of C = alpha op(A) op(B)^T + alpha op(B) op(A)^T + beta C
template <typename T>
void syr2k(Layout layout, Triangle uplo, Transpose trans, std::size_t n, std::size_t k, Scalar<T> alpha,
           const Operand& a, const Operand& b, Scalar<T> beta, const Operand& c, const Launch& launch) {
  Call call;
  call.kernel = Kernel::kSyr2k;
  call.precision = precision_of<T>();
  call.layout = layout;
  call.uplo = uplo;
  call.trans_a = trans;
  call.m = n;
  call.n = k;
  call.alpha = alpha;
  call.a = a;
  call.b = b;
  call.beta = beta;
  call.c = c;
  enqueue(call, launch);
}

// One triangle of C = alpha op(A) op(B)^H + conj(alpha) op(B) op(A)^H + beta C
template <typename T>
void her2k(Layout layout, Triangle uplo, Transpose trans, std::size_t n, std::size_t k, Scalar<T> alpha,
           const Operand& a, const Operand& b, RealScalar<T> beta, const Operand& c, const Launch& launch) {
  static_assert(kHasComplexElements<T>, "it takes only complex elements");
  Call call;
  call.kernel = Kernel::kHer2k;
  call.precision = precision_of<T>();
  call.layout = layout;
  call.uplo = uplo;
  call.trans_a = trans;
  call.m = n;
  call.n = k;
  call.alpha = alpha;
  call.a = a;
  call.b = b;
  call.beta = beta;
  call.c = c;
  enqueue(call, launch);
}

// One triangle of C (n x n) = alpha op(A) op(B) + beta C
template <typename T>
void gemmt(Layout layout, Triangle uplo, Transpose trans_a, Transpose trans_b, std::size_t n, std::size_t k,
           Scalar<T> alpha, const Operand& a, const Operand& b, Scalar<T> beta, const Operand& c,
           const Launch& launch) {
  Call call;
  call.kernel = Kernel::kGemmt;
  call.precision = precision_of<T>();
  call.layout = layout;
  call.uplo = uplo;
  call.trans_a = trans_a;
  call.trans_b = trans_b;
  call.m = n;
  call.n = k;
  call.alpha = alpha;
  call.a = a;
  call.b = b;
  call.beta = beta;
  call.c = c;
  enqueue(call, launch);
}

// B (m x n) = alpha op(A) B, or alpha B op(A) on the right side, where A is triangular.
template <typename T>
void trmm(Layout layout, Side side, Triangle uplo, Transpose trans, Diagonal diag, std::size_t m,
          std::size_t n, Scalar<T> alpha, const Operand& a, const Operand& b, const Launch& launch) {
  Call call;
  call.kernel = Kernel::kTrmm;
  call.precision = precision_of<T>();
  call.layout = layout;
  call.side = side;
  call.uplo = uplo;
  call.trans_a = trans;
  call.diag = diag;
  call.m = m;
  call.n = n;
  call.alpha = alpha;
  call.a = a;
  call.c = b;
  enqueue(call, launch);
}

// B (m x n) = alpha op(A)^-1 B, or alpha B op(A)^-1 on the right side, where A is triangular.
template <typename T>
void trsm(Layout layout, Side side, Triangle uplo, Transpose trans, Diagonal diag, std::size_t m,
          std::size_t n, Scalar<T> alpha, const Operand& a, const Operand& b, const Launch& launch) {
  Call call;
  call.kernel = Kernel::kTrsm;
  call.precision = precision_of<T>();
  call.layout = layout;
  call.side = side;
  call.uplo = uplo;
  call.trans_a = trans;
  call.diag = diag;
  call.m = m;
  call.n = n;
  call.alpha = alpha;
  call.a = a;
  call.c = b;
  enqueue(call, launch);
}

// `batch` GEMMs on evenly spaced matrices.
template <typename T>
void gemm_strided_batched(Layout layout, Transpose trans_a, Transpose trans_b, std::size_t m, std::size_t n,
                          std::size_t k, Scalar<T> alpha, const Operand& a, const Operand& b, Scalar<T> beta,
                          const Operand& c, std::size_t batch, const Launch& launch) {
  Call call;
  call.kernel = Kernel::kGemmStridedBatched;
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
  call.batch = batch;
  enqueue(call, launch);
}

// A GEMM for each item, with the item's scalars and offsets.
template <typename T>
void gemm_batched(Layout layout, Transpose trans_a, Transpose trans_b, std::size_t m, std::size_t n,
                  std::size_t k, const Operand& a, const Operand& b, const Operand& c,
                  const std::vector<BatchItem>& items, const Launch& launch) {
  Call call;
  call.kernel = Kernel::kGemmBatched;
  call.precision = precision_of<T>();
  call.layout = layout;
  call.trans_a = trans_a;
  call.trans_b = trans_b;
  call.m = m;
  call.n = n;
  call.k = k;
  call.a = a;
  call.b = b;
  call.c = c;
  call.items = items;
  call.batch = items.size();
  enqueue(call, launch);
}

// An AXPY for each item, with the item's alpha. a_offset is for x, and c_offset for y.
template <typename T>
void axpy_batched(std::size_t n, const Operand& x, const Operand& y, const std::vector<BatchItem>& items,
                  const Launch& launch) {
  Call call;
  call.kernel = Kernel::kAxpyBatched;
  call.precision = precision_of<T>();
  call.m = n;
  call.a = x;
  call.c = y;
  call.items = items;
  call.batch = items.size();
  enqueue(call, launch);
}

// Unfolds an image into one column for each channel and place in the window, with a row for each position of
// the window.
template <typename T>
void im2col(std::size_t height, std::size_t width, std::size_t channels, const Window& window,
            const Operand& image, const Operand& columns, const Launch& launch) {
  Call call;
  call.kernel = Kernel::kIm2col;
  call.precision = precision_of<T>();
  call.m = height;
  call.n = width;
  call.k = channels;
  call.window = window;
  call.a = image;
  call.c = columns;
  enqueue(call, launch);
}

// Adds such columns back onto an image.
template <typename T>
void col2im(std::size_t height, std::size_t width, std::size_t channels, const Window& window,
            const Operand& columns, const Operand& image, const Launch& launch) {
  Call call;
  call.kernel = Kernel::kCol2im;
  call.precision = precision_of<T>();
  call.m = height;
  call.n = width;
  call.k = channels;
  call.window = window;
  call.a = columns;
  call.c = image;
  enqueue(call, launch);
}

// Convolves `batch` images with `filters` windows of weights each.
template <typename T>
void convgemm(std::size_t height, std::size_t width, std::size_t channels, const Window& window,
              std::size_t filters, std::size_t batch, const Operand& images, const Operand& weights,
              const Operand& result, const Launch& launch) {
  Call call;
  call.kernel = Kernel::kConvgemm;
  call.precision = precision_of<T>();
  call.m = height;
  call.n = width;
  call.k = channels;
  call.window = window;
  call.filters = filters;
  call.batch = batch;
  call.a = images;
  call.b = weights;
  call.c = result;
  enqueue(call, launch);
}

}  // namespace ocltune::blas
