#include "cli/tuning/report.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "cli/device_options.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/stored/reports.hpp"
#include "cli/tuning/summary.hpp"
#include "cli/tuning/task_json.hpp"
#include "cli/tuning/tasks.hpp"

namespace ocltune::cli {
namespace {

Json measurement_json(const Measurement& measurement) {
  Json object = {{"parameters", parameters_json(measurement.configuration)},
                 {"time_ms", nullptr},
                 {"outcome", to_string(measurement.outcome)}};
  if (measurement.outcome == Outcome::kOk) {
    object["time_ms"] = measurement.time_ms;
    object["samples_ms"] = measurement.samples_ms;
  } else {
    object["detail"] = measurement.detail;
  }
  return object;
}

Json result_json(const TuningResult& result) {
  Json object = {{"evaluated", result.evaluated}, {"reused", result.reused}};
  for (const Outcome outcome : kOutcomes) {
    object["outcomes"][to_string(outcome)] =
        result.outcomes.contains(outcome) ? result.outcomes.at(outcome) : 0;
  }
  object["best"] = result.final.winner ? measurement_json(*result.final.winner) : Json();
  object["baseline"] = result.baseline ? measurement_json(*result.baseline) : Json();
  object["disqualified"] = Json::array();
  for (const Measurement& finalist : result.final.disqualified)
    object["disqualified"].push_back(measurement_json(finalist));
  object["cases_checked"] = result.final.cases_checked;
  object["exhausted"] = result.end == SearchEnd::kSpaceExhausted;
  object["search_seconds"] = result.search_seconds;
  object["seconds"] = result.seconds;
  return object;
}

}  // namespace

void TuneReport::begin(const Task& task, const std::vector<Device>& cards, const Budget& budget) {
  const std::lock_guard guard(mutex_);
  std::string line = fmt::format("Tuning {} on {}", describe(task), cards.front().identity.name);
  if (cards.size() > 1) line += fmt::format(" ({} cards)", cards.size());
  if (budget.seconds) line += fmt::format(", {:.0f} s", *budget.seconds);
  (wants_json(arguments_) ? print_notice : print_line)(line);
  for (const std::string& caveat : task.target->caveats(cards.front(), task.problem)) print_warning(caveat);
}

void TuneReport::add(const Task& task, const TuningResult& result) {
  const std::lock_guard guard(mutex_);
  entries_.push_back({task, result});
  if (wants_json(arguments_)) return;
  if (device_word(arguments_) == "all") {
    print_line(fmt::format("Result of {} on {}", describe(task), result.subject.device.identity.name));
  }
  for (const std::string& line : summary_lines(task, result)) print_line(line);
}

void TuneReport::add_error(const Task& task, const Device& device, const Error& error) {
  const std::lock_guard guard(mutex_);
  entries_.push_back({task, {.subject = {.device = device}}, error});
  print_warning(fmt::format("{} failed: {}", describe(task), error.what()));
}

void TuneReport::finish(const std::optional<Error>& ended_by) {
  if (wants_json(arguments_) &&
      (!entries_.empty() || (ended_by && ended_by->kind() == ErrorKind::kInterrupted))) {
    print_document(ended_by);
  }
  if (ended_by) throw Error(*ended_by);
  if (!wants_json(arguments_)) print_next_steps();
  for (const Entry& entry : entries_) {
    if (entry.error)
      throw Error(entry.error->kind(), describe(entry.task) + " failed: " + entry.error->what());
    if (entry.result.final.winner) continue;
    throw Error(ErrorKind::kWrongResult,
                "no candidate of " + describe(entry.task) +
                    " passed; see 'ocltune show --failures', and retry with --retry-failed");
  }
}

void TuneReport::print_next_steps() const {
  const auto last_tuned = std::find_if(entries_.rbegin(), entries_.rend(), [](const Entry& entry) {
    return entry.result.final.winner.has_value();
  });
  if (last_tuned == entries_.rend()) return;
  print_line();
  for (const std::string& line : next_steps(last_tuned->task, arguments_)) print_line(line);
}

void TuneReport::print_document(const std::optional<Error>& ended_by) const {
  Json document = {{"runs", Json::array()}};
  for (const Entry& entry : entries_) {
    Json run = task_json(entry.task, entry.result.subject.device);
    run.update(result_json(entry.result));
    if (entry.error) run["error"] = entry.error->what();
    document["runs"].push_back(std::move(run));
  }
  if (ended_by) document["error"] = ended_by->what();
  print_json(document);
}

void print_spaces(const std::vector<std::pair<Device, Task>>& tasks, const Shard& shard, bool json) {
  Json runs = Json::array();
  for (const auto& [device, task] : tasks) {
    const Space space = shard.part_of(task.target->space(device, task.problem));
    const Space::Size size = space.size();
    Json run = task_json(task, device);
    run["configurations"] =
        size.exact ? Json(static_cast<std::uint64_t>(size.configurations)) : Json(size.configurations);
    run["exact"] = size.exact;
    runs.push_back(std::move(run));
    for (const std::string& caveat : task.target->caveats(device, task.problem)) print_warning(caveat);
    if (json) continue;
    print_line(fmt::format("{} on {}: {}{:.0f} configuration{} of {}", describe(task), device.identity.name,
                           size.exact ? "" : "about ", size.configurations,
                           size.configurations == 1 ? "" : "s",
                           counted(std::ssize(space.parameters()), "parameter")));
  }
  if (json) print_json({{"runs", runs}});
}

}  // namespace ocltune::cli
