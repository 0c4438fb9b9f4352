// Import, export and look-up at 50 and 500 devices, with 2,000 measurements of CLBlast's largest family each.
// If OCLTUNE_BENCHMARK_COPY names a file, the largest database is copied there, for load.sh.
#include <benchmark/benchmark.h>
#include <fmt/core.h>
#include <nlohmann/json.hpp>
#include <sys/resource.h>

#include <map>
#include <random>

#include "db/look_up.hpp"
#include "db/merge.hpp"
#include "kernels/registry.hpp"
#include "results/export_rows.hpp"
#include "results/import.hpp"
#include "results/json.hpp"
#include "tests/support/files.hpp"
#include "tuner_core/platform/environment.hpp"
#include "tuner_core/space/enumerator.hpp"
#include "tuner_core/upstream.hpp"

namespace ocltune {
namespace {

constexpr int kMostDevices = 500;
constexpr int kResultsPerFile = 500;
constexpr std::size_t kDistinctConfigurations = 5000;
constexpr std::array kPrecisions = {"16", "32", "64", "3232"};

const KernelInfo& gemm() { return *kernels::catalog().find("clblast", "xgemm"); }

DeviceIdentity device_number(int number) {
  return {"GPU", fmt::format("Vendor{}", number % 5), fmt::format("Arch{}", number % 50),
          fmt::format("Device{}", number)};
}

std::vector<Configuration> valid_configurations() {
  const UpstreamStage& stage = gemm().upstream->stages.at(2);
  const Space space(stage.parameters, stage.constraints);
  Enumerator points(space);
  std::vector<Configuration> configurations;
  while (const auto point = points.next(INT64_MAX)) {
    configurations.push_back(space.configuration(*point));
    if (configurations.size() == kDistinctConfigurations) break;
  }
  return configurations;
}

class Workload {
 public:
  explicit Workload(int devices) {
    static const std::vector<Configuration> configurations = valid_configurations();
    std::mt19937 random(1);
    for (int number = 0; number < devices; ++number) {
      const DeviceIdentity device = device_number(number);
      for (const char* precision : kPrecisions) {
        std::vector<std::string> lines(kResultsPerFile);
        for (std::string& line : lines) {
          line = results::json_text(
              {{"kernel", "Xgemm"},
               {"time", static_cast<double>(1000 + random() % 20000) / 1000},
               {"parameters", results::parameters_json(configurations[random() % configurations.size()])}});
        }
        std::string file = results::json_text({{"kernel_family", "xgemm_2"},
                                               {"precision", precision},
                                               {"clblast_device_type", device.type},
                                               {"clblast_device_vendor", device.vendor},
                                               {"clblast_device_architecture", device.architecture},
                                               {"clblast_device_name", device.name}});
        results::append_array(file, "results", lines);
        folder_.write(fmt::format("files/{}-{}.json", number, precision), file);
      }
    }
  }

  std::int64_t import_afresh() {
    database_.reset();
    std::filesystem::remove(folder_ / "results.db");
    std::int64_t added = 0;
    results::Importer(database_.emplace(folder_ / "results.db", db::Access::kWrite, kernels::catalog()), {},
                      [&](const results::FileReport& report) { added += report.added - report.flagged; })
        .import_path(folder_ / "files");
    return added;
  }

  db::Database& database() {
    if (!database_) import_afresh();
    return database_.value();
  }

 private:
  test::TemporaryFolder folder_;
  std::optional<db::Database> database_;
};

Workload& workload(const benchmark::State& state) {
  static std::map<std::int64_t, Workload> made;
  return made.try_emplace(state.range(0), static_cast<int>(state.range(0))).first->second;
}

void note_peak_memory(benchmark::State& state) {
  rusage usage{};
  ::getrusage(RUSAGE_SELF, &usage);
  state.counters["peak_MB"] = static_cast<double>(usage.ru_maxrss) / 1000;
}

void import_files(benchmark::State& state) {
  Workload& load = workload(state);
  for ([[maybe_unused]] auto iteration : state)
    state.counters["measurements"] = static_cast<double>(load.import_afresh());
  note_peak_memory(state);
  const auto copy = environment_value("OCLTUNE_BENCHMARK_COPY");
  if (!copy || state.range(0) != kMostDevices) return;
  db::Database target(*copy, db::Access::kWrite, load.database().catalog());
  db::merge(load.database(), target);
}

void export_headers(benchmark::State& state, const std::string& format) {
  db::Database& database = workload(state).database();
  for ([[maybe_unused]] auto iteration : state) {
    state.counters["rows"] = static_cast<double>(results::export_rows(database, format, {}).rows);
  }
  note_peak_memory(state);
}

// The first look-up is not timed: for a device never seen, it works out the fallbacks.
void look_up(benchmark::State& state, bool is_known) {
  db::Database& database = workload(state).database();
  int number = 0;
  const auto next = [&] {
    DeviceIdentity device = device_number(static_cast<int>(number++ % state.range(0)));
    if (!is_known) device.name += " (new)";
    const auto matches = db::matches_for(
        database, {{device}, "clblast", "xgemm", 1, Precision::kSingle, gemm().upstream->problem});
    if (matches.empty() || (matches.front().row.level == Level::kDevice) != is_known)
      state.SkipWithError("the wrong row matched");
  };
  next();
  for ([[maybe_unused]] auto iteration : state) next();
}

void at_both_scales(benchmark::internal::Benchmark* benchmark) {
  benchmark->ArgName("devices")->Arg(kMostDevices / 10)->Arg(kMostDevices)->Unit(benchmark::kMillisecond);
}

BENCHMARK(import_files)->Apply(at_both_scales)->Iterations(1);
BENCHMARK_CAPTURE(export_headers, ours, "header")->Apply(at_both_scales);
BENCHMARK_CAPTURE(export_headers, clblast, "clblast")->Apply(at_both_scales);
BENCHMARK_CAPTURE(look_up, known_device, true)->Apply(at_both_scales);
BENCHMARK_CAPTURE(look_up, unknown_device, false)->Apply(at_both_scales);

}  // namespace
}  // namespace ocltune
