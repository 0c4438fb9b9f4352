#include "kernels/custom/custom.hpp"

#include <fmt/core.h>

#include "kernels/custom/fingerprint.hpp"
#include "kernels/custom/launch.hpp"
#include "kernels/custom/rules.hpp"
#include "kernels/custom/source.hpp"
#include "kernels/custom/t1/read.hpp"
#include "kernels/custom/target.hpp"
#include "tuner_core/measure/comparison.hpp"
#include "tuner_core/search/strategy.hpp"

namespace ocltune::custom {
namespace {

Spec read_files(const TargetSpec& spec) {
  const std::string& file = spec.options.at("spec");
  return read_t1(read_text(file), file, spec.options.at("reference"));
}

// Brings out most faults in conditions and sizes now, and not in the middle of a run.
void try_expressions(const Spec& spec) {
  constexpr Effort kAllowance = 100'000;
  space_of(spec, {}).size(kAllowance);
  const Configuration first = default_configuration(spec, {});
  for (const LaunchDimension& extent : spec.extents) {
    size_at(extent.local, spec, first);
    size_at(extent.size, spec, first);
    for (const Expression& divisor : extent.divisors) size_at(divisor, spec, first);
  }
}

// The default, the next few in order, then some from all over, in case one value spoils all the early ones.
std::vector<Configuration> anchor_candidates(const Spec& spec, const Device& device) {
  constexpr int kOfEachKind = 12;
  const Space space = space_of(spec, device);
  std::vector<Configuration> candidates = {default_configuration(spec, device)};
  for (const char* name : {"exhaustive", "random"}) {
    const auto strategy = make_strategy(name, space, {});
    for (const Configuration& taken : candidates) strategy->tell({space.locate(taken).value_or(Point())});
    for (int i = 0; i < kOfEachKind; ++i) {
      if (const auto point = strategy->ask()) candidates.push_back(space.configuration(*point));
    }
  }
  return candidates;
}

}  // namespace

TargetSpec describe(const std::filesystem::path& file, const std::string& reference) {
  TargetSpec described{kLibrary, "", Precision::kNone, {{"spec", file.string()}, {"reference", reference}}};
  const Spec spec = read_files(described);
  try_expressions(spec);
  described.kernel = spec.kernel.name;
  described.options["fingerprint"] = fingerprint_of(spec);
  return described;
}

std::unique_ptr<Target> make_target(const TargetSpec& spec) {
  if (!spec.options.contains("spec")) throw bad_input("a custom kernel needs its T1 file; add --spec FILE");
  std::optional<Configuration> anchor;
  if (spec.options.contains("anchor")) anchor = parse_configuration(spec.options.at("anchor"));
  auto target = target_for(read_files(spec), anchor);
  if (target->fingerprint() != spec.options.at("fingerprint")) {
    throw Error(ErrorKind::kFailed,
                spec.options.at("spec") + " or a file that it names changed during the run; run it again");
  }
  return target;
}

Task with_anchor(Task task, Pool& pool) {
  TargetSpec& spec = task.spec;
  if (spec.library != kLibrary) return task;
  const Spec files = read_files(spec);
  if (has_reference(files)) return task;
  if (pool.workers() == 0) pool.resize(1);
  const std::vector<Configuration> candidates = anchor_candidates(files, pool.device());
  std::optional<Measurement> first_failure;
  for (const Configuration& candidate : candidates) {
    spec.options["anchor"] = to_string(candidate);
    const TimedCandidate timing =
        time_in_turn(pool, {{spec, candidate}}, task.problem, {.rounds = 1}).front();
    if (timing.error) throw Error(*timing.error);
    if (timing.measurement.outcome == Outcome::kOk) return {spec, make_target(spec), task.problem};
    if (!first_failure) first_failure = timing.measurement;
  }
  const Measurement failure = first_failure.value_or(Measurement());
  throw Error(
      ErrorKind::kWrongResult,
      fmt::format(
          "none of {} configurations of {} ran twice with one result ({}: {}: {}); correct the kernel, or "
          "give its parameters a Default that works",
          candidates.size(), spec.kernel, to_string(failure.configuration), to_string(failure.outcome),
          failure.detail));
}

}  // namespace ocltune::custom
