#include "cli/bench/ceilings.hpp"

#include <algorithm>

#include "cli/output.hpp"
#include "kernels/peers/ceilings.hpp"
#include "kernels/peers/tensor_ceiling.hpp"
#include "tuner_core/measure/comparison.hpp"

namespace ocltune::cli::bench {

Ceilings measure_ceilings(Pool& pool, Precision precision) {
  std::vector<Candidate> candidates;
  candidates.reserve(kernels::peers::kCeilingKernels.size());
  for (const char* kernel : kernels::peers::kCeilingKernels) {
    candidates.push_back({{kernels::peers::kCeilingLibrary, kernel, precision}, {}});
  }
  const bool has_tensor_cores = kernels::peers::has_tensor_cores(pool.device());
  if (has_tensor_cores) {
    candidates.push_back({{kernels::peers::kCeilingLibrary, kernels::peers::kTensorKernel, precision}, {}});
  }
  const std::vector<TimedCandidate> timings =
      time_in_turn(pool, candidates, {}, {.rounds = 7, .seconds_each = 0.2});

  Ceilings ceilings{.gflops_is_limit =
                        !has_tensor_cores || timings.back().measurement.outcome == Outcome::kOk};
  for (std::size_t i = 0; i < candidates.size(); ++i) {
    const TimedCandidate& timing = timings[i];
    const std::vector<double>& samples = timing.measurement.samples_ms;
    if (timing.error || timing.measurement.outcome != Outcome::kOk || samples.empty()) {
      print_warning("a ceiling could not be measured: " +
                    (timing.error ? timing.error->what() : timing.measurement.detail));
      continue;
    }
    const double fastest_ms = *std::min_element(samples.begin(), samples.end());
    const Work work = kernels::peers::ceiling_work(candidates[i].spec, pool.device());
    ceilings.gflops = std::max(ceilings.gflops, work.flops / fastest_ms / 1e6);
    ceilings.gbytes_per_s = std::max(ceilings.gbytes_per_s, work.bytes / fastest_ms / 1e6);
  }
  return ceilings;
}

}  // namespace ocltune::cli::bench
