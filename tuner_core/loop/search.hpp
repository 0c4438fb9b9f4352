#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "tuner_core/records/measurement.hpp"
#include "tuner_core/search/strategy.hpp"

namespace ocltune {

// Where measurements come from: a device, or a recording of one.
class Evaluator {
 public:
  virtual ~Evaluator() = default;
  // Whether another candidate may start now. Always true when none is running.
  virtual bool has_room() const = 0;
  virtual void start(const Configuration& configuration) = 0;
  // One finished candidate. May return none after a short wait, so that the loop can look at the clock.
  virtual std::optional<Measurement> collect() = 0;
};

struct SearchPlan {
  // Tried before the strategy is asked. They may lie outside the space.
  std::vector<Configuration> first;
  // Results of earlier runs. The strategy is told of them, and they are not tried again.
  std::vector<Measurement> known;
  // Counts new configurations, `first` included.
  std::optional<std::int64_t> max_evaluations;
  // Polled between candidates. Once it is true, the search returns without waiting for running ones.
  std::function<bool()> should_stop = [] { return false; };
  std::function<void(const Measurement&)> on_measurement = [](const Measurement&) {};
};

enum class SearchEnd { kSpaceExhausted, kEvaluationsSpent, kStopped };

// The tuning loop: keeps the evaluator busy with the strategy's choices, and tells it each result.
SearchEnd run_search(const Space& space, Strategy& strategy, Evaluator& evaluator, const SearchPlan& plan);

}  // namespace ocltune
