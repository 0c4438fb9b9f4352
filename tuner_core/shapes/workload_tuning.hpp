// Tunes a kernel for the calls that a program makes.
#pragma once

#include "tuner_core/shapes/survey.hpp"

namespace ocltune {

struct WorkloadCall {
  Problem problem;
  std::int64_t calls = 1;
};

struct WorkloadTask {
  Task task;  // Its problem is ignored.
  std::vector<WorkloadCall> calls;
};

struct TunedCall {
  WorkloadCall call;
  // Of one call, timed in turn. They are equal if the parameters stay. `before_ms` is empty if they failed.
  std::optional<double> before_ms;
  double after_ms = 0;
  Configuration configuration;
  bool changed = false;
};

struct WorkloadResult {
  std::vector<TunedCall> calls;  // Those that the budget had time for.
  int unconfirmed = 0;  // Gains of the search that did not hold when timed in turn, or failed a check.
  int cases_checked = 0;
  SurveyCounts counts;
  double seconds = 0;
  double needed_seconds = 0;  // The least budget that leaves time for a search.
};

// Each call gets its own winner, unless the kernel's library holds one configuration for all sizes. Then the
// winner is the one with the least total time. Throws Error if the device stops working or the user
// interrupts; the timings so far are then stored.
WorkloadResult tune_workload(
    Pool& pool, Journal& journal, const WorkloadTask& workload, const TuningOptions& options,
    const Budget& budget, const ProgressListener& listener = [](const Progress&) {});

}  // namespace ocltune
