#pragma once

#include <cstdint>
#include <limits>
#include <optional>

#include "tuner_core/target.hpp"

namespace ocltune {

// What one task may spend, its final round included.
struct Allowance {
  Budget budget;
  // Where tasks share a budget: a search that has stalled ends early, and one that is still gaining may
  // take up to `extension_seconds` more.
  bool ends_when_stalled = false;
  double extension_seconds = 0;
  // How far past the budget a search may go to try its first candidate.
  double overtime_seconds = 0;
  // Whether the task ends with no result if the overtime is up before the baseline has been measured.
  bool may_give_up = false;
};

// Says when a search is over. It sees only numbers; times are seconds since the task began.
class StoppingRule {
 public:
  explicit StoppingRule(const Allowance& allowance) : allowance_(allowance) {}

  // `time_ms` is empty for a failure.
  void observe(double now, std::optional<double> time_ms);
  // Sets time aside for the final round, up to half the budget.
  void reserve(double seconds) { reserved_seconds_ = seconds; }
  // Whether the search has used its part of the budget, or has stalled.
  bool is_over(double now) const;
  // Like is_over(), but waits for the baseline and for one other candidate as long as the allowance lets it.
  bool should_stop(double now, bool has_baseline, bool has_tried) const;

 private:
  Allowance allowance_;
  double reserved_seconds_ = 0;
  double best_ms_ = std::numeric_limits<double>::infinity();
  double last_gain_at_ = 0;
  std::int64_t tries_since_gain_ = 0;
  int gains_ = 0;
};

}  // namespace ocltune
