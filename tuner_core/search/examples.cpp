#include "tuner_core/search/examples.hpp"

#include <algorithm>
#include <cmath>

namespace ocltune {
namespace {

// Costs are in usual compile times above the usual one. The cap keeps one timeout from darkening everything.
constexpr double kHighestCost = 8;
// Compile times well below this are not worth avoiding.
constexpr double kNegligibleCompileMs = 100;
constexpr double kRankShare = 0.5;

bool is_faster(const Observation& a, const Observation& b) {
  return a.time_ms && (!b.time_ms || *a.time_ms < *b.time_ms);
}

}  // namespace

void Examples::add(const Observation& observation) {
  const auto place = std::partition_point(ranking_.begin(), ranking_.end(), [&](std::size_t other) {
    return !is_faster(observation, observations_[other]);
  });
  ranking_.insert(place, observations_.size());
  observations_.push_back(observation);
  if (observation.time_ms) ++successes_;
}

std::vector<Example> Examples::select(std::size_t limit) const {
  const std::size_t fastest = limit / 3, latest = limit / 3, spread = limit - fastest - latest;
  std::vector<const Observation*> chosen;
  for (std::size_t rank = 0; rank < size(); ++rank) {
    if (size() <= limit || rank < fastest || ranking_[rank] + latest >= size() ||
        (rank - fastest) * spread % (size() - fastest) < spread) {
      chosen.push_back(&observations_[ranking_[rank]]);
    }
  }
  std::vector<double> compile_times(chosen.size());
  std::transform(chosen.begin(), chosen.end(), compile_times.begin(),
                 [](auto* one) { return one->compile_ms; });
  std::sort(compile_times.begin(), compile_times.end());
  const double usual_ms = compile_times[chosen.size() / 2];

  // A score mixes rank, which ignores outliers and tells close times apart, with speed, which shows cliffs.
  const auto speed = [&](const Observation* one) {
    return one->time_ms ? chosen[0]->time_ms.value_or(0) / std::max(*one->time_ms, 1e-12) : 0;
  };
  const double slowest = speed(chosen[std::min(successes_, chosen.size()) - 1]);
  std::vector<Example> examples;
  std::size_t rank = 0;
  for (std::size_t i = 0; i < chosen.size(); ++i) {
    if (i > 0 && is_faster(*chosen[i - 1], *chosen[i])) rank = i;
    const double standing = 1 - static_cast<double>(rank) / static_cast<double>(chosen.size());
    const double share = chosen[i]->time_ms ? (speed(chosen[i]) - slowest) / std::max(1e-9, 1 - slowest) : 0;
    const double cost = (chosen[i]->compile_ms - usual_ms) / (usual_ms + kNegligibleCompileMs);
    examples.push_back(
        {&chosen[i]->point, kRankShare * standing + (1 - kRankShare) * share, std::min(cost, kHighestCost)});
  }
  return examples;
}

}  // namespace ocltune
