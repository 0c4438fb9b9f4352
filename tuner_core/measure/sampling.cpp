#include "tuner_core/measure/sampling.hpp"

#include <algorithm>
#include <cmath>

namespace ocltune {

std::vector<double> take_samples(const SamplingPlan& plan, const std::function<double(int)>& time) {
  constexpr double kMostRepeats = 1000;
  std::vector<double> samples;
  int repeats = 1;
  double spent_ms = time(1);
  if (spent_ms >= plan.long_run_ms) {
    samples.push_back(spent_ms);
  } else {
    const double warm_ms = time(1);
    repeats = static_cast<int>(std::clamp(std::ceil(plan.batch_ms / warm_ms), 1.0, kMostRepeats));
    samples.push_back(repeats == 1 ? warm_ms : time(repeats));
  }
  while (std::ssize(samples) < plan.samples && spent_ms < plan.total_ms &&
         *std::min_element(samples.begin(), samples.end()) <= plan.cutoff_ms) {
    samples.push_back(time(repeats));
    spent_ms += samples.back() * repeats;
  }
  return samples;
}

double median_of(std::vector<double> values) {
  if (values.empty()) return 0;
  std::sort(values.begin(), values.end());
  return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

bool beats(const std::vector<double>& challenger, const std::vector<double>& baseline) {
  constexpr double kLeastGain = 1.005;
  const std::size_t rounds = std::min(challenger.size(), baseline.size());
  std::size_t won = 0;
  for (std::size_t round = 0; round < rounds; ++round) won += challenger[round] < baseline[round] ? 1 : 0;
  return median_of(challenger) * kLeastGain < median_of(baseline) && 3 * won >= 2 * rounds;
}

}  // namespace ocltune
