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
  // y = x
  kVectorCopy,
  // Exchanges x and y.
  kSwap,
  // z[i] = alpha x[i] y[i] + beta z[i]
  kHad,
  // (x, y) = (c x + s y, c y - s x)
  kRot,
  // Finds the rotation (c, s) that turns (a, b) into (r, 0), and leaves r in a. c is real. A real b gets
  // BLAS's z.
  kRotg,
  // Applies the modified rotation whose flag and matrix are the five numbers of param.
  kRotm,
  // Finds the modified rotation that clears y1, and updates d1, d2 and x1.
  kRotmg,
  // result = the sum of the magnitudes of all real and imaginary parts. It is a real number.
  kAsum,
  // result = the sum of x.
  kSum,
  // result = the index, as a cl_uint from 0, of the first largest magnitude, or of the first NaN.
  kAmax,
  // The same for the smallest magnitude.
  kAmin,
  // The same for the largest value.
  kMax,
  // The same for the smallest value.
  kMin,
  // y = alpha op(A) x + beta y, where A (m x n) has kl diagonals below the main one and ku above it.
  kGbmv,
  // y = alpha A x + beta y, where A is symmetric.
  kSymv,
  // The same for a band of k diagonals on each side.
  kSbmv,
  // The same for a packed triangle.
  kSpmv,
  // y = alpha A x + beta y, where A is Hermitian.
  kHemv,
  // The same for a band of k diagonals on each side.
  kHbmv,
  // The same for a packed triangle.
  kHpmv,
  // x = op(A) x, where A is triangular.
  kTrmv,
  // The same for a band of k diagonals beside the main one.
  kTbmv,
  // The same for a packed triangle.
  kTpmv,
  // x = op(A)^-1 x, where A is triangular.
  kTrsv,
  // The same for a band of k diagonals beside the main one.
  kTbsv,
  // The same for a packed triangle.
  kTpsv,
  // One triangle of A += alpha x x^T
  kSyr,
  // The same for a packed triangle.
  kSpr,
  // One triangle of A += alpha x x^H
  kHer,
  // The same for a packed triangle.
  kHpr,
  // One triangle of A += alpha x y^T + alpha y x^T
  kSyr2,
  // The same for a packed triangle.
  kSpr2,
  // One triangle of A += alpha x y^H + conj(alpha) y x^H
  kHer2,
  // The same for a packed triangle.
  kHpr2,
  // C (m x n) = alpha A B + beta C, or alpha B A + beta C on the right side, where A is symmetric.
  kSymm,
  // The same where A is Hermitian.
  kHemm,
  // One triangle of C = alpha op(A) op(A)^T + beta C, where op(A) is n x k.
  kSyrk,
  // One triangle of C = alpha op(A) op(A)^H + beta C, where op(A) is n x k.
  kHerk,
  // One triangle of C = alpha op(A) op(B)^T + alpha op(B) op(A)^T + beta C
  kSyr2k,
  // One triangle of C = alpha op(A) op(B)^H + conj(alpha) op(B) op(A)^H + beta C
  kHer2k,
  // One triangle of C (n x n) = alpha op(A) op(B) + beta C
  kGemmt,
  // B (m x n) = alpha op(A) B, or alpha B op(A) on the right side, where A is triangular.
  kTrmm,
  // B (m x n) = alpha op(A)^-1 B, or alpha B op(A)^-1 on the right side, where A is triangular.
  kTrsm,
  // `batch` GEMMs on evenly spaced matrices.
  kGemmStridedBatched,
  // A GEMM for each item, with the item's scalars and offsets.
  kGemmBatched,
  // An AXPY for each item, with the item's alpha. a_offset is for x, and c_offset for y.
  kAxpyBatched,
  // Unfolds an image into one column for each channel and place in the window, with a row for each position
  // of the window.
  kIm2col,
  // Adds such columns back onto an image.
  kCol2im,
  // Convolves `batch` images with `filters` windows of weights each.
  kConvgemm,
};

inline constexpr std::array kKernels = {
    Kernel::kGemm, Kernel::kGemmDirect, Kernel::kGemv, Kernel::kGer, Kernel::kAxpy, Kernel::kDot,
    Kernel::kCopy, Kernel::kTranspose, Kernel::kPad, Kernel::kPadTranspose, Kernel::kScal, Kernel::kNrm2,
    Kernel::kVectorCopy, Kernel::kSwap, Kernel::kHad, Kernel::kRot, Kernel::kRotg, Kernel::kRotm,
    Kernel::kRotmg, Kernel::kAsum, Kernel::kSum, Kernel::kAmax, Kernel::kAmin, Kernel::kMax, Kernel::kMin,
    Kernel::kGbmv, Kernel::kSymv, Kernel::kSbmv, Kernel::kSpmv, Kernel::kHemv, Kernel::kHbmv, Kernel::kHpmv,
    Kernel::kTrmv, Kernel::kTbmv, Kernel::kTpmv, Kernel::kTrsv, Kernel::kTbsv, Kernel::kTpsv, Kernel::kSyr,
    Kernel::kSpr, Kernel::kHer, Kernel::kHpr, Kernel::kSyr2, Kernel::kSpr2, Kernel::kHer2, Kernel::kHpr2,
    Kernel::kSymm, Kernel::kHemm, Kernel::kSyrk, Kernel::kHerk, Kernel::kSyr2k, Kernel::kHer2k,
    Kernel::kGemmt, Kernel::kTrmm, Kernel::kTrsm, Kernel::kGemmStridedBatched, Kernel::kGemmBatched,
    Kernel::kAxpyBatched, Kernel::kIm2col, Kernel::kCol2im, Kernel::kConvgemm};

}  // namespace ocltune::blas
