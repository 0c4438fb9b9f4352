// Routines that set up a plane rotation, and those that apply one to vectors of m elements.

#include "kernels/blas/families/map/map.hpp"
#include "kernels/blas/routines/list.hpp"

namespace ocltune::blas {
namespace {

constexpr std::size_t kModifiedRotationSize = 5;

void launch_rotation(PlanBuilder& plan, const char* kernel, std::vector<Argument> operands) {
  plan.launch({make_program(plan.precision(), {{"VW", 1}}, true, {"rotations.cl"}), kernel, 1, 1,
               std::move(operands)});
}

}  // namespace

constinit const Routine kRotRoutine = {
    .name = "xrot",
    .family = map_family,
    .dimensions = 1,
    .extents =
        [](const Call& call) {
          return Extents{Extent::vector(call.m).written(), {}, Extent::vector(call.m)};
        },
    .output = Output::kTransformed,
    .flops = {6, 12},
    .code = R"(
INLINE Pair updated(Pair p, vec z, Factors f) {
  const Pair turned = {scale(p.x, f.alpha) + scale(p.y, f.beta), scale(p.y, f.alpha) - scale(p.x, f.beta)};
  return turned;
}
)",
    .plan = plan_map,
    .known_answer = [](const Call& call, const HostOperands& in, std::size_t i,
                       std::size_t /*j*/) { return call.alpha * in.c(i) - call.beta * in.a(i); }};

constinit const Routine kRotmRoutine = {
    .name = "xrotm",
    .family = map_family,
    .dimensions = 1,
    .extents =
        [](const Call& call) {
          return Extents{Extent::vector(call.m).written(), Extent::array(kModifiedRotationSize),
                         Extent::vector(call.m)};
        },
    .output = Output::kTransformed,
    .flops = {6, 6},
    // The factors are the matrix, row by row. The flag says which two are not stored.
    .code = R"(
INLINE bool read_factors(Factors* f, const global stored* z) {
  const real flag = load_one(z);
  f->alpha = flag == 0 ? 1 : load_one(z + 1);
  f->gamma = flag > 0 ? -1 : load_one(z + 2);
  f->beta = flag > 0 ? 1 : load_one(z + 3);
  f->delta = flag == 0 ? 1 : load_one(z + 4);
  return flag != -2;
}
INLINE Pair updated(Pair p, vec z, Factors f) {
  const Pair turned = {p.x * f.alpha + p.y * f.beta, p.x * f.gamma + p.y * f.delta};
  return turned;
}
)",
    .plan = plan_map,
    .known_answer =
        [](const Call& /*call*/, const HostOperands& in, std::size_t i, std::size_t /*j*/) {
          const double form = in.b(0).real();
          return (form > 0 ? -1 : in.b(2)) * in.a(i) + (form == 0 ? 1 : in.b(4)) * in.c(i);
        }};

constinit const Routine kRotgRoutine = {
    .name = "xrotg",
    .family = map_family,
    .dimensions = 0,
    .extents =
        [](const Call& call) {
          const bool is_real = facts_of(call.precision).reals == 1;
          return Extents{Extent::scalar().written(), is_real ? Extent::scalar().written() : Extent::scalar(),
                         Extent::scalar(Extent::kRealScalar), Extent::scalar().written()};
        },
    .file = "rotations.cl",
    .plan =
        [](PlanBuilder& plan, const Job& job, const Parameters& /*parameters*/) {
          launch_rotation(plan, "rotg", {job.a, job.b, job.c, job.d});
        },
    .known_answer = nullptr};

constinit const Routine kRotmgRoutine = {
    .name = "xrotmg",
    .family = map_family,
    .dimensions = 0,
    .extents =
        [](const Call& /*call*/) {
          const Extent updated = Extent::scalar().written();
          return Extents{updated, updated, Extent::array(kModifiedRotationSize), updated, Extent::scalar()};
        },
    .output = Output::kTransformed,
    .file = "rotations.cl",
    .plan =
        [](PlanBuilder& plan, const Job& job, const Parameters& /*parameters*/) {
          launch_rotation(plan, "rotmg", {job.a, job.b, job.c, job.d, job.e});
        },
    .known_answer = nullptr};

}  // namespace ocltune::blas
