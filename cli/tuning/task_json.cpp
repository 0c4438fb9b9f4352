#include "cli/tuning/task_json.hpp"

#include <nlohmann/json.hpp>

#include "results/answers.hpp"

namespace ocltune::cli {

JsonObject task_json(const Task& task, const Device& device) {
  JsonObject json;
  json.text("library", task.target->info().library).text("kernel", task.target->info().name);
  results::add_problem(json.text("precision", to_string(task.spec.precision)), task.problem);
  return json.text("device", device.identity.name).number("device_index", device.index);
}

}  // namespace ocltune::cli
