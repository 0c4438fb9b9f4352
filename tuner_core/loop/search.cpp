#include "tuner_core/loop/search.hpp"

#include <set>

namespace ocltune {
namespace {

// Hands out each configuration once: the plan's first ones, then the strategy's.
class CandidateQueue {
 public:
  CandidateQueue(const Space& space, Strategy& strategy, const SearchPlan& plan)
      : space_(space), strategy_(strategy), first_(plan.first.rbegin(), plan.first.rend()) {
    for (const Measurement& measurement : plan.known) {
      if (is_new(measurement.configuration)) tell(measurement);
    }
  }

  std::optional<Configuration> next() {
    while (!first_.empty()) {
      Configuration configuration = std::move(first_.back());
      first_.pop_back();
      if (is_new(configuration)) return configuration;
    }
    while (const auto point = strategy_.ask()) {
      Configuration configuration = space_.configuration(*point);
      if (is_new(configuration)) return configuration;
    }
    return std::nullopt;
  }

  void tell(const Measurement& measurement) {
    const auto point = space_.locate(measurement.configuration);
    if (!point) return;
    Observation observation{.point = *point, .compile_ms = measurement.compile_ms};
    if (measurement.outcome == Outcome::kOk) observation.time_ms = measurement.time_ms;
    strategy_.tell(observation);
  }

 private:
  bool is_new(const Configuration& configuration) { return seen_.insert(to_string(configuration)).second; }

  const Space& space_;
  Strategy& strategy_;
  std::vector<Configuration> first_;  // The next one is last.
  std::set<std::string> seen_;
};

}  // namespace

SearchEnd run_search(const Space& space, Strategy& strategy, Evaluator& evaluator, const SearchPlan& plan) {
  CandidateQueue candidates(space, strategy, plan);
  std::int64_t started = 0;
  std::int64_t finished = 0;
  bool exhausted = false;
  while (!plan.should_stop()) {
    const bool may_start = !exhausted && (!plan.max_evaluations || started < *plan.max_evaluations);
    if (may_start && evaluator.has_room()) {
      const auto configuration = candidates.next();
      exhausted = !configuration;
      if (exhausted) continue;
      evaluator.start(*configuration);
      ++started;
    } else if (finished == started) {
      return exhausted ? SearchEnd::kSpaceExhausted : SearchEnd::kEvaluationsSpent;
    } else if (const auto measurement = evaluator.collect()) {
      ++finished;
      plan.on_measurement(*measurement);
      candidates.tell(*measurement);
    }
  }
  return SearchEnd::kStopped;
}

}  // namespace ocltune
