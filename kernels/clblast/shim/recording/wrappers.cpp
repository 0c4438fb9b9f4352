// A wrapper for each routine of CLBlast's C and C++ interfaces, which records the call and passes it on.
// A signature is a list of F(type, name, kind), where the kind is a member function of CallNotes.
#include "kernels/clblast/shim/recording/call_notes.hpp"

// NOLINTBEGIN(bugprone-macro-parentheses,readability-identifier-naming)
// clang-format off
#define LAYOUT(F) F(clblast::Layout, layout, layout)
#define TRANS(F, x) F(clblast::Transpose, x##_trans, trans)
#define UPLO(F) F(clblast::Triangle, uplo, uplo)
#define DIAG(F) F(clblast::Diagonal, diag, diag)
#define SIDE(F) F(clblast::Side, side, side)
#define SIZE(F, x) F(size_t, x, x)
#define COUNT(F, x) F(size_t, x, other)
#define ALPHA(F, T) F(T, alpha, other)
#define BETA(F, T) F(T, beta, beta)
#define PACKED(F, x) F(cl_mem, x, other) F(size_t, x##_offset, place)
#define RESULT(F, x) F(cl_mem, x, other) COUNT(F, x##_offset)
#define VECTOR(F, x) PACKED(F, x) COUNT(F, x##_inc)
#define MATRIX(F, x) PACKED(F, x) F(size_t, x##_ld, place)
#define BATCHED(F, x, kind) F(cl_mem, x, other) F(const size_t*, x##_offsets, other) F(size_t, x##_stride, kind)
#define STRIDED(F, x) MATRIX(F, x) F(size_t, x##_stride, place)
#define QUEUE(F) F(cl_command_queue*, queue, other) F(cl_event*, event, other)

