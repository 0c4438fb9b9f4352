#include "results/formats/clblast_json.hpp"

#include <fmt/core.h>

#include "results/formats/clblast_arguments.hpp"
#include "results/formats/cltune_json.hpp"
#include "tuner_core/records/error.hpp"
#include "tuner_core/records/libraries.hpp"
#include "tuner_core/records/text.hpp"
#include "tuner_core/upstream.hpp"

namespace ocltune::results {
namespace {

const KernelInfo& family_of(const JsonField& keys, const Configuration& sample, const Catalog& catalog) {
  const std::string written = keys.at("kernel_family").text();
  std::string name = lower_case(trimmed(written));
  if (const auto last = name.rfind('_'); last != std::string::npos && parse_integer(name.substr(last + 1))) {
    name.erase(last);
  }
  // The three gemv kernels were once one family, whose number the aggregate drops.
  if (name == "xgemv" && sample.find("WGS1") == nullptr) {
    if (sample.find("WGS2") != nullptr) name = "xgemv_fast";
    if (sample.find("WGS3") != nullptr) name = "xgemv_fast_rot";
  }
  const KernelInfo* family = catalog.find(kClblastLibrary.name, name);
  if (family == nullptr)
    throw bad_input(fmt::format("kernel_family: CLBlast has no family '{:.40}'", written));
  return *family;
}

Precision precision_of(const JsonField& keys) {
  const std::string text = keys.at("precision").text();
  try {
    return parse_precision(text);
  } catch (const Error& error) {
    throw bad_input(fmt::format("precision: {}", error.what()));
  }
}

// An absent argument has its default.
Problem problem_of(const JsonField& keys, const Upstream& upstream) {
  Problem problem = upstream.problem;
  for (const UpstreamArgument& argument : upstream.arguments) {
    if (argument.dimension < 0) continue;
    std::int64_t& size = problem.size.at(argument.dimension);
    size = keys.integer_or("arg_" + argument.name, size);
    if (size < 1 || size > kMaxDimension) {
      throw bad_input(fmt::format("arg_{}: must be from 1 to {}", argument.name, kMaxDimension));
    }
  }
  return problem;
}

bool is_part_of_family(const KernelInfo& family, const Configuration& sample) {
  return sample.size() < family.parameter_names.size() &&
         family.upstream->stages.front().parameters.size() == sample.size();
}

class AggregateReader : public JsonReader {
 public:
  explicit AggregateReader(const ReadContext& context) : context_(context) {}

  void take(const JsonField& element, const JsonField& /*document*/) override {
    if (element.key() != "sections" || (count_ == 0 && !element.has("kernel_family"))) return;
    read_element("sections", count_++, [&] {
      std::vector<Measurement> measurements;
      for (const JsonField& result : element.at("results").items()) {
        read_element("results", measurements.size(),
                     [&] { add_measurement(measurements, read_result(element, result), context_.limits); });
      }
      if (!measurements.empty()) read_clblast_results(element, std::move(measurements), context_);
    });
  }

  bool finish(const JsonField& /*document*/) override { return count_ > 0; }

 private:
  static Measurement read_result(const JsonField& section, const JsonField& result) {
    // Before 1.1.0 the aggregate held results as a tuner file does.
    if (const auto parameters = result.find("parameters")) {
      return {read_parameters(*parameters), Outcome::kOk, Method::kImported, result.real_or("time")};
    }
    const std::vector<JsonField> pair = result.items();
    if (pair.size() != 2) throw bad_input("must be a pair of values and a time");
    const std::string text = pair[0].text();
    const std::vector<std::string_view> values = split(text, ',');
    const std::vector<JsonField> names = section.at("parameter_names").items();
    if (names.size() > kMaxNames)
      throw bad_input(fmt::format("more than the limit of {} parameter_names", kMaxNames));
    if (values.size() != names.size()) {
      throw bad_input(fmt::format("has {} values for {} parameter_names", values.size(), names.size()));
    }
    Measurement measurement{.method = Method::kImported, .time_ms = pair[1].real()};
    for (std::size_t i = 0; i < names.size(); ++i) {
      measurement.configuration.set(names[i].text(), parse_value(trimmed(values[i])));
    }
    return measurement;
  }

  static constexpr std::size_t kMaxNames = 64;
  const ReadContext& context_;
  std::size_t count_ = 0;
};

}  // namespace

std::unique_ptr<JsonReader> clblast_aggregate_reader(const ReadContext& context) {
  return std::make_unique<AggregateReader>(context);
}

Configuration modernised(const KernelInfo& family, const Configuration& configuration) {
  Configuration modern;
  for (const std::string& name : family.parameter_names) {
    const Value* value = configuration.find(name);
    if (value != nullptr) {
      modern.set(name, *value);
    } else if (name == "GEMMK" || name == "KREG") {
      modern.set(name, name == "KREG" ? 1 : 0);
    }
  }
  use_whole_numbers(modern);
  for (const auto& [name, value] : modern) {
    if (const auto* text = std::get_if<std::string>(&value))
      throw bad_input(fmt::format("{}: must be a whole number, not '{:.40}'", name, *text));
  }
  return modern;
}

void read_clblast_results(const JsonField& keys, std::vector<Measurement> measurements,
                          const ReadContext& context) {
  const KernelInfo& family = family_of(keys, measurements.front().configuration, context.catalog);
  const Precision precision = precision_of(keys);
  const Value stated = parse_value(to_string(precision));
  for (std::size_t i = 0; i < measurements.size(); ++i) {
    read_element("results", i, [&] {
      Configuration& configuration = measurements[i].configuration;
      const Value* own = configuration.find("PRECISION");
      if (own != nullptr && *own != stated && parse_real(to_string(*own)) != parse_real(to_string(stated))) {
        throw bad_input(fmt::format("PRECISION: is {} but the file's precision is {}", to_string(*own),
                                    to_string(precision)));
      }
      configuration = modernised(family, configuration);
    });
  }
  const bool is_partial = is_part_of_family(family, measurements.front().configuration);
  db::Series series{
      .subject = {read_tuner_device(keys), family.library, family.name, family.revision, precision,
                  problem_of(keys, *family.upstream), tuner_fingerprint(keys, *family.upstream, precision)},
      .partial = is_partial,
      .measurements = std::move(measurements)};
  DeviceIdentity& identity = series.subject.device.identity;
  if (identity.name.empty() || identity.type.empty()) {
    identity = hinted_subject(context, "", series.subject.device).device.identity;
  }
  context.sink(series);
}

}  // namespace ocltune::results
