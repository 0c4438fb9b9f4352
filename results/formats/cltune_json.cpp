#include "results/formats/cltune_json.hpp"

#include <nlohmann/json.hpp>

#include <cmath>
#include <map>
#include <utility>

#include "results/formats/clblast_json.hpp"
#include "results/timings.hpp"
#include "tuner_core/records/error.hpp"
#include "tuner_core/records/identity.hpp"
#include "tuner_core/records/text.hpp"

namespace ocltune::results {
namespace {

// Files from before 1.1.0 have only the driver's own strings.
DeviceIdentity derived_identity(const JsonField& document) {
  const std::string type = document.text_or("device_type");
  DeviceIdentity identity =
      stable_identity({type.empty() ? "" : device_type(type), document.text_or("device_vendor"), "",
                       document.text_or("device")});
  const std::string extra = document.text_or("device_extra_info");
  if (extra.starts_with("SM")) {
    identity.architecture = extra;
  } else if (!extra.empty() && identity.vendor == "AMD") {
    identity.architecture = std::exchange(identity.name, extra);
  }
  return stable_identity(identity);
}

// These only inform, so nonsense in them is not worth a refusal.
std::int64_t optional_number(const JsonField& document, std::string_view key) {
  return parse_integer(trimmed(document.text_or(key))).value_or(0);
}

bool is_from_clblast(const JsonField& document) {
  return document.has("kernel_family") || document.has("clblast_device_name");
}

class CltuneReader : public JsonReader {
 public:
  explicit CltuneReader(const ReadContext& context) : context_(context) {}

  void take(const JsonField& element, const JsonField& document) override {
    if (element.key() != "results") return;
    const bool looks_ours = element.has("kernel") && element.has("parameters");
    if (count_ == 0 && !looks_ours && !is_from_clblast(document)) return;
    read_element("results", count_++, [&] {
      Measurement measurement{.configuration = read_parameters(element.at("parameters")),
                              .method = Method::kImported,
                              .time_ms = time_of(element)};
      add_measurement(measurements_, std::move(measurement), context_.limits);
      kernels_.push_back(element.text_or("kernel"));
    });
  }

  bool finish(const JsonField& document) override {
    if (is_from_clblast(document)) {
      document.at("results").items();
      if (measurements_.empty()) throw bad_input("results: empty");
      read_clblast_results(document, std::move(measurements_), context_);
      return true;
    }
    std::map<std::string, Timings> by_kernel;
    for (std::size_t i = 0; i < measurements_.size(); ++i) {
      by_kernel[kernels_[i]].measurements.push_back(std::move(measurements_[i]));
    }
    for (auto& [kernel, timings] : by_kernel) {
      const std::string name = by_kernel.size() == 1 ? context_.hints.kernel.value_or(kernel) : kernel;
      Subject subject = hinted_subject(context_, name, read_tuner_device(document));
      if (const auto precision = document.find("precision"))
        subject.precision = parse_precision(precision->text());
      sink_timings(context_, subject, std::move(timings));
    }
    return count_ > 0;
  }

 private:
  // A time of null is how other tools write NaN.
  static double time_of(const JsonField& result) {
    if (!result.json().contains("time")) throw bad_input("time: missing");
    return result.real_or("time", NAN);
  }

  const ReadContext& context_;
  std::size_t count_ = 0;
  std::vector<Measurement> measurements_;
  std::vector<std::string> kernels_;
};

}  // namespace

std::unique_ptr<JsonReader> cltune_reader(const ReadContext& context) {
  return std::make_unique<CltuneReader>(context);
}

Device read_tuner_device(const JsonField& document) {
  Device device{.limits = {optional_number(document, "device_compute_units"),
                           optional_number(document, "device_core_clock")},
                .raw_name = document.text_or("device"),
                .raw_vendor = document.text_or("device_vendor"),
                .platform = document.text_or("platform_vendor"),
                .version = document.text_or("platform_version")};
  if (!document.has("clblast_device_name")) {
    device.identity = derived_identity(document);
    return device;
  }
  device.identity = {device_type(document.at("clblast_device_type").text()),
                     std::string(trimmed(document.at("clblast_device_vendor").text())),
                     std::string(trimmed(document.text_or("clblast_device_architecture"))),
                     std::string(trimmed(document.at("clblast_device_name").text()))};
  return device;
}

}  // namespace ocltune::results