// T is the type of the scalars, and R its real part.
#define ROTG(F, T, R) RESULT(F, a) RESULT(F, b) RESULT(F, c) RESULT(F, s) QUEUE(F)
#define ROTMG(F, T, R) RESULT(F, d) ROTG(F, T, R)
#define ROT(F, T, R) SIZE(F, n) VECTOR(F, x) VECTOR(F, y) F(T, cosine, other) F(T, sine, other) QUEUE(F)
#define ROTM(F, T, R) SIZE(F, n) VECTOR(F, x) VECTOR(F, y) RESULT(F, rotation) QUEUE(F)
#define SWAP(F, T, R) SIZE(F, n) VECTOR(F, x) VECTOR(F, y) QUEUE(F)
#define SCAL(F, T, R) SIZE(F, n) ALPHA(F, T) VECTOR(F, x) QUEUE(F)
#define AXPY(F, T, R) SIZE(F, n) ALPHA(F, T) VECTOR(F, x) VECTOR(F, y) QUEUE(F)
#define HAD(F, T, R) SIZE(F, n) ALPHA(F, T) VECTOR(F, x) VECTOR(F, y) BETA(F, T) VECTOR(F, z) QUEUE(F)
#define DOT(F, T, R) SIZE(F, n) RESULT(F, result) VECTOR(F, x) VECTOR(F, y) QUEUE(F)
#define REDUCE(F, T, R) SIZE(F, n) RESULT(F, result) VECTOR(F, x) QUEUE(F)
#define TIMES_VECTOR(F, T, A) ALPHA(F, T) A(F, a) VECTOR(F, x) BETA(F, T) VECTOR(F, y) QUEUE(F)
#define GEMV(F, T, R) LAYOUT(F) TRANS(F, a) SIZE(F, m) SIZE(F, n) TIMES_VECTOR(F, T, MATRIX)
#define GBMV(F, T, R) LAYOUT(F) TRANS(F, a) SIZE(F, m) SIZE(F, n) F(size_t, kl, band) F(size_t, ku, band) TIMES_VECTOR(F, T, MATRIX)
#define SQUARE(F) LAYOUT(F) UPLO(F) SIZE(F, n)
#define SYMV(F, T, R) SQUARE(F) TIMES_VECTOR(F, T, MATRIX)
#define SBMV(F, T, R) SQUARE(F) F(size_t, k, width) TIMES_VECTOR(F, T, MATRIX)
#define SPMV(F, T, R) SQUARE(F) TIMES_VECTOR(F, T, PACKED)
#define TRIANGLE(F) UPLO(F) TRANS(F, a) DIAG(F)
#define TRMV(F, T, R) LAYOUT(F) TRIANGLE(F) SIZE(F, n) MATRIX(F, a) VECTOR(F, x) QUEUE(F)
#define TBMV(F, T, R) LAYOUT(F) TRIANGLE(F) SIZE(F, n) F(size_t, k, width) MATRIX(F, a) VECTOR(F, x) QUEUE(F)
#define TPMV(F, T, R) LAYOUT(F) TRIANGLE(F) SIZE(F, n) PACKED(F, a) VECTOR(F, x) QUEUE(F)
#define GER(F, T, R) LAYOUT(F) SIZE(F, m) SIZE(F, n) ALPHA(F, T) VECTOR(F, x) VECTOR(F, y) MATRIX(F, a) QUEUE(F)
#define SYR(F, T, R) SQUARE(F) ALPHA(F, R) VECTOR(F, x) MATRIX(F, a) QUEUE(F)
#define SPR(F, T, R) SQUARE(F) ALPHA(F, R) VECTOR(F, x) PACKED(F, a) QUEUE(F)
#define SYR2(F, T, R) SQUARE(F) ALPHA(F, T) VECTOR(F, x) VECTOR(F, y) MATRIX(F, a) QUEUE(F)
#define SPR2(F, T, R) SQUARE(F) ALPHA(F, T) VECTOR(F, x) VECTOR(F, y) PACKED(F, a) QUEUE(F)
#define PRODUCT(F) LAYOUT(F) TRANS(F, a) TRANS(F, b) SIZE(F, m) SIZE(F, n) SIZE(F, k)
#define TIMES_MATRIX(F, T, B) ALPHA(F, T) MATRIX(F, a) MATRIX(F, b) BETA(F, B) MATRIX(F, c) QUEUE(F)
#define GEMM(F, T, R) PRODUCT(F) TIMES_MATRIX(F, T, T)
#define GEMM_WITH_BUFFER(F, T, R) GEMM(F, T, R) F(cl_mem, scratch, other)
#define SYMM(F, T, R) LAYOUT(F) SIDE(F) UPLO(F) SIZE(F, m) SIZE(F, n) TIMES_MATRIX(F, T, T)
#define UPDATE(F) LAYOUT(F) UPLO(F) TRANS(F, a) SIZE(F, n) SIZE(F, k)
#define SYRK(F, T, R) UPDATE(F) ALPHA(F, T) MATRIX(F, a) BETA(F, T) MATRIX(F, c) QUEUE(F)
#define HERK(F, T, R) SYRK(F, R, R)
#define SYR2K(F, T, R) UPDATE(F) TIMES_MATRIX(F, T, T)
#define HER2K(F, T, R) UPDATE(F) TIMES_MATRIX(F, T, R)
#define TRMM(F, T, R) LAYOUT(F) SIDE(F) TRIANGLE(F) SIZE(F, m) SIZE(F, n) ALPHA(F, T) MATRIX(F, a) MATRIX(F, b) QUEUE(F)
#define OMATCOPY(F, T, R) LAYOUT(F) TRANS(F, a) SIZE(F, m) SIZE(F, n) ALPHA(F, T) MATRIX(F, a) MATRIX(F, b) QUEUE(F)
// An image's height, width and channels are recorded as m, n and k.
#define IMAGE(F) F(clblast::KernelMode, mode, other) SIZE(F, k) SIZE(F, m) SIZE(F, n) COUNT(F, kernel_h) \
  COUNT(F, kernel_w) COUNT(F, pad_h) COUNT(F, pad_w) COUNT(F, stride_h) COUNT(F, stride_w) COUNT(F, dilation_h) \
  COUNT(F, dilation_w)
#define IM2COL(F, T, R) IMAGE(F) PACKED(F, a) PACKED(F, b) QUEUE(F)
#define CONVGEMM(F, T, R) IMAGE(F) COUNT(F, kernels) SIZE(F, batch) PACKED(F, a) PACKED(F, b) PACKED(F, c) QUEUE(F)
#define AXPY_BATCHED(F, T, R) SIZE(F, n) F(const T*, alphas, other) BATCHED(F, x, other) BATCHED(F, y, other) \
  SIZE(F, batch) QUEUE(F)
#define GEMM_BATCHED(F, T, R) PRODUCT(F) F(const T*, alphas, other) BATCHED(F, a, place) BATCHED(F, b, place) \
  F(const T*, betas, other) BATCHED(F, c, place) SIZE(F, batch) QUEUE(F)
