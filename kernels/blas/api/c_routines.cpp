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

}  // namespace ocltune::blas
