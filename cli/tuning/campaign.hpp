#pragma once

#include <vector>

#include "cli/tuning/report.hpp"
#include "tuner_core/loop/tuning.hpp"

namespace ocltune::cli {

// Identical cards, which share one search, and the tasks for them.
struct Team {
  std::vector<Device> cards;
  std::vector<Task> tasks;
};

// In the order of their first cards. The teams have no tasks yet.
std::vector<Team> form_teams(const std::vector<Device>& devices);

struct Campaign {
  TuningOptions options;
  TimeLimits limits;
  Budget budget;
  int jobs = 1;
  bool survey = false;     // Of every kernel.
  bool unlimited = false;  // In time, where otherwise a default would apply.
  double started_at = 0;
  // Adds to a task what the tasks before it have found.
  std::function<Task(const Task&, const Device&)> brought_up_to_date;
};

// Tunes all GPUs and accelerators at once, then each CPU alone, since their compilers would disturb its
// timings. Throws the first Error that ended a team's work.
void run_campaign(const Campaign& campaign, const std::vector<Team>& teams, Journal& journal,
                  TuneReport& report);

}  // namespace ocltune::cli
