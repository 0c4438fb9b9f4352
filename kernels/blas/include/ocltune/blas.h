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
enum { OCLTUNE_UPPER = 121, OCLTUNE_LOWER = 122 };
enum { OCLTUNE_NON_UNIT = 131, OCLTUNE_UNIT = 132 };
enum { OCLTUNE_LEFT = 141, OCLTUNE_RIGHT = 142 };
typedef int ocltune_layout;
typedef int ocltune_transpose;
typedef int ocltune_uplo;
typedef int ocltune_diag;
typedef int ocltune_side;

/* One member of a batch that is given as a list. A scalar is its real part, then its imaginary part. The
 * offsets are added to the operands' own. */
typedef struct {
  double alpha[2], beta[2];
  size_t a_offset, b_offset, c_offset;
} ocltune_batch_item;

/* How a convolution's window moves over an image. `flipped` is 1 for a convolution proper, and 0 for a
 * cross-correlation. */
typedef struct {
  size_t height, width, pad_h, pad_w, stride_h, stride_w, dilation_h, dilation_w;
  int flipped;
} ocltune_window;

enum ocltune_status {
  OCLTUNE_SUCCESS = 0,
  OCLTUNE_INVALID_ARGUMENT = -3001,
  OCLTUNE_INVALID_STRIDE = -3002,
  OCLTUNE_BUFFER_TOO_SMALL = -3003,
  OCLTUNE_UNSUPPORTED_PRECISION = -3004,
  OCLTUNE_INVALID_PARAMETERS = -3005,
  OCLTUNE_INVALID_TABLE = -3006,
  OCLTUNE_SELF_TEST_FAILED = -3007,
  OCLTUNE_DEVICE_LIMIT = -3008
};

#include "ocltune/blas/routines.h"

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
