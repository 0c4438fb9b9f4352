#include "results/formats/kernel_tuner_cache.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <cmath>

#include "results/timings.hpp"
#include "tuner_core/records/error.hpp"
#include "tuner_core/records/identity.hpp"
#include "tuner_core/records/text.hpp"

namespace ocltune::results {
namespace {

constexpr std::array<std::pair<std::string_view, Outcome>, 4> kCacheFailures = {
    {{"CompilationFailedConfig", Outcome::kBuildFailed},
     {"RuntimeFailedConfig", Outcome::kLaunchFailed},
     {"InvalidConfig", Outcome::kLaunchFailed},
     {"ErrorConfig", Outcome::kLaunchFailed}}};

// The word for a failure stands under "__error__" or, in older caches, in place of the objective's value.
void read_failure(const JsonField& entry, Measurement& measurement) {
  for (const JsonField& member : entry.members()) {
    if (!member.json().is_string()) continue;
    for (const auto& [word, outcome] : kCacheFailures) {
      if (member.text() != word) continue;
      measurement.outcome = outcome;
      measurement.detail = "Kernel Tuner: " + member.text();
    }
  }
}

// Empty if it is not one to three numbers: it may be "callable", or name parameters.
std::optional<std::string> cached_size(const JsonField& document) {
  const auto size = document.find("problem_size");
  if (!size) return std::nullopt;
  std::vector<std::string> numbers;
  for (const JsonField& part : size->json().is_array() ? size->items() : std::vector{*size}) {
    const bool is_scalar = part.json().is_number() || part.json().is_string();
    const std::int64_t number = is_scalar ? whole_number_in(part.text()).value_or(0) : 0;
    if (number < 1 || number > kMaxDimension || numbers.size() == 3) return std::nullopt;
    numbers.push_back(std::to_string(number));
  }
  return numbers.empty() ? std::nullopt : std::optional(joined(numbers, "x"));
}

class CacheReader : public JsonReader {
 public:
  explicit CacheReader(const ReadContext& context) : context_(context) {}

  void take(const JsonField& element, const JsonField& document) override {
    if (element.key() == "cache") take_entry(element, document);
  }

  bool finish(const JsonField& document) override {
    if (!document.has("tune_params_keys") || !document.has("cache")) return false;
    // Entries are still here if the file was saved again with its keys in another order.
    for (const JsonField& entry : document.at("cache").members()) take_entry(entry, document);
    if (!timings_.measurements.empty() && timings_.objective != document.text_or("objective", "time"))
      throw bad_input("objective: must stand before cache, as Kernel Tuner writes it");
    const std::string name = document.text_or("device_name");
    const Subject subject = hinted_subject(
        context_, context_.hints.kernel.value_or(document.text_or("kernel_name")),
        {.identity = stable_identity({.name = name}), .raw_name = name}, cached_size(document));
    sink_timings(context_, subject, std::move(timings_));
    return true;
  }

 private:
  void take_entry(const JsonField& entry, const JsonField& document) {
    timings_.objective = document.text_or("objective", "time");
    read_element("cache", timings_.measurements.size(), [&] {
      Measurement measurement{.method = Method::kImported};
      for (const JsonField& key : document.at("tune_params_keys").items()) {
        const std::string name = key.text();
        if (name == "time")
          throw bad_input("tune_params_keys: a parameter named time cannot be told from the measured time");
        add_parameter(measurement.configuration, entry.at(name));
      }
      read_failure(entry, measurement);
      const bool ran = measurement.outcome == Outcome::kOk;
      if (ran) read_times(entry, measurement);
      if (timings_.objective != "time")
        timings_.scores.push_back(ran ? entry.real_or(timings_.objective, NAN) : NAN);
      add_measurement(timings_.measurements, std::move(measurement), context_.limits);
    });
  }

  static void read_times(const JsonField& entry, Measurement& measurement) {
    measurement.time_ms = entry.real_or("time");
    measurement.compile_ms = entry.real_or("compile_time");
    if (const auto times = entry.find("times")) measurement.samples_ms = read_samples(*times);
  }

  const ReadContext& context_;
  Timings timings_;
};

}  // namespace

std::unique_ptr<JsonReader> kernel_tuner_reader(const ReadContext& context) {
  return std::make_unique<CacheReader>(context);
}

}  // namespace ocltune::results
