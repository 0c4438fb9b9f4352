#include "kernels/blas/families/rank_update/rank_update.hpp"

#include "kernels/blas/families/common/stream.hpp"

namespace ocltune::blas {
namespace {

struct RankUpdateVariant : StreamVariant {
  explicit RankUpdateVariant(StreamDevice device)
      : StreamVariant(device, 1,
                      device == kStreamCpu ? StreamRanges{.most_wpt = 4096, .most_cols = 8}
                                           : StreamRanges{.most_wpt = 4, .most_cols = 16},
                      {"ger.cl", "band.cl", "triangle_update.cl"}) {}
};

}  // namespace

const Family& rank_update_family() { return immortal<StreamFamily<RankUpdateVariant>>(); }

void plan_rank_update(PlanBuilder& plan, const RankUpdate& update, const Parameters& parameters) {
  if (update.m == 0 || update.n == 0 || update.alpha.is(0)) return;
  const auto p = StreamParameters::from(parameters);
  Program program = stream_program(plan.precision(), parameters, {"ger.cl"});
  program.define("X_CONJUGATE", update.x_conjugated);
  program.define("Y_CONJUGATE", update.y_conjugated);
  plan.launch({program,
               "ger",
               p.groups_over(update.m, update.n, p.cols),
               static_cast<std::size_t>(p.wgs),
               {count(update.m), count(update.n), update.alpha, update.x, update.y, update.matrix}});
}

void plan_triangle_update(PlanBuilder& plan, const TriangleUpdate& update, const Parameters& parameters) {
  const std::size_t n = update.triangle.rows;
  if (n == 0 || update.alpha.is(0)) return;
  const auto p = StreamParameters::from(parameters);
  Step step{stream_program(plan.precision(), parameters, {"band.cl", "triangle_update.cl"}),
            "update_triangle",
            p.groups_over(n, n, p.cols),
            static_cast<std::size_t>(p.wgs),
            {count(n), flag(update.paired), flag(update.conjugated), update.alpha, update.x, update.y}};
  update.triangle.pass_to(step);
  plan.launch(std::move(step));
}

}  // namespace ocltune::blas
