#include "kernels/custom/reference_launch.hpp"

#include <algorithm>
#include <optional>
#include <vector>

#include "kernels/custom/launch.hpp"
#include "kernels/custom/outputs.hpp"
#include "kernels/custom/recorder.hpp"
#include "kernels/custom/space/rules.hpp"

namespace ocltune::custom {
namespace {

// One work-item for each element of ProblemSize or of the longest result, if that is more than the launch
// has.
std::optional<Shape> size_for_each_element(const Spec& spec, const Launch& launch) {
  Shape size{1, 1, 1};
  std::ranges::copy(spec.problem_size, size.begin());
  if (spec.problem_size.empty()) {
    if (launch.global[1] > 1 || launch.global[2] > 1) return std::nullopt;
    for (const Argument& argument : spec.arguments) {
      if (argument.is_output()) size[0] = std::max<std::int64_t>(size[0], argument.vector()->count);
    }
  }
  bool is_larger = false;
  for (std::size_t i = 0; i < size.size(); ++i) {
    const auto launched = static_cast<std::int64_t>(launch.global.at(i));
    is_larger = is_larger || size.at(i) > launched;
    size.at(i) = std::max(size.at(i), launched);
    if (size.at(i) > kMaxDimension) return std::nullopt;
  }
  return is_larger ? std::optional(size) : std::nullopt;
}

// For each component of each result, whether the first of these configurations that ran changed it. Empty if
// none ran.
std::vector<bool> written_by(const Spec& spec, OutputRecorder recorder,
                             const std::vector<Configuration>& configurations) {
  std::vector<bool> written;
  for (const Configuration& configuration : configurations) {
    const RecordedRun run = recorder.run({configuration}).front();
    if (run.measurement.outcome != Outcome::kOk) continue;
    const Outputs outputs = load_outputs(run.file, spec);
    for (std::size_t i = 0; i < outputs.size(); ++i) {
      if (outputs[i].empty()) continue;
      const Argument& argument = spec.arguments[i];
      const Bytes fill = make_content(argument.vector()->fill, argument.type, argument.vector()->count);
      const std::vector<bool> changed = changed_components(argument.type, fill, outputs[i]);
      written.insert(written.end(), changed.begin(), changed.end());
    }
    break;
  }
  return written;
}

std::size_t count_missing(const std::vector<bool>& wanted, const std::vector<bool>& written) {
  std::size_t missing = 0;
  for (std::size_t i = 0; i < std::min(wanted.size(), written.size()); ++i)
    missing += wanted[i] && !written[i] ? 1 : 0;
  return missing;
}

}  // namespace

RunOptions choose_reference_launch(const Spec& spec, const Task& task, Pool& pool) {
  const Configuration widest = widest_configuration(spec, pool.device());
  RunOptions options = run_options_of(task.spec);
  options.expected_from = widest;
  if (options.reference_size) return options;
  const std::optional<Shape> larger = size_for_each_element(spec, plan_reference_launch(spec, widest, {}));
  if (!larger) return options;

  const std::vector<bool> by_reference = written_by(spec, {task, pool, {.save_reference = true}}, {widest});
  if (std::ranges::find(by_reference, false) == by_reference.end()) return options;
  const std::vector<bool> by_kernel =
      written_by(spec, {task, pool}, {default_configuration(spec, pool.device()), widest});
  const std::size_t missing = count_missing(by_kernel, by_reference);
  if (missing == 0) return options;
  const std::vector<bool> by_larger =
      written_by(spec, {task, pool, {.reference_size = larger, .save_reference = true}}, {widest});
  // A few elements are always missed where a result happens to equal its fill, and by either launch.
  if (!by_larger.empty() && count_missing(by_kernel, by_larger) < missing) options.reference_size = larger;
  return options;
}

}  // namespace ocltune::custom