#define GEMM_STRIDED(F, T, R) PRODUCT(F) ALPHA(F, T) STRIDED(F, a) STRIDED(F, b) BETA(F, T) STRIDED(F, c) \
  SIZE(F, batch) QUEUE(F)

#define DECLARED(type, name, kind) , type name
#define PASSED(type, name, kind) , name
#define NOTED(type, name, kind) notes.kind(name);
#define WITHOUT_FIRST(first, ...) __VA_ARGS__
#define WITHOUT_LEADING_COMMA(list) WITHOUT_FIRST(list)
#define PARAMETERS(SIGNATURE, T, R) WITHOUT_LEADING_COMMA(SIGNATURE(DECLARED, T, R))
#define BODY(self, routine, precision, SIGNATURE) {                                                    \
    static std::atomic<void*> behind;                                                                  \
    ocltune::kernels::clblast::shim::CallNotes notes(#routine, precision);                             \
    SIGNATURE(NOTED, , )                                                                               \
    return ocltune::kernels::clblast::shim::forward(self, behind, __builtin_return_address(0), notes   \
                                                    SIGNATURE(PASSED, , ));                            \
  }

#define IN_C(name, routine, precision, SIGNATURE, T, R) \
  extern "C" clblast::StatusCode CLBlast##name(PARAMETERS(SIGNATURE, T, R)) BODY(&CLBlast##name, routine, precision, SIGNATURE)
#define C_S(start, end, routine, SIGNATURE) IN_C(start##S##end, routine, 32, SIGNATURE, float, float)
#define C_D(start, end, routine, SIGNATURE) IN_C(start##D##end, routine, 64, SIGNATURE, double, double)
#define C_H(start, end, routine, SIGNATURE) IN_C(start##H##end, routine, 16, SIGNATURE, cl_half, cl_half)
#define C_C(start, end, routine, SIGNATURE) IN_C(start##C##end, routine, 3232, SIGNATURE, cl_float2, float)
#define C_Z(start, end, routine, SIGNATURE) IN_C(start##Z##end, routine, 6464, SIGNATURE, cl_double2, double)
#define C_REAL(...) C_S(__VA_ARGS__) C_D(__VA_ARGS__) C_H(__VA_ARGS__)
#define C_COMPLEX(...) C_C(__VA_ARGS__) C_Z(__VA_ARGS__)
#define C_ALL(...) C_REAL(__VA_ARGS__) C_COMPLEX(__VA_ARGS__)

// A specialisation has the symbol of CLBlast's own instance. The Hermitian updates take the real type for T.
#define CPP_ONE(Name, routine, precision, SIGNATURE, T)                        \
  template <> clblast::StatusCode clblast::Name<T>(PARAMETERS(SIGNATURE, T, T)) \
  BODY(&clblast::Name<T>, routine, precision, SIGNATURE)
#define CPP_TEMPLATE(Name, SIGNATURE) \
  namespace clblast { template <typename T> StatusCode Name(PARAMETERS(SIGNATURE, T, T)); }
#define CPP_REAL(Name, routine, SIGNATURE) CPP_ONE(Name, routine, 32, SIGNATURE, float) \
  CPP_ONE(Name, routine, 64, SIGNATURE, double) CPP_ONE(Name, routine, 16, SIGNATURE, cl_half)
#define CPP_COMPLEX(Name, routine, SIGNATURE) CPP_ONE(Name, routine, 3232, SIGNATURE, std::complex<float>) \
  CPP_ONE(Name, routine, 6464, SIGNATURE, std::complex<double>)
#define CPP_ALL(Name, routine, SIGNATURE) CPP_TEMPLATE(Name, SIGNATURE) CPP_REAL(Name, routine, SIGNATURE) \
  CPP_COMPLEX(Name, routine, SIGNATURE)

#define REAL(Name, name, SIGNATURE) CPP_TEMPLATE(Name, SIGNATURE) CPP_REAL(Name, name, SIGNATURE) C_REAL(, name, name, SIGNATURE)
#define COMPLEX(Name, name, SIGNATURE) CPP_TEMPLATE(Name, SIGNATURE) CPP_COMPLEX(Name, name, SIGNATURE) \
  C_COMPLEX(, name, name, SIGNATURE)
#define ALL(Name, name, SIGNATURE) CPP_ALL(Name, name, SIGNATURE) C_ALL(, name, name, SIGNATURE)
#define HERMITIAN(Name, name, SIGNATURE) CPP_TEMPLATE(Name, SIGNATURE) CPP_ONE(Name, name, 3232, SIGNATURE, float) \
  CPP_ONE(Name, name, 6464, SIGNATURE, double) C_COMPLEX(, name, name, SIGNATURE)
