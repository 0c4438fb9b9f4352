// Written by scripts/generate-api from kernels/blas/routines/list.txt. Do not edit.
// clang-format off

#include "kernels/blas/api/c_api.hpp"

namespace ocltune::blas {

extern "C"
int ocltune_hgemm(ocltune_layout layout, ocltune_transpose trans_a, ocltune_transpose trans_b, size_t m,
                  size_t n, size_t k, float alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b,
                  size_t b_offset, size_t ldb, float beta, cl_mem c, size_t c_offset, size_t ldc,
                  cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    gemm<Half>(to_layout(layout), to_transpose(trans_a), to_transpose(trans_b), m, n, k, to_scalar(alpha),
               to_matrix(a, a_offset, lda), to_matrix(b, b_offset, ldb), to_scalar(beta),
               to_matrix(c, c_offset, ldc), launch);
  });
}

extern "C"
int ocltune_sgemm(ocltune_layout layout, ocltune_transpose trans_a, ocltune_transpose trans_b, size_t m,
                  size_t n, size_t k, float alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b,
                  size_t b_offset, size_t ldb, float beta, cl_mem c, size_t c_offset, size_t ldc,
                  cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    gemm<float>(to_layout(layout), to_transpose(trans_a), to_transpose(trans_b), m, n, k, to_scalar(alpha),
                to_matrix(a, a_offset, lda), to_matrix(b, b_offset, ldb), to_scalar(beta),
                to_matrix(c, c_offset, ldc), launch);
  });
}

extern "C"
int ocltune_dgemm(ocltune_layout layout, ocltune_transpose trans_a, ocltune_transpose trans_b, size_t m,
                  size_t n, size_t k, double alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b,
                  size_t b_offset, size_t ldb, double beta, cl_mem c, size_t c_offset, size_t ldc,
                  cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    gemm<double>(to_layout(layout), to_transpose(trans_a), to_transpose(trans_b), m, n, k, to_scalar(alpha),
                 to_matrix(a, a_offset, lda), to_matrix(b, b_offset, ldb), to_scalar(beta),
                 to_matrix(c, c_offset, ldc), launch);
  });
}

extern "C"
int ocltune_cgemm(ocltune_layout layout, ocltune_transpose trans_a, ocltune_transpose trans_b, size_t m,
                  size_t n, size_t k, cl_float2 alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b,
                  size_t b_offset, size_t ldb, cl_float2 beta, cl_mem c, size_t c_offset, size_t ldc,
                  cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    gemm<std::complex<float>>(to_layout(layout), to_transpose(trans_a), to_transpose(trans_b), m, n, k,
                              to_scalar(alpha), to_matrix(a, a_offset, lda), to_matrix(b, b_offset, ldb),
                              to_scalar(beta), to_matrix(c, c_offset, ldc), launch);
  });
}

extern "C"
int ocltune_zgemm(ocltune_layout layout, ocltune_transpose trans_a, ocltune_transpose trans_b, size_t m,
                  size_t n, size_t k, cl_double2 alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b,
                  size_t b_offset, size_t ldb, cl_double2 beta, cl_mem c, size_t c_offset, size_t ldc,
                  cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    gemm<std::complex<double>>(to_layout(layout), to_transpose(trans_a), to_transpose(trans_b), m, n, k,
                               to_scalar(alpha), to_matrix(a, a_offset, lda), to_matrix(b, b_offset, ldb),
                               to_scalar(beta), to_matrix(c, c_offset, ldc), launch);
  });
}

extern "C"
int ocltune_hgemm_direct(ocltune_layout layout, ocltune_transpose trans_a, ocltune_transpose trans_b,
                         size_t m, size_t n, size_t k, float alpha, cl_mem a, size_t a_offset, size_t lda,
                         cl_mem b, size_t b_offset, size_t ldb, float beta, cl_mem c, size_t c_offset,
                         size_t ldc, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                         cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    gemm<Half, Kernel::kGemmDirect>(to_layout(layout), to_transpose(trans_a), to_transpose(trans_b), m, n, k,
                                    to_scalar(alpha), to_matrix(a, a_offset, lda),
                                    to_matrix(b, b_offset, ldb), to_scalar(beta), to_matrix(c, c_offset, ldc),
                                    launch);
  });
}

extern "C"
int ocltune_sgemm_direct(ocltune_layout layout, ocltune_transpose trans_a, ocltune_transpose trans_b,
                         size_t m, size_t n, size_t k, float alpha, cl_mem a, size_t a_offset, size_t lda,
                         cl_mem b, size_t b_offset, size_t ldb, float beta, cl_mem c, size_t c_offset,
                         size_t ldc, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                         cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    gemm<float, Kernel::kGemmDirect>(to_layout(layout), to_transpose(trans_a), to_transpose(trans_b), m, n, k,
                                     to_scalar(alpha), to_matrix(a, a_offset, lda),
                                     to_matrix(b, b_offset, ldb), to_scalar(beta),
                                     to_matrix(c, c_offset, ldc), launch);
  });
}

extern "C"
int ocltune_dgemm_direct(ocltune_layout layout, ocltune_transpose trans_a, ocltune_transpose trans_b,
                         size_t m, size_t n, size_t k, double alpha, cl_mem a, size_t a_offset, size_t lda,
                         cl_mem b, size_t b_offset, size_t ldb, double beta, cl_mem c, size_t c_offset,
                         size_t ldc, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                         cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    gemm<double, Kernel::kGemmDirect>(to_layout(layout), to_transpose(trans_a), to_transpose(trans_b), m, n,
                                      k, to_scalar(alpha), to_matrix(a, a_offset, lda),
                                      to_matrix(b, b_offset, ldb), to_scalar(beta),
                                      to_matrix(c, c_offset, ldc), launch);
  });
}

extern "C"
int ocltune_cgemm_direct(ocltune_layout layout, ocltune_transpose trans_a, ocltune_transpose trans_b,
                         size_t m, size_t n, size_t k, cl_float2 alpha, cl_mem a, size_t a_offset, size_t lda,
                         cl_mem b, size_t b_offset, size_t ldb, cl_float2 beta, cl_mem c, size_t c_offset,
                         size_t ldc, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                         cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    gemm<std::complex<float>, Kernel::kGemmDirect>(to_layout(layout), to_transpose(trans_a),
                                                   to_transpose(trans_b), m, n, k, to_scalar(alpha),
                                                   to_matrix(a, a_offset, lda), to_matrix(b, b_offset, ldb),
                                                   to_scalar(beta), to_matrix(c, c_offset, ldc), launch);
  });
}

extern "C"
int ocltune_zgemm_direct(ocltune_layout layout, ocltune_transpose trans_a, ocltune_transpose trans_b,
                         size_t m, size_t n, size_t k, cl_double2 alpha, cl_mem a, size_t a_offset,
                         size_t lda, cl_mem b, size_t b_offset, size_t ldb, cl_double2 beta, cl_mem c,
                         size_t c_offset, size_t ldc, cl_command_queue queue, cl_uint wait_count,
                         const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    gemm<std::complex<double>, Kernel::kGemmDirect>(to_layout(layout), to_transpose(trans_a),
                                                    to_transpose(trans_b), m, n, k, to_scalar(alpha),
                                                    to_matrix(a, a_offset, lda), to_matrix(b, b_offset, ldb),
                                                    to_scalar(beta), to_matrix(c, c_offset, ldc), launch);
  });
}

extern "C"
int ocltune_hgemv(ocltune_layout layout, ocltune_transpose trans, size_t m, size_t n, float alpha, cl_mem a,
                  size_t a_offset, size_t lda, cl_mem x, size_t x_offset, ptrdiff_t incx, float beta,
                  cl_mem y, size_t y_offset, ptrdiff_t incy, cl_command_queue queue, cl_uint wait_count,
                  const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    gemv<Half>(to_layout(layout), to_transpose(trans), m, n, to_scalar(alpha), to_matrix(a, a_offset, lda),
               Operand{x, x_offset, incx}, to_scalar(beta), Operand{y, y_offset, incy}, launch);
  });
}

extern "C"
int ocltune_sgemv(ocltune_layout layout, ocltune_transpose trans, size_t m, size_t n, float alpha, cl_mem a,
                  size_t a_offset, size_t lda, cl_mem x, size_t x_offset, ptrdiff_t incx, float beta,
                  cl_mem y, size_t y_offset, ptrdiff_t incy, cl_command_queue queue, cl_uint wait_count,
                  const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    gemv<float>(to_layout(layout), to_transpose(trans), m, n, to_scalar(alpha), to_matrix(a, a_offset, lda),
                Operand{x, x_offset, incx}, to_scalar(beta), Operand{y, y_offset, incy}, launch);
  });
}

extern "C"
int ocltune_dgemv(ocltune_layout layout, ocltune_transpose trans, size_t m, size_t n, double alpha, cl_mem a,
                  size_t a_offset, size_t lda, cl_mem x, size_t x_offset, ptrdiff_t incx, double beta,
                  cl_mem y, size_t y_offset, ptrdiff_t incy, cl_command_queue queue, cl_uint wait_count,
                  const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    gemv<double>(to_layout(layout), to_transpose(trans), m, n, to_scalar(alpha), to_matrix(a, a_offset, lda),
                 Operand{x, x_offset, incx}, to_scalar(beta), Operand{y, y_offset, incy}, launch);
  });
}

extern "C"
int ocltune_cgemv(ocltune_layout layout, ocltune_transpose trans, size_t m, size_t n, cl_float2 alpha,
                  cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset, ptrdiff_t incx,
                  cl_float2 beta, cl_mem y, size_t y_offset, ptrdiff_t incy, cl_command_queue queue,
                  cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    gemv<std::complex<float>>(to_layout(layout), to_transpose(trans), m, n, to_scalar(alpha),
                              to_matrix(a, a_offset, lda), Operand{x, x_offset, incx}, to_scalar(beta),
                              Operand{y, y_offset, incy}, launch);
  });
}

extern "C"
int ocltune_zgemv(ocltune_layout layout, ocltune_transpose trans, size_t m, size_t n, cl_double2 alpha,
                  cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset, ptrdiff_t incx,
                  cl_double2 beta, cl_mem y, size_t y_offset, ptrdiff_t incy, cl_command_queue queue,
                  cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    gemv<std::complex<double>>(to_layout(layout), to_transpose(trans), m, n, to_scalar(alpha),
                               to_matrix(a, a_offset, lda), Operand{x, x_offset, incx}, to_scalar(beta),
                               Operand{y, y_offset, incy}, launch);
  });
}

extern "C"
int ocltune_hger(ocltune_layout layout, size_t m, size_t n, float alpha, cl_mem x, size_t x_offset,
                 ptrdiff_t incx, cl_mem y, size_t y_offset, ptrdiff_t incy, cl_mem a, size_t a_offset,
                 size_t lda, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                 cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    ger<Half>(to_layout(layout), m, n, to_scalar(alpha), Operand{x, x_offset, incx},
              Operand{y, y_offset, incy}, to_matrix(a, a_offset, lda), launch);
  });
}

extern "C"
int ocltune_sger(ocltune_layout layout, size_t m, size_t n, float alpha, cl_mem x, size_t x_offset,
                 ptrdiff_t incx, cl_mem y, size_t y_offset, ptrdiff_t incy, cl_mem a, size_t a_offset,
                 size_t lda, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                 cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    ger<float>(to_layout(layout), m, n, to_scalar(alpha), Operand{x, x_offset, incx},
               Operand{y, y_offset, incy}, to_matrix(a, a_offset, lda), launch);
  });
}

extern "C"
int ocltune_dger(ocltune_layout layout, size_t m, size_t n, double alpha, cl_mem x, size_t x_offset,
                 ptrdiff_t incx, cl_mem y, size_t y_offset, ptrdiff_t incy, cl_mem a, size_t a_offset,
                 size_t lda, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                 cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    ger<double>(to_layout(layout), m, n, to_scalar(alpha), Operand{x, x_offset, incx},
                Operand{y, y_offset, incy}, to_matrix(a, a_offset, lda), launch);
  });
}

extern "C"
int ocltune_cgeru(ocltune_layout layout, size_t m, size_t n, cl_float2 alpha, cl_mem x, size_t x_offset,
                  ptrdiff_t incx, cl_mem y, size_t y_offset, ptrdiff_t incy, cl_mem a, size_t a_offset,
                  size_t lda, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                  cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    ger<std::complex<float>>(to_layout(layout), m, n, to_scalar(alpha), Operand{x, x_offset, incx},
                             Operand{y, y_offset, incy}, to_matrix(a, a_offset, lda), launch);
  });
}

extern "C"
int ocltune_cgerc(ocltune_layout layout, size_t m, size_t n, cl_float2 alpha, cl_mem x, size_t x_offset,
                  ptrdiff_t incx, cl_mem y, size_t y_offset, ptrdiff_t incy, cl_mem a, size_t a_offset,
                  size_t lda, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                  cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    ger<std::complex<float>, Transpose::kConjugate>(to_layout(layout), m, n, to_scalar(alpha),
                                                    Operand{x, x_offset, incx}, Operand{y, y_offset, incy},
                                                    to_matrix(a, a_offset, lda), launch);
  });
}

extern "C"
int ocltune_zgeru(ocltune_layout layout, size_t m, size_t n, cl_double2 alpha, cl_mem x, size_t x_offset,
                  ptrdiff_t incx, cl_mem y, size_t y_offset, ptrdiff_t incy, cl_mem a, size_t a_offset,
                  size_t lda, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                  cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    ger<std::complex<double>>(to_layout(layout), m, n, to_scalar(alpha), Operand{x, x_offset, incx},
                              Operand{y, y_offset, incy}, to_matrix(a, a_offset, lda), launch);
  });
}

extern "C"
int ocltune_zgerc(ocltune_layout layout, size_t m, size_t n, cl_double2 alpha, cl_mem x, size_t x_offset,
                  ptrdiff_t incx, cl_mem y, size_t y_offset, ptrdiff_t incy, cl_mem a, size_t a_offset,
                  size_t lda, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                  cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    ger<std::complex<double>, Transpose::kConjugate>(to_layout(layout), m, n, to_scalar(alpha),
                                                     Operand{x, x_offset, incx}, Operand{y, y_offset, incy},
                                                     to_matrix(a, a_offset, lda), launch);
  });
}

