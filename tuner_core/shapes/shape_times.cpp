#include "tuner_core/shapes/shape_times.hpp"

#include <algorithm>

namespace ocltune {

void ShapeTimes::add(std::size_t problem, const Measurement& measurement) {
  const Configuration& configuration = measurement.configuration;
  if (has_failed(configuration)) return;
  if (measurement.outcome != Outcome::kOk && !is_inconclusive(measurement)) return mark_failed(configuration);
  OfProgram& times = programs_[task_.program_of(configuration)];
  if (measurement.outcome != Outcome::kOk) return;
  times[problem][configuration] = measurement.time_ms;
  if (measurement.time_ms < leaders_.at(problem).time_ms) {
    leaders_[problem] = {configuration, measurement.time_ms};
  } else if (configuration == leaders_[problem].configuration) {
    find_leader(problem);
  }
}

void ShapeTimes::mark_failed(const Configuration& configuration) {
  const Configuration program = task_.program_of(configuration);
  failed_.insert(program);
  const auto removed = programs_.extract(program);
  if (!removed) return;
  for (const auto& [problem, times] : removed.mapped()) find_leader(problem);
}

double ShapeTimes::time_of(const Configuration& configuration, std::size_t problem) const {
  const auto program = programs_.find(task_.program_of(configuration));
  if (program == programs_.end() || !program->second.contains(problem)) return kNoTime;
  const std::map<Configuration, double>& times = program->second.at(problem);
  return times.contains(configuration) ? times.at(configuration) : kNoTime;
}

double ShapeTimes::least_time_of(const Configuration& program, std::size_t problem) const {
  const auto found = programs_.find(program);
  if (found == programs_.end() || !found->second.contains(problem)) return kNoTime;
  double least_ms = kNoTime;
  for (const auto& [setting, time_ms] : found->second.at(problem)) least_ms = std::min(least_ms, time_ms);
  return least_ms;
}

void ShapeTimes::find_leader(std::size_t problem) {
  TimedSetting& leader = leaders_.at(problem) = {};
  for (const auto& [program, times] : programs_) {
    if (!times.contains(problem)) continue;
    for (const auto& [setting, time_ms] : times.at(problem)) {
      if (time_ms < leader.time_ms) leader = {setting, time_ms};
    }
  }
}

}  // namespace ocltune
