#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "tuner_core/loop/journal.hpp"
#include "tuner_core/loop/stopping.hpp"
#include "tuner_core/loop/task.hpp"

namespace ocltune {

inline constexpr double kDefaultBudgetSeconds = 60;

// How many runs of one subject got as far as a final round.
int earlier_runs(const History& history);

// Divides a command's budget among its tasks. What one leaves over, or overruns, goes to the later ones.
// If the user's budget cannot hold them all, some are never started. Those with the fewest earlier runs have
// priority, so that repeating the command reaches every task.
class Schedule {
 public:
  struct Entry {
    Task task;
    int earlier_runs = 0;
  };
  struct Turn {
    Task task;
    Allowance allowance;
  };

  // `given` is what the user asked for: seconds for all tasks together, evaluations for each.
  // With `all_kernels`, the tasks with the most to gain get the most time, and come last.
  Schedule(std::vector<Entry> entries, const Budget& given, bool all_kernels);

  // The task to start when `spent_seconds` have passed since the command began; empty if no more fit.
  // The first task is started unless the budget is zero.
  std::optional<Turn> next(double spent_seconds);
  // Takes a finished task's TuningResult::needed_seconds, from which those of the others are estimated.
  void learn(const Task& task, double needed_seconds);

  // The shortest share that is worth starting a task for; 0 until learn() has been called.
  double least_seconds(const Task& task) const;
  std::vector<Task> not_started() const;

 private:
  struct Cost {
    Task task;
    double seconds = 0;
  };

  double weight(const Task& task) const;
  std::pair<int, bool> rank(const Entry& entry) const;
  std::vector<std::size_t> fitting(double seconds_left) const;
  Allowance default_allowance(double spent_seconds) const;
  Allowance share_of(double seconds_left, std::size_t own, const std::vector<std::size_t>& sharers) const;
  Turn start(std::size_t index, const Allowance& allowance);

  std::vector<Entry> waiting_;
  std::vector<Cost> costs_;
  Budget given_;
  bool all_kernels_;
  bool has_started_ = false;
};

}  // namespace ocltune