extern "C"
int ocltune_haxpy(size_t n, float alpha, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem y, size_t y_offset,
                  ptrdiff_t incy, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                  cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    axpy<Half>(n, to_scalar(alpha), Operand{x, x_offset, incx}, Operand{y, y_offset, incy}, launch);
  });
}

extern "C"
int ocltune_saxpy(size_t n, float alpha, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem y, size_t y_offset,
                  ptrdiff_t incy, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                  cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    axpy<float>(n, to_scalar(alpha), Operand{x, x_offset, incx}, Operand{y, y_offset, incy}, launch);
  });
}

extern "C"
int ocltune_daxpy(size_t n, double alpha, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem y,
                  size_t y_offset, ptrdiff_t incy, cl_command_queue queue, cl_uint wait_count,
                  const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    axpy<double>(n, to_scalar(alpha), Operand{x, x_offset, incx}, Operand{y, y_offset, incy}, launch);
  });
}

extern "C"
int ocltune_caxpy(size_t n, cl_float2 alpha, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem y,
                  size_t y_offset, ptrdiff_t incy, cl_command_queue queue, cl_uint wait_count,
                  const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    axpy<std::complex<float>>(n, to_scalar(alpha), Operand{x, x_offset, incx}, Operand{y, y_offset, incy},
                              launch);
  });
}

extern "C"
int ocltune_zaxpy(size_t n, cl_double2 alpha, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem y,
                  size_t y_offset, ptrdiff_t incy, cl_command_queue queue, cl_uint wait_count,
                  const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    axpy<std::complex<double>>(n, to_scalar(alpha), Operand{x, x_offset, incx}, Operand{y, y_offset, incy},
                               launch);
  });
}

extern "C"
int ocltune_hdot(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem y, size_t y_offset,
                 ptrdiff_t incy, cl_mem result, size_t result_offset, cl_command_queue queue,
                 cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    dot<Half>(n, Operand{x, x_offset, incx}, Operand{y, y_offset, incy}, Operand{result, result_offset},
              launch);
  });
}

extern "C"
int ocltune_sdot(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem y, size_t y_offset,
                 ptrdiff_t incy, cl_mem result, size_t result_offset, cl_command_queue queue,
                 cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    dot<float>(n, Operand{x, x_offset, incx}, Operand{y, y_offset, incy}, Operand{result, result_offset},
               launch);
  });
}

extern "C"
int ocltune_ddot(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem y, size_t y_offset,
                 ptrdiff_t incy, cl_mem result, size_t result_offset, cl_command_queue queue,
                 cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    dot<double>(n, Operand{x, x_offset, incx}, Operand{y, y_offset, incy}, Operand{result, result_offset},
                launch);
  });
}

extern "C"
int ocltune_cdotu(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem y, size_t y_offset,
                  ptrdiff_t incy, cl_mem result, size_t result_offset, cl_command_queue queue,
                  cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    dot<std::complex<float>>(n, Operand{x, x_offset, incx}, Operand{y, y_offset, incy},
                             Operand{result, result_offset}, launch);
  });
}

extern "C"
int ocltune_cdotc(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem y, size_t y_offset,
                  ptrdiff_t incy, cl_mem result, size_t result_offset, cl_command_queue queue,
                  cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    dot<std::complex<float>, Transpose::kConjugate>(n, Operand{x, x_offset, incx}, Operand{y, y_offset, incy},
                                                    Operand{result, result_offset}, launch);
  });
}

extern "C"
int ocltune_zdotu(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem y, size_t y_offset,
                  ptrdiff_t incy, cl_mem result, size_t result_offset, cl_command_queue queue,
                  cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    dot<std::complex<double>>(n, Operand{x, x_offset, incx}, Operand{y, y_offset, incy},
                              Operand{result, result_offset}, launch);
  });
}

extern "C"
int ocltune_zdotc(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem y, size_t y_offset,
                  ptrdiff_t incy, cl_mem result, size_t result_offset, cl_command_queue queue,
                  cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    dot<std::complex<double>, Transpose::kConjugate>(n, Operand{x, x_offset, incx},
                                                     Operand{y, y_offset, incy},
                                                     Operand{result, result_offset}, launch);
  });
}

extern "C"
int ocltune_homatcopy(ocltune_layout layout, ocltune_transpose trans, size_t m, size_t n, float alpha,
                      cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb,
                      cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                      cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    copy<Half>(to_layout(layout), to_transpose(trans), m, n, to_scalar(alpha), to_matrix(a, a_offset, lda),
               to_matrix(b, b_offset, ldb), launch);
  });
}

extern "C"
int ocltune_somatcopy(ocltune_layout layout, ocltune_transpose trans, size_t m, size_t n, float alpha,
                      cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb,
                      cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                      cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    copy<float>(to_layout(layout), to_transpose(trans), m, n, to_scalar(alpha), to_matrix(a, a_offset, lda),
                to_matrix(b, b_offset, ldb), launch);
  });
}

extern "C"
int ocltune_domatcopy(ocltune_layout layout, ocltune_transpose trans, size_t m, size_t n, double alpha,
                      cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb,
                      cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                      cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    copy<double>(to_layout(layout), to_transpose(trans), m, n, to_scalar(alpha), to_matrix(a, a_offset, lda),
                 to_matrix(b, b_offset, ldb), launch);
  });
}

extern "C"
int ocltune_comatcopy(ocltune_layout layout, ocltune_transpose trans, size_t m, size_t n, cl_float2 alpha,
                      cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb,
                      cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                      cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    copy<std::complex<float>>(to_layout(layout), to_transpose(trans), m, n, to_scalar(alpha),
                              to_matrix(a, a_offset, lda), to_matrix(b, b_offset, ldb), launch);
  });
}

extern "C"
int ocltune_zomatcopy(ocltune_layout layout, ocltune_transpose trans, size_t m, size_t n, cl_double2 alpha,
                      cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb,
                      cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                      cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    copy<std::complex<double>>(to_layout(layout), to_transpose(trans), m, n, to_scalar(alpha),
                               to_matrix(a, a_offset, lda), to_matrix(b, b_offset, ldb), launch);
  });
}

extern "C"
int ocltune_hpad(ocltune_layout layout, ocltune_transpose trans, size_t m, size_t n, size_t padded_m,
                 size_t padded_n, float alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b,
                 size_t b_offset, size_t ldb, cl_command_queue queue, cl_uint wait_count,
                 const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    pad<Half>(to_layout(layout), to_transpose(trans), m, n, padded_m, padded_n, to_scalar(alpha),
              to_matrix(a, a_offset, lda), to_matrix(b, b_offset, ldb), launch);
  });
}

extern "C"
int ocltune_spad(ocltune_layout layout, ocltune_transpose trans, size_t m, size_t n, size_t padded_m,
                 size_t padded_n, float alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b,
                 size_t b_offset, size_t ldb, cl_command_queue queue, cl_uint wait_count,
                 const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    pad<float>(to_layout(layout), to_transpose(trans), m, n, padded_m, padded_n, to_scalar(alpha),
               to_matrix(a, a_offset, lda), to_matrix(b, b_offset, ldb), launch);
  });
}

extern "C"
int ocltune_dpad(ocltune_layout layout, ocltune_transpose trans, size_t m, size_t n, size_t padded_m,
                 size_t padded_n, double alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b,
                 size_t b_offset, size_t ldb, cl_command_queue queue, cl_uint wait_count,
                 const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    pad<double>(to_layout(layout), to_transpose(trans), m, n, padded_m, padded_n, to_scalar(alpha),
                to_matrix(a, a_offset, lda), to_matrix(b, b_offset, ldb), launch);
  });
}

extern "C"
int ocltune_cpad(ocltune_layout layout, ocltune_transpose trans, size_t m, size_t n, size_t padded_m,
                 size_t padded_n, cl_float2 alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b,
                 size_t b_offset, size_t ldb, cl_command_queue queue, cl_uint wait_count,
                 const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    pad<std::complex<float>>(to_layout(layout), to_transpose(trans), m, n, padded_m, padded_n,
                             to_scalar(alpha), to_matrix(a, a_offset, lda), to_matrix(b, b_offset, ldb),
                             launch);
  });
}

extern "C"
int ocltune_zpad(ocltune_layout layout, ocltune_transpose trans, size_t m, size_t n, size_t padded_m,
                 size_t padded_n, cl_double2 alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b,
                 size_t b_offset, size_t ldb, cl_command_queue queue, cl_uint wait_count,
                 const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    pad<std::complex<double>>(to_layout(layout), to_transpose(trans), m, n, padded_m, padded_n,
                              to_scalar(alpha), to_matrix(a, a_offset, lda), to_matrix(b, b_offset, ldb),
                              launch);
  });
}

extern "C"
int ocltune_hscal(size_t n, float alpha, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_command_queue queue,
                  cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    scal<Half>(n, to_scalar(alpha), Operand{x, x_offset, incx}, launch);
  });
}

extern "C"
int ocltune_sscal(size_t n, float alpha, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_command_queue queue,
                  cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    scal<float>(n, to_scalar(alpha), Operand{x, x_offset, incx}, launch);
  });
}

extern "C"
int ocltune_dscal(size_t n, double alpha, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_command_queue queue,
                  cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    scal<double>(n, to_scalar(alpha), Operand{x, x_offset, incx}, launch);
  });
}

extern "C"
int ocltune_cscal(size_t n, cl_float2 alpha, cl_mem x, size_t x_offset, ptrdiff_t incx,
                  cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    scal<std::complex<float>>(n, to_scalar(alpha), Operand{x, x_offset, incx}, launch);
  });
}

extern "C"
int ocltune_zscal(size_t n, cl_double2 alpha, cl_mem x, size_t x_offset, ptrdiff_t incx,
                  cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    scal<std::complex<double>>(n, to_scalar(alpha), Operand{x, x_offset, incx}, launch);
  });
}

extern "C"
int ocltune_hnrm2(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem result, size_t result_offset,
                  cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    nrm2<Half>(n, Operand{x, x_offset, incx}, Operand{result, result_offset}, launch);
  });
}

extern "C"
int ocltune_snrm2(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem result, size_t result_offset,
                  cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    nrm2<float>(n, Operand{x, x_offset, incx}, Operand{result, result_offset}, launch);
  });
}

extern "C"
int ocltune_dnrm2(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem result, size_t result_offset,
                  cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    nrm2<double>(n, Operand{x, x_offset, incx}, Operand{result, result_offset}, launch);
  });
}

extern "C"
int ocltune_scnrm2(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem result, size_t result_offset,
                   cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    nrm2<std::complex<float>>(n, Operand{x, x_offset, incx}, Operand{result, result_offset}, launch);
  });
}

extern "C"
int ocltune_dznrm2(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem result, size_t result_offset,
                   cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    nrm2<std::complex<double>>(n, Operand{x, x_offset, incx}, Operand{result, result_offset}, launch);
  });
}

extern "C"
int ocltune_hcopy(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem y, size_t y_offset,
                  ptrdiff_t incy, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                  cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    copy<Half>(n, Operand{x, x_offset, incx}, Operand{y, y_offset, incy}, launch);
  });
}

extern "C"
int ocltune_scopy(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem y, size_t y_offset,
                  ptrdiff_t incy, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                  cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    copy<float>(n, Operand{x, x_offset, incx}, Operand{y, y_offset, incy}, launch);
  });
}

extern "C"
int ocltune_dcopy(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem y, size_t y_offset,
                  ptrdiff_t incy, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                  cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    copy<double>(n, Operand{x, x_offset, incx}, Operand{y, y_offset, incy}, launch);
  });
}

extern "C"
int ocltune_ccopy(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem y, size_t y_offset,
                  ptrdiff_t incy, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                  cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    copy<std::complex<float>>(n, Operand{x, x_offset, incx}, Operand{y, y_offset, incy}, launch);
  });
}

extern "C"
int ocltune_zcopy(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem y, size_t y_offset,
                  ptrdiff_t incy, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                  cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    copy<std::complex<double>>(n, Operand{x, x_offset, incx}, Operand{y, y_offset, incy}, launch);
  });
}

extern "C"
int ocltune_hswap(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem y, size_t y_offset,
                  ptrdiff_t incy, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                  cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    swap<Half>(n, Operand{x, x_offset, incx}, Operand{y, y_offset, incy}, launch);
  });
}

extern "C"
int ocltune_sswap(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem y, size_t y_offset,
                  ptrdiff_t incy, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                  cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    swap<float>(n, Operand{x, x_offset, incx}, Operand{y, y_offset, incy}, launch);
  });
}

extern "C"
int ocltune_dswap(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem y, size_t y_offset,
                  ptrdiff_t incy, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                  cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    swap<double>(n, Operand{x, x_offset, incx}, Operand{y, y_offset, incy}, launch);
  });
}

extern "C"
int ocltune_cswap(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem y, size_t y_offset,
                  ptrdiff_t incy, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                  cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    swap<std::complex<float>>(n, Operand{x, x_offset, incx}, Operand{y, y_offset, incy}, launch);
  });
}

extern "C"
int ocltune_zswap(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem y, size_t y_offset,
                  ptrdiff_t incy, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                  cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    swap<std::complex<double>>(n, Operand{x, x_offset, incx}, Operand{y, y_offset, incy}, launch);
  });
}

extern "C"
int ocltune_hhad(size_t n, float alpha, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem y, size_t y_offset,
                 ptrdiff_t incy, float beta, cl_mem z, size_t z_offset, ptrdiff_t incz,
                 cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    had<Half>(n, to_scalar(alpha), Operand{x, x_offset, incx}, Operand{y, y_offset, incy}, to_scalar(beta),
              Operand{z, z_offset, incz}, launch);
  });
}

extern "C"
int ocltune_shad(size_t n, float alpha, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem y, size_t y_offset,
                 ptrdiff_t incy, float beta, cl_mem z, size_t z_offset, ptrdiff_t incz,
                 cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    had<float>(n, to_scalar(alpha), Operand{x, x_offset, incx}, Operand{y, y_offset, incy}, to_scalar(beta),
               Operand{z, z_offset, incz}, launch);
  });
}

