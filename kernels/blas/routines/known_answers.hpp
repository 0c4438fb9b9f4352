// Plain arithmetic that the routines' known answers share.
#pragma once

#include "kernels/blas/core/routine.hpp"

namespace ocltune::blas {

// Element (i, j) of op(left) op(right).
inline std::complex<double> product_element(const HostMatrix& left, Transpose op_left,
                                            const HostMatrix& right, Transpose op_right, std::size_t i,
                                            std::size_t j) {
  std::complex<double> sum;
  for (std::size_t p = 0; p < (op_left == Transpose::kNo ? left.columns : left.rows); ++p)
    sum += left(i, p, op_left) * right(p, j, op_right);
  return sum;
}

// Element (i, j) of op(A), or of its inverse. The triangles of the test at first use are D + N, where D holds
// 1 and -1, and N D N is 0. Their inverse is D - D N D.
inline std::complex<double> triangle_element(const Call& call, const HostMatrix& a, std::size_t i,
                                             std::size_t j) {
  const std::complex<double> element = a(i, j, call.trans_a);
  return routine_of(call.kernel).output == Output::kSolved && i != j ? -a(i, i) * element * a(j, j) : element;
}

// Element (i, j) of that matrix times the output's earlier content, on the call's side.
inline std::complex<double> triangle_product_element(const Call& call, Side side, const HostOperands& in,
                                                     std::size_t i, std::size_t j) {
  std::complex<double> sum;
  for (std::size_t p = 0; p < in.a.rows; ++p) {
    sum += side == Side::kLeft ? triangle_element(call, in.a, i, p) * in.c(p, j)
                               : in.c(i, p) * triangle_element(call, in.a, p, j);
  }
  return sum;
}

}  // namespace ocltune::blas
