#include "tuner_core/shapes/shape_task.hpp"

#include <utility>

#include "tuner_core/measure/attempt.hpp"
#include "tuner_core/measure/checks.hpp"
#include "tuner_core/worker/worker.hpp"

namespace ocltune {

Measurement ShapeRunner::measure(const Configuration& configuration, std::size_t problem, Method method,
                                 double limit_seconds, const std::function<std::vector<double>()>& time) {
  bool is_rerun = false;
  Measurement measurement = attempt(worker_, configuration, method, [&] {
    if (std::exchange(is_rerun, true)) built_.clear();  // A reset of the device took the programs.
    worker_.use(task_.spec, {task_.problems.at(problem)});
    load(configuration, problem);
    worker_.run_checked(task_.problems.at(problem), limit_seconds);
    return time();
  });
  if (measurement.outcome == Outcome::kOk) return measurement;
  built_.clear();  // The process may be gone.
  if (measurement.outcome != Outcome::kBuildFailed) require_working_device(worker_, std::nullopt, {});
  return measurement;
}

void ShapeRunner::load(const Configuration& configuration, std::size_t problem) {
  if (built_.insert(task_.build_of(configuration, problem)).second) {
    worker_.build(configuration, task_.problems.at(problem));
  } else {
    worker_.switch_to(configuration, task_.problems.at(problem));
  }
}

}  // namespace ocltune