extern "C"
int ocltune_dhad(size_t n, double alpha, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem y, size_t y_offset,
                 ptrdiff_t incy, double beta, cl_mem z, size_t z_offset, ptrdiff_t incz,
                 cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    had<double>(n, to_scalar(alpha), Operand{x, x_offset, incx}, Operand{y, y_offset, incy}, to_scalar(beta),
                Operand{z, z_offset, incz}, launch);
  });
}

extern "C"
int ocltune_chad(size_t n, cl_float2 alpha, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem y,
                 size_t y_offset, ptrdiff_t incy, cl_float2 beta, cl_mem z, size_t z_offset, ptrdiff_t incz,
                 cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    had<std::complex<float>>(n, to_scalar(alpha), Operand{x, x_offset, incx}, Operand{y, y_offset, incy},
                             to_scalar(beta), Operand{z, z_offset, incz}, launch);
  });
}

extern "C"
int ocltune_zhad(size_t n, cl_double2 alpha, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem y,
                 size_t y_offset, ptrdiff_t incy, cl_double2 beta, cl_mem z, size_t z_offset, ptrdiff_t incz,
                 cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    had<std::complex<double>>(n, to_scalar(alpha), Operand{x, x_offset, incx}, Operand{y, y_offset, incy},
                              to_scalar(beta), Operand{z, z_offset, incz}, launch);
  });
}

extern "C"
int ocltune_hrot(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem y, size_t y_offset,
                 ptrdiff_t incy, float c, float s, cl_command_queue queue, cl_uint wait_count,
                 const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    rot<Half>(n, Operand{x, x_offset, incx}, Operand{y, y_offset, incy}, c, s, launch);
  });
}

extern "C"
int ocltune_srot(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem y, size_t y_offset,
                 ptrdiff_t incy, float c, float s, cl_command_queue queue, cl_uint wait_count,
                 const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    rot<float>(n, Operand{x, x_offset, incx}, Operand{y, y_offset, incy}, c, s, launch);
  });
}

extern "C"
int ocltune_drot(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem y, size_t y_offset,
                 ptrdiff_t incy, double c, double s, cl_command_queue queue, cl_uint wait_count,
                 const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    rot<double>(n, Operand{x, x_offset, incx}, Operand{y, y_offset, incy}, c, s, launch);
  });
}

extern "C"
int ocltune_csrot(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem y, size_t y_offset,
                  ptrdiff_t incy, float c, float s, cl_command_queue queue, cl_uint wait_count,
                  const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    rot<std::complex<float>>(n, Operand{x, x_offset, incx}, Operand{y, y_offset, incy}, c, s, launch);
  });
}

extern "C"
int ocltune_zdrot(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem y, size_t y_offset,
                  ptrdiff_t incy, double c, double s, cl_command_queue queue, cl_uint wait_count,
                  const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    rot<std::complex<double>>(n, Operand{x, x_offset, incx}, Operand{y, y_offset, incy}, c, s, launch);
  });
}

extern "C"
int ocltune_hrotg(cl_mem a, size_t a_offset, cl_mem b, size_t b_offset, cl_mem c, size_t c_offset, cl_mem s,
                  size_t s_offset, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                  cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    rotg<Half>(Operand{a, a_offset}, Operand{b, b_offset}, Operand{c, c_offset}, Operand{s, s_offset},
               launch);
  });
}

extern "C"
int ocltune_srotg(cl_mem a, size_t a_offset, cl_mem b, size_t b_offset, cl_mem c, size_t c_offset, cl_mem s,
                  size_t s_offset, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                  cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    rotg<float>(Operand{a, a_offset}, Operand{b, b_offset}, Operand{c, c_offset}, Operand{s, s_offset},
                launch);
  });
}

extern "C"
int ocltune_drotg(cl_mem a, size_t a_offset, cl_mem b, size_t b_offset, cl_mem c, size_t c_offset, cl_mem s,
                  size_t s_offset, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                  cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    rotg<double>(Operand{a, a_offset}, Operand{b, b_offset}, Operand{c, c_offset}, Operand{s, s_offset},
                 launch);
  });
}

extern "C"
int ocltune_crotg(cl_mem a, size_t a_offset, cl_mem b, size_t b_offset, cl_mem c, size_t c_offset, cl_mem s,
                  size_t s_offset, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                  cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    rotg<std::complex<float>>(Operand{a, a_offset}, Operand{b, b_offset}, Operand{c, c_offset},
                              Operand{s, s_offset}, launch);
  });
}

extern "C"
int ocltune_zrotg(cl_mem a, size_t a_offset, cl_mem b, size_t b_offset, cl_mem c, size_t c_offset, cl_mem s,
                  size_t s_offset, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                  cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    rotg<std::complex<double>>(Operand{a, a_offset}, Operand{b, b_offset}, Operand{c, c_offset},
                               Operand{s, s_offset}, launch);
  });
}

extern "C"
int ocltune_hrotm(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem y, size_t y_offset,
                  ptrdiff_t incy, cl_mem param, size_t param_offset, cl_command_queue queue,
                  cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    rotm<Half>(n, Operand{x, x_offset, incx}, Operand{y, y_offset, incy}, Operand{param, param_offset},
               launch);
  });
}

extern "C"
int ocltune_srotm(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem y, size_t y_offset,
                  ptrdiff_t incy, cl_mem param, size_t param_offset, cl_command_queue queue,
                  cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    rotm<float>(n, Operand{x, x_offset, incx}, Operand{y, y_offset, incy}, Operand{param, param_offset},
                launch);
  });
}

extern "C"
int ocltune_drotm(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem y, size_t y_offset,
                  ptrdiff_t incy, cl_mem param, size_t param_offset, cl_command_queue queue,
                  cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    rotm<double>(n, Operand{x, x_offset, incx}, Operand{y, y_offset, incy}, Operand{param, param_offset},
                 launch);
  });
}

extern "C"
int ocltune_hrotmg(cl_mem d1, size_t d1_offset, cl_mem d2, size_t d2_offset, cl_mem x1, size_t x1_offset,
                   cl_mem y1, size_t y1_offset, cl_mem param, size_t param_offset, cl_command_queue queue,
                   cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    rotmg<Half>(Operand{d1, d1_offset}, Operand{d2, d2_offset}, Operand{x1, x1_offset},
                Operand{y1, y1_offset}, Operand{param, param_offset}, launch);
  });
}

extern "C"
int ocltune_srotmg(cl_mem d1, size_t d1_offset, cl_mem d2, size_t d2_offset, cl_mem x1, size_t x1_offset,
                   cl_mem y1, size_t y1_offset, cl_mem param, size_t param_offset, cl_command_queue queue,
                   cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    rotmg<float>(Operand{d1, d1_offset}, Operand{d2, d2_offset}, Operand{x1, x1_offset},
                 Operand{y1, y1_offset}, Operand{param, param_offset}, launch);
  });
}

extern "C"
int ocltune_drotmg(cl_mem d1, size_t d1_offset, cl_mem d2, size_t d2_offset, cl_mem x1, size_t x1_offset,
                   cl_mem y1, size_t y1_offset, cl_mem param, size_t param_offset, cl_command_queue queue,
                   cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    rotmg<double>(Operand{d1, d1_offset}, Operand{d2, d2_offset}, Operand{x1, x1_offset},
                  Operand{y1, y1_offset}, Operand{param, param_offset}, launch);
  });
}

extern "C"
int ocltune_hasum(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem result, size_t result_offset,
                  cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    asum<Half>(n, Operand{x, x_offset, incx}, Operand{result, result_offset}, launch);
  });
}

extern "C"
int ocltune_sasum(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem result, size_t result_offset,
                  cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    asum<float>(n, Operand{x, x_offset, incx}, Operand{result, result_offset}, launch);
  });
}

extern "C"
int ocltune_dasum(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem result, size_t result_offset,
                  cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    asum<double>(n, Operand{x, x_offset, incx}, Operand{result, result_offset}, launch);
  });
}

extern "C"
int ocltune_scasum(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem result, size_t result_offset,
                   cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    asum<std::complex<float>>(n, Operand{x, x_offset, incx}, Operand{result, result_offset}, launch);
  });
}

extern "C"
int ocltune_dzasum(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem result, size_t result_offset,
                   cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    asum<std::complex<double>>(n, Operand{x, x_offset, incx}, Operand{result, result_offset}, launch);
  });
}

extern "C"
int ocltune_hsum(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem result, size_t result_offset,
                 cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    sum<Half>(n, Operand{x, x_offset, incx}, Operand{result, result_offset}, launch);
  });
}

extern "C"
int ocltune_ssum(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem result, size_t result_offset,
                 cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    sum<float>(n, Operand{x, x_offset, incx}, Operand{result, result_offset}, launch);
  });
}

extern "C"
int ocltune_dsum(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem result, size_t result_offset,
                 cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    sum<double>(n, Operand{x, x_offset, incx}, Operand{result, result_offset}, launch);
  });
}

extern "C"
int ocltune_csum(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem result, size_t result_offset,
                 cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    sum<std::complex<float>>(n, Operand{x, x_offset, incx}, Operand{result, result_offset}, launch);
  });
}

extern "C"
int ocltune_zsum(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem result, size_t result_offset,
                 cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    sum<std::complex<double>>(n, Operand{x, x_offset, incx}, Operand{result, result_offset}, launch);
  });
}

extern "C"
int ocltune_ihamax(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem result, size_t result_offset,
                   cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    iamax<Half>(n, Operand{x, x_offset, incx}, Operand{result, result_offset}, launch);
  });
}

extern "C"
int ocltune_isamax(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem result, size_t result_offset,
                   cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    iamax<float>(n, Operand{x, x_offset, incx}, Operand{result, result_offset}, launch);
  });
}

extern "C"
int ocltune_idamax(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem result, size_t result_offset,
                   cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    iamax<double>(n, Operand{x, x_offset, incx}, Operand{result, result_offset}, launch);
  });
}

extern "C"
int ocltune_icamax(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem result, size_t result_offset,
                   cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    iamax<std::complex<float>>(n, Operand{x, x_offset, incx}, Operand{result, result_offset}, launch);
  });
}

extern "C"
int ocltune_izamax(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem result, size_t result_offset,
                   cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    iamax<std::complex<double>>(n, Operand{x, x_offset, incx}, Operand{result, result_offset}, launch);
  });
}

extern "C"
int ocltune_ihamin(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem result, size_t result_offset,
                   cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    iamin<Half>(n, Operand{x, x_offset, incx}, Operand{result, result_offset}, launch);
  });
}

extern "C"
int ocltune_isamin(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem result, size_t result_offset,
                   cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    iamin<float>(n, Operand{x, x_offset, incx}, Operand{result, result_offset}, launch);
  });
}

extern "C"
int ocltune_idamin(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem result, size_t result_offset,
                   cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    iamin<double>(n, Operand{x, x_offset, incx}, Operand{result, result_offset}, launch);
  });
}

extern "C"
int ocltune_icamin(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem result, size_t result_offset,
                   cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    iamin<std::complex<float>>(n, Operand{x, x_offset, incx}, Operand{result, result_offset}, launch);
  });
}

extern "C"
int ocltune_izamin(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem result, size_t result_offset,
                   cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    iamin<std::complex<double>>(n, Operand{x, x_offset, incx}, Operand{result, result_offset}, launch);
  });
}

extern "C"
int ocltune_ihmax(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem result, size_t result_offset,
                  cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    imax<Half>(n, Operand{x, x_offset, incx}, Operand{result, result_offset}, launch);
  });
}

extern "C"
int ocltune_ismax(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem result, size_t result_offset,
                  cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    imax<float>(n, Operand{x, x_offset, incx}, Operand{result, result_offset}, launch);
  });
}

extern "C"
int ocltune_idmax(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem result, size_t result_offset,
                  cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    imax<double>(n, Operand{x, x_offset, incx}, Operand{result, result_offset}, launch);
  });
}

extern "C"
int ocltune_ihmin(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem result, size_t result_offset,
                  cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    imin<Half>(n, Operand{x, x_offset, incx}, Operand{result, result_offset}, launch);
  });
}

extern "C"
int ocltune_ismin(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem result, size_t result_offset,
                  cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    imin<float>(n, Operand{x, x_offset, incx}, Operand{result, result_offset}, launch);
  });
}

extern "C"
int ocltune_idmin(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem result, size_t result_offset,
                  cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    imin<double>(n, Operand{x, x_offset, incx}, Operand{result, result_offset}, launch);
  });
}

extern "C"
int ocltune_hgbmv(ocltune_layout layout, ocltune_transpose trans, size_t m, size_t n, size_t kl, size_t ku,
                  float alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset,
                  ptrdiff_t incx, float beta, cl_mem y, size_t y_offset, ptrdiff_t incy,
                  cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    gbmv<Half>(to_layout(layout), to_transpose(trans), m, n, kl, ku, to_scalar(alpha),
               to_matrix(a, a_offset, lda), Operand{x, x_offset, incx}, to_scalar(beta),
               Operand{y, y_offset, incy}, launch);
  });
}

extern "C"
int ocltune_sgbmv(ocltune_layout layout, ocltune_transpose trans, size_t m, size_t n, size_t kl, size_t ku,
                  float alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset,
                  ptrdiff_t incx, float beta, cl_mem y, size_t y_offset, ptrdiff_t incy,
                  cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    gbmv<float>(to_layout(layout), to_transpose(trans), m, n, kl, ku, to_scalar(alpha),
                to_matrix(a, a_offset, lda), Operand{x, x_offset, incx}, to_scalar(beta),
                Operand{y, y_offset, incy}, launch);
  });
}

extern "C"
int ocltune_dgbmv(ocltune_layout layout, ocltune_transpose trans, size_t m, size_t n, size_t kl, size_t ku,
                  double alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset,
                  ptrdiff_t incx, double beta, cl_mem y, size_t y_offset, ptrdiff_t incy,
                  cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    gbmv<double>(to_layout(layout), to_transpose(trans), m, n, kl, ku, to_scalar(alpha),
                 to_matrix(a, a_offset, lda), Operand{x, x_offset, incx}, to_scalar(beta),
                 Operand{y, y_offset, incy}, launch);
  });
}

