#include "db/validation.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "tuner_core/records/error.hpp"

namespace ocltune::db {
namespace {

// Several times what any device reaches, so that no true result is flagged.
constexpr double kMaxFlopsPerSecond = 500e12;
constexpr double kMaxFlopsPerSecondPerUnit = 4e12;
constexpr double kHalfPrecisionFactor = 20;
constexpr double kMaxBytesPerSecond = 50e12;
constexpr double kMaxBytesPerSecondPerUnit = 1e12;

// Layered drivers report one compute unit for any device, so one counts as unknown.
double ceiling(double overall, double per_unit, std::int64_t units) {
  return units > 1 ? std::min(overall, per_unit * static_cast<double>(units)) : overall;
}

bool is_plain(std::string_view text, std::string_view punctuation) {
  return !text.empty() && std::all_of(text.begin(), text.end(), [&](char letter) {
    return (letter >= '0' && letter <= '9') || (letter >= 'a' && letter <= 'z') ||
           (letter >= 'A' && letter <= 'Z') || punctuation.find(letter) != std::string_view::npos;
  });
}

}  // namespace

std::string flaw_in_parameters(const KernelInfo* kernel, Precision precision,
                               const Configuration& configuration) {
  if (configuration.empty()) return "has no parameters";
  if (kernel == nullptr) return "";
  try {
    for (const std::string& name : kernel->parameter_names) configuration.integer(name);
    if (configuration.size() != kernel->parameter_names.size()) {
      return fmt::format("has a parameter that {} does not", kernel->name);
    }
    return kernel->broken_rule(precision, configuration).value_or("");
  } catch (const Error& error) {
    return error.what();
  }
}

std::string flaw_on_device(const KernelInfo* kernel, Precision precision, const Configuration& configuration,
                           const Device& device) {
  std::string flaw = flaw_in_parameters(kernel, precision, configuration);
  if (!flaw.empty() || kernel == nullptr) return flaw;
  return kernel->exceeded_limit(precision, configuration, device).value_or("");
}

bool has_side_effect(const KernelInfo* kernel, Precision precision, const Configuration& configuration) {
  return kernel != nullptr && flaw_in_parameters(kernel, precision, configuration).empty() &&
         kernel->side_effect(configuration);
}

std::string flaw_in_text(const Configuration& configuration) {
  for (const auto& [name, value] : configuration) {
    const auto* text = std::get_if<std::string>(&value);
    if (!is_plain(name, "_") || (text != nullptr && !is_plain(*text, "_.+-"))) {
      return fmt::format("parameter {} came over the network and is more than a number or a word", name);
    }
  }
  return "";
}

std::string flaw_in_time(double time_ms, const Work& work, const Subject& subject) {
  if (!std::isfinite(time_ms) || time_ms <= 0) return "the time is not a positive number";
  const double seconds = time_ms / 1e3;
  const std::int64_t units = subject.device.limits.compute_units;
  const double factor = subject.precision == Precision::kHalf ? kHalfPrecisionFactor : 1;
  if (work.flops / seconds > factor * ceiling(kMaxFlopsPerSecond, kMaxFlopsPerSecondPerUnit, units)) {
    return fmt::format("implausible time: it means {:.4g} TFLOP/s", work.flops / seconds / 1e12);
  }
  if (work.bytes / seconds > ceiling(kMaxBytesPerSecond, kMaxBytesPerSecondPerUnit, units)) {
    return fmt::format("implausible time: it means {:.4g} TB/s", work.bytes / seconds / 1e12);
  }
  return "";
}

}  // namespace ocltune::db
