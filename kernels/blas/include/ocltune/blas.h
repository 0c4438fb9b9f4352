/* BLAS routines on the caller's OpenCL buffers and queue, for C. A name's first letter gives the elements:
 *   h cl_half (scalars are float)   s float   d double   c cl_float2   z cl_double2
 * Offsets, leading dimensions and increments count elements. A call enqueues its work after the events in
 * wait_list and returns; `event`, unless null, completes when all of that work has. It returns 0, an OpenCL
 * error or an ocltune_status, and ocltune_last_error() then says more. */
#ifndef OCLTUNE_BLAS_H
#define OCLTUNE_BLAS_H

#ifndef CL_TARGET_OPENCL_VERSION
#define CL_TARGET_OPENCL_VERSION 120
#endif
#include <CL/cl.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/* These have CBLAS's values. They are passed as int, so that a wrong one is an error and nothing worse. */
enum { OCLTUNE_ROW_MAJOR = 101, OCLTUNE_COL_MAJOR = 102 };
enum { OCLTUNE_NO_TRANS = 111, OCLTUNE_TRANS = 112, OCLTUNE_CONJ_TRANS = 113 };
typedef int ocltune_layout;
typedef int ocltune_transpose;

enum ocltune_status {
  OCLTUNE_SUCCESS = 0,
  OCLTUNE_INVALID_ARGUMENT = -3001,
  OCLTUNE_INVALID_STRIDE = -3002,
  OCLTUNE_BUFFER_TOO_SMALL = -3003,
  OCLTUNE_UNSUPPORTED_PRECISION = -3004,
  OCLTUNE_INVALID_PARAMETERS = -3005,
  OCLTUNE_INVALID_TABLE = -3006,
  OCLTUNE_SELF_TEST_FAILED = -3007
};

#define OCLTUNE_MATRIX(name) cl_mem name, size_t name##_offset, size_t ld##name
#define OCLTUNE_VECTOR(name) cl_mem name, size_t name##_offset, ptrdiff_t inc##name
#define OCLTUNE_QUEUE cl_command_queue queue, cl_uint wait_count, const cl_event *wait_list, cl_event *event

/* C (m x n) = alpha op(A) op(B) + beta C. gemm_direct is always one launch and takes no memory. */
#define OCLTUNE_GEMM(name, scalar)                                                                          \
  int name(ocltune_layout layout, ocltune_transpose trans_a, ocltune_transpose trans_b, size_t m, size_t n, \
           size_t k, scalar alpha, OCLTUNE_MATRIX(a), OCLTUNE_MATRIX(b), scalar beta, OCLTUNE_MATRIX(c),    \
           OCLTUNE_QUEUE)
OCLTUNE_GEMM(ocltune_hgemm, float);
OCLTUNE_GEMM(ocltune_sgemm, float);
OCLTUNE_GEMM(ocltune_dgemm, double);
OCLTUNE_GEMM(ocltune_cgemm, cl_float2);
OCLTUNE_GEMM(ocltune_zgemm, cl_double2);
OCLTUNE_GEMM(ocltune_hgemm_direct, float);
OCLTUNE_GEMM(ocltune_sgemm_direct, float);
OCLTUNE_GEMM(ocltune_dgemm_direct, double);
OCLTUNE_GEMM(ocltune_cgemm_direct, cl_float2);
OCLTUNE_GEMM(ocltune_zgemm_direct, cl_double2);

/* y = alpha op(A) x + beta y, where A is m x n. */
#define OCLTUNE_GEMV(name, scalar)                                                           \
  int name(ocltune_layout layout, ocltune_transpose trans, size_t m, size_t n, scalar alpha, \
           OCLTUNE_MATRIX(a), OCLTUNE_VECTOR(x), scalar beta, OCLTUNE_VECTOR(y), OCLTUNE_QUEUE)
OCLTUNE_GEMV(ocltune_hgemv, float);
OCLTUNE_GEMV(ocltune_sgemv, float);
OCLTUNE_GEMV(ocltune_dgemv, double);
OCLTUNE_GEMV(ocltune_cgemv, cl_float2);
OCLTUNE_GEMV(ocltune_zgemv, cl_double2);