extern "C"
int ocltune_cgbmv(ocltune_layout layout, ocltune_transpose trans, size_t m, size_t n, size_t kl, size_t ku,
                  cl_float2 alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset,
                  ptrdiff_t incx, cl_float2 beta, cl_mem y, size_t y_offset, ptrdiff_t incy,
                  cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    gbmv<std::complex<float>>(to_layout(layout), to_transpose(trans), m, n, kl, ku, to_scalar(alpha),
                              to_matrix(a, a_offset, lda), Operand{x, x_offset, incx}, to_scalar(beta),
                              Operand{y, y_offset, incy}, launch);
  });
}

extern "C"
int ocltune_zgbmv(ocltune_layout layout, ocltune_transpose trans, size_t m, size_t n, size_t kl, size_t ku,
                  cl_double2 alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset,
                  ptrdiff_t incx, cl_double2 beta, cl_mem y, size_t y_offset, ptrdiff_t incy,
                  cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    gbmv<std::complex<double>>(to_layout(layout), to_transpose(trans), m, n, kl, ku, to_scalar(alpha),
                               to_matrix(a, a_offset, lda), Operand{x, x_offset, incx}, to_scalar(beta),
                               Operand{y, y_offset, incy}, launch);
  });
}

extern "C"
int ocltune_hsymv(ocltune_layout layout, ocltune_uplo uplo, size_t n, float alpha, cl_mem a, size_t a_offset,
                  size_t lda, cl_mem x, size_t x_offset, ptrdiff_t incx, float beta, cl_mem y,
                  size_t y_offset, ptrdiff_t incy, cl_command_queue queue, cl_uint wait_count,
                  const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    symv<Half>(to_layout(layout), to_uplo(uplo), n, to_scalar(alpha), to_matrix(a, a_offset, lda),
               Operand{x, x_offset, incx}, to_scalar(beta), Operand{y, y_offset, incy}, launch);
  });
}

extern "C"
int ocltune_ssymv(ocltune_layout layout, ocltune_uplo uplo, size_t n, float alpha, cl_mem a, size_t a_offset,
                  size_t lda, cl_mem x, size_t x_offset, ptrdiff_t incx, float beta, cl_mem y,
                  size_t y_offset, ptrdiff_t incy, cl_command_queue queue, cl_uint wait_count,
                  const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    symv<float>(to_layout(layout), to_uplo(uplo), n, to_scalar(alpha), to_matrix(a, a_offset, lda),
                Operand{x, x_offset, incx}, to_scalar(beta), Operand{y, y_offset, incy}, launch);
  });
}

extern "C"
int ocltune_dsymv(ocltune_layout layout, ocltune_uplo uplo, size_t n, double alpha, cl_mem a, size_t a_offset,
                  size_t lda, cl_mem x, size_t x_offset, ptrdiff_t incx, double beta, cl_mem y,
                  size_t y_offset, ptrdiff_t incy, cl_command_queue queue, cl_uint wait_count,
                  const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    symv<double>(to_layout(layout), to_uplo(uplo), n, to_scalar(alpha), to_matrix(a, a_offset, lda),
                 Operand{x, x_offset, incx}, to_scalar(beta), Operand{y, y_offset, incy}, launch);
  });
}

extern "C"
int ocltune_hsbmv(ocltune_layout layout, ocltune_uplo uplo, size_t n, size_t k, float alpha, cl_mem a,
                  size_t a_offset, size_t lda, cl_mem x, size_t x_offset, ptrdiff_t incx, float beta,
                  cl_mem y, size_t y_offset, ptrdiff_t incy, cl_command_queue queue, cl_uint wait_count,
                  const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    sbmv<Half>(to_layout(layout), to_uplo(uplo), n, k, to_scalar(alpha), to_matrix(a, a_offset, lda),
               Operand{x, x_offset, incx}, to_scalar(beta), Operand{y, y_offset, incy}, launch);
  });
}

extern "C"
int ocltune_ssbmv(ocltune_layout layout, ocltune_uplo uplo, size_t n, size_t k, float alpha, cl_mem a,
                  size_t a_offset, size_t lda, cl_mem x, size_t x_offset, ptrdiff_t incx, float beta,
                  cl_mem y, size_t y_offset, ptrdiff_t incy, cl_command_queue queue, cl_uint wait_count,
                  const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    sbmv<float>(to_layout(layout), to_uplo(uplo), n, k, to_scalar(alpha), to_matrix(a, a_offset, lda),
                Operand{x, x_offset, incx}, to_scalar(beta), Operand{y, y_offset, incy}, launch);
  });
}

extern "C"
int ocltune_dsbmv(ocltune_layout layout, ocltune_uplo uplo, size_t n, size_t k, double alpha, cl_mem a,
                  size_t a_offset, size_t lda, cl_mem x, size_t x_offset, ptrdiff_t incx, double beta,
                  cl_mem y, size_t y_offset, ptrdiff_t incy, cl_command_queue queue, cl_uint wait_count,
                  const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    sbmv<double>(to_layout(layout), to_uplo(uplo), n, k, to_scalar(alpha), to_matrix(a, a_offset, lda),
                 Operand{x, x_offset, incx}, to_scalar(beta), Operand{y, y_offset, incy}, launch);
  });
}

extern "C"
int ocltune_hspmv(ocltune_layout layout, ocltune_uplo uplo, size_t n, float alpha, cl_mem ap,
                  size_t ap_offset, cl_mem x, size_t x_offset, ptrdiff_t incx, float beta, cl_mem y,
                  size_t y_offset, ptrdiff_t incy, cl_command_queue queue, cl_uint wait_count,
                  const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    spmv<Half>(to_layout(layout), to_uplo(uplo), n, to_scalar(alpha), Operand{ap, ap_offset},
               Operand{x, x_offset, incx}, to_scalar(beta), Operand{y, y_offset, incy}, launch);
  });
}

extern "C"
int ocltune_sspmv(ocltune_layout layout, ocltune_uplo uplo, size_t n, float alpha, cl_mem ap,
                  size_t ap_offset, cl_mem x, size_t x_offset, ptrdiff_t incx, float beta, cl_mem y,
                  size_t y_offset, ptrdiff_t incy, cl_command_queue queue, cl_uint wait_count,
                  const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    spmv<float>(to_layout(layout), to_uplo(uplo), n, to_scalar(alpha), Operand{ap, ap_offset},
                Operand{x, x_offset, incx}, to_scalar(beta), Operand{y, y_offset, incy}, launch);
  });
}

extern "C"
int ocltune_dspmv(ocltune_layout layout, ocltune_uplo uplo, size_t n, double alpha, cl_mem ap,
                  size_t ap_offset, cl_mem x, size_t x_offset, ptrdiff_t incx, double beta, cl_mem y,
                  size_t y_offset, ptrdiff_t incy, cl_command_queue queue, cl_uint wait_count,
                  const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    spmv<double>(to_layout(layout), to_uplo(uplo), n, to_scalar(alpha), Operand{ap, ap_offset},
                 Operand{x, x_offset, incx}, to_scalar(beta), Operand{y, y_offset, incy}, launch);
  });
}

extern "C"
int ocltune_chemv(ocltune_layout layout, ocltune_uplo uplo, size_t n, cl_float2 alpha, cl_mem a,
                  size_t a_offset, size_t lda, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_float2 beta,
                  cl_mem y, size_t y_offset, ptrdiff_t incy, cl_command_queue queue, cl_uint wait_count,
                  const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    hemv<std::complex<float>>(to_layout(layout), to_uplo(uplo), n, to_scalar(alpha),
                              to_matrix(a, a_offset, lda), Operand{x, x_offset, incx}, to_scalar(beta),
                              Operand{y, y_offset, incy}, launch);
  });
}

extern "C"
int ocltune_zhemv(ocltune_layout layout, ocltune_uplo uplo, size_t n, cl_double2 alpha, cl_mem a,
                  size_t a_offset, size_t lda, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_double2 beta,
                  cl_mem y, size_t y_offset, ptrdiff_t incy, cl_command_queue queue, cl_uint wait_count,
                  const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    hemv<std::complex<double>>(to_layout(layout), to_uplo(uplo), n, to_scalar(alpha),
                               to_matrix(a, a_offset, lda), Operand{x, x_offset, incx}, to_scalar(beta),
                               Operand{y, y_offset, incy}, launch);
  });
}

extern "C"
int ocltune_chbmv(ocltune_layout layout, ocltune_uplo uplo, size_t n, size_t k, cl_float2 alpha, cl_mem a,
                  size_t a_offset, size_t lda, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_float2 beta,
                  cl_mem y, size_t y_offset, ptrdiff_t incy, cl_command_queue queue, cl_uint wait_count,
                  const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    hbmv<std::complex<float>>(to_layout(layout), to_uplo(uplo), n, k, to_scalar(alpha),
                              to_matrix(a, a_offset, lda), Operand{x, x_offset, incx}, to_scalar(beta),
                              Operand{y, y_offset, incy}, launch);
  });
}

extern "C"
int ocltune_zhbmv(ocltune_layout layout, ocltune_uplo uplo, size_t n, size_t k, cl_double2 alpha, cl_mem a,
                  size_t a_offset, size_t lda, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_double2 beta,
                  cl_mem y, size_t y_offset, ptrdiff_t incy, cl_command_queue queue, cl_uint wait_count,
                  const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    hbmv<std::complex<double>>(to_layout(layout), to_uplo(uplo), n, k, to_scalar(alpha),
                               to_matrix(a, a_offset, lda), Operand{x, x_offset, incx}, to_scalar(beta),
                               Operand{y, y_offset, incy}, launch);
  });
}

extern "C"
int ocltune_chpmv(ocltune_layout layout, ocltune_uplo uplo, size_t n, cl_float2 alpha, cl_mem ap,
                  size_t ap_offset, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_float2 beta, cl_mem y,
                  size_t y_offset, ptrdiff_t incy, cl_command_queue queue, cl_uint wait_count,
                  const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    hpmv<std::complex<float>>(to_layout(layout), to_uplo(uplo), n, to_scalar(alpha), Operand{ap, ap_offset},
                              Operand{x, x_offset, incx}, to_scalar(beta), Operand{y, y_offset, incy},
                              launch);
  });
}

extern "C"
int ocltune_zhpmv(ocltune_layout layout, ocltune_uplo uplo, size_t n, cl_double2 alpha, cl_mem ap,
                  size_t ap_offset, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_double2 beta, cl_mem y,
                  size_t y_offset, ptrdiff_t incy, cl_command_queue queue, cl_uint wait_count,
                  const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    hpmv<std::complex<double>>(to_layout(layout), to_uplo(uplo), n, to_scalar(alpha), Operand{ap, ap_offset},
                               Operand{x, x_offset, incx}, to_scalar(beta), Operand{y, y_offset, incy},
                               launch);
  });
}

extern "C"
int ocltune_htrmv(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans, ocltune_diag diag,
                  size_t n, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset, ptrdiff_t incx,
                  cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    trmv<Half>(to_layout(layout), to_uplo(uplo), to_transpose(trans), to_diag(diag), n,
               to_matrix(a, a_offset, lda), Operand{x, x_offset, incx}, launch);
  });
}

extern "C"
int ocltune_strmv(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans, ocltune_diag diag,
                  size_t n, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset, ptrdiff_t incx,
                  cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    trmv<float>(to_layout(layout), to_uplo(uplo), to_transpose(trans), to_diag(diag), n,
                to_matrix(a, a_offset, lda), Operand{x, x_offset, incx}, launch);
  });
}

extern "C"
int ocltune_dtrmv(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans, ocltune_diag diag,
                  size_t n, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset, ptrdiff_t incx,
                  cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    trmv<double>(to_layout(layout), to_uplo(uplo), to_transpose(trans), to_diag(diag), n,
                 to_matrix(a, a_offset, lda), Operand{x, x_offset, incx}, launch);
  });
}

extern "C"
int ocltune_ctrmv(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans, ocltune_diag diag,
                  size_t n, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset, ptrdiff_t incx,
                  cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    trmv<std::complex<float>>(to_layout(layout), to_uplo(uplo), to_transpose(trans), to_diag(diag), n,
                              to_matrix(a, a_offset, lda), Operand{x, x_offset, incx}, launch);
  });
}

extern "C"
int ocltune_ztrmv(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans, ocltune_diag diag,
                  size_t n, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset, ptrdiff_t incx,
                  cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    trmv<std::complex<double>>(to_layout(layout), to_uplo(uplo), to_transpose(trans), to_diag(diag), n,
                               to_matrix(a, a_offset, lda), Operand{x, x_offset, incx}, launch);
  });
}

extern "C"
int ocltune_htbmv(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans, ocltune_diag diag,
                  size_t n, size_t k, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset,
                  ptrdiff_t incx, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                  cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    tbmv<Half>(to_layout(layout), to_uplo(uplo), to_transpose(trans), to_diag(diag), n, k,
               to_matrix(a, a_offset, lda), Operand{x, x_offset, incx}, launch);
  });
}

extern "C"
int ocltune_stbmv(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans, ocltune_diag diag,
                  size_t n, size_t k, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset,
                  ptrdiff_t incx, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                  cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    tbmv<float>(to_layout(layout), to_uplo(uplo), to_transpose(trans), to_diag(diag), n, k,
                to_matrix(a, a_offset, lda), Operand{x, x_offset, incx}, launch);
  });
}

extern "C"
int ocltune_dtbmv(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans, ocltune_diag diag,
                  size_t n, size_t k, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset,
                  ptrdiff_t incx, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                  cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    tbmv<double>(to_layout(layout), to_uplo(uplo), to_transpose(trans), to_diag(diag), n, k,
                 to_matrix(a, a_offset, lda), Operand{x, x_offset, incx}, launch);
  });
}

extern "C"
int ocltune_ctbmv(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans, ocltune_diag diag,
                  size_t n, size_t k, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset,
                  ptrdiff_t incx, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                  cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    tbmv<std::complex<float>>(to_layout(layout), to_uplo(uplo), to_transpose(trans), to_diag(diag), n, k,
                              to_matrix(a, a_offset, lda), Operand{x, x_offset, incx}, launch);
  });
}

extern "C"
int ocltune_ztbmv(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans, ocltune_diag diag,
                  size_t n, size_t k, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset,
                  ptrdiff_t incx, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                  cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    tbmv<std::complex<double>>(to_layout(layout), to_uplo(uplo), to_transpose(trans), to_diag(diag), n, k,
                               to_matrix(a, a_offset, lda), Operand{x, x_offset, incx}, launch);
  });
}

