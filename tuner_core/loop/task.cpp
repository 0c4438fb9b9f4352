#include "tuner_core/loop/task.hpp"

#include "tuner_core/records/error.hpp"
#include "tuner_core/records/lists.hpp"
#include "tuner_core/records/text.hpp"

namespace ocltune {

Subject subject_of(const Task& task, const Device& device) {
  const KernelInfo& info = task.target->info();
  return {device,
          info.library,
          info.name,
          info.revision,
          task.spec.precision,
          task.problem,
          task.target->fingerprint(),
          info.source};
}

std::optional<std::string> why_unusable(const Task& task, const Configuration& configuration,
                                        const Device& device) {
  const KernelInfo& info = task.target->info();
  for (const std::string& name : info.parameter_names) {
    if (configuration.find(name) == nullptr) return "parameter " + name + " is missing";
  }
  try {
    if (auto rule = info.broken_rule ? info.broken_rule(task.spec.precision, configuration) : std::nullopt)
      return rule;
    return info.exceeded_limit ? info.exceeded_limit(task.spec.precision, configuration, device)
                               : std::nullopt;
  } catch (const Error& error) {
    return error.what();
  }
}

bool applies_to(const Task& task, const Row& row, const Device& device) {
  // Nothing applies a fallback to another project's library, which has its own.
  if (task.target->info().upstream != nullptr && row.level != Level::kDevice) return false;
  // A user may have taken a stored value out of their spec since.
  return !why_unusable(task, row.configuration, device);
}

// Hashed twice: after one pass the low bits depend too simply on the text to split a space evenly.
bool Shard::holds(const Configuration& configuration) const {
  constexpr int kHexadecimal = 16;
  constexpr std::size_t kDigits = 12;
  const std::string hash = content_hash(content_hash(to_string(configuration)));
  return std::stoll(hash.substr(0, kDigits), nullptr, kHexadecimal) % count == index;
}

Space Shard::part_of(const Space& space) const {
  if (count == 1) return space;
  const std::vector<std::string> names = mapped(space.parameters(), &Parameter::name);
  return space.restricted(
      {"belongs to this shard", names,
       [shard = *this, names](std::span<const Value> values) { return shard.holds(named(names, values)); }});
}

}  // namespace ocltune
