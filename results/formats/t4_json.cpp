#include "results/formats/t4_json.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

#include "results/formats/ocltune_json.hpp"
#include "results/timings.hpp"
#include "tuner_core/measure/sampling.hpp"
#include "tuner_core/records/error.hpp"
#include "tuner_core/records/text.hpp"

namespace ocltune::results {
namespace {

// Where several share a word or an outcome, the first is the one meant.
constexpr std::pair<std::string_view, Outcome> kInvalidities[] = {{"correct", Outcome::kOk},
                                                                  {"compile", Outcome::kBuildFailed},
                                                                  {"runtime", Outcome::kLaunchFailed},
                                                                  {"runtime", Outcome::kCrashed},
                                                                  {"correctness", Outcome::kWrongResult},
                                                                  {"timeout", Outcome::kTimedOut},
                                                                  {"constraints", Outcome::kLaunchFailed}};

Outcome outcome_of(const std::string& invalidity) {
  for (const auto& [word, outcome] : kInvalidities) {
    if (word == invalidity) return outcome;
  }
  throw bad_input(fmt::format("invalidity: '{:.40}' is not one that T4 has", invalidity));
}

// Empty if the result has no measurement of that name.
std::optional<JsonField> measurement_named(const JsonField& result, std::string_view name) {
  const auto measurements = result.find("measurements");
  if (!measurements) return std::nullopt;
  for (const JsonField& measurement : measurements->items()) {
    if (lower_case(trimmed(measurement.text_or("name"))) == lower_case(name)) return measurement;
  }
  return std::nullopt;
}

// NaN for a word, such as "RuntimeFailedConfig".
double value_of(const JsonField& measurement) {
  const std::string value(trimmed(measurement.text_or("value")));
  const std::optional<double> number = parse_real(value);
  if (!number && value.find_first_of("0123456789") == 0)
    throw bad_input(fmt::format("value: '{:.40}' is not a number; write one like 1.25", value));
  return number.value_or(NAN);
}

std::string objective_of(const JsonField& result) {
  const auto objectives = result.find("objectives");
  if (!objectives || objectives->items().empty()) return "time";
  return joined(
      mapped(objectives->items(), [](const JsonField& name) { return std::string(trimmed(name.text())); }),
      " and ");
}

// Kernel Tuner calls it "time", KTT "TotalDuration". Any other name needs a unit of time.
bool is_a_time(const JsonField& result, const std::string& objective) {
  if (lower_case(objective) == "time" || objective == "TotalDuration") return true;
  const auto measurement = measurement_named(result, objective);
  return measurement && milliseconds_per(measurement->text_or("unit"));
}

class T4Reader : public JsonReader {
 public:
  explicit T4Reader(const ReadContext& context) : context_(context) {}

  void take(const JsonField& element, const JsonField& /*document*/) override {
    if (element.key() != "results" || (timings_.measurements.empty() && !element.has("configuration")))
      return;
    read_element("results", timings_.measurements.size(), [&] { take_result(element); });
  }

  bool finish(const JsonField& document) override {
    if (timings_.measurements.empty()) return false;
    timings_.objective = objective_.value_or("time");
    const auto metadata = document.find("metadata");
    const bool has_unit = metadata && !trimmed(metadata->text_or("timeunit")).empty();
    convert_times(has_unit ? std::optional(read_time_unit(metadata->at("timeunit"))) : std::nullopt);
    if (const auto own = metadata ? metadata->find("ocltune") : std::nullopt) {
      sink_our_own(*own);
      return true;
    }
    if (!context_.hints.kernel || context_.hints.device.name.empty())
      throw bad_input("T4 names neither kernel nor device; give them with --kernel NAME --device NAME");
    sink_timings(context_, hinted_subject(context_, *context_.hints.kernel, {}), std::move(timings_));
    return true;
  }

 private:
  void sink_our_own(const JsonField& own) {
    db::Series series{read_subject(own, context_.catalog), own.integer_or("partial") != 0,
                      std::move(timings_.measurements)};
    // Its failures lack what decides on a retry, so they must not pass for that run's measurements.
    series.subject.fingerprint.clear();
    series.subject.objective = "time";  // We export nothing else.
    if (context_.catalog.find(series.subject.library, series.subject.kernel) != nullptr) {
      for (Measurement& measurement : series.measurements) use_whole_numbers(measurement.configuration);
    }
    context_.sink(series);
  }

