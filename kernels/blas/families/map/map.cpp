#include "kernels/blas/families/map/map.hpp"

#include "kernels/blas/families/common/stream.hpp"

namespace ocltune::blas {
namespace {

struct MapVariant : StreamVariant {
  explicit MapVariant(StreamDevice device)
      : StreamVariant(device, 1, {.most_wpt = device == kStreamCpu ? 4096 : 4}, {"map.cl"}) {}
};

}  // namespace

const Family& map_family() { return immortal<StreamFamily<MapVariant>>(); }

void plan_map(PlanBuilder& plan, const Job& job, const Parameters& parameters) {
  if (job.m == 0) return;
  const auto p = StreamParameters::from(parameters);
  Program program = stream_program(job.precision, parameters, {"map.cl"});
  program.code = routine_of(job.kernel).code;
  plan.launch({program,
               "map",
               ceil_div(job.m, p.group_rows()),
               static_cast<std::size_t>(p.wgs),
               {count(job.m), job.alpha, job.a, job.c}});
}

}  // namespace ocltune::blas
