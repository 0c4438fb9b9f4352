#pragma once

#include <vector>

#include "cli/tuning/report.hpp"
#include "tuner_core/loop/tuning.hpp"

namespace ocltune::cli {

// Identical cards, which share one search, and the tasks for them.
struct DeviceGroup {
  std::vector<Device> cards;
  std::vector<Task> tasks;
};

// In the order of their first cards. The groups have no tasks yet.
std::vector<DeviceGroup> group_devices(const std::vector<Device>& devices);

struct TuneSettings {
  TuningOptions options;
  TimeLimits limits;
  Budget budget;
  int jobs = 1;
  bool all_kernels = false;  // --all was given.
  bool unlimited = false;    // No default time budget applies.
  double started_at = 0;
  // Gives a task the winners of earlier tasks, where it calls their kernels.
  std::function<Task(const Task&, const Device&)> with_earlier_winners;
};

// Tunes all GPUs and accelerators at once, then each CPU alone, since their compilers would disturb its
// timings. Throws the first Error that ended a group's work.
void tune_groups(const TuneSettings& settings, const std::vector<DeviceGroup>& groups, Journal& journal,
                 TuneReport& report);

}  // namespace ocltune::cli
