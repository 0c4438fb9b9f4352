#include "cli/bench/early_builds.hpp"

#include <algorithm>

#include "kernels/registry.hpp"
#include "tuner_core/measure/attempt.hpp"
#include "tuner_core/measure/capacity.hpp"
#include "tuner_core/platform/host.hpp"
#include "tuner_core/worker/batch.hpp"
#include "tuner_core/worker/worker.hpp"

namespace ocltune::cli::bench {

void EarlyBuilds::add(const Candidate& candidate, const Problem& problem) {
  // SPLITK changes the launches, not the programs.
  builds_.try_emplace({candidate.spec.kernel, candidate.spec.precision, problem.layout, problem.trans,
                       candidate.configuration.with({{"SPLITK", 1}})},
                      candidate, problem);
}

void EarlyBuilds::run(Pool& pool) const {
  // A worker takes about as long to start as to build a program or two.
  constexpr int kBuildsPerWorker = 2;
  constexpr int kMostWorkers = 12;
  int workers = std::min({usable_cores(), kMostWorkers, static_cast<int>(builds_.size()) / kBuildsPerWorker});
  for (const auto& [program, build] : builds_) {
    // Only on a CPU may a build's warm-up have the problem's full size.
    const Footprint footprint = pool.device().is_cpu()
                                    ? kernels::make_target(build.first.spec)->footprint(build.second)
                                    : Footprint{};
    workers = std::min(workers, workers_that_fit(footprint, pool.device()));
  }
  if (workers < 2) return;

  pool.resize(std::max(workers, pool.workers()));
  Batch<Measurement> batch(pool);
  for (const auto& entry : builds_) {
    batch.add([candidate = entry.second.first, problem = entry.second.second](Worker& worker) {
      return attempt(worker, candidate.configuration, Method::kFinal, [&] {
        worker.use(candidate.spec, {});
        worker.build(candidate.configuration, problem);
        return std::vector<double>{};
      });
    });
  }
  // A failure happens again, and is reported, when its call is timed.
  while (batch.pending() > 0) batch.next();
}

}  // namespace ocltune::cli::bench
