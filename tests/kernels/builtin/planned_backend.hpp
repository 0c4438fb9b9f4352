#pragma once

#include "kernels/blas/runtime/engine.hpp"
#include "kernels/harness/backend.hpp"

namespace ocltune::kernels::builtin {

// Runs the library's plans with no chooser and no test at first use. `choose` gives the parameters of a call,
// and of those that it makes in turn.
class PlannedBackend : public Backend {
 public:
  PlannedBackend(const Session& session, blas::PlanBuilder::Choose choose,
                 std::size_t scratch_bytes = SIZE_MAX)
      : Backend(session),
        engine_(session.context, session.device_id),
        choose_(std::move(choose)),
        scratch_bytes_(scratch_bytes) {
    blas::set_cache_directory("");
  }

  void enqueue(const blas::Call& call) override {
    blas::PlanBuilder plan(call.precision, engine_.reported_traits(), {scratch_bytes_, 64}, choose_);
    plan.add(blas::job_of(call), choose_(call));
    const blas::CompiledPlan compiled = engine_.compile(plan.take());
    launches = compiled.plan.steps.size();
    engine_.submit(compiled, call, session().queue);
  }

  std::size_t launches = 0;  // Of the last call.

 private:
  blas::Engine engine_;
  blas::PlanBuilder::Choose choose_;
  std::size_t scratch_bytes_;
};

}  // namespace ocltune::kernels::builtin
