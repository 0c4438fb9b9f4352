#include <fmt/core.h>

#include <map>

#include "results/formats/ktt.hpp"
#include "results/timings.hpp"
#include "tuner_core/records/error.hpp"
#include "tuner_core/records/identity.hpp"

namespace ocltune::results {
namespace {

Outcome outcome_of_status(const std::string& status) {
  static const std::map<std::string, Outcome> known = {{"Ok", Outcome::kOk},
                                                       {"CompilationFailed", Outcome::kBuildFailed},
                                                       {"ComputationFailed", Outcome::kLaunchFailed},
                                                       {"DeviceLimitsExceeded", Outcome::kLaunchFailed},
                                                       {"ValidationFailed", Outcome::kWrongResult}};
  const auto found = known.find(status);
  if (found == known.end()) throw bad_input(fmt::format("Status: '{:.40}' is not one that KTT has", status));
  return found->second;
}

// Its times are still in the file's unit.
Measurement read_ktt_result(const JsonField& result) {
  const std::string status = result.at("Status").text();
  Measurement measurement{.outcome = outcome_of_status(status),
                          .method = Method::kImported,
                          .compile_ms = result.real_or("CompilationOverhead")};
  for (const JsonField& pair : result.at("Configuration").items()) {
    const std::string name = pair.at("Name").text();
    add_parameter(measurement.configuration, JsonField(pair.at("Value").json(), name));
  }
  if (measurement.outcome == Outcome::kOk) {
    measurement.time_ms = result.at("TotalDuration").real();
  } else {
    measurement.detail = "KTT: " + status;
  }
  return measurement;
}

class KttReader : public JsonReader {
 public:
  explicit KttReader(const ReadContext& context) : context_(context) {}

  void take(const JsonField& element, const JsonField& /*document*/) override {
    if (element.key() != "Results" || (count_ == 0 && !element.has("KernelName"))) return;
    read_element("Results", count_++, [&] {
      require_room(count_, context_.limits);
      by_kernel_[element.at("KernelName").text()].measurements.push_back(read_ktt_result(element));
    });
  }

  bool finish(const JsonField& document) override {
    if (count_ == 0) return false;
    const JsonField metadata = document.at("Metadata");
    const double scale = read_time_unit(metadata.at("TimeUnit"));
    const std::string name = metadata.text_or("Device");
    const Device device{.identity = stable_identity({.name = name}),
                        .raw_name = name,
                        .platform = metadata.text_or("Platform")};
    for (auto& [kernel, timings] : by_kernel_) {
      for (Measurement& measurement : timings.measurements) {
        measurement.time_ms *= scale;
        measurement.compile_ms *= scale;
      }
      const std::string filed_as = by_kernel_.size() == 1 ? context_.hints.kernel.value_or(kernel) : kernel;
      sink_timings(context_, hinted_subject(context_, filed_as, device), std::move(timings));
    }
    return true;
  }

 private:
  const ReadContext& context_;
  std::size_t count_ = 0;
  std::map<std::string, Timings> by_kernel_;
};

}  // namespace

std::unique_ptr<JsonReader> ktt_reader(const ReadContext& context) {
  return std::make_unique<KttReader>(context);
}

}  // namespace ocltune::results
