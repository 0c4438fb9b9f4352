#include "cli/bench/ceilings.hpp"

#include <algorithm>

#include "cli/output.hpp"
#include "kernels/peers/ceilings.hpp"
#include "kernels/peers/tensor_ceiling.hpp"
#include "tuner_core/measure/contest.hpp"

namespace ocltune::cli::bench {

Ceilings measure_ceilings(Pool& pool, Precision precision) {
  std::vector<Entrant> entrants;
  entrants.reserve(kernels::peers::kCeilingKernels.size());
  for (const char* kernel : kernels::peers::kCeilingKernels) {
    entrants.push_back({{kernels::peers::kCeilingLibrary, kernel, precision}, {}});
  }
  const bool has_tensor_cores = kernels::peers::has_tensor_cores(pool.device());
  if (has_tensor_cores) {
    entrants.push_back({{kernels::peers::kCeilingLibrary, kernels::peers::kTensorKernel, precision}, {}});
  }
  const std::vector<Standing> standings =
      time_in_turn(pool, entrants, {}, {.rounds = 7, .seconds_each = 0.2});

  Ceilings ceilings{.gflops_is_limit =
                        !has_tensor_cores || standings.back().measurement.outcome == Outcome::kOk};
  for (std::size_t i = 0; i < entrants.size(); ++i) {
    const Standing& standing = standings[i];
    const std::vector<double>& samples = standing.measurement.samples_ms;
    if (standing.absent || standing.measurement.outcome != Outcome::kOk || samples.empty()) {
      print_warning("a ceiling could not be measured: " +
                    (standing.absent ? standing.absent->what() : standing.measurement.detail));
      continue;
    }
    const double fastest_ms = *std::min_element(samples.begin(), samples.end());
    const Work work = kernels::peers::ceiling_work(entrants[i].spec, pool.device());
    ceilings.gflops = std::max(ceilings.gflops, work.flops / fastest_ms / 1e6);
    ceilings.gbytes_per_s = std::max(ceilings.gbytes_per_s, work.bytes / fastest_ms / 1e6);
  }
  return ceilings;
}

}  // namespace ocltune::cli::bench
