#pragma once

#include <functional>
#include <limits>
#include <vector>

namespace ocltune {

struct SamplingPlan {
  int samples = 1;
  // A sample is the mean of enough runs to last this long, which hides the latency of a launch.
  double batch_ms = 1;
  // The first run after another process had the device is slow. It is discarded unless it is this long.
  double long_run_ms = 5;
  // Sampling ends early once every sample is above the first, or the runs add up to the second.
  double loser_ms = std::numeric_limits<double>::infinity();
  double total_ms = std::numeric_limits<double>::infinity();
};

// `time` gives the mean milliseconds of a number of runs.
std::vector<double> take_samples(const SamplingPlan& plan, const std::function<double(int)>& time);

// 0 if there are none.
double median_of(std::vector<double> values);

// Whether samples taken in turn show a gain that noise does not explain.
bool beats(const std::vector<double>& challenger, const std::vector<double>& holder);

}  // namespace ocltune
