// Routines on three matrices.

#include "kernels/blas/families/gemm/gemm.hpp"
#include "kernels/blas/routines/list.hpp"

namespace ocltune::blas {
namespace {

template <void (*kPlan)(PlanBuilder&, const GemmJob&, const Parameters&)>
constexpr Routine gemm_routine(std::string_view name, const Family& (*family)()) {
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
          .plan = [](PlanBuilder& plan, const Job& job,
                     const Parameters& parameters) { kPlan(plan, gemm_job(job), parameters); },
          .known_answer =
              [](const Call& call, const HostOperands& in, std::size_t i, std::size_t j) {
                std::complex<double> sum;
                for (std::size_t p = 0; p < call.k; ++p)
                  sum += in.a(i, p, call.trans_a) * in.b(p, j, call.trans_b);
                return call.alpha * sum + call.beta * in.c(i, j);
              }};
}

}  // namespace

constinit const Routine kGemmRoutine = gemm_routine<plan_gemm>("xgemm", gemm_family);
constinit const Routine kGemmDirectRoutine =
    gemm_routine<plan_gemm_in_one_launch>("xgemm_direct", direct_gemm_family);

}  // namespace ocltune::blas
