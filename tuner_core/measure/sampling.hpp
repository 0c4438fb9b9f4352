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
  // Sampling ends early once every sample is above `cutoff_ms`, or the runs add up to `total_ms`.
  double cutoff_ms = std::numeric_limits<double>::infinity();
  double total_ms = std::numeric_limits<double>::infinity();
};

// `time` gives the mean milliseconds of a number of runs.
std::vector<double> take_samples(const SamplingPlan& plan, const std::function<double(int)>& time);

// 0 if there are none.
double median_of(std::vector<double> values);

// Whether `challenger` is faster by more than noise. The two were timed in alternating rounds.
bool beats(const std::vector<double>& challenger, const std::vector<double>& baseline);

}  // namespace ocltune
