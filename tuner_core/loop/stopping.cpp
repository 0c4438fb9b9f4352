#include "tuner_core/loop/stopping.hpp"

#include <algorithm>

namespace ocltune {

void StoppingRule::observe(double now, std::optional<double> time_ms) {
  constexpr double kLeastGain = 1.01;
  ++tries_since_gain_;
  if (!time_ms || *time_ms * kLeastGain >= best_ms_) return;
  best_ms_ = *time_ms;
  last_gain_at_ = now;
  tries_since_gain_ = 0;
  ++gains_;
}

bool StoppingRule::is_over(double now) const {
  constexpr std::int64_t kStalledTries = 30;
  constexpr double kStalledShare = 0.4;
  constexpr double kGainingShare = 0.2;
  if (!allowance_.budget.seconds) return false;
  const double budget = *allowance_.budget.seconds;
  const double end = budget - std::min(reserved_seconds_, budget / 2);
  const double quiet = now - last_gain_at_;
  if (allowance_.ends_when_stalled && tries_since_gain_ >= kStalledTries && quiet > kStalledShare * end)
    return true;
  const bool gaining = gains_ > 1 && quiet < kGainingShare * end;
  return now >= end + (gaining ? allowance_.extension_seconds : 0);
}

bool StoppingRule::should_stop(double now, bool has_baseline, bool has_tried) const {
  if (!is_over(now)) return false;
  if (has_baseline && has_tried) return true;
  // There is no final round without the baseline.
  if (!has_baseline && !allowance_.may_give_up) return false;
  return now >= allowance_.budget.seconds.value_or(0) + allowance_.overtime_seconds;
}

}  // namespace ocltune
