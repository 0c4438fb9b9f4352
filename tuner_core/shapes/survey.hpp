// A search on many problems at once. Each candidate is proposed for one problem, built once, and timed on all
// those where it has a chance.
#pragma once

#include <functional>
#include <memory>

#include "tuner_core/loop/tuning.hpp"
#include "tuner_core/shapes/shape_times.hpp"

namespace ocltune {

// What a search on many problems did, whatever it was for.
struct SurveyCounts {
  std::int64_t programs = 0;  // New candidates.
  std::int64_t timings = 0;
  std::int64_t reused = 0;  // Stored timings.
  std::vector<Measurement> failures;
};

struct SurveyGoal {
  // What a gain of one percent on a problem is worth, in any unit.
  std::function<double(std::size_t problem)> worth;
  // The time that a candidate must beat on a problem.
  std::function<double(std::size_t problem)> to_beat_ms;
  // When the search must end, by seconds_now(). It is asked again after each candidate.
  std::function<double()> deadline;
  std::optional<std::int64_t> most_programs;
  bool only_members = false;  // As in CostModel::programs.
};

class Survey {
 public:
  // Sizes the pool, and recalls what the journal holds. The arguments must outlive the survey.
  Survey(Pool& pool, Journal& journal, std::shared_ptr<const ShapesTask> task, const TuningOptions& options,
         const ProgressListener& listener);
  ~Survey();
  Survey(const Survey&) = delete;
  Survey& operator=(const Survey&) = delete;

  // Times each configuration on its problem, unless that is known, for as long as the deadline allows.
  void measure(const std::vector<std::pair<std::size_t, Configuration>>& wanted, double deadline);
  // What is worth timing first on each problem: `in_force`, and the likeliest of the default set or hints.
  std::vector<std::pair<std::size_t, Configuration>> starting_points(
      const std::vector<Configuration>& in_force) const;
  void search(const SurveyGoal& goal);
  // Stores a result from after the search.
  void record(std::size_t problem, const Measurement& measurement);
  // The same for a failed check, which removes the program from this run whatever caused it.
  void disqualify(std::size_t problem, const Measurement& failure);

  const ShapeTimes& times() const { return times_; }
  const SurveyCounts& counts() const { return counts_; }
  // The time for this many builds, shared among the workers, and this many groups of a winner's checks.
  double seconds_for(double builds, double check_groups) const;

 private:
  class Proposer;

  void recall();
  void accept(const std::vector<ShapeTiming>& timings);
  std::optional<std::size_t> next_problem(const SurveyGoal& goal) const;
  std::vector<TrialStep> plan_trial(const Configuration& program, std::size_t home,
                                    const SurveyGoal& goal) const;
  double model_error(std::size_t problem) const;

  Pool& pool_;
  Journal& journal_;
  std::shared_ptr<const ShapesTask> task_;
  const TuningOptions& options_;
  const ProgressListener& listener_;
  std::vector<Subject> subjects_;
  ShapeTimes times_;
  std::vector<std::unique_ptr<Proposer>> proposers_;
  std::vector<double> fruitless_;  // For each problem, the candidates since its last gain.
  SurveyCounts counts_;
  double build_seconds_ = 0;
  int builds_ = 0;
};

}  // namespace ocltune