#define NORM(Name, name) CPP_ALL(Name, name, REDUCE) C_REAL(, name, name, REDUCE) \
  IN_C(Sc##name, name, 3232, REDUCE, , ) IN_C(Dz##name, name, 6464, REDUCE, , )
#define INDEX(Name, name) CPP_ALL(Name, name, REDUCE) C_ALL(i, name, name, REDUCE)

REAL(Rotg, rotg, ROTG) REAL(Rotmg, rotmg, ROTMG) REAL(Rot, rot, ROT) REAL(Rotm, rotm, ROTM)
ALL(Swap, swap, SWAP) ALL(Scal, scal, SCAL) ALL(Axpy, axpy, AXPY) ALL(Had, had, HAD)
// In a workload, `copy` is the matrix copy.
CPP_ALL(Copy, xcopy, SWAP) C_ALL(, copy, xcopy, SWAP)
REAL(Dot, dot, DOT) COMPLEX(Dotu, dotu, DOT) COMPLEX(Dotc, dotc, DOT)
NORM(Nrm2, nrm2) NORM(Asum, asum) NORM(Sum, sum)
INDEX(Amax, amax) INDEX(Amin, amin) INDEX(Max, max) INDEX(Min, min)

ALL(Gemv, gemv, GEMV) ALL(Gbmv, gbmv, GBMV)
COMPLEX(Hemv, hemv, SYMV) COMPLEX(Hbmv, hbmv, SBMV) COMPLEX(Hpmv, hpmv, SPMV)
REAL(Symv, symv, SYMV) REAL(Sbmv, sbmv, SBMV) REAL(Spmv, spmv, SPMV)
ALL(Trmv, trmv, TRMV) ALL(Tbmv, tbmv, TBMV) ALL(Tpmv, tpmv, TPMV)
ALL(Trsv, trsv, TRMV) ALL(Tbsv, tbsv, TBMV) ALL(Tpsv, tpsv, TPMV)
REAL(Ger, ger, GER) COMPLEX(Geru, geru, GER) COMPLEX(Gerc, gerc, GER)
HERMITIAN(Her, her, SYR) HERMITIAN(Hpr, hpr, SPR) COMPLEX(Her2, her2, SYR2) COMPLEX(Hpr2, hpr2, SPR2)
REAL(Syr, syr, SYR) REAL(Spr, spr, SPR) REAL(Syr2, syr2, SYR2) REAL(Spr2, spr2, SPR2)

CPP_ALL(Gemm, gemm, GEMM_WITH_BUFFER) C_ALL(, gemm, gemm, GEMM) C_ALL(, gemmWithTempBuffer, gemm, GEMM_WITH_BUFFER)
ALL(Symm, symm, SYMM) COMPLEX(Hemm, hemm, SYMM) ALL(Syrk, syrk, SYRK) HERMITIAN(Herk, herk, HERK)
ALL(Syr2k, syr2k, SYR2K) ALL(Trmm, trmm, TRMM) ALL(Trsm, trsm, TRMM)

// The one routine with two template arguments.
namespace clblast { template <typename T, typename R> StatusCode Her2k(PARAMETERS(HER2K, T, R)); }
#define CPP_HER2K(precision, R)                                                                          \
  template <> clblast::StatusCode clblast::Her2k<std::complex<R>, R>(PARAMETERS(HER2K, std::complex<R>, R)) \
  BODY((&clblast::Her2k<std::complex<R>, R>), her2k, precision, HER2K)
CPP_HER2K(3232, float) CPP_HER2K(6464, double) C_COMPLEX(, her2k, her2k, HER2K)

ALL(Omatcopy, omatcopy, OMATCOPY) ALL(Im2col, im2col, IM2COL) ALL(Col2im, col2im, IM2COL)
REAL(Convgemm, convgemm, CONVGEMM)
CPP_ALL(AxpyBatched, axpy, AXPY_BATCHED) C_ALL(, axpyBatched, axpy, AXPY_BATCHED)
CPP_ALL(GemmBatched, gemm, GEMM_BATCHED) C_ALL(, gemmBatched, gemm, GEMM_BATCHED)
CPP_ALL(GemmStridedBatched, gemm, GEMM_STRIDED) C_ALL(, gemmStridedBatched, gemm, GEMM_STRIDED)
    // clang-format on
    // NOLINTEND(bugprone-macro-parentheses,readability-identifier-naming)