extern "C"
int ocltune_htpmv(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans, ocltune_diag diag,
                  size_t n, cl_mem ap, size_t ap_offset, cl_mem x, size_t x_offset, ptrdiff_t incx,
                  cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    tpmv<Half>(to_layout(layout), to_uplo(uplo), to_transpose(trans), to_diag(diag), n,
               Operand{ap, ap_offset}, Operand{x, x_offset, incx}, launch);
  });
}

extern "C"
int ocltune_stpmv(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans, ocltune_diag diag,
                  size_t n, cl_mem ap, size_t ap_offset, cl_mem x, size_t x_offset, ptrdiff_t incx,
                  cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    tpmv<float>(to_layout(layout), to_uplo(uplo), to_transpose(trans), to_diag(diag), n,
                Operand{ap, ap_offset}, Operand{x, x_offset, incx}, launch);
  });
}

extern "C"
int ocltune_dtpmv(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans, ocltune_diag diag,
                  size_t n, cl_mem ap, size_t ap_offset, cl_mem x, size_t x_offset, ptrdiff_t incx,
                  cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    tpmv<double>(to_layout(layout), to_uplo(uplo), to_transpose(trans), to_diag(diag), n,
                 Operand{ap, ap_offset}, Operand{x, x_offset, incx}, launch);
  });
}

extern "C"
int ocltune_ctpmv(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans, ocltune_diag diag,
                  size_t n, cl_mem ap, size_t ap_offset, cl_mem x, size_t x_offset, ptrdiff_t incx,
                  cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    tpmv<std::complex<float>>(to_layout(layout), to_uplo(uplo), to_transpose(trans), to_diag(diag), n,
                              Operand{ap, ap_offset}, Operand{x, x_offset, incx}, launch);
  });
}

extern "C"
int ocltune_ztpmv(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans, ocltune_diag diag,
                  size_t n, cl_mem ap, size_t ap_offset, cl_mem x, size_t x_offset, ptrdiff_t incx,
                  cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    tpmv<std::complex<double>>(to_layout(layout), to_uplo(uplo), to_transpose(trans), to_diag(diag), n,
                               Operand{ap, ap_offset}, Operand{x, x_offset, incx}, launch);
  });
}

extern "C"
int ocltune_htrsv(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans, ocltune_diag diag,
                  size_t n, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset, ptrdiff_t incx,
                  cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    trsv<Half>(to_layout(layout), to_uplo(uplo), to_transpose(trans), to_diag(diag), n,
               to_matrix(a, a_offset, lda), Operand{x, x_offset, incx}, launch);
  });
}

extern "C"
int ocltune_strsv(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans, ocltune_diag diag,
                  size_t n, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset, ptrdiff_t incx,
                  cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    trsv<float>(to_layout(layout), to_uplo(uplo), to_transpose(trans), to_diag(diag), n,
                to_matrix(a, a_offset, lda), Operand{x, x_offset, incx}, launch);
  });
}

extern "C"
int ocltune_dtrsv(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans, ocltune_diag diag,
                  size_t n, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset, ptrdiff_t incx,
                  cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    trsv<double>(to_layout(layout), to_uplo(uplo), to_transpose(trans), to_diag(diag), n,
                 to_matrix(a, a_offset, lda), Operand{x, x_offset, incx}, launch);
  });
}

extern "C"
int ocltune_ctrsv(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans, ocltune_diag diag,
                  size_t n, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset, ptrdiff_t incx,
                  cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    trsv<std::complex<float>>(to_layout(layout), to_uplo(uplo), to_transpose(trans), to_diag(diag), n,
                              to_matrix(a, a_offset, lda), Operand{x, x_offset, incx}, launch);
  });
}

extern "C"
int ocltune_ztrsv(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans, ocltune_diag diag,
                  size_t n, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset, ptrdiff_t incx,
                  cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    trsv<std::complex<double>>(to_layout(layout), to_uplo(uplo), to_transpose(trans), to_diag(diag), n,
                               to_matrix(a, a_offset, lda), Operand{x, x_offset, incx}, launch);
  });
}

extern "C"
int ocltune_htbsv(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans, ocltune_diag diag,
                  size_t n, size_t k, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset,
                  ptrdiff_t incx, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                  cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    tbsv<Half>(to_layout(layout), to_uplo(uplo), to_transpose(trans), to_diag(diag), n, k,
               to_matrix(a, a_offset, lda), Operand{x, x_offset, incx}, launch);
  });
}

extern "C"
int ocltune_stbsv(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans, ocltune_diag diag,
                  size_t n, size_t k, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset,
                  ptrdiff_t incx, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                  cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    tbsv<float>(to_layout(layout), to_uplo(uplo), to_transpose(trans), to_diag(diag), n, k,
                to_matrix(a, a_offset, lda), Operand{x, x_offset, incx}, launch);
  });
}

extern "C"
int ocltune_dtbsv(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans, ocltune_diag diag,
                  size_t n, size_t k, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset,
                  ptrdiff_t incx, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                  cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    tbsv<double>(to_layout(layout), to_uplo(uplo), to_transpose(trans), to_diag(diag), n, k,
                 to_matrix(a, a_offset, lda), Operand{x, x_offset, incx}, launch);
  });
}

extern "C"
int ocltune_ctbsv(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans, ocltune_diag diag,
                  size_t n, size_t k, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset,
                  ptrdiff_t incx, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                  cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    tbsv<std::complex<float>>(to_layout(layout), to_uplo(uplo), to_transpose(trans), to_diag(diag), n, k,
                              to_matrix(a, a_offset, lda), Operand{x, x_offset, incx}, launch);
  });
}

extern "C"
int ocltune_ztbsv(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans, ocltune_diag diag,
                  size_t n, size_t k, cl_mem a, size_t a_offset, size_t lda, cl_mem x, size_t x_offset,
                  ptrdiff_t incx, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                  cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    tbsv<std::complex<double>>(to_layout(layout), to_uplo(uplo), to_transpose(trans), to_diag(diag), n, k,
                               to_matrix(a, a_offset, lda), Operand{x, x_offset, incx}, launch);
  });
}

extern "C"
int ocltune_htpsv(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans, ocltune_diag diag,
                  size_t n, cl_mem ap, size_t ap_offset, cl_mem x, size_t x_offset, ptrdiff_t incx,
                  cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    tpsv<Half>(to_layout(layout), to_uplo(uplo), to_transpose(trans), to_diag(diag), n,
               Operand{ap, ap_offset}, Operand{x, x_offset, incx}, launch);
  });
}

extern "C"
int ocltune_stpsv(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans, ocltune_diag diag,
                  size_t n, cl_mem ap, size_t ap_offset, cl_mem x, size_t x_offset, ptrdiff_t incx,
                  cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    tpsv<float>(to_layout(layout), to_uplo(uplo), to_transpose(trans), to_diag(diag), n,
                Operand{ap, ap_offset}, Operand{x, x_offset, incx}, launch);
  });
}

extern "C"
int ocltune_dtpsv(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans, ocltune_diag diag,
                  size_t n, cl_mem ap, size_t ap_offset, cl_mem x, size_t x_offset, ptrdiff_t incx,
                  cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    tpsv<double>(to_layout(layout), to_uplo(uplo), to_transpose(trans), to_diag(diag), n,
                 Operand{ap, ap_offset}, Operand{x, x_offset, incx}, launch);
  });
}

extern "C"
int ocltune_ctpsv(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans, ocltune_diag diag,
                  size_t n, cl_mem ap, size_t ap_offset, cl_mem x, size_t x_offset, ptrdiff_t incx,
                  cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    tpsv<std::complex<float>>(to_layout(layout), to_uplo(uplo), to_transpose(trans), to_diag(diag), n,
                              Operand{ap, ap_offset}, Operand{x, x_offset, incx}, launch);
  });
}

extern "C"
int ocltune_ztpsv(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans, ocltune_diag diag,
                  size_t n, cl_mem ap, size_t ap_offset, cl_mem x, size_t x_offset, ptrdiff_t incx,
                  cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    tpsv<std::complex<double>>(to_layout(layout), to_uplo(uplo), to_transpose(trans), to_diag(diag), n,
                               Operand{ap, ap_offset}, Operand{x, x_offset, incx}, launch);
  });
}

extern "C"
int ocltune_hsyr(ocltune_layout layout, ocltune_uplo uplo, size_t n, float alpha, cl_mem x, size_t x_offset,
                 ptrdiff_t incx, cl_mem a, size_t a_offset, size_t lda, cl_command_queue queue,
                 cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    syr<Half>(to_layout(layout), to_uplo(uplo), n, to_scalar(alpha), Operand{x, x_offset, incx},
              to_matrix(a, a_offset, lda), launch);
  });
}

extern "C"
int ocltune_ssyr(ocltune_layout layout, ocltune_uplo uplo, size_t n, float alpha, cl_mem x, size_t x_offset,
                 ptrdiff_t incx, cl_mem a, size_t a_offset, size_t lda, cl_command_queue queue,
                 cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    syr<float>(to_layout(layout), to_uplo(uplo), n, to_scalar(alpha), Operand{x, x_offset, incx},
               to_matrix(a, a_offset, lda), launch);
  });
}

extern "C"
int ocltune_dsyr(ocltune_layout layout, ocltune_uplo uplo, size_t n, double alpha, cl_mem x, size_t x_offset,
                 ptrdiff_t incx, cl_mem a, size_t a_offset, size_t lda, cl_command_queue queue,
                 cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    syr<double>(to_layout(layout), to_uplo(uplo), n, to_scalar(alpha), Operand{x, x_offset, incx},
                to_matrix(a, a_offset, lda), launch);
  });
}

extern "C"
int ocltune_hspr(ocltune_layout layout, ocltune_uplo uplo, size_t n, float alpha, cl_mem x, size_t x_offset,
                 ptrdiff_t incx, cl_mem ap, size_t ap_offset, cl_command_queue queue, cl_uint wait_count,
                 const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    spr<Half>(to_layout(layout), to_uplo(uplo), n, to_scalar(alpha), Operand{x, x_offset, incx},
              Operand{ap, ap_offset}, launch);
  });
}

extern "C"
int ocltune_sspr(ocltune_layout layout, ocltune_uplo uplo, size_t n, float alpha, cl_mem x, size_t x_offset,
                 ptrdiff_t incx, cl_mem ap, size_t ap_offset, cl_command_queue queue, cl_uint wait_count,
                 const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    spr<float>(to_layout(layout), to_uplo(uplo), n, to_scalar(alpha), Operand{x, x_offset, incx},
               Operand{ap, ap_offset}, launch);
  });
}

extern "C"
int ocltune_dspr(ocltune_layout layout, ocltune_uplo uplo, size_t n, double alpha, cl_mem x, size_t x_offset,
                 ptrdiff_t incx, cl_mem ap, size_t ap_offset, cl_command_queue queue, cl_uint wait_count,
                 const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    spr<double>(to_layout(layout), to_uplo(uplo), n, to_scalar(alpha), Operand{x, x_offset, incx},
                Operand{ap, ap_offset}, launch);
  });
}

extern "C"
int ocltune_cher(ocltune_layout layout, ocltune_uplo uplo, size_t n, float alpha, cl_mem x, size_t x_offset,
                 ptrdiff_t incx, cl_mem a, size_t a_offset, size_t lda, cl_command_queue queue,
                 cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    her<std::complex<float>>(to_layout(layout), to_uplo(uplo), n, alpha, Operand{x, x_offset, incx},
                             to_matrix(a, a_offset, lda), launch);
  });
}

extern "C"
int ocltune_zher(ocltune_layout layout, ocltune_uplo uplo, size_t n, double alpha, cl_mem x, size_t x_offset,
                 ptrdiff_t incx, cl_mem a, size_t a_offset, size_t lda, cl_command_queue queue,
                 cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    her<std::complex<double>>(to_layout(layout), to_uplo(uplo), n, alpha, Operand{x, x_offset, incx},
                              to_matrix(a, a_offset, lda), launch);
  });
}

extern "C"
int ocltune_chpr(ocltune_layout layout, ocltune_uplo uplo, size_t n, float alpha, cl_mem x, size_t x_offset,
                 ptrdiff_t incx, cl_mem ap, size_t ap_offset, cl_command_queue queue, cl_uint wait_count,
                 const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    hpr<std::complex<float>>(to_layout(layout), to_uplo(uplo), n, alpha, Operand{x, x_offset, incx},
                             Operand{ap, ap_offset}, launch);
  });
}

extern "C"
int ocltune_zhpr(ocltune_layout layout, ocltune_uplo uplo, size_t n, double alpha, cl_mem x, size_t x_offset,
                 ptrdiff_t incx, cl_mem ap, size_t ap_offset, cl_command_queue queue, cl_uint wait_count,
                 const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    hpr<std::complex<double>>(to_layout(layout), to_uplo(uplo), n, alpha, Operand{x, x_offset, incx},
                              Operand{ap, ap_offset}, launch);
  });
}

extern "C"
int ocltune_hsyr2(ocltune_layout layout, ocltune_uplo uplo, size_t n, float alpha, cl_mem x, size_t x_offset,
                  ptrdiff_t incx, cl_mem y, size_t y_offset, ptrdiff_t incy, cl_mem a, size_t a_offset,
                  size_t lda, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                  cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    syr2<Half>(to_layout(layout), to_uplo(uplo), n, to_scalar(alpha), Operand{x, x_offset, incx},
               Operand{y, y_offset, incy}, to_matrix(a, a_offset, lda), launch);
  });
}

extern "C"
int ocltune_ssyr2(ocltune_layout layout, ocltune_uplo uplo, size_t n, float alpha, cl_mem x, size_t x_offset,
                  ptrdiff_t incx, cl_mem y, size_t y_offset, ptrdiff_t incy, cl_mem a, size_t a_offset,
                  size_t lda, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                  cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    syr2<float>(to_layout(layout), to_uplo(uplo), n, to_scalar(alpha), Operand{x, x_offset, incx},
                Operand{y, y_offset, incy}, to_matrix(a, a_offset, lda), launch);
  });
}

