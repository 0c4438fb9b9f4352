// Routines on vectors and one triangle of a matrix of order m: full, packed, or a band of n more diagonals.

#include "kernels/blas/families/band_product/band_product.hpp"
#include "kernels/blas/families/rank_update/rank_update.hpp"
#include "kernels/blas/families/triangular/triangular.hpp"
#include "kernels/blas/routines/known_answers.hpp"
#include "kernels/blas/routines/list.hpp"

namespace ocltune::blas {
namespace {

template <Extent::Kind kKind, Extent::Structure kStructure>
Extent triangle_of(const Call& call) {
  return Extent::triangle(kKind, kStructure, call.m, call);
}

template <Extent::Kind kKind, int kTimes>
double times_stored(const Call& call) {
  return kTimes * triangle_of<kKind, Extent::kSymmetric>(call).stored_elements();
}

template <Extent::Kind kKind, Extent::Structure kStructure>
constexpr Routine mirrored_product(std::string_view name) {
  return {.name = name,
          .family = band_product_family,
          .dimensions = kKind == Extent::kBanded ? 2 : 1,
          .extents =
              [](const Call& call) {
                return Extents{triangle_of<kKind, kStructure>(call), Extent::vector(call.m),
                               Extent::vector(call.m)};
              },
          .output = Output::kScaledByBeta,
          .flops = {2, 8},
          .products = times_stored<kKind, 2>,
          .plan = plan_band_times_vector,
          .known_answer =
              [](const Call& call, const HostOperands& in, std::size_t i, std::size_t /*j*/) {
                return call.alpha * product_element(in.a, Transpose::kNo, in.b, Transpose::kNo, i, 0) +
                       call.beta * in.c(i);
              }};
}

template <Extent::Kind kKind, bool kSolves>
constexpr Routine triangular_on_vector(std::string_view name) {
  return {
      .name = name,
      .family = kSolves ? triangular_vector_family : band_product_family,
      .dimensions = kKind == Extent::kBanded ? 2 : 1,
      .extents =
          [](const Call& call) {
            return Extents{triangle_of<kKind, Extent::kTriangular>(call), {}, Extent::vector(call.m)};
          },
      .trans_a = Flag::kTransposition,
      .output = kSolves ? Output::kSolved : Output::kTransformed,
      .flops = {2, 8},
      .products = times_stored<kKind, 1>,
      .calls_others = kSolves,
      .plan = kSolves ? plan_triangular_vector : plan_band_times_vector,
      .known_answer = [](const Call& call, const HostOperands& in, std::size_t i,
                         std::size_t j) { return triangle_product_element(call, Side::kLeft, in, i, j); }};
}

template <Extent::Kind kKind, Extent::Structure kStructure, int kRank>
constexpr Routine mirrored_update(std::string_view name) {
  return {.name = name,
          .family = rank_update_family,
          .dimensions = 1,
          .extents =
              [](const Call& call) {
                return Extents{Extent::vector(call.m), kRank == 2 ? Extent::vector(call.m) : Extent{},
                               triangle_of<kKind, kStructure>(call)};
              },
          .output = Output::kAddedTo,
          .flops = {2, 8},
          .products = times_stored<kKind, kRank>,
          .plan =
              [](PlanBuilder& plan, const Job& job, const Parameters& parameters) {
                // The transpose of a Hermitian matrix is its conjugate.
                plan_triangle_update(
                    plan,
                    {Band::of(triangle_of<kKind, kStructure>(call_like(job)), job.c, job.layout), job.alpha,
                     job.a, kRank == 2 ? job.b : job.a, kRank == 2, job.layout == Layout::kRowMajor},
                    parameters);
              },
          .known_answer =
              [](const Call& call, const HostOperands& in, std::size_t i, std::size_t j) {
                if (kRank == 1) return call.alpha * in.a(i) * std::conj(in.a(j)) + in.c(i, j);
                return call.alpha * in.a(i) * std::conj(in.b(j)) + in.b(i) * std::conj(call.alpha * in.a(j)) +
                       in.c(i, j);
              }};
}

}  // namespace

constinit const Routine kSymvRoutine = mirrored_product<Extent::kMatrix, Extent::kSymmetric>("xsymv");
constinit const Routine kSbmvRoutine = mirrored_product<Extent::kBanded, Extent::kSymmetric>("xsbmv");
constinit const Routine kSpmvRoutine = mirrored_product<Extent::kPacked, Extent::kSymmetric>("xspmv");
constinit const Routine kHemvRoutine = mirrored_product<Extent::kMatrix, Extent::kHermitian>("xhemv");
constinit const Routine kHbmvRoutine = mirrored_product<Extent::kBanded, Extent::kHermitian>("xhbmv");
constinit const Routine kHpmvRoutine = mirrored_product<Extent::kPacked, Extent::kHermitian>("xhpmv");

constinit const Routine kTrmvRoutine = triangular_on_vector<Extent::kMatrix, false>("xtrmv");
constinit const Routine kTbmvRoutine = triangular_on_vector<Extent::kBanded, false>("xtbmv");
constinit const Routine kTpmvRoutine = triangular_on_vector<Extent::kPacked, false>("xtpmv");
constinit const Routine kTrsvRoutine = triangular_on_vector<Extent::kMatrix, true>("xtrsv");
constinit const Routine kTbsvRoutine = triangular_on_vector<Extent::kBanded, true>("xtbsv");
constinit const Routine kTpsvRoutine = triangular_on_vector<Extent::kPacked, true>("xtpsv");

constinit const Routine kSyrRoutine = mirrored_update<Extent::kMatrix, Extent::kSymmetric, 1>("xsyr");
constinit const Routine kSprRoutine = mirrored_update<Extent::kPacked, Extent::kSymmetric, 1>("xspr");
constinit const Routine kHerRoutine = mirrored_update<Extent::kMatrix, Extent::kHermitian, 1>("xher");
constinit const Routine kHprRoutine = mirrored_update<Extent::kPacked, Extent::kHermitian, 1>("xhpr");
constinit const Routine kSyr2Routine = mirrored_update<Extent::kMatrix, Extent::kSymmetric, 2>("xsyr2");
constinit const Routine kSpr2Routine = mirrored_update<Extent::kPacked, Extent::kSymmetric, 2>("xspr2");
constinit const Routine kHer2Routine = mirrored_update<Extent::kMatrix, Extent::kHermitian, 2>("xher2");
constinit const Routine kHpr2Routine = mirrored_update<Extent::kPacked, Extent::kHermitian, 2>("xhpr2");

}  // namespace ocltune::blas
