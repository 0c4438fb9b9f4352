// How good the strategies' choices are, and how long one takes. The counters at_N are the mean fraction of
// the optimum after N evaluations.
#include <benchmark/benchmark.h>

#include <ctime>

#include "results/formats/recording_csv.hpp"
#include "tests/support/files.hpp"
#include "tests/tuner_core/search/landscape.hpp"

namespace ocltune {
namespace {

constexpr int kSeeds = 20;

// By kernel, which is a file's name up to its first underscore.
std::multimap<std::string, Recording> recordings_in(const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> files(std::filesystem::directory_iterator(folder), {});
  std::sort(files.begin(), files.end());
  std::multimap<std::string, Recording> recordings;
  for (const std::filesystem::path& file : files) {
    const std::string name = file.filename();
    if (name.ends_with(".csv.gz"))
      recordings.emplace(name.substr(0, name.find('_')), results::read_recording(file));
  }
  return recordings;
}

void recorded(benchmark::State& state, const char* strategy, bool warm) {
  const auto folder = test::shared_path("data/spaces");
  if (!folder)
    return state.SkipWithError("no recordings; set OCLTUNE_SHARED to a folder that holds data/spaces");
  static const auto recordings = recordings_in(*folder);
  while (state.KeepRunning()) {
    for (const auto& [kernel, recording] : recordings) {
      StrategySetup setup;
      for (const auto& [other_kernel, other] : recordings) {
        if (!warm || other_kernel != kernel || &other == &recording) continue;
        setup.donors.push_back(other.space().configuration(other.optimum()->point));
      }
      for (setup.seed = 0; setup.seed < kSeeds; ++setup.seed) {
        std::vector<std::size_t> rows = recording.replay(strategy, setup, 200);
        for (const std::size_t evaluations : {200, 100, 50, 25, 20}) {
          rows.resize(std::min(rows.size(), evaluations));
          const Observation* best = recording.fastest_of(rows);
          const double fraction =
              best == nullptr ? 0 : recording.optimum()->time_ms.value_or(0) / best->time_ms.value_or(1);
          state.counters["at_" + std::to_string(evaluations)] +=
              fraction / kSeeds / static_cast<double>(recordings.size());
        }
      }
    }
  }
}

// Spaces that no setting was chosen on: other shapes than the tests use, with 16 candidates in flight.
void made_up(benchmark::State& state, const char* strategy) {
  while (state.KeepRunning()) {
    for (const std::size_t evaluations : {100, 200}) {
      state.counters["at_" + std::to_string(evaluations)] =
          synthetic::mean_quality(strategy, {{10, 8, 6, 3}, 6, 25}, kSeeds, evaluations, 16);
    }
  }
}

// After state.range(0) results, among 10^12 combinations of which one constraint rejects 95%.
void choice(benchmark::State& state) {
  const synthetic::Landscape landscape({{12, 6}, 10, 5}, 0);
  const auto measure = [&](const Point& point) { return landscape.measure(point); };
  const auto strategy = make_strategy("guided", landscape.space(), {});
  for (const Observation& earlier :
       synthetic::search(*make_strategy("annealing", landscape.space(), {}), measure, state.range(0))) {
    strategy->tell(earlier);
  }
  std::deque<Point> in_flight;
  std::clock_t slowest = 0;
  while (state.KeepRunning()) {
    const std::clock_t start = std::clock();
    in_flight.push_back(strategy->ask().value_or(landscape.optimum()));
    slowest = std::max(slowest, std::clock() - start);
    if (in_flight.size() < 16) continue;
    strategy->tell(measure(in_flight.front()));
    in_flight.pop_front();
  }
  state.counters["slowest_ms"] = 1e3 * static_cast<double>(slowest) / CLOCKS_PER_SEC;
}

void once(benchmark::internal::Benchmark* run) { run->Iterations(1)->Unit(benchmark::kSecond); }

BENCHMARK_CAPTURE(recorded, guided_cold, "guided", false)->Apply(once);
BENCHMARK_CAPTURE(recorded, guided_warm, "guided", true)->Apply(once);
BENCHMARK_CAPTURE(recorded, annealing, "annealing", false)->Apply(once);
BENCHMARK_CAPTURE(recorded, pso, "pso", false)->Apply(once);
BENCHMARK_CAPTURE(recorded, random, "random", false)->Apply(once);
BENCHMARK_CAPTURE(made_up, guided, "guided")->Apply(once);
BENCHMARK_CAPTURE(made_up, annealing, "annealing")->Apply(once);
BENCHMARK_CAPTURE(made_up, pso, "pso")->Apply(once);
BENCHMARK_CAPTURE(made_up, random, "random")->Apply(once);
BENCHMARK(choice)->Arg(0)->Arg(500)->Arg(10000)->Iterations(200)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace ocltune
