#pragma once

#include <algorithm>
#include <limits>
#include <string>
#include <vector>

#include "kernels/clblast/families.hpp"
#include "kernels/clblast/launch_watch.hpp"
#include "tuner_core/records/lists.hpp"

namespace ocltune::kernels::clblast {

// What upstream's tuner reports: the least time, over the family's number of runs, of these kernels alone.
template <typename Run>
double least_kernel_ms(const std::string& name, const std::vector<std::string>& kernels, const Run& run) {
  double least_ms = std::numeric_limits<double>::infinity();
  for (int i = 0; i < family(name).upstream.runs; ++i) {
    const LaunchWatch watch(LaunchWatch::Mode::kTimed);
    run();
    double total_ms = 0;
    for (const KernelTime& launch : watch.launches()) {
      if (contains(kernels, launch.kernel)) total_ms += launch.time_ms;
    }
    least_ms = std::min(least_ms, total_ms);
  }
  return least_ms;
}

}  // namespace ocltune::kernels::clblast
