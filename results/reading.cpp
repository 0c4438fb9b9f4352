#include "results/reading.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

#include "io/encoding.hpp"
#include "tuner_core/records/error.hpp"
#include "tuner_core/records/identity.hpp"
#include "tuner_core/records/libraries.hpp"
#include "tuner_core/records/text.hpp"

namespace ocltune::results {
namespace {

constexpr std::size_t kMaxNameBytes = 1024;
constexpr std::size_t kMaxParameters = 256;

void check_text(std::string_view field, std::string_view text) {
  if (text.size() > kMaxNameBytes) {
    throw bad_input(fmt::format("{:.40}: longer than the limit of {} bytes", field, kMaxNameBytes));
  }
  if (text.find('\0') != std::string_view::npos) throw bad_input(fmt::format("{}: holds a NUL byte", field));
}

Value read_value(const JsonField& field) {
  if (field.json().is_number_integer() || field.json().is_boolean()) return field.integer();
  const std::string text = field.text();
  check_text(field.key(), text);
  return parse_value(trimmed(text));
}

}  // namespace

void add_parameter(Configuration& configuration, const JsonField& field) {
  const std::string_view name = field.key();
  check_text("a parameter's name", name);
  const auto is_separator = [](char letter) { return letter == ',' || letter == '=' || letter == '\\'; };
  if (name.empty() || trimmed(name) != name || std::any_of(name.begin(), name.end(), is_separator))
    throw bad_input(fmt::format("'{:.40}' cannot be a parameter's name", name));
  const std::size_t before = configuration.size();
  if (before == kMaxParameters)
    throw bad_input(fmt::format("more than the limit of {} parameters", kMaxParameters));
  configuration.set(name, read_value(field));
  if (configuration.size() == before) throw bad_input(fmt::format("parameter {:.40} is given twice", name));
}

Configuration read_parameters(const JsonField& object) {
  Configuration configuration;
  for (const JsonField& member : object.members()) {
    // Version 0.1 could store a second copy of a parameter, with a NUL for its first letter.
    if (!member.key().starts_with('\0')) add_parameter(configuration, member);
  }
  return configuration;
}

void use_whole_numbers(Configuration& configuration) {
  for (const auto& [name, value] : configuration) {
    const auto* text = std::get_if<std::string>(&value);
    if (const auto number = text != nullptr ? whole_number_in(*text) : std::nullopt)
      configuration.set(name, *number);
  }
}

std::vector<double> read_samples(const JsonField& times) {
  std::vector<double> samples = mapped(times.items(), &JsonField::real);
  std::erase_if(samples, [](double sample) { return !std::isfinite(sample) || sample <= 0; });
  return samples;
}

void check_subject(const Subject& subject) {
  const Device& device = subject.device;
  const std::pair<std::string_view, std::string_view> texts[] = {
      {"device", device.identity.name},
      {"vendor", device.identity.vendor},
      {"architecture", device.identity.architecture},
      {"kernel", subject.kernel},
      {"library", subject.library},
      {"fingerprint", subject.fingerprint},
      {"class", subject.problem.call_class},
      {"source", subject.source},
      {"objective", subject.objective},
      {"driver", device.driver},
      {"platform", device.platform},
      {"version", device.version},
      {"raw_name", device.raw_name},
      {"raw_vendor", device.raw_vendor}};
  for (const auto& [field, text] : texts) check_text(field, text);
  if (trimmed(device.identity.name).empty() && trimmed(device.raw_name).empty()) {
    throw bad_input("device: the file does not name one; give it with --device NAME");
  }
  if (subject.kernel.empty())
    throw bad_input("kernel: the file does not name one; give it with --kernel NAME");
  if (subject.objective.empty()) throw bad_input("objective: must not be empty; leave it out for time");
  if (subject.problem.batch < 1 || subject.problem.batch > kMaxDimension)
    throw bad_input(fmt::format("batch: must be from 1 to {}", kMaxDimension));
  const std::string& trans = subject.problem.trans;
  if (trans.size() > 2 || trans.find_first_not_of("NTC") != std::string::npos) {
    throw bad_input("trans: must be at most two of the letters N, T and C");
  }
}

void require_room(std::size_t measurements, const Limits& limits) {
  if (measurements <= limits.series_measurements) return;
  throw bad_input(fmt::format("more than the limit of {} measurements of one problem; split the file",
                              limits.series_measurements));
}

void add_measurement(std::vector<Measurement>& measurements, Measurement measurement, const Limits& limits) {
  require_room(measurements.size() + 1, limits);
  measurements.push_back(std::move(measurement));
}

void read_element(std::string_view array, std::size_t index, const std::function<void()>& read) {
  try {
    read();
  } catch (const Error& error) {
    if (error.kind() != ErrorKind::kBadInput) throw;
    throw bad_input(fmt::format("{}[{}]: {}", array, index, error.what()));
  }
}

std::string device_type(std::string_view text) {
  for (const char* type : {"CPU", "GPU", "accelerator", "default"}) {
    if (lower_case(trimmed(text)) == lower_case(type)) return type;
  }
  throw bad_input(fmt::format("device type: must be CPU, GPU, accelerator or default, not '{:.40}'", text));
}

Hints read_hints(const std::function<std::optional<std::string>(const std::string&)>& given) {
  const auto text = [&](const std::string& name) {
    std::string value = given(name).value_or("");
    if (!io::is_utf8(value)) throw bad_input(name + ": must be UTF-8 text");
    return value;
  };
  Hints hints{.kernel = given("kernel") ? std::optional(text("kernel")) : std::nullopt,
              .library = lower_case(given("library").value_or(kCustomLibrary.name)),
              .size = given("size"),
              .device = stable_identity({given("type") ? device_type(text("type")) : "", text("vendor"),
                                         text("architecture"), text("device")})};
  if (given("precision")) hints.precision = parse_precision(text("precision"));
  if (const auto word = given("rank-by")) {
    const std::string choice = lower_case(*word);
    if (choice != "time" && choice != "least" && choice != "most")
      throw bad_input(fmt::format("rank-by: must be time, least or most, not '{:.40}'", *word));
    hints.rank_by = choice == "time" ? RankBy::kTime : choice == "least" ? RankBy::kLeast : RankBy::kMost;
  }
  return hints;
}

Subject hinted_subject(const ReadContext& context, const std::string& kernel, Device device,
                       std::optional<std::string> size) {
  const Hints& hints = context.hints;
  if (!size) size = hints.size;
  DeviceIdentity& identity = device.identity;
  for (const auto member : {&DeviceIdentity::type, &DeviceIdentity::vendor, &DeviceIdentity::architecture,
                            &DeviceIdentity::name}) {
    if ((identity.*member).empty()) identity.*member = hints.device.*member;
  }
  identity.type = device_type(identity.type.empty() ? "default" : identity.type);
  Subject subject{.device = std::move(device),
                  .library = hints.library,
                  .kernel = kernel,
                  .revision = 1,
                  .precision = hints.precision.value_or(Precision::kNone)};
  Problem& problem = subject.problem;
  if (const KernelInfo* known = context.catalog.find(hints.library, kernel)) {
    if (!size) throw bad_input("size: the file does not give one; give it with --size");
    subject.revision = known->revision;
    problem.dimensions = known->dimensions;
    problem.trans.assign(known->transposable_operands, 'N');
  } else {
    problem.dimensions = dimensions_in(size.value_or(""));
  }
  if (size) problem.size = parse_size(*size, problem.dimensions);
  return subject;
}

}  // namespace ocltune::results
