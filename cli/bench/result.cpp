#include "cli/bench/result.hpp"

#include <algorithm>
#include <cmath>

namespace ocltune::cli::bench {

double Result::quantile_ms(double fraction) const {
  std::vector<double> samples = measurement.samples_ms;
  if (samples.empty()) return measurement.time_ms;
  std::sort(samples.begin(), samples.end());
  const double position = fraction * static_cast<double>(samples.size() - 1);
  const auto below = static_cast<std::size_t>(position);
  return std::lerp(samples[below], samples[std::min(below + 1, samples.size() - 1)],
                   position - std::floor(position));
}

std::optional<Share> share_of(const Ceilings& ceilings, const Work& work, double time_ms) {
  constexpr double kNoise = 1.05;
  if (ceilings.gflops <= 0 || ceilings.gbytes_per_s <= 0 || work.bytes <= 0) return std::nullopt;
  const double compute_ms = work.flops / ceilings.gflops / 1e6;
  const double memory_ms = work.bytes / ceilings.gbytes_per_s / 1e6;
  const Share share{std::max(compute_ms, memory_ms) / time_ms, compute_ms > memory_ms};
  if (share.fraction > kNoise || (share.of_compute && !ceilings.gflops_is_limit)) return std::nullopt;
  return share;
}

}  // namespace ocltune::cli::bench
