// What the workers, the grant and the loop cost by themselves. Builds only sleep, so any machine can stand in
// for one with a core for each worker.
#include <benchmark/benchmark.h>

#include "tests/support/files.hpp"
#include "tests/tuner_core/loop/memory_journal.hpp"
#include "tests/tuner_core/loop/scripted_target.hpp"
#include "tuner_core/loop/tuning.hpp"
#include "tuner_core/worker/listing.hpp"
#include "tuner_core/worker/worker_main.hpp"

namespace ocltune {
namespace {

void candidates(benchmark::State& state) {
  const test::TemporaryFolder folder;
  const TargetSpec spec{.options = {{"count", "1000"},
                                    {"folder", folder.path()},
                                    {"build_ms", std::to_string(state.range(1))}}};
  Task task{spec, test::make_scripted_target(spec)};
  task.problem = task.target->default_problems({}).front();
  Device device = list_devices().devices.at(0);
  device.identity.type = "GPU";  // So that builds go on during timings.
  device.limits.global_memory_bytes = 0;
  const TuningOptions options{.strategy = "exhaustive", .workers_per_card = static_cast<int>(state.range(0))};
  for ([[maybe_unused]] auto iteration : state) {
    Pool pool({device}, 0);
    test::MemoryJournal journal;
    const TuningResult result = tune(pool, journal, task, options, {{.evaluations = 480}});
    state.counters["per_second"] = result.evaluated / result.search_seconds;
    state.counters["final_round_s"] = result.seconds - result.search_seconds;
  }
}
BENCHMARK(candidates)
    ->ArgNames({"workers", "build_ms"})
    ->Args({2, 0})
    ->Args({16, 500})
    ->Iterations(1)
    ->Unit(benchmark::kSecond);

}  // namespace
}  // namespace ocltune

int main(int argc, char** argv) {
  ocltune::serve_if_worker(argc, argv, ocltune::test::make_scripted_target);
  benchmark::Initialize(&argc, argv);
  benchmark::RunSpecifiedBenchmarks();
  return 0;
}
