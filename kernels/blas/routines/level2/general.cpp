// Routines on a general matrix (m x n) and vectors.

#include "kernels/blas/families/band_product/band_product.hpp"
#include "kernels/blas/families/gemv/gemv.hpp"
#include "kernels/blas/families/rank_update/rank_update.hpp"
#include "kernels/blas/routines/known_answers.hpp"
#include "kernels/blas/routines/list.hpp"

namespace ocltune::blas {
namespace {

Extents gemv_extents(const Call& call) {
  const Extent turned = Extent::matrix(call.m, call.n, call.trans_a);
  return {Extent::matrix(call.m, call.n), Extent::vector(turned.columns), Extent::vector(turned.rows)};
}

Extents gbmv_extents(const Call& call) {
  Extents extents = gemv_extents(call);
  extents[0] = {.kind = Extent::kBanded, .rows = call.m, .columns = call.n, .kl = call.k, .ku = call.ku};
  return extents;
}

std::complex<double> gemv_answer(const Call& call, const HostOperands& in, std::size_t i, std::size_t /*j*/) {
  return call.alpha * product_element(in.a, call.trans_a, in.b, Transpose::kNo, i, 0) + call.beta * in.c(i);
}

}  // namespace

constinit const Routine kGemvRoutine = {
    .name = "xgemv",
    .family = gemv_family,
    .dimensions = 2,
    .extents = gemv_extents,
    .trans_a = Flag::kTransposition,
    .output = Output::kScaledByBeta,
    .flops = {2, 8},
    .plan =
        [](PlanBuilder& plan, const Job& job, const Parameters& parameters) {
          const Extent turned = Extent::matrix(job.m, job.n, job.trans_a);
          plan_gemv(plan,
                    {turned.rows, turned.columns, job.alpha, job.beta, job.a, job.b, job.c,
                     sums_along_lines(job.layout, job.trans_a), job.trans_a == Transpose::kConjugate},
                    parameters);
        },
    .known_answer = gemv_answer};

constinit const Routine kGbmvRoutine = {
    .name = "xgbmv",
    .family = band_product_family,
    .dimensions = 3,
    .extents = gbmv_extents,
    .trans_a = Flag::kTransposition,
    .output = Output::kScaledByBeta,
    .flops = {2, 8},
    .products = [](const Call& call) { return gbmv_extents(call)[0].stored_elements(); },
    .plan = plan_band_times_vector,
    .known_answer = gemv_answer};

constinit const Routine kGerRoutine = {
    .name = "xger",
    .family = rank_update_family,
    .dimensions = 2,
    .extents =
        [](const Call& call) {
          return Extents{Extent::vector(call.m), Extent::vector(call.n), Extent::matrix(call.m, call.n)};
        },
    .trans_b = Flag::kConjugation,
    .output = Output::kAddedTo,
    .flops = {2, 8},
    .plan =
        [](PlanBuilder& plan, const Job& job, const Parameters& parameters) {
          const bool conjugated = job.trans_b == Transpose::kConjugate;
          plan_rank_update(plan,
                           job.layout == Layout::kColumnMajor
                               ? RankUpdate{job.m, job.n, job.alpha, job.a, job.b, job.c, false, conjugated}
                               : RankUpdate{job.n, job.m, job.alpha, job.b, job.a, job.c, conjugated, false},
                           parameters);
        },
    .known_answer =
        [](const Call& call, const HostOperands& in, std::size_t i, std::size_t j) {
          const bool conjugated = call.trans_b == Transpose::kConjugate;
          return call.alpha * in.a(i) * (conjugated ? std::conj(in.b(j)) : in.b(j)) + in.c(i, j);
        }};

}  // namespace ocltune::blas
