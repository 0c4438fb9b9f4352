#include "kernels/clblast/families.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "kernels/clblast/families_terms.hpp"
#include "tuner_core/records/error.hpp"

namespace ocltune::kernels::clblast {
namespace {

// Far above any value of use, and low enough that no product in a rule overflows.
constexpr std::int64_t kMaxValue = 32768;

std::vector<Parameter> union_of(const std::vector<UpstreamStage>& stages) {
  std::map<std::string, std::set<Value>> values;
  for (const UpstreamStage& stage : stages) {
    for (const Parameter& parameter : stage.parameters) {
      values[parameter.name].insert(parameter.values.begin(), parameter.values.end());
    }
  }
  std::vector<Parameter> parameters;
  parameters.reserve(values.size());
  for (const auto& [name, all] : values) parameters.push_back({name, {all.begin(), all.end()}});
  return parameters;
}

// These come before the other rules, which divide by the values.
Constraint range_of(const Parameter& parameter) {
  const bool is_threshold = parameter.name == "XGEMM_MIN_INDIRECT_SIZE";
  const bool is_switch = parameter.values.front() == Value(0);
  const std::int64_t low = is_switch || is_threshold ? 0 : 1;
  const std::int64_t high = is_switch ? 1 : (is_threshold ? kAlwaysDirect : kMaxValue);
  return rule(fmt::format("{} must be from {} to {}", parameter.name, low, high), {parameter.name},
              [low, high](auto values) { return values[0] >= low && values[0] <= high; });
}

std::optional<std::string> first_broken(const std::vector<Constraint>& rules,
                                        const Configuration& configuration) {
  std::vector<Value> values;
  values.reserve(configuration.size());
  for (const Constraint& constraint : rules) {
    values.clear();
    for (const std::string& name : constraint.parameters) values.emplace_back(configuration.integer(name));
    if (!constraint.holds(values)) return constraint.description;
  }
  return std::nullopt;
}

std::optional<std::string> exceeded(const Demand& demand, Precision precision, const DeviceLimits& limits) {
  const auto over = [](std::int64_t wanted, std::int64_t limit) { return limit > 0 && wanted > limit; };
  const auto [x, y] = demand.work_group;
  if (over(x * y, limits.max_work_group_size) || over(x, limits.max_work_item_sizes[0]) ||
      over(y, limits.max_work_item_sizes[1])) {
    return fmt::format("a work-group of {}x{} is too large for the device", x, y);
  }
  const auto element = static_cast<std::int64_t>(element_bytes(precision));
  if (limits.local_memory_bytes > 0 && demand.local_elements > limits.local_memory_bytes / element) {
    return fmt::format("needs more than the device's {} bytes of local memory", limits.local_memory_bytes);
  }
  return std::nullopt;
}

void add_rules_to(UpstreamStage& stage, const std::vector<Constraint>& rules) {
  const auto is_set = [&](const std::string& name) {
    return std::any_of(stage.parameters.begin(), stage.parameters.end(),
                       [&](const Parameter& parameter) { return parameter.name == name; });
  };
  for (const Constraint& constraint : rules) {
    if (std::all_of(constraint.parameters.begin(), constraint.parameters.end(), is_set)) {
      stage.constraints.push_back(constraint);
    }
  }
}

// The KernelInfo points back at the family, which must therefore stay where it is.
void fill(TunerFamily& family, const Description& description) {
  family.upstream = description.upstream;
  family.parameters = union_of(family.upstream.stages);
  family.defects = description.defects;
  family.demand = description.demand;
  for (UpstreamStage& stage : family.upstream.stages) {
    add_rules_to(stage, description.rules);
    add_rules_to(stage, description.defects);
  }
  KernelInfo& info = family.info;
  info = {.library = "clblast",
          .name = description.name,
          .precisions = description.precisions,
          .dimensions = family.upstream.problem.dimensions,
          .transposable_operands = static_cast<int>(family.upstream.problem.trans.size()),
          .upstream = &family.upstream};
  for (const Parameter& parameter : family.parameters) {
    info.parameter_names.push_back(parameter.name);
    family.rules.push_back(range_of(parameter));
  }
  family.rules.insert(family.rules.end(), description.rules.begin(), description.rules.end());
  info.safe_default = [safe = parse_configuration(description.safe_default)](Precision) { return safe; };
  info.broken_rule = [&family](Precision, const Configuration& configuration) {
    auto broken = first_broken(family.rules, configuration);
    return broken ? broken : first_broken(family.defects, configuration);
  };
  info.exceeded_limit = [&family](Precision precision, const Configuration& configuration,
                                  const Device& device) {
    return exceeded(family.demand(configuration), precision, device.limits);
  };
  info.side_effect = [&family](const Configuration& configuration) -> std::optional<std::string> {
    if (breaks_syrk(family.info.name, configuration)) return "GEMMK=1 makes Syrk give wrong results";
    return std::nullopt;
  };
  if (!description.work) return;
  info.work = [count = description.work](Precision precision, const Problem& problem) {
    const auto [m, n, k] = problem.size;
    const Work work = count(static_cast<double>(m), static_cast<double>(n), static_cast<double>(k));
    return Work{work.flops * (is_complex(precision) ? 8 : 2),
                work.bytes * static_cast<double>(element_bytes(precision))};
  };
}

}  // namespace

const std::vector<TunerFamily>& families() {
  static const std::vector<TunerFamily> known = [] {
    std::vector<Description> descriptions = gemm_families();
    for (const auto& more : {vector_families(), copy_families()}) {
      descriptions.insert(descriptions.end(), more.begin(), more.end());
    }
    std::vector<TunerFamily> filled(descriptions.size());
    for (std::size_t i = 0; i < filled.size(); ++i) fill(filled[i], descriptions[i]);
    return filled;
  }();
  return known;
}

const TunerFamily& family(std::string_view name) {
  for (const TunerFamily& known : families()) {
    if (known.info.name == name) return known;
  }
  throw bad_input(fmt::format("CLBlast has no kernel family '{}'", name));
}

bool breaks_syrk(const std::string& family, const Configuration& configuration) {
  return family == "xgemm" && configuration.integer("GEMMK") == 1;
}

}  // namespace ocltune::kernels::clblast
