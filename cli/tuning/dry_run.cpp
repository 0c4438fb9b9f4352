#include "cli/tuning/dry_run.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <cmath>

#include "cli/output.hpp"
#include "cli/tuning/task_json.hpp"
#include "cli/tuning/tasks.hpp"

namespace ocltune::cli {

void print_spaces(const std::vector<DeviceGroup>& groups, const Shard& shard, bool json) {
  std::vector<Json> runs;
  for (const DeviceGroup& group : groups) {
    const Device& device = group.cards.front();
    for (const Task& task : group.tasks) {
      const Space space = shard.part_of(task.target->space(device, task.problem));
      const Space::Size size = space.size();
      // A count stays a whole number in JSON for as long as a double holds it exactly.
      const Json count =
          size.configurations < 0x1p53 ? Json(std::llround(size.configurations)) : Json(size.configurations);
      runs.emplace_back(task_json(task, device)).update({{"configurations", count}, {"exact", size.exact}});
      for (const std::string& caveat : task.target->caveats(device, task.problem)) print_warning(caveat);
      if (json) continue;
      print_line(fmt::format("{} on {}: {}{:.0f} configuration{} of {}", describe(task), device.identity.name,
                             size.exact ? "" : "about ", size.configurations,
                             size.configurations == 1 ? "" : "s",
                             counted(std::ssize(space.parameters()), "parameter")));
    }
  }
  if (json) answer_with({{"runs", runs}});
}

}  // namespace ocltune::cli
