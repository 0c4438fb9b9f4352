// One program, built once and timed on many problems.
#pragma once

#include <limits>
#include <optional>
#include <vector>

#include "tuner_core/shapes/shape_task.hpp"

namespace ocltune {

inline constexpr double kNoTime = std::numeric_limits<double>::infinity();

struct TrialStep {
  std::size_t problem = 0;
  // The first is timed. The others are too, if it comes near `to_beat_ms`.
  std::vector<Configuration> settings;
  double to_beat_ms = kNoTime;
  // The time that is expected, as a multiple of that. Without one, the step is never left out.
  std::optional<double> expected_ratio;
};

struct ShapeTiming {
  std::size_t problem = 0;
  Measurement measurement;
};

// Takes the steps in order, and leaves out later ones where the earlier ones show that the program has no
// chance. Ends at the first failure, or when seconds_now() passes `deadline`.
std::vector<ShapeTiming> run_trial(Worker& worker, const ShapesTask& task,
                                   const std::vector<TrialStep>& steps, double deadline,
                                   std::optional<double> run_limit_seconds);

}  // namespace ocltune
