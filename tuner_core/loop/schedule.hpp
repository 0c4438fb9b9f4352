#pragma once

#include <vector>

#include "tuner_core/loop/stopping.hpp"
#include "tuner_core/loop/task.hpp"

namespace ocltune {

// Divides a command's budget among its tasks. What one leaves over, or overruns, goes to the later ones.
class Schedule {
 public:
  // `given` is what the user asked for: seconds for all tasks together, evaluations for each.
  // With `all_kernels`, the tasks are sorted so that those with the most to gain come last.
  Schedule(std::vector<Task> tasks, const Budget& given, bool all_kernels);

  const std::vector<Task>& tasks() const { return tasks_; }
  // For the task at `index`, when `spent_seconds` have passed since the command began.
  Allowance allowance(std::size_t index, double spent_seconds) const;

 private:
  std::vector<Task> tasks_;
  Budget given_;
  bool all_kernels_;
};

}  // namespace ocltune
