// Routines that copy, pad or transpose a matrix (m x n).

#include "kernels/blas/families/copy/copy.hpp"
#include "kernels/blas/routines/list.hpp"

namespace ocltune::blas {
namespace {

template <bool kTransposes, bool kPads>
constexpr Routine copying_routine(std::string_view name) {
  return {.name = name,
          .family = kTransposes ? transpose_family : copy_family,
          .dimensions = 2,
          .extents =
              [](const Call& call) {
                return Extents{Extent::matrix(call.m, call.n),
                               {},
                               Extent::matrix(kPads ? call.padded_m : call.m, kPads ? call.padded_n : call.n,
                                              kTransposes ? Transpose::kYes : Transpose::kNo)};
              },
          .trans_a = kTransposes ? Flag::kConjugation : Flag::kUnused,
          .has_padding = kPads,
          .objection = [](const Call& call) -> const char* {
            const bool is_cut = kPads && (call.padded_m < call.m || call.padded_n < call.n);
            return is_cut ? "the padded size is smaller than the matrix" : nullptr;
          },
          .plan =
              [](PlanBuilder& plan, const Job& job, const Parameters& parameters) {
                MatrixCopy copy{.m = job.m,
                                .n = job.n,
                                .padded_m = kPads ? job.padded_m : job.m,
                                .padded_n = kPads ? job.padded_n : job.n,
                                .alpha = job.alpha,
                                .from = job.a,
                                .to = job.c,
                                .transposed = kTransposes,
                                .conjugated = kTransposes && job.trans_a == Transpose::kConjugate};
                if (job.layout == Layout::kRowMajor) {
                  std::swap(copy.m, copy.n);
                  std::swap(copy.padded_m, copy.padded_n);
                }
                plan_copy(plan, copy, parameters);
              },
          .known_answer =
              [](const Call& call, const HostOperands& in, std::size_t i, std::size_t j) {
                const Transpose turned =
                    call.trans_a == Transpose::kConjugate ? call.trans_a : Transpose::kYes;
                return call.alpha * in.a(i, j, kTransposes ? turned : Transpose::kNo);
              }};
}

}  // namespace

constinit const Routine kCopyRoutine = copying_routine<false, false>("copy");
constinit const Routine kPadRoutine = copying_routine<false, true>("pad");
constinit const Routine kTransposeRoutine = copying_routine<true, false>("transpose");
constinit const Routine kPadTransposeRoutine = copying_routine<true, true>("padtranspose");

}  // namespace ocltune::blas
