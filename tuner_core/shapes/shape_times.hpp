#pragma once

#include <map>
#include <optional>
#include <set>
#include <vector>

#include "tuner_core/shapes/trial.hpp"

namespace ocltune {

struct TimedSetting {
  Configuration configuration;
  double time_ms = kNoTime;
};

// The times of programs on a task's problems.
class ShapeTimes {
 public:
  // For each problem that it was timed on, the time of each setting.
  using OfProgram = std::map<std::size_t, std::map<Configuration, double>>;

  // `task` must outlive this.
  explicit ShapeTimes(const ShapesTask& task) : task_(task), leaders_(task.problems.size()) {}

  // A failure removes the program from every problem, unless a limit or a shortage of memory caused it.
  void add(std::size_t problem, const Measurement& measurement);
  void mark_failed(const Configuration& configuration);

  // Those that have not failed.
  const std::map<Configuration, OfProgram>& programs() const { return programs_; }
  bool has_failed(const Configuration& configuration) const {
    return failed_.contains(task_.program_of(configuration));
  }
  bool was_tried(const Configuration& program) const {
    return programs_.contains(program) || failed_.contains(program);
  }

  // These give kNoTime for what was not measured.
  double time_of(const Configuration& configuration, std::size_t problem) const;
  double least_time_of(const Configuration& program, std::size_t problem) const;
  const TimedSetting& leader(std::size_t problem) const { return leaders_.at(problem); }

 private:
  void find_leader(std::size_t problem);

  const ShapesTask& task_;
  std::map<Configuration, OfProgram> programs_;
  std::set<Configuration> failed_;
  std::vector<TimedSetting> leaders_;
};

}  // namespace ocltune
