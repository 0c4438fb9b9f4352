#include "results/formats/clblast_tuner_files.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <map>
#include <set>

#include "db/look_up.hpp"
#include "results/formats/clblast_arguments.hpp"
#include "results/json.hpp"
#include "tuner_core/records/identity.hpp"
#include "tuner_core/records/row.hpp"
#include "tuner_core/records/text.hpp"
#include "tuner_core/space/enumerator.hpp"
#include "tuner_core/upstream.hpp"

namespace ocltune::results {
namespace {

// Upstream's script divides by times, and its own files round them to this.
constexpr double kLeastTimeMs = 0.001;
constexpr Effort kAmpleEffort = 100'000'000;

struct StageResults {
  std::map<Configuration, double> times;
  std::set<Configuration> tried;
};

// One device's results for one family and precision.
struct FamilyResults {
  Subject subject;
  std::vector<StageResults> stages;
};

// A run for upstream does not time what has failed elsewhere, so its own series cannot show that.
db::Series failed_checks(db::Database& database, const Subject& subject) {
  db::Series series{subject};
  for (const auto& [configuration, problem] : db::barred_for(database, subject))
    series.measurements.push_back({configuration, Outcome::kWrongResult});
  return series;
}

// Empty unless the configuration sets all that the stage does.
std::optional<Configuration> projected(const Configuration& configuration, const UpstreamStage& stage) {
  Configuration part;
  for (const Parameter& parameter : stage.parameters) {
    const Value* value = configuration.find(parameter.name);
    if (value == nullptr) return std::nullopt;
    part.set(parameter.name, *value);
  }
  return part;
}

// The first stage that could have tried it, else the last of those whose lists come closest.
std::size_t stage_of(const Configuration& configuration, const std::vector<Space>& spaces) {
  std::size_t closest = 0;
  std::ptrdiff_t most_shared = 0;
  for (std::size_t i = 0; i < spaces.size(); ++i) {
    if (spaces[i].locate(configuration)) return i;
    const auto is_listed = [&](const Parameter& parameter) {
      const Value* value = configuration.find(parameter.name);
      return value != nullptr && std::count(parameter.values.begin(), parameter.values.end(), *value) > 0;
    };
    const auto shared =
        std::count_if(spaces[i].parameters().begin(), spaces[i].parameters().end(), is_listed);
    if (shared >= most_shared) std::tie(closest, most_shared) = std::pair(i, shared);
  }
  return closest;
}

std::string tuner_file(const Subject& subject, const Upstream& upstream, const UpstreamStage& stage,
                       const std::map<Configuration, double>& times) {
  std::vector<std::string> results;
  std::string best_parameters;
  double best_time = 0;
  for (auto [configuration, time_ms] :
       std::vector<std::pair<Configuration, double>>(times.begin(), times.end())) {
    configuration.set("PRECISION", parse_value(to_string(subject.precision)));
    results.push_back(json_text({{"kernel", stage.kernel},
                                 {"time", std::max(time_ms, kLeastTimeMs)},
                                 {"parameters", parameters_json(configuration)}}));
    if (best_parameters.empty() || time_ms < best_time) {
      best_parameters = to_string(configuration);
      best_time = time_ms;
    }
  }
  std::replace(best_parameters.begin(), best_parameters.end(), ',', ' ');

  Json file = {{"kernel_family", stage.name},
               {"precision", to_string(subject.precision)},
               {"best_kernel", stage.kernel},
               {"best_time", fmt::format("{:.2f}", best_time)},
               {"best_parameters", best_parameters}};
  for (const auto& [key, value] : tuner_arguments(subject, upstream)) file[key] = value;
  const Device& device = subject.device;
  const DeviceIdentity& identity = device.identity;
  const bool has_board_name = identity.vendor == "AMD" && !identity.architecture.empty();
  const std::string extra_info = has_board_name                ? identity.name
                                 : identity.vendor == "NVIDIA" ? identity.architecture
                                                               : "";
  file.update({{"clblast_device_type", identity.type},
               {"clblast_device_vendor", identity.vendor},
               {"clblast_device_architecture", identity.architecture},
               {"clblast_device_name", identity.name},
               {"device", device.raw_name},
               {"platform_vendor", device.platform},
               {"platform_version", device.version},
               {"device_vendor", device.raw_vendor},
               {"device_type", identity.type},
               {"device_core_clock", std::to_string(device.limits.clock_mhz)},
               {"device_compute_units", std::to_string(device.limits.compute_units)},
               {"device_extra_info", extra_info}});
  std::string text = json_text(file, 2);
  append_array(text, "results", results);
  return text + '\n';
}

class Writer {
 public:
  explicit Writer(const WriteContext& context) : context_(context) {
    for (const db::SeriesHead& head : context.heads) devices_.insert(head.subject.device.identity);
  }

