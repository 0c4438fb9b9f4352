#include "results/formats/t4_json.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "results/formats/ocltune_json.hpp"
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

double milliseconds_per(const std::string& unit) {
  // Kernel Tuner writes "miliseconds".
  static const std::map<std::string, double> known = {
      {"", 1},          {"ms", 1},    {"milliseconds", 1},    {"miliseconds", 1}, {"s", 1e3},
      {"seconds", 1e3}, {"us", 1e-3}, {"microseconds", 1e-3}, {"ns", 1e-6},       {"nanoseconds", 1e-6}};
  const auto found = known.find(lower_case(trimmed(unit)));
  if (found == known.end()) throw bad_input(fmt::format("timeunit: '{:.40}' is not a unit of time", unit));
  return found->second;
}

class Reader : public JsonReader {
 public:
  explicit Reader(const ReadContext& context) : context_(context) {}

  void take(const JsonValue& element, const JsonValue& /*document*/) override {
    if (element.key != "results" || (measurements_.empty() && element.find("configuration") == nullptr))
      return;
    read_element("results", measurements_.size(), [&] { take_result(element); });
  }

  bool finish(const JsonValue& document) override {
    if (measurements_.empty()) return false;
    const JsonValue none;
    const JsonValue& metadata = document.find("metadata") != nullptr ? document.at("metadata") : none;
    const double scale = milliseconds_per(metadata.text_or("timeunit"));
    for (std::size_t i = 0; i < measurements_.size(); ++i) {
      Measurement& measurement = measurements_[i];
      measurement.time_ms *= own_scales_[i].value_or(scale);
      measurement.compile_ms *= scale;
      for (double& sample : measurement.samples_ms) sample *= scale;
    }
    db::Series series{.measurements = std::move(measurements_)};
    if (const JsonValue* own = metadata.find("ocltune")) {
      series.subject = read_subject(*own, context_.catalog);
      series.partial = own->integer_or("partial") != 0;
      // Its failures lack what decides on a retry, so they must not pass for that run's measurements.
      series.subject.fingerprint.clear();
    } else {
      if (!context_.hints.kernel || context_.hints.device.name.empty()) {
        throw bad_input("T4 names neither kernel nor device; give them with --kernel NAME --device NAME");
      }
      series.subject = hinted_subject(context_, *context_.hints.kernel, {});
    }
    context_.sink(series);
    return true;
  }

 private:
  void take_result(const JsonValue& result) {
    const std::string invalidity = result.at("invalidity").text();
    Measurement measurement{read_parameters(result.at("configuration")), outcome_of(invalidity),
                            Method::kImported};
    if (measurement.outcome == Outcome::kOk && result.integer_or("correctness", 1) == 0) {
      measurement.outcome = Outcome::kWrongResult;
    }
    const JsonValue* times = result.find("times");
    if (times != nullptr)
      measurement.compile_ms = times->real_or("compilation_time", times->real_or("compilation"));
    own_scales_.emplace_back();
    if (measurement.outcome == Outcome::kOk) {
      read_time(result, measurement);
    } else {
      measurement.detail = "T4 invalidity: " + invalidity;
    }
    add_measurement(measurements_, std::move(measurement), context_.limits);
  }

  void read_time(const JsonValue& result, Measurement& measurement) {
    const JsonValue* times = result.find("times");
    if (const JsonValue* runtimes = times != nullptr ? times->find("runtimes") : nullptr) {
      for (const JsonValue& sample : runtimes->items()) {
        if (sample.real() > 0) measurement.samples_ms.push_back(sample.real());
      }
    }
    measurement.time_ms = median_of(measurement.samples_ms);
    const JsonValue* objectives = result.find("measurements");
    if (objectives == nullptr) return;
    for (const JsonValue& objective : objectives->items()) {
      if (lower_case(trimmed(objective.text_or("name"))) != "time") continue;
      // A word here, such as "RuntimeFailedConfig", stands for no time.
      const std::string value(trimmed(objective.text_or("value")));
      const std::optional<double> time = parse_real(value);
      if (!time && value.find_first_of("0123456789") == 0)
        throw bad_input(fmt::format("value: '{:.40}' is not a time; write one like 1.25", value));
      measurement.time_ms = time.value_or(0);
      if (const std::string unit = objective.text_or("unit"); !unit.empty())
        own_scales_.back() = milliseconds_per(unit);
    }
  }

  const ReadContext& context_;
  std::vector<Measurement> measurements_;
  std::vector<std::optional<double>> own_scales_;  // For times that state their own unit.
};

std::string result_json(const Measurement& measurement) {
  const bool ran = measurement.outcome == Outcome::kOk;
  const auto* invalidity =
      std::find_if(std::begin(kInvalidities), std::end(kInvalidities),
                   [&](const auto& entry) { return entry.second == measurement.outcome; });
  JsonObject times;
  times.number("compilation_time", measurement.compile_ms).numbers("runtimes", measurement.samples_ms);
  JsonObject time;
  time.text("name", "time")
      .raw("value", ran ? json_number(measurement.time_ms) : json_string(invalidity->first));
  JsonObject result;
  result.parameters("configuration", measurement.configuration).object("times", times);
  result.text("invalidity", invalidity->first).number("correctness", ran ? 1 : 0);
  return result.objects("measurements", {time.text("unit", "ms")}).texts("objectives", {"time"}).str();
}

}  // namespace

std::unique_ptr<JsonReader> t4_reader(const ReadContext& context) {
  return std::make_unique<Reader>(context);
}

std::string t4_document(const db::Series& series) {
  JsonObject subject = subject_json(series.subject);
  if (series.partial) subject.flag("partial", true);
  JsonObject metadata;
  metadata.text("timeunit", "milliseconds").object("ocltune", subject);
  JsonObject document("\n");
  document.text("schema_version", "1.0.0").object("metadata", metadata);
  return document.raw("results", json_array(mapped(series.measurements, result_json), "\n  ")).str() + "\n";
}

}  // namespace ocltune::results
