#include "kernels/custom/t1/read.hpp"

#include <algorithm>
#include <array>

#include "kernels/custom/expression/syntax.hpp"
#include "kernels/custom/source.hpp"
#include "kernels/custom/t1/sections.hpp"
#include "tuner_core/records/problem.hpp"
#include "tuner_core/records/text.hpp"

namespace ocltune::custom {
namespace {

namespace fs = std::filesystem;

const std::array<std::string, 3> kAxes = {"X", "Y", "Z"};

void refuse_unsupported(const Field& kernel) {
  const Field language = kernel.at("Language");
  if (lower_case(trimmed(language.text())) != "opencl") {
    throw language.error(language.text() + " kernels are not supported; port the kernel to OpenCL");
  }
  if (const auto shared = kernel.find("SharedMemory"); shared && shared->expression({}).evaluate().truth()) {
    throw shared->error("dynamic shared memory is not supported; add an argument with the MemoryType Local");
  }
  if (const auto simulation = kernel.find("SimulationInput")) {
    throw simulation->error(
        "simulated tuning is not supported here; remove the key, or use 'ocltune replay'");
  }
  if (!kernel.items("KernelTypeNames").empty()) {
    throw kernel.at("KernelTypeNames")
        .error("templates are not supported; use a parameter of the Type string");
  }
}

std::vector<std::string> notes_on(const Field& root, const Field& kernel) {
  std::vector<std::string> notes;
  if (root.find("Search")) notes.emplace_back("the file's Search is not used; choose with --strategy");
  if (kernel.find("Device")) notes.emplace_back("the file's Device is not used; choose with --device");
  if (const auto profiling = kernel.find("Profiling");
      profiling && profiling->expression({}).evaluate().truth()) {
    notes.emplace_back("the file's Profiling is not supported; only times are recorded");
  }
  return notes;
}

void read_budget(const Field& root, Spec& spec) {
  for (const Field& field : root.items("Budget")) {
    const std::array limits = {&spec.budget_seconds, &spec.budget_count, &spec.budget_fraction};
    std::optional<double>& limit = *limits.at(
        field.at("Type").choice({"TuningDuration", "ConfigurationCount", "ConfigurationFraction"}));
    const double value = field.at("BudgetValue").expression({}).evaluate_as(&Datum::real);
    if (value <= 0) throw field.at("BudgetValue").error("a budget must be above 0; raise or remove it");
    limit = std::min(limit.value_or(value), value);
  }
}

// At the next " -" that is not in quotes.
std::size_t end_of_option(std::string_view options, std::size_t start) {
  bool quoted = false;
  for (std::size_t at = start + 1; at < options.size(); ++at) {
    if (options[at] == '"') quoted = !quoted;
    if (!quoted && options.substr(at).starts_with(" -")) return at;
  }
  return options.size();
}

// Takes the -I folders out of the options, since we expand includes ourselves.
std::vector<fs::path> read_options(const Field& kernel, const fs::path& folder, std::string& options) {
  std::string all;
  for (const Field& field : kernel.items("CompilerOptions")) all += " " + field.text();
  std::vector<fs::path> folders;
  for (std::size_t start = 0, end = 0; start < all.size(); start = end) {
    end = end_of_option(all, start);
    const std::string_view option = trimmed(std::string_view(all).substr(start, end - start));
    if (option.starts_with("-I")) {
      std::string name(trimmed(option.substr(2)));
      std::erase(name, '"');
      folders.push_back(folder / name);
    } else if (!option.empty() &&
               !option.starts_with("-std=c++")) {  // Kernel Tuner's files carry that unused.
      options.append(options.empty() ? "" : " ").append(option);
    }
  }
  folders.push_back(folder);
  return folders;
}

KernelSource read_kernel(const Field& kernel, const fs::path& folder, const std::vector<fs::path>& includes) {
  const Field name = kernel.at("KernelName"), file = kernel.at("KernelFile");
  if (!is_identifier(name.text()))
    throw name.error("'" + name.text() + "' cannot be a kernel's name; check it");
  const fs::path path = folder / file.text();
  try {
    return {name.text(), load_source(path, includes)};
  } catch (const Error& error) {
    throw file.error(error.what());
  }
}

KernelSource read_reference_kernel(std::string_view reference, const std::vector<fs::path>& includes) {
  const std::size_t colon = reference.rfind(':');
  if (colon == std::string_view::npos || !is_identifier(reference.substr(colon + 1))) {
    throw bad_input("the reference '" + std::string(reference) + "' names no kernel; write FILE.cl:KERNEL");
  }
  return {std::string(reference.substr(colon + 1)), load_source(reference.substr(0, colon), includes)};
}

std::vector<std::int64_t> read_problem_size(const Field& kernel, Surroundings& surroundings) {
  const auto field = kernel.find("ProblemSize");
  if (!field) return {};
  std::vector<std::int64_t> sizes;
  Datum::List list;
  for (const Field& size : field->one_or_many()) {
    sizes.push_back(read_count(size, {}, kMaxDimension));
    list.emplace_back(sizes.back());
  }
  if (sizes.empty() || sizes.size() > kAxes.size()) throw field->error("expected one to three sizes");
  surroundings.fixed.constants["ProblemSize"] = surroundings.per_configuration.constants["ProblemSize"] =
      Datum(list);
  return sizes;
}

// As in Kernel Tuner, a file with any GridDiv key divides its ProblemSize and ignores GlobalSize.
std::vector<LaunchDimension> read_extents(const Field& kernel, const Scope& scope,
                                          const std::vector<std::int64_t>& problem) {
  const auto is_divided = [&](const std::string& axis) { return !kernel.items("GridDiv" + axis).empty(); };
  const bool divided = std::any_of(kAxes.begin(), kAxes.end(), is_divided);
  const auto size_type = kernel.find("GlobalSizeType");
  const bool in_groups = divided || (size_type && size_type->choice({"OpenCL", "CUDA", "Vulkan"}) != 0);
  const auto rule = in_groups         ? LaunchDimension::Rule::kGroups
                    : problem.empty() ? LaunchDimension::Rule::kWorkItems
                                      : LaunchDimension::Rule::kRoundedUp;
  const auto along = [&](const Field& sizes, const std::string& axis) {
    return axis == "X" || sizes.find(axis) ? sizes.at(axis).expression(scope) : Expression("1", "", {});
  };
  std::vector<LaunchDimension> extents;
  for (const std::string& axis : kAxes) {
    const Expression local = along(kernel.at("LocalSize"), axis);
    if (!divided) {
      extents.push_back({local, along(kernel.at("GlobalSize"), axis), rule});
      continue;
    }
    const std::int64_t size = extents.size() < problem.size() ? problem[extents.size()] : 1;
    extents.push_back({local, Expression(std::to_string(size), kernel.at("ProblemSize").origin(), {}), rule});
    for (const Field& divisor : kernel.items("GridDiv" + axis))
      extents.back().divisors.push_back(divisor.expression(scope));
    if (!is_divided(axis)) extents.back().divisors.push_back(local);
  }
  return extents;
}

}  // namespace

Spec read_t1(std::string_view json, const fs::path& path, std::string_view reference) {
  constexpr std::size_t kMostConditions = 1000;
  const Field root = Field::parse(json, path.string());
  const Field kernel = root.at("KernelSpecification"), space = root.at("ConfigurationSpace");
  refuse_unsupported(kernel);

  Surroundings surroundings{path.parent_path()};
  Spec spec{.problem_size = read_problem_size(kernel, surroundings), .notes = notes_on(root, kernel)};
  spec.parameters = read_parameters(space, surroundings);
  // Each condition's own list of Parameters is often incomplete, and its expression tells the same.
  for (const Field& condition : space.items("Conditions")) {
    if (spec.conditions.size() == kMostConditions)
      throw condition.error("more than 1000 conditions; join some");
    spec.conditions.push_back(condition.at("Expression").expression(surroundings.per_configuration));
  }
  read_budget(root, spec);
  spec.extents = read_extents(kernel, surroundings.per_configuration, spec.problem_size);
  spec.arguments = read_arguments(kernel, surroundings);

  const std::vector<fs::path> includes = read_options(kernel, surroundings.folder, spec.compiler_options);
  spec.kernel = read_kernel(kernel, surroundings.folder, includes);
  if (!reference.empty()) spec.reference = read_reference_kernel(reference, includes);
  return spec;
}

}  // namespace ocltune::custom
