// Routines that update vectors of m elements.

#include "kernels/blas/families/map/map.hpp"
#include "kernels/blas/routines/list.hpp"

namespace ocltune::blas {
namespace {

Extents x_and_y(const Call& call) { return {Extent::vector(call.m), {}, Extent::vector(call.m)}; }

template <void (*kPlan)(PlanBuilder&, const Job&, const Parameters&)>
constexpr Routine axpy_routine(std::string_view name) {
  return {
      .name = name,
      .family = map_family,
      .dimensions = 1,
      .extents = x_and_y,
      .output = Output::kAddedTo,
      .flops = {2, 8},
      .code =
          "INLINE Pair updated(Pair p, vec z, Factors f) { p.y = add_scaled(p.y, p.x, f.alpha); return p; }",
      .plan = kPlan,
      .known_answer = [](const Call& call, const HostOperands& in, std::size_t i, std::size_t /*j*/) {
        return call.alpha * in.a(i) + in.c(i);
      }};
}

void plan_axpy(PlanBuilder& plan, const Job& job, const Parameters& parameters) {
  if (!job.alpha.is(0)) plan_map(plan, job, parameters);
}

}  // namespace

constinit const Routine kAxpyRoutine = axpy_routine<plan_axpy>("xaxpy");
constinit const Routine kAxpyBatchedRoutine = axpy_routine<plan_map>("xaxpy_batched");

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
    .code = "INLINE Pair updated(Pair p, vec z, Factors f) { p.y = scale(p.y, f.alpha); return p; }",
    .plan =
        [](PlanBuilder& plan, const Job& job, const Parameters& parameters) {
          Job in_place = job;
          in_place.a = job.c;
          // The reference BLAS does nothing for a negative increment.
          if (!job.alpha.is(1) && job.c.stride > 0) plan_map(plan, in_place, parameters);
        },
    .known_answer = [](const Call& call, const HostOperands& in, std::size_t i,
                       std::size_t /*j*/) { return call.alpha * in.c(i); }};

constinit const Routine kVectorCopyRoutine = {
    .name = "xcopy",
    .family = map_family,
    .dimensions = 1,
    .extents = x_and_y,
    .code = "INLINE Pair updated(Pair p, vec z, Factors f) { p.y = p.x; return p; }",
    .plan = plan_map,
    .known_answer = [](const Call& /*call*/, const HostOperands& in, std::size_t i, std::size_t /*j*/) {
      return in.a(i);
    }};

constinit const Routine kSwapRoutine = {
    .name = "xswap",
    .family = map_family,
    .dimensions = 1,
    .extents =
        [](const Call& call) {
          return Extents{Extent::vector(call.m).written(), {}, Extent::vector(call.m)};
        },
    .output = Output::kTransformed,
    .code =
        "INLINE Pair updated(Pair p, vec z, Factors f) { const Pair swapped = {p.y, p.x}; return swapped; }",
    .plan = plan_map,
    .known_answer = [](const Call& /*call*/, const HostOperands& in, std::size_t i,
                       std::size_t /*j*/) { return in.a(i); }};

constinit const Routine kHadRoutine = {
    .name = "xhad",
    .family = map_family,
    .dimensions = 1,
    .extents =
        [](const Call& call) {
          return Extents{Extent::vector(call.m), Extent::vector(call.m), Extent::vector(call.m)};
        },
    .output = Output::kScaledByBeta,
    .flops = {4, 20},
    .code = R"(
INLINE Pair updated(Pair p, vec z, Factors f) {
  const vec kept = is_zero(f.beta) ? (vec)0 : scale(p.y, f.beta);
  p.y = is_zero(f.alpha) ? kept : add_products(kept, scale(p.x, f.alpha), z);
  return p;
}
)",
    .plan = plan_map,
    .known_answer = [](const Call& call, const HostOperands& in, std::size_t i,
                       std::size_t /*j*/) { return call.alpha * in.a(i) * in.b(i) + call.beta * in.c(i); }};

}  // namespace ocltune::blas
