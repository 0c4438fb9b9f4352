#include "cli/tuning/dry_run.hpp"

#include <fmt/core.h>

#include "cli/output.hpp"
#include "cli/tuning/task_json.hpp"
#include "cli/tuning/tasks.hpp"

namespace ocltune::cli {

void print_spaces(const std::vector<DeviceGroup>& groups, const Shard& shard, bool json) {
  std::vector<JsonObject> runs;
  for (const DeviceGroup& group : groups) {
    const Device& device = group.cards.front();
    for (const Task& task : group.tasks) {
      const Space space = shard.part_of(task.target->space(device, task.problem));
      const Space::Size size = space.size();
      runs.push_back(
          task_json(task, device).number("configurations", size.configurations).flag("exact", size.exact));
      for (const std::string& caveat : task.target->caveats(device, task.problem)) print_warning(caveat);
      if (json) continue;
      print_line(fmt::format("{} on {}: {}{:.0f} configuration{} of {}", describe(task), device.identity.name,
                             size.exact ? "" : "about ", size.configurations,
                             size.configurations == 1 ? "" : "s",
                             counted(std::ssize(space.parameters()), "parameter")));
    }
  }
  if (json) answer_with(JsonObject().objects("runs", runs));
}

}  // namespace ocltune::cli
