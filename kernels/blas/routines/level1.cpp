// Routines on vectors. Each has m elements.

#include "kernels/blas/families/map/map.hpp"
#include "kernels/blas/families/reduce/reduce.hpp"
#include "kernels/blas/routines/list.hpp"

namespace ocltune::blas {

constinit const Routine kAxpyRoutine = {
    .name = "xaxpy",
    .family = map_family,
    .dimensions = 1,
    .extents =
        [](const Call& call) {
          return Extents{Extent::vector(call.m), {}, Extent::vector(call.m)};
        },
    .output = Output::kAddedTo,
    .flops = {2, 8},
    .code = "INLINE vec updated(vec y, vec x, value alpha) { return add_scaled(y, x, alpha); }",
    .plan =
        [](PlanBuilder& plan, const Job& job, const Parameters& parameters) {
          if (!job.alpha.is(0)) plan_map(plan, job, parameters);
        },
    .known_answer = [](const Call& call, const HostOperands& in, std::size_t i,
                       std::size_t /*j*/) { return call.alpha * in.a(i) + in.c(i); }};

constinit const Routine kScalRoutine = {
    .name = "xscal",
    .family = map_family,
    .dimensions = 1,
    .extents =
        [](const Call& call) {
          return Extents{Extent{}, {}, Extent::vector(call.m)};
        },
    .output = Output::kScaledByAlpha,
    .flops = {1, 6},
    .code = "INLINE vec updated(vec y, vec x, value alpha) { return scale(y, alpha); }",
    .plan =
        [](PlanBuilder& plan, const Job& job, const Parameters& parameters) {
          Job in_place = job;
          in_place.a = job.c;
          // The reference BLAS does nothing for a negative increment.
          if (!job.alpha.is(1) && job.c.stride > 0) plan_map(plan, in_place, parameters);
        },
    .known_answer = [](const Call& call, const HostOperands& in, std::size_t i,
                       std::size_t /*j*/) { return call.alpha * in.c(i); }};

constinit const Routine kDotRoutine = {
    .name = "xdot",
    .family = reduce_family,
    .dimensions = 1,
    .extents =
        [](const Call& call) {
          return Extents{Extent::vector(call.m), Extent::vector(call.m), Extent::scalar()};
        },
    .trans_a = Flag::kConjugation,
    .has_alpha = false,
    .flops = {2, 8},
    .code = R"(
INLINE vec add_term(int which, vec sum, vec x, vec y) { return add_products(sum, x, y); }
INLINE void store_result(global stored* out, long offset, const value* sums) { store_one(out + offset, sums[0]); }
)",
    .plan = [](PlanBuilder& plan, const Job& job,
               const Parameters& parameters) { plan_reduction(plan, job, parameters, 1); },
    .known_answer =
        [](const Call& call, const HostOperands& in, std::size_t /*i*/, std::size_t /*j*/) {
          const Transpose turned = call.trans_a == Transpose::kConjugate ? call.trans_a : Transpose::kYes;
          std::complex<double> sum;
          for (std::size_t p = 0; p < call.m; ++p) sum += in.a(0, p, turned) * in.b(p);
          return sum;
        }};

// One pass sums the squares three times: plain, scaled down and scaled up. The plain sum counts unless it
// overflowed, or is so small that squares lost to underflow could matter.
constexpr std::string_view kNrm2Code = R"(
#if PRECISION == 64 || PRECISION == 6464
#define UP 0x1p600
#define DOWN 0x1p-600
#define TINY 0x1p-600
#else
#define UP 0x1p86f
#define DOWN 0x1p-86f
#define TINY 0x1p-60f
#endif
INLINE vec add_term(int which, vec sum, vec x, vec y) {
  const vec scaled = which == 0 ? x : x * (which == 1 ? DOWN : UP);
  return sum + scaled * scaled;
}
INLINE void store_result(global stored* out, long offset, const value* sums) {
  real squares[3];
#if COMPLEX
  FOR(s, 3) squares[s] = sums[s].x + sums[s].y;
#else
  FOR(s, 3) squares[s] = sums[s];
#endif
  real norm = sqrt(squares[0]);
  if (isinf(squares[0])) norm = sqrt(squares[1]) * UP;
  if (squares[0] < TINY) norm = sqrt(squares[2]) * DOWN;
#if COMPLEX
  ((global real*)out)[offset] = norm;
#else
  store_one(out + offset, norm);
#endif
}
)";

constinit const Routine kNrm2Routine = {
    .name = "xnrm2",
    .family = reduce_family,
    .dimensions = 1,
    .extents =
        [](const Call& call) {
          return Extents{Extent::vector(call.m), {}, Extent::scalar(Extent::kRealScalar)};
        },
    .has_alpha = false,
    .flops = {2, 4},
    .code = kNrm2Code,
    .plan =
        [](PlanBuilder& plan, const Job& job, const Parameters& parameters) {
          Job squares = job;
          squares.b = job.a;
          plan_reduction(plan, squares, parameters, 3);
        },
    .known_answer =
        [](const Call& call, const HostOperands& in, std::size_t /*i*/, std::size_t /*j*/) {
          double sum = 0;
          for (std::size_t p = 0; p < call.m; ++p) sum += std::norm(in.a(p));
          return std::complex(std::sqrt(sum));
        },
    .is_exact = false};

}  // namespace ocltune::blas
