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

/* y = x */
int ocltune_hcopy(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem y, size_t y_offset,
                  ptrdiff_t incy, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                  cl_event* event);
int ocltune_scopy(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem y, size_t y_offset,
                  ptrdiff_t incy, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                  cl_event* event);
int ocltune_dcopy(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem y, size_t y_offset,
                  ptrdiff_t incy, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                  cl_event* event);
int ocltune_ccopy(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem y, size_t y_offset,
                  ptrdiff_t incy, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                  cl_event* event);
int ocltune_zcopy(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem y, size_t y_offset,
                  ptrdiff_t incy, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                  cl_event* event);

/* Exchanges x and y. */
int ocltune_hswap(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem y, size_t y_offset,
                  ptrdiff_t incy, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                  cl_event* event);
int ocltune_sswap(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem y, size_t y_offset,
                  ptrdiff_t incy, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                  cl_event* event);
int ocltune_dswap(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem y, size_t y_offset,
                  ptrdiff_t incy, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                  cl_event* event);
int ocltune_cswap(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem y, size_t y_offset,
                  ptrdiff_t incy, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                  cl_event* event);
int ocltune_zswap(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem y, size_t y_offset,
                  ptrdiff_t incy, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                  cl_event* event);

/* z[i] = alpha x[i] y[i] + beta z[i] */
int ocltune_hhad(size_t n, float alpha, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem y, size_t y_offset,
                 ptrdiff_t incy, float beta, cl_mem z, size_t z_offset, ptrdiff_t incz,
                 cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_shad(size_t n, float alpha, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem y, size_t y_offset,
                 ptrdiff_t incy, float beta, cl_mem z, size_t z_offset, ptrdiff_t incz,
                 cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_dhad(size_t n, double alpha, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem y, size_t y_offset,
                 ptrdiff_t incy, double beta, cl_mem z, size_t z_offset, ptrdiff_t incz,
                 cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_chad(size_t n, cl_float2 alpha, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem y,
                 size_t y_offset, ptrdiff_t incy, cl_float2 beta, cl_mem z, size_t z_offset, ptrdiff_t incz,
                 cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_zhad(size_t n, cl_double2 alpha, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem y,
                 size_t y_offset, ptrdiff_t incy, cl_double2 beta, cl_mem z, size_t z_offset, ptrdiff_t incz,
                 cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event);

/* (x, y) = (c x + s y, c y - s x) */
int ocltune_hrot(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem y, size_t y_offset,
                 ptrdiff_t incy, float c, float s, cl_command_queue queue, cl_uint wait_count,
                 const cl_event* wait_list, cl_event* event);
int ocltune_srot(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem y, size_t y_offset,
                 ptrdiff_t incy, float c, float s, cl_command_queue queue, cl_uint wait_count,
                 const cl_event* wait_list, cl_event* event);
int ocltune_drot(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem y, size_t y_offset,
                 ptrdiff_t incy, double c, double s, cl_command_queue queue, cl_uint wait_count,
                 const cl_event* wait_list, cl_event* event);
int ocltune_csrot(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem y, size_t y_offset,
                  ptrdiff_t incy, float c, float s, cl_command_queue queue, cl_uint wait_count,
                  const cl_event* wait_list, cl_event* event);
int ocltune_zdrot(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem y, size_t y_offset,
                  ptrdiff_t incy, double c, double s, cl_command_queue queue, cl_uint wait_count,
                  const cl_event* wait_list, cl_event* event);

/* Finds the rotation (c, s) that turns (a, b) into (r, 0), and leaves r in a. c is real. A real b gets BLAS's z. */
int ocltune_hrotg(cl_mem a, size_t a_offset, cl_mem b, size_t b_offset, cl_mem c, size_t c_offset, cl_mem s,
                  size_t s_offset, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                  cl_event* event);
int ocltune_srotg(cl_mem a, size_t a_offset, cl_mem b, size_t b_offset, cl_mem c, size_t c_offset, cl_mem s,
                  size_t s_offset, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                  cl_event* event);
int ocltune_drotg(cl_mem a, size_t a_offset, cl_mem b, size_t b_offset, cl_mem c, size_t c_offset, cl_mem s,
                  size_t s_offset, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                  cl_event* event);
int ocltune_crotg(cl_mem a, size_t a_offset, cl_mem b, size_t b_offset, cl_mem c, size_t c_offset, cl_mem s,
                  size_t s_offset, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                  cl_event* event);
int ocltune_zrotg(cl_mem a, size_t a_offset, cl_mem b, size_t b_offset, cl_mem c, size_t c_offset, cl_mem s,
                  size_t s_offset, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                  cl_event* event);

/* Applies the modified rotation whose flag and matrix are the five numbers of param. */
int ocltune_hrotm(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem y, size_t y_offset,
                  ptrdiff_t incy, cl_mem param, size_t param_offset, cl_command_queue queue,
                  cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_srotm(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem y, size_t y_offset,
                  ptrdiff_t incy, cl_mem param, size_t param_offset, cl_command_queue queue,
                  cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_drotm(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem y, size_t y_offset,
                  ptrdiff_t incy, cl_mem param, size_t param_offset, cl_command_queue queue,
                  cl_uint wait_count, const cl_event* wait_list, cl_event* event);

/* Finds the modified rotation that clears y1, and updates d1, d2 and x1. */
int ocltune_hrotmg(cl_mem d1, size_t d1_offset, cl_mem d2, size_t d2_offset, cl_mem x1, size_t x1_offset,
                   cl_mem y1, size_t y1_offset, cl_mem param, size_t param_offset, cl_command_queue queue,
                   cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_srotmg(cl_mem d1, size_t d1_offset, cl_mem d2, size_t d2_offset, cl_mem x1, size_t x1_offset,
                   cl_mem y1, size_t y1_offset, cl_mem param, size_t param_offset, cl_command_queue queue,
                   cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_drotmg(cl_mem d1, size_t d1_offset, cl_mem d2, size_t d2_offset, cl_mem x1, size_t x1_offset,
                   cl_mem y1, size_t y1_offset, cl_mem param, size_t param_offset, cl_command_queue queue,
                   cl_uint wait_count, const cl_event* wait_list, cl_event* event);

/* result = the sum of the magnitudes of all real and imaginary parts. It is a real number. */
int ocltune_hasum(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem result, size_t result_offset,
                  cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_sasum(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem result, size_t result_offset,
                  cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_dasum(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem result, size_t result_offset,
                  cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_scasum(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem result, size_t result_offset,
                   cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_dzasum(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem result, size_t result_offset,
                   cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event);

/* result = the sum of x. */
int ocltune_hsum(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem result, size_t result_offset,
                 cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_ssum(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem result, size_t result_offset,
                 cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_dsum(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem result, size_t result_offset,
                 cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_csum(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem result, size_t result_offset,
                 cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_zsum(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem result, size_t result_offset,
                 cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event);

/* result = the index, as a cl_uint from 0, of the first largest magnitude, or of the first NaN. */
int ocltune_ihamax(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem result, size_t result_offset,
                   cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_isamax(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem result, size_t result_offset,
                   cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_idamax(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem result, size_t result_offset,
                   cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_icamax(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem result, size_t result_offset,
                   cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_izamax(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem result, size_t result_offset,
                   cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event);

/* The same for the smallest magnitude. */
int ocltune_ihamin(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem result, size_t result_offset,
                   cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_isamin(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem result, size_t result_offset,
                   cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_idamin(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem result, size_t result_offset,
                   cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_icamin(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem result, size_t result_offset,
                   cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_izamin(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem result, size_t result_offset,
                   cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event);

/* The same for the largest value. */
int ocltune_ihmax(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem result, size_t result_offset,
                  cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_ismax(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem result, size_t result_offset,
                  cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_idmax(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem result, size_t result_offset,
                  cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event);

/* The same for the smallest value. */
int ocltune_ihmin(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem result, size_t result_offset,
                  cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_ismin(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem result, size_t result_offset,
                  cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_idmin(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem result, size_t result_offset,
                  cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event);

/* y = alpha op(A) x + beta y, where A (m x n) has kl diagonals below the main one and ku above it. */
int ocltune_hgbmv(ocltune_layout layout, ocltune_transpose trans, size_t m, size_t n, size_t kl, size_t ku,
                  float alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset,
                  ptrdiff_t incx, float beta, cl_mem y, size_t y_offset, ptrdiff_t incy,
                  cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_sgbmv(ocltune_layout layout, ocltune_transpose trans, size_t m, size_t n, size_t kl, size_t ku,
                  float alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset,
                  ptrdiff_t incx, float beta, cl_mem y, size_t y_offset, ptrdiff_t incy,
                  cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_dgbmv(ocltune_layout layout, ocltune_transpose trans, size_t m, size_t n, size_t kl, size_t ku,
                  double alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset,
                  ptrdiff_t incx, double beta, cl_mem y, size_t y_offset, ptrdiff_t incy,
                  cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_cgbmv(ocltune_layout layout, ocltune_transpose trans, size_t m, size_t n, size_t kl, size_t ku,
                  cl_float2 alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset,
                  ptrdiff_t incx, cl_float2 beta, cl_mem y, size_t y_offset, ptrdiff_t incy,
                  cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_zgbmv(ocltune_layout layout, ocltune_transpose trans, size_t m, size_t n, size_t kl, size_t ku,
                  cl_double2 alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset,
                  ptrdiff_t incx, cl_double2 beta, cl_mem y, size_t y_offset, ptrdiff_t incy,
                  cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event);

/* y = alpha A x + beta y, where A is symmetric. */
int ocltune_hsymv(ocltune_layout layout, ocltune_uplo uplo, size_t n, float alpha, cl_mem a, size_t a_offset,
                  size_t lda, cl_mem x, size_t x_offset, ptrdiff_t incx, float beta, cl_mem y,
                  size_t y_offset, ptrdiff_t incy, cl_command_queue queue, cl_uint wait_count,
                  const cl_event* wait_list, cl_event* event);
int ocltune_ssymv(ocltune_layout layout, ocltune_uplo uplo, size_t n, float alpha, cl_mem a, size_t a_offset,
                  size_t lda, cl_mem x, size_t x_offset, ptrdiff_t incx, float beta, cl_mem y,
                  size_t y_offset, ptrdiff_t incy, cl_command_queue queue, cl_uint wait_count,
                  const cl_event* wait_list, cl_event* event);
int ocltune_dsymv(ocltune_layout layout, ocltune_uplo uplo, size_t n, double alpha, cl_mem a, size_t a_offset,
                  size_t lda, cl_mem x, size_t x_offset, ptrdiff_t incx, double beta, cl_mem y,
                  size_t y_offset, ptrdiff_t incy, cl_command_queue queue, cl_uint wait_count,
                  const cl_event* wait_list, cl_event* event);

/* The same for a band of k diagonals on each side. */
int ocltune_hsbmv(ocltune_layout layout, ocltune_uplo uplo, size_t n, size_t k, float alpha, cl_mem a,
                  size_t a_offset, size_t lda, cl_mem x, size_t x_offset, ptrdiff_t incx, float beta,
                  cl_mem y, size_t y_offset, ptrdiff_t incy, cl_command_queue queue, cl_uint wait_count,
                  const cl_event* wait_list, cl_event* event);
int ocltune_ssbmv(ocltune_layout layout, ocltune_uplo uplo, size_t n, size_t k, float alpha, cl_mem a,
                  size_t a_offset, size_t lda, cl_mem x, size_t x_offset, ptrdiff_t incx, float beta,
                  cl_mem y, size_t y_offset, ptrdiff_t incy, cl_command_queue queue, cl_uint wait_count,
                  const cl_event* wait_list, cl_event* event);
int ocltune_dsbmv(ocltune_layout layout, ocltune_uplo uplo, size_t n, size_t k, double alpha, cl_mem a,
                  size_t a_offset, size_t lda, cl_mem x, size_t x_offset, ptrdiff_t incx, double beta,
                  cl_mem y, size_t y_offset, ptrdiff_t incy, cl_command_queue queue, cl_uint wait_count,
                  const cl_event* wait_list, cl_event* event);

/* The same for a packed triangle. */
int ocltune_hspmv(ocltune_layout layout, ocltune_uplo uplo, size_t n, float alpha, cl_mem ap,
                  size_t ap_offset, cl_mem x, size_t x_offset, ptrdiff_t incx, float beta, cl_mem y,
                  size_t y_offset, ptrdiff_t incy, cl_command_queue queue, cl_uint wait_count,
                  const cl_event* wait_list, cl_event* event);
int ocltune_sspmv(ocltune_layout layout, ocltune_uplo uplo, size_t n, float alpha, cl_mem ap,
                  size_t ap_offset, cl_mem x, size_t x_offset, ptrdiff_t incx, float beta, cl_mem y,
                  size_t y_offset, ptrdiff_t incy, cl_command_queue queue, cl_uint wait_count,
                  const cl_event* wait_list, cl_event* event);
int ocltune_dspmv(ocltune_layout layout, ocltune_uplo uplo, size_t n, double alpha, cl_mem ap,
                  size_t ap_offset, cl_mem x, size_t x_offset, ptrdiff_t incx, double beta, cl_mem y,
                  size_t y_offset, ptrdiff_t incy, cl_command_queue queue, cl_uint wait_count,
                  const cl_event* wait_list, cl_event* event);

/* y = alpha A x + beta y, where A is Hermitian. */
int ocltune_chemv(ocltune_layout layout, ocltune_uplo uplo, size_t n, cl_float2 alpha, cl_mem a,
                  size_t a_offset, size_t lda, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_float2 beta,
                  cl_mem y, size_t y_offset, ptrdiff_t incy, cl_command_queue queue, cl_uint wait_count,
                  const cl_event* wait_list, cl_event* event);
int ocltune_zhemv(ocltune_layout layout, ocltune_uplo uplo, size_t n, cl_double2 alpha, cl_mem a,
                  size_t a_offset, size_t lda, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_double2 beta,
                  cl_mem y, size_t y_offset, ptrdiff_t incy, cl_command_queue queue, cl_uint wait_count,
                  const cl_event* wait_list, cl_event* event);

/* The same for a band of k diagonals on each side. */
int ocltune_chbmv(ocltune_layout layout, ocltune_uplo uplo, size_t n, size_t k, cl_float2 alpha, cl_mem a,
                  size_t a_offset, size_t lda, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_float2 beta,
                  cl_mem y, size_t y_offset, ptrdiff_t incy, cl_command_queue queue, cl_uint wait_count,
                  const cl_event* wait_list, cl_event* event);
int ocltune_zhbmv(ocltune_layout layout, ocltune_uplo uplo, size_t n, size_t k, cl_double2 alpha, cl_mem a,
                  size_t a_offset, size_t lda, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_double2 beta,
                  cl_mem y, size_t y_offset, ptrdiff_t incy, cl_command_queue queue, cl_uint wait_count,
                  const cl_event* wait_list, cl_event* event);

/* The same for a packed triangle. */
int ocltune_chpmv(ocltune_layout layout, ocltune_uplo uplo, size_t n, cl_float2 alpha, cl_mem ap,
                  size_t ap_offset, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_float2 beta, cl_mem y,
                  size_t y_offset, ptrdiff_t incy, cl_command_queue queue, cl_uint wait_count,
                  const cl_event* wait_list, cl_event* event);
int ocltune_zhpmv(ocltune_layout layout, ocltune_uplo uplo, size_t n, cl_double2 alpha, cl_mem ap,
                  size_t ap_offset, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_double2 beta, cl_mem y,
                  size_t y_offset, ptrdiff_t incy, cl_command_queue queue, cl_uint wait_count,
                  const cl_event* wait_list, cl_event* event);

/* x = op(A) x, where A is triangular. */
int ocltune_htrmv(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans, ocltune_diag diag,
                  size_t n, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset, ptrdiff_t incx,
                  cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_strmv(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans, ocltune_diag diag,
                  size_t n, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset, ptrdiff_t incx,
                  cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_dtrmv(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans, ocltune_diag diag,
                  size_t n, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset, ptrdiff_t incx,
                  cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_ctrmv(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans, ocltune_diag diag,
                  size_t n, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset, ptrdiff_t incx,
                  cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_ztrmv(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans, ocltune_diag diag,
                  size_t n, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset, ptrdiff_t incx,
                  cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event);

/* The same for a band of k diagonals beside the main one. */
int ocltune_htbmv(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans, ocltune_diag diag,
                  size_t n, size_t k, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset,
                  ptrdiff_t incx, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                  cl_event* event);
int ocltune_stbmv(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans, ocltune_diag diag,
                  size_t n, size_t k, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset,
                  ptrdiff_t incx, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                  cl_event* event);
int ocltune_dtbmv(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans, ocltune_diag diag,
                  size_t n, size_t k, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset,
                  ptrdiff_t incx, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                  cl_event* event);
int ocltune_ctbmv(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans, ocltune_diag diag,
                  size_t n, size_t k, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset,
                  ptrdiff_t incx, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                  cl_event* event);
int ocltune_ztbmv(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans, ocltune_diag diag,
                  size_t n, size_t k, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset,
                  ptrdiff_t incx, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                  cl_event* event);

/* The same for a packed triangle. */
int ocltune_htpmv(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans, ocltune_diag diag,
                  size_t n, cl_mem ap, size_t ap_offset, cl_mem x, size_t x_offset, ptrdiff_t incx,
                  cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_stpmv(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans, ocltune_diag diag,
                  size_t n, cl_mem ap, size_t ap_offset, cl_mem x, size_t x_offset, ptrdiff_t incx,
                  cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_dtpmv(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans, ocltune_diag diag,
                  size_t n, cl_mem ap, size_t ap_offset, cl_mem x, size_t x_offset, ptrdiff_t incx,
                  cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_ctpmv(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans, ocltune_diag diag,
                  size_t n, cl_mem ap, size_t ap_offset, cl_mem x, size_t x_offset, ptrdiff_t incx,
                  cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_ztpmv(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans, ocltune_diag diag,
                  size_t n, cl_mem ap, size_t ap_offset, cl_mem x, size_t x_offset, ptrdiff_t incx,
                  cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event);

/* x = op(A)^-1 x, where A is triangular. */
int ocltune_htrsv(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans, ocltune_diag diag,
                  size_t n, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset, ptrdiff_t incx,
                  cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_strsv(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans, ocltune_diag diag,
                  size_t n, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset, ptrdiff_t incx,
                  cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_dtrsv(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans, ocltune_diag diag,
                  size_t n, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset, ptrdiff_t incx,
                  cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_ctrsv(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans, ocltune_diag diag,
                  size_t n, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset, ptrdiff_t incx,
                  cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_ztrsv(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans, ocltune_diag diag,
                  size_t n, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset, ptrdiff_t incx,
                  cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event);

/* The same for a band of k diagonals beside the main one. */
int ocltune_htbsv(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans, ocltune_diag diag,
                  size_t n, size_t k, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset,
                  ptrdiff_t incx, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                  cl_event* event);
int ocltune_stbsv(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans, ocltune_diag diag,
                  size_t n, size_t k, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset,
                  ptrdiff_t incx, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                  cl_event* event);
int ocltune_dtbsv(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans, ocltune_diag diag,
                  size_t n, size_t k, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset,
                  ptrdiff_t incx, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                  cl_event* event);
int ocltune_ctbsv(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans, ocltune_diag diag,
                  size_t n, size_t k, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset,
                  ptrdiff_t incx, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                  cl_event* event);
int ocltune_ztbsv(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans, ocltune_diag diag,
                  size_t n, size_t k, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset,
                  ptrdiff_t incx, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                  cl_event* event);

/* The same for a packed triangle. */
int ocltune_htpsv(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans, ocltune_diag diag,
                  size_t n, cl_mem ap, size_t ap_offset, cl_mem x, size_t x_offset, ptrdiff_t incx,
                  cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_stpsv(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans, ocltune_diag diag,
                  size_t n, cl_mem ap, size_t ap_offset, cl_mem x, size_t x_offset, ptrdiff_t incx,
                  cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_dtpsv(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans, ocltune_diag diag,
                  size_t n, cl_mem ap, size_t ap_offset, cl_mem x, size_t x_offset, ptrdiff_t incx,
                  cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_ctpsv(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans, ocltune_diag diag,
                  size_t n, cl_mem ap, size_t ap_offset, cl_mem x, size_t x_offset, ptrdiff_t incx,
                  cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_ztpsv(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans, ocltune_diag diag,
                  size_t n, cl_mem ap, size_t ap_offset, cl_mem x, size_t x_offset, ptrdiff_t incx,
                  cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event);

/* One triangle of A += alpha x x^T */
int ocltune_hsyr(ocltune_layout layout, ocltune_uplo uplo, size_t n, float alpha, cl_mem x, size_t x_offset,
                 ptrdiff_t incx, cl_mem a, size_t a_offset, size_t lda, cl_command_queue queue,
                 cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_ssyr(ocltune_layout layout, ocltune_uplo uplo, size_t n, float alpha, cl_mem x, size_t x_offset,
                 ptrdiff_t incx, cl_mem a, size_t a_offset, size_t lda, cl_command_queue queue,
                 cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_dsyr(ocltune_layout layout, ocltune_uplo uplo, size_t n, double alpha, cl_mem x, size_t x_offset,
                 ptrdiff_t incx, cl_mem a, size_t a_offset, size_t lda, cl_command_queue queue,
                 cl_uint wait_count, const cl_event* wait_list, cl_event* event);

/* The same for a packed triangle. */
int ocltune_hspr(ocltune_layout layout, ocltune_uplo uplo, size_t n, float alpha, cl_mem x, size_t x_offset,
                 ptrdiff_t incx, cl_mem ap, size_t ap_offset, cl_command_queue queue, cl_uint wait_count,
                 const cl_event* wait_list, cl_event* event);
int ocltune_sspr(ocltune_layout layout, ocltune_uplo uplo, size_t n, float alpha, cl_mem x, size_t x_offset,
                 ptrdiff_t incx, cl_mem ap, size_t ap_offset, cl_command_queue queue, cl_uint wait_count,
                 const cl_event* wait_list, cl_event* event);
int ocltune_dspr(ocltune_layout layout, ocltune_uplo uplo, size_t n, double alpha, cl_mem x, size_t x_offset,
                 ptrdiff_t incx, cl_mem ap, size_t ap_offset, cl_command_queue queue, cl_uint wait_count,
                 const cl_event* wait_list, cl_event* event);

/* One triangle of A += alpha x x^H */
int ocltune_cher(ocltune_layout layout, ocltune_uplo uplo, size_t n, float alpha, cl_mem x, size_t x_offset,
                 ptrdiff_t incx, cl_mem a, size_t a_offset, size_t lda, cl_command_queue queue,
                 cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_zher(ocltune_layout layout, ocltune_uplo uplo, size_t n, double alpha, cl_mem x, size_t x_offset,
                 ptrdiff_t incx, cl_mem a, size_t a_offset, size_t lda, cl_command_queue queue,
                 cl_uint wait_count, const cl_event* wait_list, cl_event* event);

/* The same for a packed triangle. */
int ocltune_chpr(ocltune_layout layout, ocltune_uplo uplo, size_t n, float alpha, cl_mem x, size_t x_offset,
                 ptrdiff_t incx, cl_mem ap, size_t ap_offset, cl_command_queue queue, cl_uint wait_count,
                 const cl_event* wait_list, cl_event* event);
int ocltune_zhpr(ocltune_layout layout, ocltune_uplo uplo, size_t n, double alpha, cl_mem x, size_t x_offset,
                 ptrdiff_t incx, cl_mem ap, size_t ap_offset, cl_command_queue queue, cl_uint wait_count,
                 const cl_event* wait_list, cl_event* event);

/* One triangle of A += alpha x y^T + alpha y x^T */
int ocltune_hsyr2(ocltune_layout layout, ocltune_uplo uplo, size_t n, float alpha, cl_mem x, size_t x_offset,
                  ptrdiff_t incx, cl_mem y, size_t y_offset, ptrdiff_t incy, cl_mem a, size_t a_offset,
                  size_t lda, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                  cl_event* event);
int ocltune_ssyr2(ocltune_layout layout, ocltune_uplo uplo, size_t n, float alpha, cl_mem x, size_t x_offset,
                  ptrdiff_t incx, cl_mem y, size_t y_offset, ptrdiff_t incy, cl_mem a, size_t a_offset,
                  size_t lda, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                  cl_event* event);
int ocltune_dsyr2(ocltune_layout layout, ocltune_uplo uplo, size_t n, double alpha, cl_mem x, size_t x_offset,
                  ptrdiff_t incx, cl_mem y, size_t y_offset, ptrdiff_t incy, cl_mem a, size_t a_offset,
                  size_t lda, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                  cl_event* event);

/* The same for a packed triangle. */
int ocltune_hspr2(ocltune_layout layout, ocltune_uplo uplo, size_t n, float alpha, cl_mem x, size_t x_offset,
                  ptrdiff_t incx, cl_mem y, size_t y_offset, ptrdiff_t incy, cl_mem ap, size_t ap_offset,
                  cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_sspr2(ocltune_layout layout, ocltune_uplo uplo, size_t n, float alpha, cl_mem x, size_t x_offset,
                  ptrdiff_t incx, cl_mem y, size_t y_offset, ptrdiff_t incy, cl_mem ap, size_t ap_offset,
                  cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_dspr2(ocltune_layout layout, ocltune_uplo uplo, size_t n, double alpha, cl_mem x, size_t x_offset,
                  ptrdiff_t incx, cl_mem y, size_t y_offset, ptrdiff_t incy, cl_mem ap, size_t ap_offset,
                  cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event);

/* One triangle of A += alpha x y^H + conj(alpha) y x^H */
int ocltune_cher2(ocltune_layout layout, ocltune_uplo uplo, size_t n, cl_float2 alpha, cl_mem x,
                  size_t x_offset, ptrdiff_t incx, cl_mem y, size_t y_offset, ptrdiff_t incy, cl_mem a,
                  size_t a_offset, size_t lda, cl_command_queue queue, cl_uint wait_count,
                  const cl_event* wait_list, cl_event* event);
int ocltune_zher2(ocltune_layout layout, ocltune_uplo uplo, size_t n, cl_double2 alpha, cl_mem x,
                  size_t x_offset, ptrdiff_t incx, cl_mem y, size_t y_offset, ptrdiff_t incy, cl_mem a,
                  size_t a_offset, size_t lda, cl_command_queue queue, cl_uint wait_count,
                  const cl_event* wait_list, cl_event* event);

/* The same for a packed triangle. */
int ocltune_chpr2(ocltune_layout layout, ocltune_uplo uplo, size_t n, cl_float2 alpha, cl_mem x,
                  size_t x_offset, ptrdiff_t incx, cl_mem y, size_t y_offset, ptrdiff_t incy, cl_mem ap,
                  size_t ap_offset, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                  cl_event* event);
int ocltune_zhpr2(ocltune_layout layout, ocltune_uplo uplo, size_t n, cl_double2 alpha, cl_mem x,
                  size_t x_offset, ptrdiff_t incx, cl_mem y, size_t y_offset, ptrdiff_t incy, cl_mem ap,
                  size_t ap_offset, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                  cl_event* event);

/* C (m x n) = alpha A B + beta C, or alpha B A + beta C on the right side, where A is symmetric. */
int ocltune_hsymm(ocltune_layout layout, ocltune_side side, ocltune_uplo uplo, size_t m, size_t n,
                  float alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb,
                  float beta, cl_mem c, size_t c_offset, size_t ldc, cl_command_queue queue,
                  cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_ssymm(ocltune_layout layout, ocltune_side side, ocltune_uplo uplo, size_t m, size_t n,
                  float alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb,
                  float beta, cl_mem c, size_t c_offset, size_t ldc, cl_command_queue queue,
                  cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_dsymm(ocltune_layout layout, ocltune_side side, ocltune_uplo uplo, size_t m, size_t n,
                  double alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb,
                  double beta, cl_mem c, size_t c_offset, size_t ldc, cl_command_queue queue,
                  cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_csymm(ocltune_layout layout, ocltune_side side, ocltune_uplo uplo, size_t m, size_t n,
                  cl_float2 alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset,
                  size_t ldb, cl_float2 beta, cl_mem c, size_t c_offset, size_t ldc, cl_command_queue queue,
                  cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_zsymm(ocltune_layout layout, ocltune_side side, ocltune_uplo uplo, size_t m, size_t n,
                  cl_double2 alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset,
                  size_t ldb, cl_double2 beta, cl_mem c, size_t c_offset, size_t ldc, cl_command_queue queue,
                  cl_uint wait_count, const cl_event* wait_list, cl_event* event);

/* The same where A is Hermitian. */
int ocltune_chemm(ocltune_layout layout, ocltune_side side, ocltune_uplo uplo, size_t m, size_t n,
                  cl_float2 alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset,
                  size_t ldb, cl_float2 beta, cl_mem c, size_t c_offset, size_t ldc, cl_command_queue queue,
                  cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_zhemm(ocltune_layout layout, ocltune_side side, ocltune_uplo uplo, size_t m, size_t n,
                  cl_double2 alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset,
                  size_t ldb, cl_double2 beta, cl_mem c, size_t c_offset, size_t ldc, cl_command_queue queue,
                  cl_uint wait_count, const cl_event* wait_list, cl_event* event);

/* One triangle of C = alpha op(A) op(A)^T + beta C, where op(A) is n x k. */
int ocltune_hsyrk(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans, size_t n, size_t k,
                  float alpha, cl_mem a, size_t a_offset, size_t lda, float beta, cl_mem c, size_t c_offset,
                  size_t ldc, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                  cl_event* event);
int ocltune_ssyrk(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans, size_t n, size_t k,
                  float alpha, cl_mem a, size_t a_offset, size_t lda, float beta, cl_mem c, size_t c_offset,
                  size_t ldc, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                  cl_event* event);
int ocltune_dsyrk(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans, size_t n, size_t k,
                  double alpha, cl_mem a, size_t a_offset, size_t lda, double beta, cl_mem c, size_t c_offset,
                  size_t ldc, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                  cl_event* event);
int ocltune_csyrk(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans, size_t n, size_t k,
                  cl_float2 alpha, cl_mem a, size_t a_offset, size_t lda, cl_float2 beta, cl_mem c,
                  size_t c_offset, size_t ldc, cl_command_queue queue, cl_uint wait_count,
                  const cl_event* wait_list, cl_event* event);
int ocltune_zsyrk(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans, size_t n, size_t k,
                  cl_double2 alpha, cl_mem a, size_t a_offset, size_t lda, cl_double2 beta, cl_mem c,
                  size_t c_offset, size_t ldc, cl_command_queue queue, cl_uint wait_count,
                  const cl_event* wait_list, cl_event* event);

/* One triangle of C = alpha op(A) op(A)^H + beta C, where op(A) is n x k. */
int ocltune_cherk(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans, size_t n, size_t k,
                  float alpha, cl_mem a, size_t a_offset, size_t lda, float beta, cl_mem c, size_t c_offset,
                  size_t ldc, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                  cl_event* event);
int ocltune_zherk(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans, size_t n, size_t k,
                  double alpha, cl_mem a, size_t a_offset, size_t lda, double beta, cl_mem c, size_t c_offset,
                  size_t ldc, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                  cl_event* event);

/* One triangle of C = alpha op(A) op(B)^T + alpha op(B) op(A)^T + beta C */
int ocltune_hsyr2k(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans, size_t n, size_t k,
                   float alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb,
                   float beta, cl_mem c, size_t c_offset, size_t ldc, cl_command_queue queue,
                   cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_ssyr2k(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans, size_t n, size_t k,
                   float alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb,
                   float beta, cl_mem c, size_t c_offset, size_t ldc, cl_command_queue queue,
                   cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_dsyr2k(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans, size_t n, size_t k,
                   double alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb,
                   double beta, cl_mem c, size_t c_offset, size_t ldc, cl_command_queue queue,
                   cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_csyr2k(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans, size_t n, size_t k,
                   cl_float2 alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset,
                   size_t ldb, cl_float2 beta, cl_mem c, size_t c_offset, size_t ldc, cl_command_queue queue,
                   cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_zsyr2k(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans, size_t n, size_t k,
                   cl_double2 alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset,
                   size_t ldb, cl_double2 beta, cl_mem c, size_t c_offset, size_t ldc, cl_command_queue queue,
                   cl_uint wait_count, const cl_event* wait_list, cl_event* event);

/* One triangle of C = alpha op(A) op(B)^H + conj(alpha) op(B) op(A)^H + beta C */
int ocltune_cher2k(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans, size_t n, size_t k,
                   cl_float2 alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset,
                   size_t ldb, float beta, cl_mem c, size_t c_offset, size_t ldc, cl_command_queue queue,
                   cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_zher2k(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans, size_t n, size_t k,
                   cl_double2 alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset,
                   size_t ldb, double beta, cl_mem c, size_t c_offset, size_t ldc, cl_command_queue queue,
                   cl_uint wait_count, const cl_event* wait_list, cl_event* event);

/* One triangle of C (n x n) = alpha op(A) op(B) + beta C */
int ocltune_hgemmt(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans_a,
                   ocltune_transpose trans_b, size_t n, size_t k, float alpha, cl_mem a, size_t a_offset,
                   size_t lda, cl_mem b, size_t b_offset, size_t ldb, float beta, cl_mem c, size_t c_offset,
                   size_t ldc, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                   cl_event* event);
int ocltune_sgemmt(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans_a,
                   ocltune_transpose trans_b, size_t n, size_t k, float alpha, cl_mem a, size_t a_offset,
                   size_t lda, cl_mem b, size_t b_offset, size_t ldb, float beta, cl_mem c, size_t c_offset,
                   size_t ldc, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                   cl_event* event);
int ocltune_dgemmt(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans_a,
                   ocltune_transpose trans_b, size_t n, size_t k, double alpha, cl_mem a, size_t a_offset,
                   size_t lda, cl_mem b, size_t b_offset, size_t ldb, double beta, cl_mem c, size_t c_offset,
                   size_t ldc, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                   cl_event* event);
int ocltune_cgemmt(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans_a,
                   ocltune_transpose trans_b, size_t n, size_t k, cl_float2 alpha, cl_mem a, size_t a_offset,
                   size_t lda, cl_mem b, size_t b_offset, size_t ldb, cl_float2 beta, cl_mem c,
                   size_t c_offset, size_t ldc, cl_command_queue queue, cl_uint wait_count,
                   const cl_event* wait_list, cl_event* event);
int ocltune_zgemmt(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans_a,
                   ocltune_transpose trans_b, size_t n, size_t k, cl_double2 alpha, cl_mem a, size_t a_offset,
                   size_t lda, cl_mem b, size_t b_offset, size_t ldb, cl_double2 beta, cl_mem c,
                   size_t c_offset, size_t ldc, cl_command_queue queue, cl_uint wait_count,
                   const cl_event* wait_list, cl_event* event);

/* B (m x n) = alpha op(A) B, or alpha B op(A) on the right side, where A is triangular. */
int ocltune_htrmm(ocltune_layout layout, ocltune_side side, ocltune_uplo uplo, ocltune_transpose trans,
                  ocltune_diag diag, size_t m, size_t n, float alpha, cl_mem a, size_t a_offset, size_t lda,
                  cl_mem b, size_t b_offset, size_t ldb, cl_command_queue queue, cl_uint wait_count,
                  const cl_event* wait_list, cl_event* event);
int ocltune_strmm(ocltune_layout layout, ocltune_side side, ocltune_uplo uplo, ocltune_transpose trans,
                  ocltune_diag diag, size_t m, size_t n, float alpha, cl_mem a, size_t a_offset, size_t lda,
                  cl_mem b, size_t b_offset, size_t ldb, cl_command_queue queue, cl_uint wait_count,
                  const cl_event* wait_list, cl_event* event);
int ocltune_dtrmm(ocltune_layout layout, ocltune_side side, ocltune_uplo uplo, ocltune_transpose trans,
                  ocltune_diag diag, size_t m, size_t n, double alpha, cl_mem a, size_t a_offset, size_t lda,
                  cl_mem b, size_t b_offset, size_t ldb, cl_command_queue queue, cl_uint wait_count,
                  const cl_event* wait_list, cl_event* event);
int ocltune_ctrmm(ocltune_layout layout, ocltune_side side, ocltune_uplo uplo, ocltune_transpose trans,
                  ocltune_diag diag, size_t m, size_t n, cl_float2 alpha, cl_mem a, size_t a_offset,
                  size_t lda, cl_mem b, size_t b_offset, size_t ldb, cl_command_queue queue,
                  cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_ztrmm(ocltune_layout layout, ocltune_side side, ocltune_uplo uplo, ocltune_transpose trans,
                  ocltune_diag diag, size_t m, size_t n, cl_double2 alpha, cl_mem a, size_t a_offset,
                  size_t lda, cl_mem b, size_t b_offset, size_t ldb, cl_command_queue queue,
                  cl_uint wait_count, const cl_event* wait_list, cl_event* event);

/* B (m x n) = alpha op(A)^-1 B, or alpha B op(A)^-1 on the right side, where A is triangular. */
int ocltune_htrsm(ocltune_layout layout, ocltune_side side, ocltune_uplo uplo, ocltune_transpose trans,
                  ocltune_diag diag, size_t m, size_t n, float alpha, cl_mem a, size_t a_offset, size_t lda,
                  cl_mem b, size_t b_offset, size_t ldb, cl_command_queue queue, cl_uint wait_count,
                  const cl_event* wait_list, cl_event* event);
int ocltune_strsm(ocltune_layout layout, ocltune_side side, ocltune_uplo uplo, ocltune_transpose trans,
                  ocltune_diag diag, size_t m, size_t n, float alpha, cl_mem a, size_t a_offset, size_t lda,
                  cl_mem b, size_t b_offset, size_t ldb, cl_command_queue queue, cl_uint wait_count,
                  const cl_event* wait_list, cl_event* event);
int ocltune_dtrsm(ocltune_layout layout, ocltune_side side, ocltune_uplo uplo, ocltune_transpose trans,
                  ocltune_diag diag, size_t m, size_t n, double alpha, cl_mem a, size_t a_offset, size_t lda,
                  cl_mem b, size_t b_offset, size_t ldb, cl_command_queue queue, cl_uint wait_count,
                  const cl_event* wait_list, cl_event* event);
int ocltune_ctrsm(ocltune_layout layout, ocltune_side side, ocltune_uplo uplo, ocltune_transpose trans,
                  ocltune_diag diag, size_t m, size_t n, cl_float2 alpha, cl_mem a, size_t a_offset,
                  size_t lda, cl_mem b, size_t b_offset, size_t ldb, cl_command_queue queue,
                  cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_ztrsm(ocltune_layout layout, ocltune_side side, ocltune_uplo uplo, ocltune_transpose trans,
                  ocltune_diag diag, size_t m, size_t n, cl_double2 alpha, cl_mem a, size_t a_offset,
                  size_t lda, cl_mem b, size_t b_offset, size_t ldb, cl_command_queue queue,
                  cl_uint wait_count, const cl_event* wait_list, cl_event* event);

/* `batch` GEMMs on evenly spaced matrices. */
int ocltune_hgemm_strided_batched(ocltune_layout layout, ocltune_transpose trans_a, ocltune_transpose trans_b,
                                  size_t m, size_t n, size_t k, float alpha, cl_mem a, size_t a_offset,
                                  size_t lda, size_t a_stride, cl_mem b, size_t b_offset, size_t ldb,
                                  size_t b_stride, float beta, cl_mem c, size_t c_offset, size_t ldc,
                                  size_t c_stride, size_t batch, cl_command_queue queue, cl_uint wait_count,
                                  const cl_event* wait_list, cl_event* event);
int ocltune_sgemm_strided_batched(ocltune_layout layout, ocltune_transpose trans_a, ocltune_transpose trans_b,
                                  size_t m, size_t n, size_t k, float alpha, cl_mem a, size_t a_offset,
                                  size_t lda, size_t a_stride, cl_mem b, size_t b_offset, size_t ldb,
                                  size_t b_stride, float beta, cl_mem c, size_t c_offset, size_t ldc,
                                  size_t c_stride, size_t batch, cl_command_queue queue, cl_uint wait_count,
                                  const cl_event* wait_list, cl_event* event);
int ocltune_dgemm_strided_batched(ocltune_layout layout, ocltune_transpose trans_a, ocltune_transpose trans_b,
                                  size_t m, size_t n, size_t k, double alpha, cl_mem a, size_t a_offset,
                                  size_t lda, size_t a_stride, cl_mem b, size_t b_offset, size_t ldb,
                                  size_t b_stride, double beta, cl_mem c, size_t c_offset, size_t ldc,
                                  size_t c_stride, size_t batch, cl_command_queue queue, cl_uint wait_count,
                                  const cl_event* wait_list, cl_event* event);
int ocltune_cgemm_strided_batched(ocltune_layout layout, ocltune_transpose trans_a, ocltune_transpose trans_b,
                                  size_t m, size_t n, size_t k, cl_float2 alpha, cl_mem a, size_t a_offset,
                                  size_t lda, size_t a_stride, cl_mem b, size_t b_offset, size_t ldb,
                                  size_t b_stride, cl_float2 beta, cl_mem c, size_t c_offset, size_t ldc,
                                  size_t c_stride, size_t batch, cl_command_queue queue, cl_uint wait_count,
                                  const cl_event* wait_list, cl_event* event);
int ocltune_zgemm_strided_batched(ocltune_layout layout, ocltune_transpose trans_a, ocltune_transpose trans_b,
                                  size_t m, size_t n, size_t k, cl_double2 alpha, cl_mem a, size_t a_offset,
                                  size_t lda, size_t a_stride, cl_mem b, size_t b_offset, size_t ldb,
                                  size_t b_stride, cl_double2 beta, cl_mem c, size_t c_offset, size_t ldc,
                                  size_t c_stride, size_t batch, cl_command_queue queue, cl_uint wait_count,
                                  const cl_event* wait_list, cl_event* event);

/* A GEMM for each item, with the item's scalars and offsets. */
int ocltune_hgemm_batched(ocltune_layout layout, ocltune_transpose trans_a, ocltune_transpose trans_b,
                          size_t m, size_t n, size_t k, cl_mem a, size_t a_offset, size_t lda, cl_mem b,
                          size_t b_offset, size_t ldb, cl_mem c, size_t c_offset, size_t ldc,
                          const ocltune_batch_item* items, size_t batch, cl_command_queue queue,
                          cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_sgemm_batched(ocltune_layout layout, ocltune_transpose trans_a, ocltune_transpose trans_b,
                          size_t m, size_t n, size_t k, cl_mem a, size_t a_offset, size_t lda, cl_mem b,
                          size_t b_offset, size_t ldb, cl_mem c, size_t c_offset, size_t ldc,
                          const ocltune_batch_item* items, size_t batch, cl_command_queue queue,
                          cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_dgemm_batched(ocltune_layout layout, ocltune_transpose trans_a, ocltune_transpose trans_b,
                          size_t m, size_t n, size_t k, cl_mem a, size_t a_offset, size_t lda, cl_mem b,
                          size_t b_offset, size_t ldb, cl_mem c, size_t c_offset, size_t ldc,
                          const ocltune_batch_item* items, size_t batch, cl_command_queue queue,
                          cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_cgemm_batched(ocltune_layout layout, ocltune_transpose trans_a, ocltune_transpose trans_b,
                          size_t m, size_t n, size_t k, cl_mem a, size_t a_offset, size_t lda, cl_mem b,
                          size_t b_offset, size_t ldb, cl_mem c, size_t c_offset, size_t ldc,
                          const ocltune_batch_item* items, size_t batch, cl_command_queue queue,
                          cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_zgemm_batched(ocltune_layout layout, ocltune_transpose trans_a, ocltune_transpose trans_b,
                          size_t m, size_t n, size_t k, cl_mem a, size_t a_offset, size_t lda, cl_mem b,
                          size_t b_offset, size_t ldb, cl_mem c, size_t c_offset, size_t ldc,
                          const ocltune_batch_item* items, size_t batch, cl_command_queue queue,
                          cl_uint wait_count, const cl_event* wait_list, cl_event* event);

/* An AXPY for each item, with the item's alpha. a_offset is for x, and c_offset for y. */
int ocltune_haxpy_batched(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem y, size_t y_offset,
                          ptrdiff_t incy, const ocltune_batch_item* items, size_t batch,
                          cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                          cl_event* event);
int ocltune_saxpy_batched(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem y, size_t y_offset,
                          ptrdiff_t incy, const ocltune_batch_item* items, size_t batch,
                          cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                          cl_event* event);
int ocltune_daxpy_batched(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem y, size_t y_offset,
                          ptrdiff_t incy, const ocltune_batch_item* items, size_t batch,
                          cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                          cl_event* event);
int ocltune_caxpy_batched(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem y, size_t y_offset,
                          ptrdiff_t incy, const ocltune_batch_item* items, size_t batch,
                          cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                          cl_event* event);
int ocltune_zaxpy_batched(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem y, size_t y_offset,
                          ptrdiff_t incy, const ocltune_batch_item* items, size_t batch,
                          cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                          cl_event* event);

/* Unfolds an image into one column for each channel and place in the window, with a row for each position of the window. */
int ocltune_him2col(size_t height, size_t width, size_t channels, const ocltune_window* window, cl_mem image,
                    size_t image_offset, cl_mem columns, size_t columns_offset, cl_command_queue queue,
                    cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_sim2col(size_t height, size_t width, size_t channels, const ocltune_window* window, cl_mem image,
                    size_t image_offset, cl_mem columns, size_t columns_offset, cl_command_queue queue,
                    cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_dim2col(size_t height, size_t width, size_t channels, const ocltune_window* window, cl_mem image,
                    size_t image_offset, cl_mem columns, size_t columns_offset, cl_command_queue queue,
                    cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_cim2col(size_t height, size_t width, size_t channels, const ocltune_window* window, cl_mem image,
                    size_t image_offset, cl_mem columns, size_t columns_offset, cl_command_queue queue,
                    cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_zim2col(size_t height, size_t width, size_t channels, const ocltune_window* window, cl_mem image,
                    size_t image_offset, cl_mem columns, size_t columns_offset, cl_command_queue queue,
                    cl_uint wait_count, const cl_event* wait_list, cl_event* event);

/* Adds such columns back onto an image. */
int ocltune_hcol2im(size_t height, size_t width, size_t channels, const ocltune_window* window,
                    cl_mem columns, size_t columns_offset, cl_mem image, size_t image_offset,
                    cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_scol2im(size_t height, size_t width, size_t channels, const ocltune_window* window,
                    cl_mem columns, size_t columns_offset, cl_mem image, size_t image_offset,
                    cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_dcol2im(size_t height, size_t width, size_t channels, const ocltune_window* window,
                    cl_mem columns, size_t columns_offset, cl_mem image, size_t image_offset,
                    cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_ccol2im(size_t height, size_t width, size_t channels, const ocltune_window* window,
                    cl_mem columns, size_t columns_offset, cl_mem image, size_t image_offset,
                    cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_zcol2im(size_t height, size_t width, size_t channels, const ocltune_window* window,
                    cl_mem columns, size_t columns_offset, cl_mem image, size_t image_offset,
                    cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event);

/* Convolves `batch` images with `filters` windows of weights each. */
int ocltune_hconvgemm(size_t height, size_t width, size_t channels, const ocltune_window* window,
                      size_t filters, size_t batch, cl_mem images, size_t images_offset, cl_mem weights,
                      size_t weights_offset, cl_mem result, size_t result_offset, cl_command_queue queue,
                      cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_sconvgemm(size_t height, size_t width, size_t channels, const ocltune_window* window,
                      size_t filters, size_t batch, cl_mem images, size_t images_offset, cl_mem weights,
                      size_t weights_offset, cl_mem result, size_t result_offset, cl_command_queue queue,
                      cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_dconvgemm(size_t height, size_t width, size_t channels, const ocltune_window* window,
                      size_t filters, size_t batch, cl_mem images, size_t images_offset, cl_mem weights,
                      size_t weights_offset, cl_mem result, size_t result_offset, cl_command_queue queue,
                      cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_cconvgemm(size_t height, size_t width, size_t channels, const ocltune_window* window,
                      size_t filters, size_t batch, cl_mem images, size_t images_offset, cl_mem weights,
                      size_t weights_offset, cl_mem result, size_t result_offset, cl_command_queue queue,
                      cl_uint wait_count, const cl_event* wait_list, cl_event* event);
int ocltune_zconvgemm(size_t height, size_t width, size_t channels, const ocltune_window* window,
                      size_t filters, size_t batch, cl_mem images, size_t images_offset, cl_mem weights,
                      size_t weights_offset, cl_mem result, size_t result_offset, cl_command_queue queue,
                      cl_uint wait_count, const cl_event* wait_list, cl_event* event);
