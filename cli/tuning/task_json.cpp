#include "cli/tuning/task_json.hpp"

#include <nlohmann/json.hpp>

namespace ocltune::cli {

Json task_json(const Task& task, const Device& device) {
  return {{"library", task.target->info().library},
          {"kernel", task.target->info().name},
          {"precision", to_string(task.spec.precision)},
          {"size", size_text(task.problem)},
          {"layout", to_string(task.problem.layout)},
          {"trans", task.problem.trans},
          {"device", device.identity.name},
          {"device_index", device.index}};
}

}  // namespace ocltune::cli
