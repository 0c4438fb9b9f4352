// Routines on three general matrices, or on batches of them.

#include "kernels/blas/families/gemm/gemm.hpp"
#include "kernels/blas/families/gemm/gemm_batched.hpp"
#include "kernels/blas/routines/known_answers.hpp"
#include "kernels/blas/routines/list.hpp"

namespace ocltune::blas {
namespace {

template <void (*kPlan)(PlanBuilder&, const GemmJob&, const Parameters&)>
void plan_by_columns(PlanBuilder& plan, const Job& job, const Parameters& parameters) {
  kPlan(plan, gemm_job(job), parameters);
}

constexpr Routine gemm_routine(std::string_view name, const Family& (*family)(),
                               void (*plan)(PlanBuilder&, const Job&, const Parameters&),
                               bool calls_others = false) {
  return {.name = name,
          .family = family,
          .dimensions = 3,
          .extents =
              [](const Call& call) {
                return Extents{Extent::matrix(call.m, call.k, call.trans_a),
                               Extent::matrix(call.k, call.n, call.trans_b), Extent::matrix(call.m, call.n)};
              },
          .trans_a = Flag::kTransposition,
          .trans_b = Flag::kTransposition,
          .output = Output::kScaledByBeta,
          .flops = {2, 8},
          .calls_others = calls_others,
          .plan = plan,
          .known_answer =
              [](const Call& call, const HostOperands& in, std::size_t i, std::size_t j) {
                return call.alpha * product_element(in.a, call.trans_a, in.b, call.trans_b, i, j) +
                       call.beta * in.c(i, j);
              }};
}

}  // namespace

constinit const Routine kGemmRoutine = gemm_routine("xgemm", gemm_family, plan_by_columns<plan_gemm>);
constinit const Routine kGemmDirectRoutine =
    gemm_routine("xgemm_direct", direct_gemm_family, plan_by_columns<plan_gemm_in_one_launch>);
constinit const Routine kGemmStridedBatchedRoutine =
    gemm_routine("xgemm_strided_batched", batched_gemm_family, plan_batched_gemm, true);
constinit const Routine kGemmBatchedRoutine =
    gemm_routine("xgemm_batched", batched_gemm_family, plan_batched_gemm);

}  // namespace ocltune::blas