/* A (m x n) += alpha x y^T; gerc conjugates y. */
#define OCLTUNE_GER(name, scalar)                                                                         \
  int name(ocltune_layout layout, size_t m, size_t n, scalar alpha, OCLTUNE_VECTOR(x), OCLTUNE_VECTOR(y), \
           OCLTUNE_MATRIX(a), OCLTUNE_QUEUE)
OCLTUNE_GER(ocltune_hger, float);
OCLTUNE_GER(ocltune_sger, float);
OCLTUNE_GER(ocltune_dger, double);
OCLTUNE_GER(ocltune_cgeru, cl_float2);
OCLTUNE_GER(ocltune_cgerc, cl_float2);
OCLTUNE_GER(ocltune_zgeru, cl_double2);
OCLTUNE_GER(ocltune_zgerc, cl_double2);

/* y += alpha x */
#define OCLTUNE_AXPY(name, scalar) \
  int name(size_t n, scalar alpha, OCLTUNE_VECTOR(x), OCLTUNE_VECTOR(y), OCLTUNE_QUEUE)
OCLTUNE_AXPY(ocltune_haxpy, float);
OCLTUNE_AXPY(ocltune_saxpy, float);
OCLTUNE_AXPY(ocltune_daxpy, double);
OCLTUNE_AXPY(ocltune_caxpy, cl_float2);
OCLTUNE_AXPY(ocltune_zaxpy, cl_double2);

/* result[result_offset] = x^T y; dotc conjugates x. */
#define OCLTUNE_DOT(name) \
  int name(size_t n, OCLTUNE_VECTOR(x), OCLTUNE_VECTOR(y), cl_mem result, size_t result_offset, OCLTUNE_QUEUE)
OCLTUNE_DOT(ocltune_hdot);
OCLTUNE_DOT(ocltune_sdot);
OCLTUNE_DOT(ocltune_ddot);
OCLTUNE_DOT(ocltune_cdotu);
OCLTUNE_DOT(ocltune_cdotc);
OCLTUNE_DOT(ocltune_zdotu);
OCLTUNE_DOT(ocltune_zdotc);

/* B = alpha op(A), where A is m x n: a copy or a transposition. The two may not overlap. */
#define OCLTUNE_OMATCOPY(name, scalar)                                                       \
  int name(ocltune_layout layout, ocltune_transpose trans, size_t m, size_t n, scalar alpha, \
           OCLTUNE_MATRIX(a), OCLTUNE_MATRIX(b), OCLTUNE_QUEUE)
OCLTUNE_OMATCOPY(ocltune_homatcopy, float);
OCLTUNE_OMATCOPY(ocltune_somatcopy, float);
OCLTUNE_OMATCOPY(ocltune_domatcopy, double);
OCLTUNE_OMATCOPY(ocltune_comatcopy, cl_float2);
OCLTUNE_OMATCOPY(ocltune_zomatcopy, cl_double2);

/* The same, with A first extended by zeros to padded_m x padded_n. */
#define OCLTUNE_PAD(name, scalar)                                                               \
  int name(ocltune_layout layout, ocltune_transpose trans, size_t m, size_t n, size_t padded_m, \
           size_t padded_n, scalar alpha, OCLTUNE_MATRIX(a), OCLTUNE_MATRIX(b), OCLTUNE_QUEUE)
OCLTUNE_PAD(ocltune_hpad, float);
OCLTUNE_PAD(ocltune_spad, float);
OCLTUNE_PAD(ocltune_dpad, double);
OCLTUNE_PAD(ocltune_cpad, cl_float2);
OCLTUNE_PAD(ocltune_zpad, cl_double2);

/* Puts tuned parameters ahead of the shipped ones: the text or file from `ocltune export-db --format table`.
 * Null goes back to the shipped ones. */
int ocltune_use_table(const char* text);
int ocltune_use_table_file(const char* path);
/* Where compiled programs are kept between runs; null keeps none. */
int ocltune_set_cache_directory(const char* path);
/* Drops the compiled programs and scratch memory kept for a context, and with them the hold on it. */
int ocltune_release(cl_context context);

/* Why this thread's last failed call failed, and where the parameters of its last routine came from.
 * The text lasts until the thread's next call. */
const char* ocltune_last_error(void);
const char* ocltune_last_choice(void);

#ifdef __cplusplus
}
#endif

#endif
