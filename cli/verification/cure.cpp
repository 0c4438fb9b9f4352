#include "cli/verification/cure.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "cli/output.hpp"
#include "kernels/clblast/families.hpp"
#include "kernels/clblast/library.hpp"
#include "kernels/clblast/routes.hpp"
#include "tuner_core/measure/checks.hpp"
#include "tuner_core/records/identity.hpp"

namespace ocltune::cli {
namespace {

constexpr std::size_t kMostTries = 12;

struct Change {
  Configuration values;
  double distance = 0;
};

// Changes of one parameter, then of two, each nearest first.
std::vector<Change> small_changes(const std::vector<Parameter>& parameters, const Configuration& from) {
  std::vector<Change> changes;
  for (const Parameter& parameter : parameters) {
    const std::int64_t now = from.integer(parameter.name);
    for (const Value& value : parameter.values) {
      const std::int64_t then = std::get<std::int64_t>(value);
      if (then != now)
        changes.push_back({{{parameter.name, value}}, std::abs(std::log1p(then) - std::log1p(now))});
    }
  }
  const std::size_t singles = changes.size();
  for (std::size_t first = 0; first < singles; ++first) {
    for (std::size_t second = 0; second < first; ++second) {
      Change pair{changes[first].values.with(changes[second].values),
                  changes[first].distance + changes[second].distance};
      if (pair.values.size() == 2) changes.push_back(std::move(pair));
    }
  }
  std::stable_sort(changes.begin(), changes.end(), [](const Change& left, const Change& right) {
    return std::pair(left.values.size(), left.distance) < std::pair(right.values.size(), right.distance);
  });
  return changes;
}

// Two defects at once, of which the cure addresses the one that showed first.
bool hides_syrk_defect(const Task& task, const Measurement& failure) {
  return kernels::clblast::breaks_syrk(task.spec.kernel, failure.configuration) &&
         failure.detail.find("Syrk") == std::string::npos;
}

}  // namespace

std::optional<Configuration> find_cure(Pool& pool, const Task& task, const Measurement& failure) {
  Configuration start = failure.configuration;
  Configuration forced;
  int groups = task.target->check_groups();
  if (hides_syrk_defect(task, failure)) {
    --groups;
  } else if (kernels::clblast::breaks_syrk(task.spec.kernel, start)) {
    forced.set("GEMMK", 0);
    if (start.integer("KREG") != 1) forced.set("KREG", 1);
    start = start.with(forced);
  }
  std::size_t tries = 0;
  for (const Change& change : small_changes(kernels::clblast::family(task.spec.kernel).parameters, start)) {
    const Configuration changed = start.with(change.values);
    if (changed.with(forced) != changed || why_unusable(task, changed, pool.device())) continue;
    if (++tries > kMostTries) break;
    Configuration cure = forced.with(change.values);
    print_notice("  trying " + to_string(cure));
    if (!check_thoroughly(pool, {task.spec, changed}, task.problem, groups, 0).failure) return cure;
  }
  return std::nullopt;
}

std::vector<std::string> defect_report(const Task& task, const Device& device, const Measurement& failure,
                                       const std::optional<Configuration>& cure) {
  const std::string& symbol = kernels::clblast::family(task.spec.kernel).upstream.symbol;
  const std::string precision = to_string(task.spec.precision);
  const std::string parameters = to_string(failure.configuration);
  const Device shown = without_linux_release(device);  // The report is meant for a public tracker.
  return {
      fmt::format("### {} fails with these parameters in precision {}", symbol, precision),
      "- Library: " + kernels::clblast::Library::of(task.spec).description(),
      fmt::format("- Device: {} ({}), {}, driver {}", shown.raw_name, shown.raw_vendor, shown.version,
                  shown.driver),
      fmt::format("- Parameters, as given to OverrideParameters: `{}`", parameters),
      fmt::format("- Result: {}: {}", to_string(failure.outcome), failure.detail),
      cure ? fmt::format("- Smallest change that cures it: `{}`{}", to_string(*cure),
                         hides_syrk_defect(task, failure)
                             ? ". Syrk has a separate defect with any GEMMK=1, which this leaves."
                             : "")
           : fmt::format("- None of the nearest changes cures it; at most {} were tried", kMostTries),
      fmt::format(
          "- To reproduce: `ocltune verify --library clblast --kernel {} --precision {} --size {} --set {}`",
          task.spec.kernel, precision, size_text(task.problem), parameters)};
}

}  // namespace ocltune::cli
