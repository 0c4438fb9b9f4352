/* Written by scripts/generate-api from kernels/blas/routines/list.txt. Do not edit. */
/* clang-format off */
/* Include <ocltune/blas.h>, not this file. */

/* C (m x n) = alpha op(A) op(B) + beta C. The direct form is one launch and takes no memory. */
int ocltune_hgemm(ocltune_layout layout, ocltune_transpose trans_a, ocltune_transpose trans_b, size_t m,
                  size_t n, size_t k, float alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b,
                  size_t b_offset, size_t ldb, float beta, cl_mem c, size_t c_offset, size_t ldc,
                  cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_sgemm(ocltune_layout layout, ocltune_transpose trans_a, ocltune_transpose trans_b, size_t m,
                  size_t n, size_t k, float alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b,
                  size_t b_offset, size_t ldb, float beta, cl_mem c, size_t c_offset, size_t ldc,
                  cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_dgemm(ocltune_layout layout, ocltune_transpose trans_a, ocltune_transpose trans_b, size_t m,
                  size_t n, size_t k, double alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b,
                  size_t b_offset, size_t ldb, double beta, cl_mem c, size_t c_offset, size_t ldc,
                  cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_cgemm(ocltune_layout layout, ocltune_transpose trans_a, ocltune_transpose trans_b, size_t m,
                  size_t n, size_t k, cl_float2 alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b,
                  size_t b_offset, size_t ldb, cl_float2 beta, cl_mem c, size_t c_offset, size_t ldc,
                  cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_zgemm(ocltune_layout layout, ocltune_transpose trans_a, ocltune_transpose trans_b, size_t m,
                  size_t n, size_t k, cl_double2 alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b,
                  size_t b_offset, size_t ldb, cl_double2 beta, cl_mem c, size_t c_offset, size_t ldc,
                  cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_hgemm_direct(ocltune_layout layout, ocltune_transpose trans_a, ocltune_transpose trans_b,
                         size_t m, size_t n, size_t k, float alpha, cl_mem a, size_t a_offset, size_t lda,
                         cl_mem b, size_t b_offset, size_t ldb, float beta, cl_mem c, size_t c_offset,
                         size_t ldc, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                         cl_event* event);
int ocltune_sgemm_direct(ocltune_layout layout, ocltune_transpose trans_a, ocltune_transpose trans_b,
                         size_t m, size_t n, size_t k, float alpha, cl_mem a, size_t a_offset, size_t lda,
                         cl_mem b, size_t b_offset, size_t ldb, float beta, cl_mem c, size_t c_offset,
                         size_t ldc, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                         cl_event* event);
int ocltune_dgemm_direct(ocltune_layout layout, ocltune_transpose trans_a, ocltune_transpose trans_b,
                         size_t m, size_t n, size_t k, double alpha, cl_mem a, size_t a_offset, size_t lda,
                         cl_mem b, size_t b_offset, size_t ldb, double beta, cl_mem c, size_t c_offset,
                         size_t ldc, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                         cl_event* event);
int ocltune_cgemm_direct(ocltune_layout layout, ocltune_transpose trans_a, ocltune_transpose trans_b,
                         size_t m, size_t n, size_t k, cl_float2 alpha, cl_mem a, size_t a_offset, size_t lda,
                         cl_mem b, size_t b_offset, size_t ldb, cl_float2 beta, cl_mem c, size_t c_offset,
                         size_t ldc, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                         cl_event* event);
int ocltune_zgemm_direct(ocltune_layout layout, ocltune_transpose trans_a, ocltune_transpose trans_b,
                         size_t m, size_t n, size_t k, cl_double2 alpha, cl_mem a, size_t a_offset,
                         size_t lda, cl_mem b, size_t b_offset, size_t ldb, cl_double2 beta, cl_mem c,
                         size_t c_offset, size_t ldc, cl_command_queue queue, cl_uint wait_count,
                         const cl_event* wait_list, cl_event* event);

/* y = alpha op(A) x + beta y, where A is m x n. */
int ocltune_hgemv(ocltune_layout layout, ocltune_transpose trans, size_t m, size_t n, float alpha, cl_mem a,
                  size_t a_offset, size_t lda, cl_mem x, size_t x_offset, ptrdiff_t incx, float beta,
                  cl_mem y, size_t y_offset, ptrdiff_t incy, cl_command_queue queue, cl_uint wait_count,
                  const cl_event* wait_list, cl_event* event);
int ocltune_sgemv(ocltune_layout layout, ocltune_transpose trans, size_t m, size_t n, float alpha, cl_mem a,
                  size_t a_offset, size_t lda, cl_mem x, size_t x_offset, ptrdiff_t incx, float beta,
                  cl_mem y, size_t y_offset, ptrdiff_t incy, cl_command_queue queue, cl_uint wait_count,
                  const cl_event* wait_list, cl_event* event);
int ocltune_dgemv(ocltune_layout layout, ocltune_transpose trans, size_t m, size_t n, double alpha, cl_mem a,
                  size_t a_offset, size_t lda, cl_mem x, size_t x_offset, ptrdiff_t incx, double beta,
                  cl_mem y, size_t y_offset, ptrdiff_t incy, cl_command_queue queue, cl_uint wait_count,
                  const cl_event* wait_list, cl_event* event);
int ocltune_cgemv(ocltune_layout layout, ocltune_transpose trans, size_t m, size_t n, cl_float2 alpha,
                  cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset, ptrdiff_t incx,
                  cl_float2 beta, cl_mem y, size_t y_offset, ptrdiff_t incy, cl_command_queue queue,
                  cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_zgemv(ocltune_layout layout, ocltune_transpose trans, size_t m, size_t n, cl_double2 alpha,
                  cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset, ptrdiff_t incx,
                  cl_double2 beta, cl_mem y, size_t y_offset, ptrdiff_t incy, cl_command_queue queue,
                  cl_uint wait_count, const cl_event* wait_list, cl_event* event);

/* A (m x n) += alpha x y^T, or y^H in the conjugated form. */
int ocltune_hger(ocltune_layout layout, size_t m, size_t n, float alpha, cl_mem x, size_t x_offset,
                 ptrdiff_t incx, cl_mem y, size_t y_offset, ptrdiff_t incy, cl_mem a, size_t a_offset,
                 size_t lda, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                 cl_event* event);
int ocltune_sger(ocltune_layout layout, size_t m, size_t n, float alpha, cl_mem x, size_t x_offset,
                 ptrdiff_t incx, cl_mem y, size_t y_offset, ptrdiff_t incy, cl_mem a, size_t a_offset,
                 size_t lda, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                 cl_event* event);
int ocltune_dger(ocltune_layout layout, size_t m, size_t n, double alpha, cl_mem x, size_t x_offset,
                 ptrdiff_t incx, cl_mem y, size_t y_offset, ptrdiff_t incy, cl_mem a, size_t a_offset,
                 size_t lda, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                 cl_event* event);
int ocltune_cgeru(ocltune_layout layout, size_t m, size_t n, cl_float2 alpha, cl_mem x, size_t x_offset,
                  ptrdiff_t incx, cl_mem y, size_t y_offset, ptrdiff_t incy, cl_mem a, size_t a_offset,
                  size_t lda, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                  cl_event* event);
int ocltune_cgerc(ocltune_layout layout, size_t m, size_t n, cl_float2 alpha, cl_mem x, size_t x_offset,
                  ptrdiff_t incx, cl_mem y, size_t y_offset, ptrdiff_t incy, cl_mem a, size_t a_offset,
                  size_t lda, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                  cl_event* event);
int ocltune_zgeru(ocltune_layout layout, size_t m, size_t n, cl_double2 alpha, cl_mem x, size_t x_offset,
                  ptrdiff_t incx, cl_mem y, size_t y_offset, ptrdiff_t incy, cl_mem a, size_t a_offset,
                  size_t lda, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                  cl_event* event);
int ocltune_zgerc(ocltune_layout layout, size_t m, size_t n, cl_double2 alpha, cl_mem x, size_t x_offset,
                  ptrdiff_t incx, cl_mem y, size_t y_offset, ptrdiff_t incy, cl_mem a, size_t a_offset,
                  size_t lda, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                  cl_event* event);

/* y += alpha x */
int ocltune_haxpy(size_t n, float alpha, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem y, size_t y_offset,
                  ptrdiff_t incy, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                  cl_event* event);
int ocltune_saxpy(size_t n, float alpha, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem y, size_t y_offset,
                  ptrdiff_t incy, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                  cl_event* event);
int ocltune_daxpy(size_t n, double alpha, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem y,
                  size_t y_offset, ptrdiff_t incy, cl_command_queue queue, cl_uint wait_count,
                  const cl_event* wait_list, cl_event* event);
int ocltune_caxpy(size_t n, cl_float2 alpha, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem y,
                  size_t y_offset, ptrdiff_t incy, cl_command_queue queue, cl_uint wait_count,
                  const cl_event* wait_list, cl_event* event);
int ocltune_zaxpy(size_t n, cl_double2 alpha, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem y,
                  size_t y_offset, ptrdiff_t incy, cl_command_queue queue, cl_uint wait_count,
                  const cl_event* wait_list, cl_event* event);

/* result = x^T y, or x^H y in the conjugated form. */
int ocltune_hdot(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem y, size_t y_offset,
                 ptrdiff_t incy, cl_mem result, size_t result_offset, cl_command_queue queue,
                 cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_sdot(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem y, size_t y_offset,
                 ptrdiff_t incy, cl_mem result, size_t result_offset, cl_command_queue queue,
                 cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_ddot(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem y, size_t y_offset,
                 ptrdiff_t incy, cl_mem result, size_t result_offset, cl_command_queue queue,
                 cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_cdotu(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem y, size_t y_offset,
                  ptrdiff_t incy, cl_mem result, size_t result_offset, cl_command_queue queue,
                  cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_cdotc(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem y, size_t y_offset,
                  ptrdiff_t incy, cl_mem result, size_t result_offset, cl_command_queue queue,
                  cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_zdotu(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem y, size_t y_offset,
                  ptrdiff_t incy, cl_mem result, size_t result_offset, cl_command_queue queue,
                  cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_zdotc(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem y, size_t y_offset,
                  ptrdiff_t incy, cl_mem result, size_t result_offset, cl_command_queue queue,
                  cl_uint wait_count, const cl_event* wait_list, cl_event* event);

/* B = alpha op(A), where A is m x n. The two may not overlap. */
int ocltune_homatcopy(ocltune_layout layout, ocltune_transpose trans, size_t m, size_t n, float alpha,
                      cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb,
                      cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_somatcopy(ocltune_layout layout, ocltune_transpose trans, size_t m, size_t n, float alpha,
                      cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb,
                      cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_domatcopy(ocltune_layout layout, ocltune_transpose trans, size_t m, size_t n, double alpha,
                      cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb,
                      cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_comatcopy(ocltune_layout layout, ocltune_transpose trans, size_t m, size_t n, cl_float2 alpha,
                      cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb,
                      cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_zomatcopy(ocltune_layout layout, ocltune_transpose trans, size_t m, size_t n, cl_double2 alpha,
                      cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb,
                      cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event);

/* B = alpha op(A), with A (m x n) first extended by zeros to padded_m x padded_n. */
int ocltune_hpad(ocltune_layout layout, ocltune_transpose trans, size_t m, size_t n, size_t padded_m,
                 size_t padded_n, float alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b,
                 size_t b_offset, size_t ldb, cl_command_queue queue, cl_uint wait_count,
                 const cl_event* wait_list, cl_event* event);
int ocltune_spad(ocltune_layout layout, ocltune_transpose trans, size_t m, size_t n, size_t padded_m,
                 size_t padded_n, float alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b,
                 size_t b_offset, size_t ldb, cl_command_queue queue, cl_uint wait_count,
                 const cl_event* wait_list, cl_event* event);
int ocltune_dpad(ocltune_layout layout, ocltune_transpose trans, size_t m, size_t n, size_t padded_m,
                 size_t padded_n, double alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b,
                 size_t b_offset, size_t ldb, cl_command_queue queue, cl_uint wait_count,
                 const cl_event* wait_list, cl_event* event);
int ocltune_cpad(ocltune_layout layout, ocltune_transpose trans, size_t m, size_t n, size_t padded_m,
                 size_t padded_n, cl_float2 alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b,
                 size_t b_offset, size_t ldb, cl_command_queue queue, cl_uint wait_count,
                 const cl_event* wait_list, cl_event* event);
int ocltune_zpad(ocltune_layout layout, ocltune_transpose trans, size_t m, size_t n, size_t padded_m,
                 size_t padded_n, cl_double2 alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b,
                 size_t b_offset, size_t ldb, cl_command_queue queue, cl_uint wait_count,
                 const cl_event* wait_list, cl_event* event);

/* x = alpha x. A negative increment leaves x alone. */
int ocltune_hscal(size_t n, float alpha, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_command_queue queue,
                  cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_sscal(size_t n, float alpha, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_command_queue queue,
                  cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_dscal(size_t n, double alpha, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_command_queue queue,
                  cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_cscal(size_t n, cl_float2 alpha, cl_mem x, size_t x_offset, ptrdiff_t incx,
                  cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_zscal(size_t n, cl_double2 alpha, cl_mem x, size_t x_offset, ptrdiff_t incx,
                  cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event);

/* result = the Euclidean norm of x. It is a real number, and its offset counts real numbers. */
int ocltune_hnrm2(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem result, size_t result_offset,
                  cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_snrm2(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem result, size_t result_offset,
                  cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_dnrm2(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem result, size_t result_offset,
                  cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_scnrm2(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem result, size_t result_offset,
                   cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_dznrm2(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem result, size_t result_offset,
                   cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event);