  // A time's own unit comes first. The unit in the metadata covers the rest; without one, they share the
  // time's.
  void convert_times(std::optional<double> file_scale) {
    for (std::size_t i = 0; i < own_scales_.size(); ++i) {
      Measurement& measurement = timings_.measurements[i];
      const double scale = file_scale.value_or(own_scales_[i].value_or(last_scale_));
      measurement.time_ms *= own_scales_[i].value_or(scale);
      measurement.compile_ms *= scale;
      for (double& sample : measurement.samples_ms) sample *= scale;
    }
  }

  void take_result(const JsonField& result) {
    const std::string invalidity = result.at("invalidity").text();
    Measurement measurement{read_parameters(result.at("configuration")), outcome_of(invalidity),
                            Method::kImported};
    if (measurement.outcome == Outcome::kOk && result.integer_or("correctness", 1) == 0) {
      measurement.outcome = Outcome::kWrongResult;
    }
    if (const auto times = result.find("times"))
      measurement.compile_ms = times->real_or("compilation_time", times->real_or("compilation"));
    own_scales_.emplace_back();
    timings_.scores.push_back(NAN);
    if (measurement.outcome == Outcome::kOk) {
      read_values(result, measurement);
    } else {
      measurement.detail = "T4 invalidity: " + invalidity;
    }
    add_measurement(timings_.measurements, std::move(measurement), context_.limits);
  }

  void read_values(const JsonField& result, Measurement& measurement) {
    const std::string objective = objective_of(result);
    const bool is_time = is_a_time(result, objective);
    const std::string filed_as = is_time ? "time" : objective;
    if (objective_.value_or(filed_as) != filed_as && context_.hints.rank_by != RankBy::kTime)
      throw bad_input("objectives: differ from an earlier result's; split the file, or give --rank-by time");
    objective_ = filed_as;
    const auto named = measurement_named(result, objective);
    if (!named && objective != "time" && context_.hints.rank_by != RankBy::kTime) {
      throw bad_input(
          fmt::format("measurements: none is named '{:.40}', the objective; give --rank-by time", objective));
    }
    if (named && !is_time) timings_.scores.back() = value_of(*named);

    const auto times = result.find("times");
    if (const auto runtimes = times ? times->find("runtimes") : std::nullopt)
      measurement.samples_ms = read_samples(*runtimes);
    measurement.time_ms = median_of(measurement.samples_ms);
    auto time = is_time ? named : std::nullopt;
    for (const char* name : {"time", "TotalDuration"}) {
      if (!time) time = measurement_named(result, name);
    }
    if (!time) return;
    measurement.time_ms = value_of(*time);
    if (!trimmed(time->text_or("unit")).empty())
      own_scales_.back() = last_scale_ = read_time_unit(time->at("unit"));
  }

  const ReadContext& context_;
  Timings timings_;
  std::optional<std::string> objective_;
  std::vector<std::optional<double>> own_scales_;  // For times that state their own unit.
  double last_scale_ = 1;
};

std::string result_json(const Measurement& measurement) {
  const bool ran = measurement.outcome == Outcome::kOk;
  const auto* invalidity =
      std::find_if(std::begin(kInvalidities), std::end(kInvalidities),
                   [&](const auto& entry) { return entry.second == measurement.outcome; });
  const Json time = {
      {"name", "time"}, {"value", ran ? Json(measurement.time_ms) : Json(invalidity->first)}, {"unit", "ms"}};
  return json_text(
      {{"configuration", parameters_json(measurement.configuration)},
       {"times", {{"compilation_time", measurement.compile_ms}, {"runtimes", measurement.samples_ms}}},
       {"invalidity", invalidity->first},
       {"correctness", ran ? 1 : 0},
       {"measurements", Json::array({time})},
       {"objectives", Json::array({"time"})}});
}

}  // namespace

std::unique_ptr<JsonReader> t4_reader(const ReadContext& context) {
  return std::make_unique<T4Reader>(context);
}

std::string t4_document(const db::Series& series) {
  Json subject = subject_json(series.subject);
  if (series.partial) subject["partial"] = true;
  std::string text = json_text(
      {{"schema_version", "1.0.0"}, {"metadata", {{"timeunit", "milliseconds"}, {"ocltune", subject}}}});
  append_array(text, "results", mapped(series.measurements, result_json));
  return text + '\n';
}

}  // namespace ocltune::results