extern "C"
int ocltune_dsyr2(ocltune_layout layout, ocltune_uplo uplo, size_t n, double alpha, cl_mem x, size_t x_offset,
                  ptrdiff_t incx, cl_mem y, size_t y_offset, ptrdiff_t incy, cl_mem a, size_t a_offset,
                  size_t lda, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                  cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    syr2<double>(to_layout(layout), to_uplo(uplo), n, to_scalar(alpha), Operand{x, x_offset, incx},
                 Operand{y, y_offset, incy}, to_matrix(a, a_offset, lda), launch);
  });
}

extern "C"
int ocltune_hspr2(ocltune_layout layout, ocltune_uplo uplo, size_t n, float alpha, cl_mem x, size_t x_offset,
                  ptrdiff_t incx, cl_mem y, size_t y_offset, ptrdiff_t incy, cl_mem ap, size_t ap_offset,
                  cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    spr2<Half>(to_layout(layout), to_uplo(uplo), n, to_scalar(alpha), Operand{x, x_offset, incx},
               Operand{y, y_offset, incy}, Operand{ap, ap_offset}, launch);
  });
}

extern "C"
int ocltune_sspr2(ocltune_layout layout, ocltune_uplo uplo, size_t n, float alpha, cl_mem x, size_t x_offset,
                  ptrdiff_t incx, cl_mem y, size_t y_offset, ptrdiff_t incy, cl_mem ap, size_t ap_offset,
                  cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    spr2<float>(to_layout(layout), to_uplo(uplo), n, to_scalar(alpha), Operand{x, x_offset, incx},
                Operand{y, y_offset, incy}, Operand{ap, ap_offset}, launch);
  });
}

extern "C"
int ocltune_dspr2(ocltune_layout layout, ocltune_uplo uplo, size_t n, double alpha, cl_mem x, size_t x_offset,
                  ptrdiff_t incx, cl_mem y, size_t y_offset, ptrdiff_t incy, cl_mem ap, size_t ap_offset,
                  cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    spr2<double>(to_layout(layout), to_uplo(uplo), n, to_scalar(alpha), Operand{x, x_offset, incx},
                 Operand{y, y_offset, incy}, Operand{ap, ap_offset}, launch);
  });
}

extern "C"
int ocltune_cher2(ocltune_layout layout, ocltune_uplo uplo, size_t n, cl_float2 alpha, cl_mem x,
                  size_t x_offset, ptrdiff_t incx, cl_mem y, size_t y_offset, ptrdiff_t incy, cl_mem a,
                  size_t a_offset, size_t lda, cl_command_queue queue, cl_uint wait_count,
                  const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    her2<std::complex<float>>(to_layout(layout), to_uplo(uplo), n, to_scalar(alpha),
                              Operand{x, x_offset, incx}, Operand{y, y_offset, incy},
                              to_matrix(a, a_offset, lda), launch);
  });
}

extern "C"
int ocltune_zher2(ocltune_layout layout, ocltune_uplo uplo, size_t n, cl_double2 alpha, cl_mem x,
                  size_t x_offset, ptrdiff_t incx, cl_mem y, size_t y_offset, ptrdiff_t incy, cl_mem a,
                  size_t a_offset, size_t lda, cl_command_queue queue, cl_uint wait_count,
                  const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    her2<std::complex<double>>(to_layout(layout), to_uplo(uplo), n, to_scalar(alpha),
                               Operand{x, x_offset, incx}, Operand{y, y_offset, incy},
                               to_matrix(a, a_offset, lda), launch);
  });
}

extern "C"
int ocltune_chpr2(ocltune_layout layout, ocltune_uplo uplo, size_t n, cl_float2 alpha, cl_mem x,
                  size_t x_offset, ptrdiff_t incx, cl_mem y, size_t y_offset, ptrdiff_t incy, cl_mem ap,
                  size_t ap_offset, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                  cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    hpr2<std::complex<float>>(to_layout(layout), to_uplo(uplo), n, to_scalar(alpha),
                              Operand{x, x_offset, incx}, Operand{y, y_offset, incy}, Operand{ap, ap_offset},
                              launch);
  });
}

extern "C"
int ocltune_zhpr2(ocltune_layout layout, ocltune_uplo uplo, size_t n, cl_double2 alpha, cl_mem x,
                  size_t x_offset, ptrdiff_t incx, cl_mem y, size_t y_offset, ptrdiff_t incy, cl_mem ap,
                  size_t ap_offset, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                  cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    hpr2<std::complex<double>>(to_layout(layout), to_uplo(uplo), n, to_scalar(alpha),
                               Operand{x, x_offset, incx}, Operand{y, y_offset, incy}, Operand{ap, ap_offset},
                               launch);
  });
}

extern "C"
int ocltune_hsymm(ocltune_layout layout, ocltune_side side, ocltune_uplo uplo, size_t m, size_t n,
                  float alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb,
                  float beta, cl_mem c, size_t c_offset, size_t ldc, cl_command_queue queue,
                  cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    symm<Half>(to_layout(layout), to_side(side), to_uplo(uplo), m, n, to_scalar(alpha),
               to_matrix(a, a_offset, lda), to_matrix(b, b_offset, ldb), to_scalar(beta),
               to_matrix(c, c_offset, ldc), launch);
  });
}

extern "C"
int ocltune_ssymm(ocltune_layout layout, ocltune_side side, ocltune_uplo uplo, size_t m, size_t n,
                  float alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb,
                  float beta, cl_mem c, size_t c_offset, size_t ldc, cl_command_queue queue,
                  cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    symm<float>(to_layout(layout), to_side(side), to_uplo(uplo), m, n, to_scalar(alpha),
                to_matrix(a, a_offset, lda), to_matrix(b, b_offset, ldb), to_scalar(beta),
                to_matrix(c, c_offset, ldc), launch);
  });
}

extern "C"
int ocltune_dsymm(ocltune_layout layout, ocltune_side side, ocltune_uplo uplo, size_t m, size_t n,
                  double alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb,
                  double beta, cl_mem c, size_t c_offset, size_t ldc, cl_command_queue queue,
                  cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    symm<double>(to_layout(layout), to_side(side), to_uplo(uplo), m, n, to_scalar(alpha),
                 to_matrix(a, a_offset, lda), to_matrix(b, b_offset, ldb), to_scalar(beta),
                 to_matrix(c, c_offset, ldc), launch);
  });
}

extern "C"
int ocltune_csymm(ocltune_layout layout, ocltune_side side, ocltune_uplo uplo, size_t m, size_t n,
                  cl_float2 alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset,
                  size_t ldb, cl_float2 beta, cl_mem c, size_t c_offset, size_t ldc, cl_command_queue queue,
                  cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    symm<std::complex<float>>(to_layout(layout), to_side(side), to_uplo(uplo), m, n, to_scalar(alpha),
                              to_matrix(a, a_offset, lda), to_matrix(b, b_offset, ldb), to_scalar(beta),
                              to_matrix(c, c_offset, ldc), launch);
  });
}

extern "C"
int ocltune_zsymm(ocltune_layout layout, ocltune_side side, ocltune_uplo uplo, size_t m, size_t n,
                  cl_double2 alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset,
                  size_t ldb, cl_double2 beta, cl_mem c, size_t c_offset, size_t ldc, cl_command_queue queue,
                  cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    symm<std::complex<double>>(to_layout(layout), to_side(side), to_uplo(uplo), m, n, to_scalar(alpha),
                               to_matrix(a, a_offset, lda), to_matrix(b, b_offset, ldb), to_scalar(beta),
                               to_matrix(c, c_offset, ldc), launch);
  });
}

extern "C"
int ocltune_chemm(ocltune_layout layout, ocltune_side side, ocltune_uplo uplo, size_t m, size_t n,
                  cl_float2 alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset,
                  size_t ldb, cl_float2 beta, cl_mem c, size_t c_offset, size_t ldc, cl_command_queue queue,
                  cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    hemm<std::complex<float>>(to_layout(layout), to_side(side), to_uplo(uplo), m, n, to_scalar(alpha),
                              to_matrix(a, a_offset, lda), to_matrix(b, b_offset, ldb), to_scalar(beta),
                              to_matrix(c, c_offset, ldc), launch);
  });
}

extern "C"
int ocltune_zhemm(ocltune_layout layout, ocltune_side side, ocltune_uplo uplo, size_t m, size_t n,
                  cl_double2 alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset,
                  size_t ldb, cl_double2 beta, cl_mem c, size_t c_offset, size_t ldc, cl_command_queue queue,
                  cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    hemm<std::complex<double>>(to_layout(layout), to_side(side), to_uplo(uplo), m, n, to_scalar(alpha),
                               to_matrix(a, a_offset, lda), to_matrix(b, b_offset, ldb), to_scalar(beta),
                               to_matrix(c, c_offset, ldc), launch);
  });
}

extern "C"
int ocltune_hsyrk(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans, size_t n, size_t k,
                  float alpha, cl_mem a, size_t a_offset, size_t lda, float beta, cl_mem c, size_t c_offset,
                  size_t ldc, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                  cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    syrk<Half>(to_layout(layout), to_uplo(uplo), to_transpose(trans), n, k, to_scalar(alpha),
               to_matrix(a, a_offset, lda), to_scalar(beta), to_matrix(c, c_offset, ldc), launch);
  });
}

extern "C"
int ocltune_ssyrk(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans, size_t n, size_t k,
                  float alpha, cl_mem a, size_t a_offset, size_t lda, float beta, cl_mem c, size_t c_offset,
                  size_t ldc, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                  cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    syrk<float>(to_layout(layout), to_uplo(uplo), to_transpose(trans), n, k, to_scalar(alpha),
                to_matrix(a, a_offset, lda), to_scalar(beta), to_matrix(c, c_offset, ldc), launch);
  });
}

extern "C"
int ocltune_dsyrk(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans, size_t n, size_t k,
                  double alpha, cl_mem a, size_t a_offset, size_t lda, double beta, cl_mem c, size_t c_offset,
                  size_t ldc, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                  cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    syrk<double>(to_layout(layout), to_uplo(uplo), to_transpose(trans), n, k, to_scalar(alpha),
                 to_matrix(a, a_offset, lda), to_scalar(beta), to_matrix(c, c_offset, ldc), launch);
  });
}

extern "C"
int ocltune_csyrk(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans, size_t n, size_t k,
                  cl_float2 alpha, cl_mem a, size_t a_offset, size_t lda, cl_float2 beta, cl_mem c,
                  size_t c_offset, size_t ldc, cl_command_queue queue, cl_uint wait_count,
                  const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    syrk<std::complex<float>>(to_layout(layout), to_uplo(uplo), to_transpose(trans), n, k, to_scalar(alpha),
                              to_matrix(a, a_offset, lda), to_scalar(beta), to_matrix(c, c_offset, ldc),
                              launch);
  });
}

extern "C"
int ocltune_zsyrk(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans, size_t n, size_t k,
                  cl_double2 alpha, cl_mem a, size_t a_offset, size_t lda, cl_double2 beta, cl_mem c,
                  size_t c_offset, size_t ldc, cl_command_queue queue, cl_uint wait_count,
                  const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    syrk<std::complex<double>>(to_layout(layout), to_uplo(uplo), to_transpose(trans), n, k, to_scalar(alpha),
                               to_matrix(a, a_offset, lda), to_scalar(beta), to_matrix(c, c_offset, ldc),
                               launch);
  });
}

extern "C"
int ocltune_cherk(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans, size_t n, size_t k,
                  float alpha, cl_mem a, size_t a_offset, size_t lda, float beta, cl_mem c, size_t c_offset,
                  size_t ldc, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                  cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    herk<std::complex<float>>(to_layout(layout), to_uplo(uplo), to_transpose(trans), n, k, alpha,
                              to_matrix(a, a_offset, lda), beta, to_matrix(c, c_offset, ldc), launch);
  });
}

extern "C"
int ocltune_zherk(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans, size_t n, size_t k,
                  double alpha, cl_mem a, size_t a_offset, size_t lda, double beta, cl_mem c, size_t c_offset,
                  size_t ldc, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                  cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    herk<std::complex<double>>(to_layout(layout), to_uplo(uplo), to_transpose(trans), n, k, alpha,
                               to_matrix(a, a_offset, lda), beta, to_matrix(c, c_offset, ldc), launch);
  });
}

extern "C"
int ocltune_hsyr2k(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans, size_t n, size_t k,
                   float alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb,
                   float beta, cl_mem c, size_t c_offset, size_t ldc, cl_command_queue queue,
                   cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    syr2k<Half>(to_layout(layout), to_uplo(uplo), to_transpose(trans), n, k, to_scalar(alpha),
                to_matrix(a, a_offset, lda), to_matrix(b, b_offset, ldb), to_scalar(beta),
                to_matrix(c, c_offset, ldc), launch);
  });
}

extern "C"
int ocltune_ssyr2k(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans, size_t n, size_t k,
                   float alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb,
                   float beta, cl_mem c, size_t c_offset, size_t ldc, cl_command_queue queue,
                   cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    syr2k<float>(to_layout(layout), to_uplo(uplo), to_transpose(trans), n, k, to_scalar(alpha),
                 to_matrix(a, a_offset, lda), to_matrix(b, b_offset, ldb), to_scalar(beta),
                 to_matrix(c, c_offset, ldc), launch);
  });
}

extern "C"
int ocltune_dsyr2k(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans, size_t n, size_t k,
                   double alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset, size_t ldb,
                   double beta, cl_mem c, size_t c_offset, size_t ldc, cl_command_queue queue,
                   cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    syr2k<double>(to_layout(layout), to_uplo(uplo), to_transpose(trans), n, k, to_scalar(alpha),
                  to_matrix(a, a_offset, lda), to_matrix(b, b_offset, ldb), to_scalar(beta),
                  to_matrix(c, c_offset, ldc), launch);
  });
}

extern "C"
int ocltune_csyr2k(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans, size_t n, size_t k,
                   cl_float2 alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset,
                   size_t ldb, cl_float2 beta, cl_mem c, size_t c_offset, size_t ldc, cl_command_queue queue,
                   cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    syr2k<std::complex<float>>(to_layout(layout), to_uplo(uplo), to_transpose(trans), n, k, to_scalar(alpha),
                               to_matrix(a, a_offset, lda), to_matrix(b, b_offset, ldb), to_scalar(beta),
                               to_matrix(c, c_offset, ldc), launch);
  });
}

