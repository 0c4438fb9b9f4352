#include "kernels/blas/families/map/map.hpp"

#include "kernels/blas/families/common/stream.hpp"

namespace ocltune::blas {
namespace {

struct MapVariant : StreamVariant {
  explicit MapVariant(StreamDevice device)
      : StreamVariant(device, 1, {.most_wpt = device == kStreamCpu ? 4096 : 4}, {"items.cl", "map.cl"}) {}
};

}  // namespace

const Family& map_family() { return immortal<StreamFamily<MapVariant>>(); }

void plan_map(PlanBuilder& plan, const Job& job, const Parameters& parameters) {
  const Routine& routine = routine_of(job.kernel);
  const bool has_items = signature_of(job.kernel).has(ArgumentInfo::kItems);
  const std::size_t batch = has_items ? job.batch : 1;
  if (job.m == 0 || batch == 0) return;
  const auto p = StreamParameters::from(parameters);
  const Extents extents = routine.extents(call_like(job));
  Program program = stream_program(job.precision, parameters, {"items.cl", "map.cl"});
  program.code = routine.code;
  program.define("WRITES_X", extents[0].is_written);
  program.define("READS_Z", extents[1].kind == Extent::kVector);
  program.define("READS_FACTORS", extents[1].kind == Extent::kArray);
  program.define("HAS_ITEMS", has_items);
  plan.launch({program,
               "map",
               ceil_div(job.m, p.group_rows()),
               static_cast<std::size_t>(p.wgs),
               {count(job.m), job.alpha, job.beta, job.a, extents[1].kind == Extent::kAbsent ? View{} : job.b,
                job.c, Memory{has_items ? Memory::kItems : Memory::kNone}}});
  plan.repeat_last_launch(batch);
}

}  // namespace ocltune::blas