  // `heads` share a family, precision, vendor and device type: upstream's script wants one size for them all.
  void write_group(const std::vector<db::SeriesHead>& heads) {
    family_ = context_.database.catalog().find(heads.front().subject.library, heads.front().subject.kernel);
    spaces_.clear();
    for (const UpstreamStage& stage : family_->upstream->stages)
      spaces_.emplace_back(stage.parameters, stage.constraints);
    std::vector<db::Series> recordings;
    for_each_recording(context_, heads, [&](db::Series& series) { recordings.push_back(std::move(series)); });
    if (recordings.empty()) return;
    const auto suitability = [&](const db::Series& series) {
      return std::tuple(series.subject.problem.size == family_->upstream->problem.size,
                        is_upstream_timed(series.subject.fingerprint), has_default_arguments(series.subject),
                        series.subject.problem == family_->upstream->problem, series.measurements.size());
    };
    std::stable_sort(recordings.begin(), recordings.end(), [&](const auto& left, const auto& right) {
      return suitability(left) > suitability(right);
    });
    std::map<DeviceIdentity, FamilyResults> by_device;
    for (const db::Series& series : recordings) {
      const Subject& subject = series.subject;
      const bool same_size = subject.problem.size == recordings.front().subject.problem.size;
      FamilyResults* results =
          same_size ? &by_device.try_emplace(subject.device.identity, FamilyResults{subject}).first->second
                    : nullptr;
      if (results != nullptr && results->subject.problem == subject.problem &&
          results->subject.fingerprint == subject.fingerprint) {
        add(series, *results);
      } else {
        note("left out in favour of another size, timing or arguments, as upstream takes only one", subject);
      }
    }
    for (auto& [device, results] : by_device) {
      add(failed_checks(context_.database, results.subject), results);
      write_family(results);
    }
  }

  void finish() {
    for (const auto& [family, precisions] : written_) {
      if (!precisions.contains(Precision::kSingle)) {
        notes_["no fp32 results, without which upstream's script can write an empty entry"].insert(family);
      }
    }
    for (const auto& [complaint, families] : notes_) {
      context_.summary.warnings.push_back(complaint + ": " +
                                          joined({families.begin(), families.end()}, ", "));
    }
    if (!notes_.empty()) {
      context_.summary.warnings.emplace_back(
          "`ocltune tune --all --library clblast --upstream` measures a set that suits upstream");
    }
    for (const DeviceIdentity& device : devices_) {
      const auto is_unsafe = [](char letter) {
        return letter < ' ' || letter > '~' || letter == '"' || letter == '\\';
      };
      if (device.type == "default" || std::any_of(device.name.begin(), device.name.end(), is_unsafe)) {
        context_.summary.warnings.push_back(
            fmt::format("upstream's script writes a header that does not compile for the name or type of {}",
                        device.name));
      }
    }
  }

 private:
  void note(const std::string& complaint, const Subject& subject) {
    notes_[complaint].insert(subject.kernel);
  }

  bool is_split() const { return spaces_.front().parameters().size() < family_->parameter_names.size(); }

