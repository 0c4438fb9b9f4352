// Routines that work out one triangle of a product of order m, with sums of n terms.

#include "kernels/blas/families/around_gemm/elementwise.hpp"
#include "kernels/blas/families/around_gemm/symmetric.hpp"
#include "kernels/blas/routines/known_answers.hpp"
#include "kernels/blas/routines/list.hpp"

namespace ocltune::blas {
namespace {

template <int kTerms>
double triangle_products(const Call& call) {
  return kTerms * static_cast<double>(call.m * (call.m + 1)) / 2 * static_cast<double>(call.n);
}

template <Extent::Structure kStructure, int kTerms>
constexpr Routine rank_k_routine(std::string_view name) {
  return {
      .name = name,
      .family = triangle_product_family,
      .dimensions = 2,
      .extents =
          [](const Call& call) {
            const Extent a = Extent::matrix(call.m, call.n, call.trans_a);
            return Extents{a, kTerms == 2 ? a : Extent{},
                           Extent::triangle(Extent::kMatrix, kStructure, call.m, call)};
          },
      .trans_a = kStructure == Extent::kHermitian ? Flag::kConjugateTransposition : Flag::kPlainTransposition,
      .output = Output::kScaledByBeta,
      .flops = {2, 8},
      .products = triangle_products<kTerms>,
      .file = "symmetric.cl",
      .calls_others = true,
      .plan = plan_triangle_product,
      .known_answer =
          [](const Call& call, const HostOperands& in, std::size_t i, std::size_t j) {
            constexpr bool kConjugates = kStructure == Extent::kHermitian;
            const Transpose turned = kConjugates ? Transpose::kConjugate : Transpose::kYes;
            const auto term = [&](std::size_t row, std::size_t column) {
              return call.alpha * product_element(in.a, call.trans_a, kTerms == 2 ? in.b : in.a,
                                                  call.trans_a == Transpose::kNo ? turned : Transpose::kNo,
                                                  row, column);
            };
            const std::complex<double> mirrored = kTerms == 2 ? term(j, i) : 0;
            return term(i, j) + (kConjugates ? std::conj(mirrored) : mirrored) + call.beta * in.c(i, j);
          }};
}

}  // namespace

constinit const Routine kSyrkRoutine = rank_k_routine<Extent::kSymmetric, 1>("xsyrk");
constinit const Routine kHerkRoutine = rank_k_routine<Extent::kHermitian, 1>("xherk");
constinit const Routine kSyr2kRoutine = rank_k_routine<Extent::kSymmetric, 2>("xsyr2k");
constinit const Routine kHer2kRoutine = rank_k_routine<Extent::kHermitian, 2>("xher2k");

constinit const Routine kGemmtRoutine = {
    .name = "xgemmt",
    .family = triangle_product_family,
    .dimensions = 2,
    .extents =
        [](const Call& call) {
          return Extents{Extent::matrix(call.m, call.n, call.trans_a),
                         Extent::matrix(call.n, call.m, call.trans_b),
                         Extent::triangle(Extent::kMatrix, Extent::kGeneral, call.m, call)};
        },
    .trans_a = Flag::kTransposition,
    .trans_b = Flag::kTransposition,
    .output = Output::kScaledByBeta,
    .flops = {2, 8},
    .products = triangle_products<1>,
    .file = "symmetric.cl",
    .calls_others = true,
    .plan = plan_triangle_product,
    .known_answer = [](const Call& call, const HostOperands& in, std::size_t i,
                       std::size_t j) { return kGemmRoutine.known_answer(call, in, i, j); }};

}  // namespace ocltune::blas
