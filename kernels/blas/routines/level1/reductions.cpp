// Routines that turn vectors of m elements into one number.

#include "kernels/blas/families/reduce/reduce.hpp"
#include "kernels/blas/routines/list.hpp"

namespace ocltune::blas {
namespace {

template <Extent::Kind kResult>
Extents vector_to(const Call& call) {
  return {Extent::vector(call.m), {}, Extent::scalar(kResult)};
}

Job on_one_vector(Job job) {
  job.b = job.a;
  job.trans_a = Transpose::kNo;
  return job;
}

// For these, the reference BLAS takes a vector whose increment is not positive to be empty.
Job only_forwards(Job job) {
  if (job.a.stride <= 0) job.m = 0;
  return on_one_vector(job);
}

double magnitude_of(std::complex<double> x) { return std::abs(x.real()) + std::abs(x.imag()); }

template <int kSign, bool kByMagnitude>
constexpr Routine search_routine(std::string_view name, std::string_view code) {
  return {.name = name,
          .family = reduce_family,
          .dimensions = 1,
          .extents = vector_to<Extent::kIndex>,
          .flops = {1, 2},
          .code = code,
          .file = "search.cl",
          .plan = [](PlanBuilder& plan, const Job& job,
                     const Parameters& parameters) { plan_search(plan, only_forwards(job), parameters); },
          .known_answer =
              [](const Call& call, const HostOperands& in, std::size_t /*i*/, std::size_t /*j*/) {
                const auto key = [&](std::size_t p) {
                  return kSign * (kByMagnitude ? magnitude_of(in.a(p)) : in.a(p).real());
                };
                std::size_t best = 0;
                for (std::size_t p = 1; p < call.m; ++p) best = key(p) > key(best) ? p : best;
                return std::complex(static_cast<double>(best));
              }};
}

}  // namespace

constinit const Routine kDotRoutine = {
    .name = "xdot",
    .family = reduce_family,
    .dimensions = 1,
    .extents =
        [](const Call& call) {
          return Extents{Extent::vector(call.m), Extent::vector(call.m), Extent::scalar()};
        },
    .trans_a = Flag::kConjugation,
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
  FOR(s, 3) squares[s] = sum_of_parts(sums[s]);
  real norm = sqrt(squares[0]);
  if (isinf(squares[0])) norm = sqrt(squares[1]) * UP;
  if (squares[0] < TINY) norm = sqrt(squares[2]) * DOWN;
  store_real(out, offset, norm);
}
)";

constinit const Routine kNrm2Routine = {
    .name = "xnrm2",
    .family = reduce_family,
    .dimensions = 1,
    .extents = vector_to<Extent::kRealScalar>,
    .flops = {2, 4},
    .code = kNrm2Code,
    .plan = [](PlanBuilder& plan, const Job& job,
               const Parameters& parameters) { plan_reduction(plan, on_one_vector(job), parameters, 3); },
    .known_answer =
        [](const Call& call, const HostOperands& in, std::size_t /*i*/, std::size_t /*j*/) {
          double sum = 0;
          for (std::size_t p = 0; p < call.m; ++p) sum += std::norm(in.a(p));
          return std::complex(std::sqrt(sum));
        },
    .is_exact = false};

constinit const Routine kAsumRoutine = {
    .name = "xasum",
    .family = reduce_family,
    .dimensions = 1,
    .extents = vector_to<Extent::kRealScalar>,
    .flops = {1, 2},
    .code = R"(
INLINE vec add_term(int which, vec sum, vec x, vec y) { return sum + fabs(x); }
INLINE void store_result(global stored* out, long offset, const value* sums) {
  store_real(out, offset, sum_of_parts(sums[0]));
}
)",
    .plan = [](PlanBuilder& plan, const Job& job,
               const Parameters& parameters) { plan_reduction(plan, only_forwards(job), parameters, 1); },
    .known_answer =
        [](const Call& call, const HostOperands& in, std::size_t /*i*/, std::size_t /*j*/) {
          std::complex<double> sum;
          for (std::size_t p = 0; p < call.m; ++p) sum += magnitude_of(in.a(p));
          return sum;
        }};

constinit const Routine kSumRoutine = {
    .name = "xsum",
    .family = reduce_family,
    .dimensions = 1,
    .extents = vector_to<Extent::kScalar>,
    .flops = {1, 2},
    .code = R"(
INLINE vec add_term(int which, vec sum, vec x, vec y) { return sum + x; }
INLINE void store_result(global stored* out, long offset, const value* sums) { store_one(out + offset, sums[0]); }
)",
    .plan = [](PlanBuilder& plan, const Job& job,
               const Parameters& parameters) { plan_reduction(plan, on_one_vector(job), parameters, 1); },
    .known_answer =
        [](const Call& call, const HostOperands& in, std::size_t /*i*/, std::size_t /*j*/) {
          std::complex<double> sum;
          for (std::size_t p = 0; p < call.m; ++p) sum += in.a(p);
          return sum;
        }};

constinit const Routine kAmaxRoutine =
    search_routine<1, true>("xamax", "INLINE vec keys_of(vec x) { return magnitudes(x); }");
constinit const Routine kAminRoutine =
    search_routine<-1, true>("xamin", "INLINE vec keys_of(vec x) { return -magnitudes(x); }");
constinit const Routine kMaxRoutine =
    search_routine<1, false>("xmax", "INLINE vec keys_of(vec x) { return x; }");
constinit const Routine kMinRoutine =
    search_routine<-1, false>("xmin", "INLINE vec keys_of(vec x) { return -x; }");

}  // namespace ocltune::blas