extern "C"
int ocltune_zsyr2k(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans, size_t n, size_t k,
                   cl_double2 alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset,
                   size_t ldb, cl_double2 beta, cl_mem c, size_t c_offset, size_t ldc, cl_command_queue queue,
                   cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    syr2k<std::complex<double>>(to_layout(layout), to_uplo(uplo), to_transpose(trans), n, k, to_scalar(alpha),
                                to_matrix(a, a_offset, lda), to_matrix(b, b_offset, ldb), to_scalar(beta),
                                to_matrix(c, c_offset, ldc), launch);
  });
}

extern "C"
int ocltune_cher2k(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans, size_t n, size_t k,
                   cl_float2 alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset,
                   size_t ldb, float beta, cl_mem c, size_t c_offset, size_t ldc, cl_command_queue queue,
                   cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    her2k<std::complex<float>>(to_layout(layout), to_uplo(uplo), to_transpose(trans), n, k, to_scalar(alpha),
                               to_matrix(a, a_offset, lda), to_matrix(b, b_offset, ldb), beta,
                               to_matrix(c, c_offset, ldc), launch);
  });
}

extern "C"
int ocltune_zher2k(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans, size_t n, size_t k,
                   cl_double2 alpha, cl_mem a, size_t a_offset, size_t lda, cl_mem b, size_t b_offset,
                   size_t ldb, double beta, cl_mem c, size_t c_offset, size_t ldc, cl_command_queue queue,
                   cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    her2k<std::complex<double>>(to_layout(layout), to_uplo(uplo), to_transpose(trans), n, k, to_scalar(alpha),
                                to_matrix(a, a_offset, lda), to_matrix(b, b_offset, ldb), beta,
                                to_matrix(c, c_offset, ldc), launch);
  });
}

extern "C"
int ocltune_hgemmt(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans_a,
                   ocltune_transpose trans_b, size_t n, size_t k, float alpha, cl_mem a, size_t a_offset,
                   size_t lda, cl_mem b, size_t b_offset, size_t ldb, float beta, cl_mem c, size_t c_offset,
                   size_t ldc, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                   cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    gemmt<Half>(to_layout(layout), to_uplo(uplo), to_transpose(trans_a), to_transpose(trans_b), n, k,
                to_scalar(alpha), to_matrix(a, a_offset, lda), to_matrix(b, b_offset, ldb), to_scalar(beta),
                to_matrix(c, c_offset, ldc), launch);
  });
}

extern "C"
int ocltune_sgemmt(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans_a,
                   ocltune_transpose trans_b, size_t n, size_t k, float alpha, cl_mem a, size_t a_offset,
                   size_t lda, cl_mem b, size_t b_offset, size_t ldb, float beta, cl_mem c, size_t c_offset,
                   size_t ldc, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                   cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    gemmt<float>(to_layout(layout), to_uplo(uplo), to_transpose(trans_a), to_transpose(trans_b), n, k,
                 to_scalar(alpha), to_matrix(a, a_offset, lda), to_matrix(b, b_offset, ldb), to_scalar(beta),
                 to_matrix(c, c_offset, ldc), launch);
  });
}

extern "C"
int ocltune_dgemmt(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans_a,
                   ocltune_transpose trans_b, size_t n, size_t k, double alpha, cl_mem a, size_t a_offset,
                   size_t lda, cl_mem b, size_t b_offset, size_t ldb, double beta, cl_mem c, size_t c_offset,
                   size_t ldc, cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                   cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    gemmt<double>(to_layout(layout), to_uplo(uplo), to_transpose(trans_a), to_transpose(trans_b), n, k,
                  to_scalar(alpha), to_matrix(a, a_offset, lda), to_matrix(b, b_offset, ldb), to_scalar(beta),
                  to_matrix(c, c_offset, ldc), launch);
  });
}

extern "C"
int ocltune_cgemmt(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans_a,
                   ocltune_transpose trans_b, size_t n, size_t k, cl_float2 alpha, cl_mem a, size_t a_offset,
                   size_t lda, cl_mem b, size_t b_offset, size_t ldb, cl_float2 beta, cl_mem c,
                   size_t c_offset, size_t ldc, cl_command_queue queue, cl_uint wait_count,
                   const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    gemmt<std::complex<float>>(to_layout(layout), to_uplo(uplo), to_transpose(trans_a), to_transpose(trans_b),
                               n, k, to_scalar(alpha), to_matrix(a, a_offset, lda),
                               to_matrix(b, b_offset, ldb), to_scalar(beta), to_matrix(c, c_offset, ldc),
                               launch);
  });
}

extern "C"
int ocltune_zgemmt(ocltune_layout layout, ocltune_uplo uplo, ocltune_transpose trans_a,
                   ocltune_transpose trans_b, size_t n, size_t k, cl_double2 alpha, cl_mem a, size_t a_offset,
                   size_t lda, cl_mem b, size_t b_offset, size_t ldb, cl_double2 beta, cl_mem c,
                   size_t c_offset, size_t ldc, cl_command_queue queue, cl_uint wait_count,
                   const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    gemmt<std::complex<double>>(to_layout(layout), to_uplo(uplo), to_transpose(trans_a),
                                to_transpose(trans_b), n, k, to_scalar(alpha), to_matrix(a, a_offset, lda),
                                to_matrix(b, b_offset, ldb), to_scalar(beta), to_matrix(c, c_offset, ldc),
                                launch);
  });
}

extern "C"
int ocltune_htrmm(ocltune_layout layout, ocltune_side side, ocltune_uplo uplo, ocltune_transpose trans,
                  ocltune_diag diag, size_t m, size_t n, float alpha, cl_mem a, size_t a_offset, size_t lda,
                  cl_mem b, size_t b_offset, size_t ldb, cl_command_queue queue, cl_uint wait_count,
                  const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    trmm<Half>(to_layout(layout), to_side(side), to_uplo(uplo), to_transpose(trans), to_diag(diag), m, n,
               to_scalar(alpha), to_matrix(a, a_offset, lda), to_matrix(b, b_offset, ldb), launch);
  });
}

extern "C"
int ocltune_strmm(ocltune_layout layout, ocltune_side side, ocltune_uplo uplo, ocltune_transpose trans,
                  ocltune_diag diag, size_t m, size_t n, float alpha, cl_mem a, size_t a_offset, size_t lda,
                  cl_mem b, size_t b_offset, size_t ldb, cl_command_queue queue, cl_uint wait_count,
                  const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    trmm<float>(to_layout(layout), to_side(side), to_uplo(uplo), to_transpose(trans), to_diag(diag), m, n,
                to_scalar(alpha), to_matrix(a, a_offset, lda), to_matrix(b, b_offset, ldb), launch);
  });
}

extern "C"
int ocltune_dtrmm(ocltune_layout layout, ocltune_side side, ocltune_uplo uplo, ocltune_transpose trans,
                  ocltune_diag diag, size_t m, size_t n, double alpha, cl_mem a, size_t a_offset, size_t lda,
                  cl_mem b, size_t b_offset, size_t ldb, cl_command_queue queue, cl_uint wait_count,
                  const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    trmm<double>(to_layout(layout), to_side(side), to_uplo(uplo), to_transpose(trans), to_diag(diag), m, n,
                 to_scalar(alpha), to_matrix(a, a_offset, lda), to_matrix(b, b_offset, ldb), launch);
  });
}

extern "C"
int ocltune_ctrmm(ocltune_layout layout, ocltune_side side, ocltune_uplo uplo, ocltune_transpose trans,
                  ocltune_diag diag, size_t m, size_t n, cl_float2 alpha, cl_mem a, size_t a_offset,
                  size_t lda, cl_mem b, size_t b_offset, size_t ldb, cl_command_queue queue,
                  cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    trmm<std::complex<float>>(to_layout(layout), to_side(side), to_uplo(uplo), to_transpose(trans),
                              to_diag(diag), m, n, to_scalar(alpha), to_matrix(a, a_offset, lda),
                              to_matrix(b, b_offset, ldb), launch);
  });
}

extern "C"
int ocltune_ztrmm(ocltune_layout layout, ocltune_side side, ocltune_uplo uplo, ocltune_transpose trans,
                  ocltune_diag diag, size_t m, size_t n, cl_double2 alpha, cl_mem a, size_t a_offset,
                  size_t lda, cl_mem b, size_t b_offset, size_t ldb, cl_command_queue queue,
                  cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    trmm<std::complex<double>>(to_layout(layout), to_side(side), to_uplo(uplo), to_transpose(trans),
                               to_diag(diag), m, n, to_scalar(alpha), to_matrix(a, a_offset, lda),
                               to_matrix(b, b_offset, ldb), launch);
  });
}

extern "C"
int ocltune_htrsm(ocltune_layout layout, ocltune_side side, ocltune_uplo uplo, ocltune_transpose trans,
                  ocltune_diag diag, size_t m, size_t n, float alpha, cl_mem a, size_t a_offset, size_t lda,
                  cl_mem b, size_t b_offset, size_t ldb, cl_command_queue queue, cl_uint wait_count,
                  const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    trsm<Half>(to_layout(layout), to_side(side), to_uplo(uplo), to_transpose(trans), to_diag(diag), m, n,
               to_scalar(alpha), to_matrix(a, a_offset, lda), to_matrix(b, b_offset, ldb), launch);
  });
}

extern "C"
int ocltune_strsm(ocltune_layout layout, ocltune_side side, ocltune_uplo uplo, ocltune_transpose trans,
                  ocltune_diag diag, size_t m, size_t n, float alpha, cl_mem a, size_t a_offset, size_t lda,
                  cl_mem b, size_t b_offset, size_t ldb, cl_command_queue queue, cl_uint wait_count,
                  const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    trsm<float>(to_layout(layout), to_side(side), to_uplo(uplo), to_transpose(trans), to_diag(diag), m, n,
                to_scalar(alpha), to_matrix(a, a_offset, lda), to_matrix(b, b_offset, ldb), launch);
  });
}

extern "C"
int ocltune_dtrsm(ocltune_layout layout, ocltune_side side, ocltune_uplo uplo, ocltune_transpose trans,
                  ocltune_diag diag, size_t m, size_t n, double alpha, cl_mem a, size_t a_offset, size_t lda,
                  cl_mem b, size_t b_offset, size_t ldb, cl_command_queue queue, cl_uint wait_count,
                  const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    trsm<double>(to_layout(layout), to_side(side), to_uplo(uplo), to_transpose(trans), to_diag(diag), m, n,
                 to_scalar(alpha), to_matrix(a, a_offset, lda), to_matrix(b, b_offset, ldb), launch);
  });
}

extern "C"
int ocltune_ctrsm(ocltune_layout layout, ocltune_side side, ocltune_uplo uplo, ocltune_transpose trans,
                  ocltune_diag diag, size_t m, size_t n, cl_float2 alpha, cl_mem a, size_t a_offset,
                  size_t lda, cl_mem b, size_t b_offset, size_t ldb, cl_command_queue queue,
                  cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    trsm<std::complex<float>>(to_layout(layout), to_side(side), to_uplo(uplo), to_transpose(trans),
                              to_diag(diag), m, n, to_scalar(alpha), to_matrix(a, a_offset, lda),
                              to_matrix(b, b_offset, ldb), launch);
  });
}

extern "C"
int ocltune_ztrsm(ocltune_layout layout, ocltune_side side, ocltune_uplo uplo, ocltune_transpose trans,
                  ocltune_diag diag, size_t m, size_t n, cl_double2 alpha, cl_mem a, size_t a_offset,
                  size_t lda, cl_mem b, size_t b_offset, size_t ldb, cl_command_queue queue,
                  cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    trsm<std::complex<double>>(to_layout(layout), to_side(side), to_uplo(uplo), to_transpose(trans),
                               to_diag(diag), m, n, to_scalar(alpha), to_matrix(a, a_offset, lda),
                               to_matrix(b, b_offset, ldb), launch);
  });
}

extern "C"
int ocltune_hgemm_strided_batched(ocltune_layout layout, ocltune_transpose trans_a, ocltune_transpose trans_b,
                                  size_t m, size_t n, size_t k, float alpha, cl_mem a, size_t a_offset,
                                  size_t lda, size_t a_stride, cl_mem b, size_t b_offset, size_t ldb,
                                  size_t b_stride, float beta, cl_mem c, size_t c_offset, size_t ldc,
                                  size_t c_stride, size_t batch, cl_command_queue queue, cl_uint wait_count,
                                  const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    gemm_strided_batched<Half>(to_layout(layout), to_transpose(trans_a), to_transpose(trans_b), m, n, k,
                               to_scalar(alpha), to_matrix(a, a_offset, lda, a_stride),
                               to_matrix(b, b_offset, ldb, b_stride), to_scalar(beta),
                               to_matrix(c, c_offset, ldc, c_stride), batch, launch);
  });
}

extern "C"
int ocltune_sgemm_strided_batched(ocltune_layout layout, ocltune_transpose trans_a, ocltune_transpose trans_b,
                                  size_t m, size_t n, size_t k, float alpha, cl_mem a, size_t a_offset,
                                  size_t lda, size_t a_stride, cl_mem b, size_t b_offset, size_t ldb,
                                  size_t b_stride, float beta, cl_mem c, size_t c_offset, size_t ldc,
                                  size_t c_stride, size_t batch, cl_command_queue queue, cl_uint wait_count,
                                  const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    gemm_strided_batched<float>(to_layout(layout), to_transpose(trans_a), to_transpose(trans_b), m, n, k,
                                to_scalar(alpha), to_matrix(a, a_offset, lda, a_stride),
                                to_matrix(b, b_offset, ldb, b_stride), to_scalar(beta),
                                to_matrix(c, c_offset, ldc, c_stride), batch, launch);
  });
}

extern "C"
int ocltune_dgemm_strided_batched(ocltune_layout layout, ocltune_transpose trans_a, ocltune_transpose trans_b,
                                  size_t m, size_t n, size_t k, double alpha, cl_mem a, size_t a_offset,
                                  size_t lda, size_t a_stride, cl_mem b, size_t b_offset, size_t ldb,
                                  size_t b_stride, double beta, cl_mem c, size_t c_offset, size_t ldc,
                                  size_t c_stride, size_t batch, cl_command_queue queue, cl_uint wait_count,
                                  const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    gemm_strided_batched<double>(to_layout(layout), to_transpose(trans_a), to_transpose(trans_b), m, n, k,
                                 to_scalar(alpha), to_matrix(a, a_offset, lda, a_stride),
                                 to_matrix(b, b_offset, ldb, b_stride), to_scalar(beta),
                                 to_matrix(c, c_offset, ldc, c_stride), batch, launch);
  });
}

