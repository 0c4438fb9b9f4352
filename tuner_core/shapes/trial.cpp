#include "tuner_core/shapes/trial.hpp"

#include <algorithm>
#include <cmath>

#include "tuner_core/measure/attempt.hpp"
#include "tuner_core/measure/screening.hpp"
#include "tuner_core/platform/clock.hpp"
#include "tuner_core/worker/worker.hpp"

namespace ocltune {
namespace {

// As multiples of the time to beat.
constexpr double kHasAChance = 1.15;
constexpr double kWorthAnotherBuild = 1.03;

// What a trial has shown so far of its program's chances.
class TrialRecord {
 public:
  bool is_worth_taking(const TrialStep& step, bool needs_build) const {
    if (!step.expected_ratio) return true;
    if (needs_build && least_ratio_ > kWorthAnotherBuild) return false;
    // The first few steps say little, so they get the benefit of the doubt.
    const double doubt = 1 + 0.3 / std::max(steps_, 1);
    return *step.expected_ratio * std::exp(log_error_ / std::max(steps_, 1)) <= kHasAChance * doubt;
  }

  void add(const TrialStep& step, double time_ms) {
    if (step.to_beat_ms == kNoTime) return;
    const double ratio = time_ms / step.to_beat_ms;
    least_ratio_ = std::min(least_ratio_, ratio);
    log_error_ += std::log(ratio / step.expected_ratio.value_or(1));
    ++steps_;
  }

 private:
  double least_ratio_ = kNoTime;
  double log_error_ = 0;
  int steps_ = 0;
};

double run_limit_for(const TrialStep& step) {
  constexpr double kSlowestFactor = 20;
  return step.to_beat_ms == kNoTime
             ? kInitialRunLimitSeconds
             : std::max(kLeastRunLimitSeconds, kSlowestFactor * step.to_beat_ms / 1000);
}

}  // namespace

std::vector<ShapeTiming> run_trial(Worker& worker, const ShapesTask& task,
                                   const std::vector<TrialStep>& steps, double deadline,
                                   std::optional<double> run_limit_seconds) {
  ShapeRunner runner(worker, task);
  TrialRecord record;
  std::vector<ShapeTiming> timings;
  for (const TrialStep& step : steps) {
    if (!timings.empty() && seconds_now() > deadline) break;
    const bool needs_build = !runner.has_built(step.settings.front(), step.problem);
    if (!timings.empty() && !record.is_worth_taking(step, needs_build)) continue;
    const double limit = run_limit_seconds.value_or(run_limit_for(step));
    const SamplingPlan sampling{
        .samples = 2, .batch_ms = 0.3, .long_run_ms = 2, .cutoff_ms = step.to_beat_ms, .total_ms = 2};
    double least_ms = kNoTime;
    for (const Configuration& setting : step.settings) {
      timings.push_back({step.problem, runner.measure(setting, step.problem, Method::kScreen, limit, [&] {
                           return worker.sample(task.problems[step.problem], sampling, limit);
                         })});
      if (timings.back().measurement.outcome != Outcome::kOk) return timings;
      least_ms = std::min(least_ms, timings.back().measurement.time_ms);
      if (least_ms > kHasAChance * step.to_beat_ms) break;
    }
    record.add(step, least_ms);
  }
  return timings;
}

}  // namespace ocltune