  void add(const db::Series& series, FamilyResults& results) const {
    results.stages.resize(spaces_.size());
    for (const Measurement& measurement : series.measurements) {
      const std::size_t own_stage = is_split() ? 0 : stage_of(measurement.configuration, spaces_);
      for (std::size_t i = own_stage; i < (is_split() ? spaces_.size() : own_stage + 1); ++i) {
        const auto part = projected(measurement.configuration, family_->upstream->stages[i]);
        if (!part) continue;
        results.stages[i].tried.insert(*part);
        if (measurement.outcome == Outcome::kWrongResult && !is_split()) results.stages[i].times.erase(*part);
        if (measurement.outcome != Outcome::kOk) continue;
        double& least = results.stages[i].times.try_emplace(*part, measurement.time_ms).first->second;
        least = std::min(least, measurement.time_ms);
      }
    }
  }

  // Judged only where the device's limits are known, since what it cannot run is never tried.
  bool has_gaps(const Space& space, const StageResults& stage, const Subject& subject) const {
    if (subject.device.limits.max_work_group_size == 0) return false;
    Enumerator points(space);
    while (const auto point = points.next(kAmpleEffort)) {
      const Configuration part = space.configuration(*point);
      const Configuration whole = family_->safe_default(subject.precision).with(part);
      const std::optional<Configuration>& out_of_reach = family_->upstream->out_of_reach;
      if (out_of_reach && whole.with(*out_of_reach) == whole) continue;
      if (!stage.tried.contains(part) && !family_->exceeded_limit(subject.precision, whole, subject.device))
        return true;
    }
    return false;
  }

  void write_family(const FamilyResults& results) {
    const Subject& subject = results.subject;
    const Upstream& upstream = *family_->upstream;
    const auto is_empty = [](const StageResults& stage) { return stage.times.empty(); };
    if (is_split() && std::any_of(results.stages.begin(), results.stages.end(), is_empty)) {
      return note("left out, as only one of its two kernels was measured", subject);
    }
    if (subject.problem.size != upstream.problem.size) note("not at upstream's size", subject);
    if (!has_default_arguments(subject)) note("not with upstream's arguments, such as alpha", subject);
    if (!is_upstream_timed(subject.fingerprint))
      note("timed as whole routines, where upstream times the kernel alone", subject);
    // Upstream's script reads one flat folder.
    const std::string suffix = devices_.size() > 1 ? "_" + device_slug(subject.device.identity) : "";
    for (std::size_t i = 0; i < spaces_.size(); ++i) {
      const UpstreamStage& stage = upstream.stages[i];
      if (stage.sampled_one_in == 1 && has_gaps(spaces_[i], results.stages[i], subject)) {
        note("not all of upstream's exhaustive stages, from which it picks its defaults", subject);
      }
      if (is_empty(results.stages[i])) continue;
      const std::string name = stage.name == "trsv_routine" ? "routine_xtrsv" : stage.name;
      context_.emit(fmt::format("clblast_{}_{}{}", name, to_string(subject.precision), suffix), ".json",
                    tuner_file(subject, upstream, stage, results.stages[i].times));
      context_.summary.measurements += std::ssize(results.stages[i].times);
      written_[subject.kernel].insert(subject.precision);
    }
  }

  const WriteContext& context_;
  std::set<DeviceIdentity> devices_;
  const KernelInfo* family_ = nullptr;
  std::vector<Space> spaces_;
  std::map<std::string, std::set<std::string>> notes_;
  std::map<std::string, std::set<Precision>> written_;
};

}  // namespace

void write_clblast_tuner_files(const WriteContext& context) {
  std::map<std::tuple<std::string, Precision, DeviceIdentity>, std::vector<db::SeriesHead>> groups;
  for (const db::SeriesHead& head : context.heads) {
    const Subject& subject = head.subject;
    const KernelInfo* family = context.database.catalog().find(subject.library, subject.kernel);
    if (family == nullptr || family->revision != subject.revision) continue;
    groups[{subject.kernel, subject.precision, widened(subject.device.identity, Level::kVendor)}].push_back(
        head);
  }
  Writer writer(context);
  for (const auto& [key, heads] : groups) writer.write_group(heads);
  writer.finish();
}

}  // namespace ocltune::results