extern "C"
int ocltune_cgemm_strided_batched(ocltune_layout layout, ocltune_transpose trans_a, ocltune_transpose trans_b,
                                  size_t m, size_t n, size_t k, cl_float2 alpha, cl_mem a, size_t a_offset,
                                  size_t lda, size_t a_stride, cl_mem b, size_t b_offset, size_t ldb,
                                  size_t b_stride, cl_float2 beta, cl_mem c, size_t c_offset, size_t ldc,
                                  size_t c_stride, size_t batch, cl_command_queue queue, cl_uint wait_count,
                                  const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    gemm_strided_batched<std::complex<float>>(to_layout(layout), to_transpose(trans_a), to_transpose(trans_b),
                                              m, n, k, to_scalar(alpha),
                                              to_matrix(a, a_offset, lda, a_stride),
                                              to_matrix(b, b_offset, ldb, b_stride), to_scalar(beta),
                                              to_matrix(c, c_offset, ldc, c_stride), batch, launch);
  });
}

extern "C"
int ocltune_zgemm_strided_batched(ocltune_layout layout, ocltune_transpose trans_a, ocltune_transpose trans_b,
                                  size_t m, size_t n, size_t k, cl_double2 alpha, cl_mem a, size_t a_offset,
                                  size_t lda, size_t a_stride, cl_mem b, size_t b_offset, size_t ldb,
                                  size_t b_stride, cl_double2 beta, cl_mem c, size_t c_offset, size_t ldc,
                                  size_t c_stride, size_t batch, cl_command_queue queue, cl_uint wait_count,
                                  const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    gemm_strided_batched<std::complex<double>>(to_layout(layout), to_transpose(trans_a),
                                               to_transpose(trans_b), m, n, k, to_scalar(alpha),
                                               to_matrix(a, a_offset, lda, a_stride),
                                               to_matrix(b, b_offset, ldb, b_stride), to_scalar(beta),
                                               to_matrix(c, c_offset, ldc, c_stride), batch, launch);
  });
}

extern "C"
int ocltune_hgemm_batched(ocltune_layout layout, ocltune_transpose trans_a, ocltune_transpose trans_b,
                          size_t m, size_t n, size_t k, cl_mem a, size_t a_offset, size_t lda, cl_mem b,
                          size_t b_offset, size_t ldb, cl_mem c, size_t c_offset, size_t ldc,
                          const ocltune_batch_item* items, size_t batch, cl_command_queue queue,
                          cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    gemm_batched<Half>(to_layout(layout), to_transpose(trans_a), to_transpose(trans_b), m, n, k,
                       to_matrix(a, a_offset, lda), to_matrix(b, b_offset, ldb), to_matrix(c, c_offset, ldc),
                       to_items(items, batch), launch);
  });
}

extern "C"
int ocltune_sgemm_batched(ocltune_layout layout, ocltune_transpose trans_a, ocltune_transpose trans_b,
                          size_t m, size_t n, size_t k, cl_mem a, size_t a_offset, size_t lda, cl_mem b,
                          size_t b_offset, size_t ldb, cl_mem c, size_t c_offset, size_t ldc,
                          const ocltune_batch_item* items, size_t batch, cl_command_queue queue,
                          cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    gemm_batched<float>(to_layout(layout), to_transpose(trans_a), to_transpose(trans_b), m, n, k,
                        to_matrix(a, a_offset, lda), to_matrix(b, b_offset, ldb), to_matrix(c, c_offset, ldc),
                        to_items(items, batch), launch);
  });
}

extern "C"
int ocltune_dgemm_batched(ocltune_layout layout, ocltune_transpose trans_a, ocltune_transpose trans_b,
                          size_t m, size_t n, size_t k, cl_mem a, size_t a_offset, size_t lda, cl_mem b,
                          size_t b_offset, size_t ldb, cl_mem c, size_t c_offset, size_t ldc,
                          const ocltune_batch_item* items, size_t batch, cl_command_queue queue,
                          cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    gemm_batched<double>(to_layout(layout), to_transpose(trans_a), to_transpose(trans_b), m, n, k,
                         to_matrix(a, a_offset, lda), to_matrix(b, b_offset, ldb),
                         to_matrix(c, c_offset, ldc), to_items(items, batch), launch);
  });
}

extern "C"
int ocltune_cgemm_batched(ocltune_layout layout, ocltune_transpose trans_a, ocltune_transpose trans_b,
                          size_t m, size_t n, size_t k, cl_mem a, size_t a_offset, size_t lda, cl_mem b,
                          size_t b_offset, size_t ldb, cl_mem c, size_t c_offset, size_t ldc,
                          const ocltune_batch_item* items, size_t batch, cl_command_queue queue,
                          cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    gemm_batched<std::complex<float>>(to_layout(layout), to_transpose(trans_a), to_transpose(trans_b), m, n,
                                      k, to_matrix(a, a_offset, lda), to_matrix(b, b_offset, ldb),
                                      to_matrix(c, c_offset, ldc), to_items(items, batch), launch);
  });
}

extern "C"
int ocltune_zgemm_batched(ocltune_layout layout, ocltune_transpose trans_a, ocltune_transpose trans_b,
                          size_t m, size_t n, size_t k, cl_mem a, size_t a_offset, size_t lda, cl_mem b,
                          size_t b_offset, size_t ldb, cl_mem c, size_t c_offset, size_t ldc,
                          const ocltune_batch_item* items, size_t batch, cl_command_queue queue,
                          cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    gemm_batched<std::complex<double>>(to_layout(layout), to_transpose(trans_a), to_transpose(trans_b), m, n,
                                       k, to_matrix(a, a_offset, lda), to_matrix(b, b_offset, ldb),
                                       to_matrix(c, c_offset, ldc), to_items(items, batch), launch);
  });
}

extern "C"
int ocltune_haxpy_batched(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem y, size_t y_offset,
                          ptrdiff_t incy, const ocltune_batch_item* items, size_t batch,
                          cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                          cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    axpy_batched<Half>(n, Operand{x, x_offset, incx}, Operand{y, y_offset, incy}, to_items(items, batch),
                       launch);
  });
}

extern "C"
int ocltune_saxpy_batched(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem y, size_t y_offset,
                          ptrdiff_t incy, const ocltune_batch_item* items, size_t batch,
                          cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                          cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    axpy_batched<float>(n, Operand{x, x_offset, incx}, Operand{y, y_offset, incy}, to_items(items, batch),
                        launch);
  });
}

extern "C"
int ocltune_daxpy_batched(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem y, size_t y_offset,
                          ptrdiff_t incy, const ocltune_batch_item* items, size_t batch,
                          cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                          cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    axpy_batched<double>(n, Operand{x, x_offset, incx}, Operand{y, y_offset, incy}, to_items(items, batch),
                         launch);
  });
}

extern "C"
int ocltune_caxpy_batched(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem y, size_t y_offset,
                          ptrdiff_t incy, const ocltune_batch_item* items, size_t batch,
                          cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                          cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    axpy_batched<std::complex<float>>(n, Operand{x, x_offset, incx}, Operand{y, y_offset, incy},
                                      to_items(items, batch), launch);
  });
}

extern "C"
int ocltune_zaxpy_batched(size_t n, cl_mem x, size_t x_offset, ptrdiff_t incx, cl_mem y, size_t y_offset,
                          ptrdiff_t incy, const ocltune_batch_item* items, size_t batch,
                          cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list,
                          cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    axpy_batched<std::complex<double>>(n, Operand{x, x_offset, incx}, Operand{y, y_offset, incy},
                                       to_items(items, batch), launch);
  });
}

extern "C"
int ocltune_him2col(size_t height, size_t width, size_t channels, const ocltune_window* window, cl_mem image,
                    size_t image_offset, cl_mem columns, size_t columns_offset, cl_command_queue queue,
                    cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    im2col<Half>(height, width, channels, to_window(window), Operand{image, image_offset},
                 Operand{columns, columns_offset}, launch);
  });
}

extern "C"
int ocltune_sim2col(size_t height, size_t width, size_t channels, const ocltune_window* window, cl_mem image,
                    size_t image_offset, cl_mem columns, size_t columns_offset, cl_command_queue queue,
                    cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    im2col<float>(height, width, channels, to_window(window), Operand{image, image_offset},
                  Operand{columns, columns_offset}, launch);
  });
}

extern "C"
int ocltune_dim2col(size_t height, size_t width, size_t channels, const ocltune_window* window, cl_mem image,
                    size_t image_offset, cl_mem columns, size_t columns_offset, cl_command_queue queue,
                    cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    im2col<double>(height, width, channels, to_window(window), Operand{image, image_offset},
                   Operand{columns, columns_offset}, launch);
  });
}

extern "C"
int ocltune_cim2col(size_t height, size_t width, size_t channels, const ocltune_window* window, cl_mem image,
                    size_t image_offset, cl_mem columns, size_t columns_offset, cl_command_queue queue,
                    cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    im2col<std::complex<float>>(height, width, channels, to_window(window), Operand{image, image_offset},
                                Operand{columns, columns_offset}, launch);
  });
}

extern "C"
int ocltune_zim2col(size_t height, size_t width, size_t channels, const ocltune_window* window, cl_mem image,
                    size_t image_offset, cl_mem columns, size_t columns_offset, cl_command_queue queue,
                    cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    im2col<std::complex<double>>(height, width, channels, to_window(window), Operand{image, image_offset},
                                 Operand{columns, columns_offset}, launch);
  });
}

extern "C"
int ocltune_hcol2im(size_t height, size_t width, size_t channels, const ocltune_window* window,
                    cl_mem columns, size_t columns_offset, cl_mem image, size_t image_offset,
                    cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    col2im<Half>(height, width, channels, to_window(window), Operand{columns, columns_offset},
                 Operand{image, image_offset}, launch);
  });
}

extern "C"
int ocltune_scol2im(size_t height, size_t width, size_t channels, const ocltune_window* window,
                    cl_mem columns, size_t columns_offset, cl_mem image, size_t image_offset,
                    cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    col2im<float>(height, width, channels, to_window(window), Operand{columns, columns_offset},
                  Operand{image, image_offset}, launch);
  });
}

extern "C"
int ocltune_dcol2im(size_t height, size_t width, size_t channels, const ocltune_window* window,
                    cl_mem columns, size_t columns_offset, cl_mem image, size_t image_offset,
                    cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    col2im<double>(height, width, channels, to_window(window), Operand{columns, columns_offset},
                   Operand{image, image_offset}, launch);
  });
}

extern "C"
int ocltune_ccol2im(size_t height, size_t width, size_t channels, const ocltune_window* window,
                    cl_mem columns, size_t columns_offset, cl_mem image, size_t image_offset,
                    cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    col2im<std::complex<float>>(height, width, channels, to_window(window), Operand{columns, columns_offset},
                                Operand{image, image_offset}, launch);
  });
}

extern "C"
int ocltune_zcol2im(size_t height, size_t width, size_t channels, const ocltune_window* window,
                    cl_mem columns, size_t columns_offset, cl_mem image, size_t image_offset,
                    cl_command_queue queue, cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    col2im<std::complex<double>>(height, width, channels, to_window(window), Operand{columns, columns_offset},
                                 Operand{image, image_offset}, launch);
  });
}

extern "C"
int ocltune_hconvgemm(size_t height, size_t width, size_t channels, const ocltune_window* window,
                      size_t filters, size_t batch, cl_mem images, size_t images_offset, cl_mem weights,
                      size_t weights_offset, cl_mem result, size_t result_offset, cl_command_queue queue,
                      cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    convgemm<Half>(height, width, channels, to_window(window), filters, batch, Operand{images, images_offset},
                   Operand{weights, weights_offset}, Operand{result, result_offset}, launch);
  });
}

extern "C"
int ocltune_sconvgemm(size_t height, size_t width, size_t channels, const ocltune_window* window,
                      size_t filters, size_t batch, cl_mem images, size_t images_offset, cl_mem weights,
                      size_t weights_offset, cl_mem result, size_t result_offset, cl_command_queue queue,
                      cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    convgemm<float>(height, width, channels, to_window(window), filters, batch,
                    Operand{images, images_offset}, Operand{weights, weights_offset},
                    Operand{result, result_offset}, launch);
  });
}

extern "C"
int ocltune_dconvgemm(size_t height, size_t width, size_t channels, const ocltune_window* window,
                      size_t filters, size_t batch, cl_mem images, size_t images_offset, cl_mem weights,
                      size_t weights_offset, cl_mem result, size_t result_offset, cl_command_queue queue,
                      cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    convgemm<double>(height, width, channels, to_window(window), filters, batch,
                     Operand{images, images_offset}, Operand{weights, weights_offset},
                     Operand{result, result_offset}, launch);
  });
}

extern "C"
int ocltune_cconvgemm(size_t height, size_t width, size_t channels, const ocltune_window* window,
                      size_t filters, size_t batch, cl_mem images, size_t images_offset, cl_mem weights,
                      size_t weights_offset, cl_mem result, size_t result_offset, cl_command_queue queue,
                      cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    convgemm<std::complex<float>>(height, width, channels, to_window(window), filters, batch,
                                  Operand{images, images_offset}, Operand{weights, weights_offset},
                                  Operand{result, result_offset}, launch);
  });
}

extern "C"
int ocltune_zconvgemm(size_t height, size_t width, size_t channels, const ocltune_window* window,
                      size_t filters, size_t batch, cl_mem images, size_t images_offset, cl_mem weights,
                      size_t weights_offset, cl_mem result, size_t result_offset, cl_command_queue queue,
                      cl_uint wait_count, const cl_event* wait_list, cl_event* event) {
  return status_of_call(queue, wait_count, wait_list, event, [&](const Launch& launch) {
    convgemm<std::complex<double>>(height, width, channels, to_window(window), filters, batch,
                                   Operand{images, images_offset}, Operand{weights, weights_offset},
                                   Operand{result, result_offset}, launch);
  });
}

}  // namespace ocltune::blas
