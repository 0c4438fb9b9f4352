// Routines in which a symmetric, Hermitian or triangular matrix stands on one side of an m x n matrix.

#include "kernels/blas/families/around_gemm/elementwise.hpp"
#include "kernels/blas/families/around_gemm/symmetric.hpp"
#include "kernels/blas/families/triangular/triangular.hpp"
#include "kernels/blas/routines/known_answers.hpp"
#include "kernels/blas/routines/list.hpp"

namespace ocltune::blas {
namespace {

std::size_t order_on_side(const Call& call) { return call.side == Side::kLeft ? call.m : call.n; }

template <Extent::Structure kStructure>
Extents sided_extents(const Call& call) {
  const Extent other = Extent::matrix(call.m, call.n);
  return {Extent::triangle(Extent::kMatrix, kStructure, order_on_side(call), call),
          kStructure == Extent::kTriangular ? Extent{} : other, other};
}

template <int kDivisor>
double sided_products(const Call& call) {
  return static_cast<double>(call.m * call.n) * static_cast<double>(order_on_side(call)) / kDivisor;
}

template <Extent::Structure kStructure>
constexpr Routine mirrored_on_matrix(std::string_view name) {
  return {.name = name,
          .family = elementwise_family,
          .dimensions = 2,
          .extents = sided_extents<kStructure>,
          .output = Output::kScaledByBeta,
          .flops = {2, 8},
          .products = sided_products<1>,
          .file = "symmetric.cl",
          .calls_others = true,
          .plan = plan_symmetric_product,
          .known_answer = [](const Call& call, const HostOperands& in, std::size_t i, std::size_t j) {
            const bool on_left = call.side == Side::kLeft;
            return call.alpha * product_element(on_left ? in.a : in.b, Transpose::kNo, on_left ? in.b : in.a,
                                                Transpose::kNo, i, j) +
                   call.beta * in.c(i, j);
          }};
}

constexpr Routine triangular_on_matrix(std::string_view name, Output output) {
  return {.name = name,
          .family = triangular_matrix_family,
          .dimensions = 2,
          .extents = sided_extents<Extent::kTriangular>,
          .trans_a = Flag::kTransposition,
          .output = output,
          .flops = {2, 8},
          .products = sided_products<2>,
          .calls_others = true,
          .plan = plan_triangular_matrix,
          .known_answer = [](const Call& call, const HostOperands& in, std::size_t i, std::size_t j) {
            return call.alpha * triangle_product_element(call, call.side, in, i, j);
          }};
}

}  // namespace

constinit const Routine kSymmRoutine = mirrored_on_matrix<Extent::kSymmetric>("xsymm");
constinit const Routine kHemmRoutine = mirrored_on_matrix<Extent::kHermitian>("xhemm");
constinit const Routine kTrmmRoutine = triangular_on_matrix("xtrmm", Output::kTransformed);
constinit const Routine kTrsmRoutine = triangular_on_matrix("xtrsm", Output::kSolved);

}  // namespace ocltune::blas
