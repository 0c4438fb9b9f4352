// Tunes a kernel for shapes of every kind: finds a small set of programs, and fits the cost model to them.
#pragma once

#include "tuner_core/shapes/survey.hpp"

namespace ocltune {

struct SetResult {
  std::vector<SetMember> set;  // Empty if the budget ended first, or no program passed.
  bool stored = false;         // False if the parameters in force were faster.
  // On shapes that the fit never saw, the set's speed as a multiple of that of the parameters in force.
  int shapes_compared = 0;
  double mean_gain = 0, least_gain = 0;
  // On the shapes of the fit, the speed of the model's picks as a share of the fastest that was timed.
  int shapes_fitted = 0;
  double share_of_best = 0;
  int cases_checked = 0;
  SurveyCounts counts;
  double seconds = 0;
  double needed_seconds = 0;  // The least budget that leaves time for a search.
};

// The task's problem is ignored, and its target must have a cost model on the pool's device. Throws Error if
// the device stops working or the user interrupts; the timings so far are then stored.
SetResult tune_set(
    Pool& pool, Journal& journal, const Task& task, const TuningOptions& options, const Budget& budget,
    const ProgressListener& listener = [](const Progress&) {});

}  // namespace ocltune
