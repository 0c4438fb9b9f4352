#include "cli/tuning/survey_report.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <cmath>

#include "cli/device_options.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/tuning/summary.hpp"

namespace ocltune::cli {

SurveyReport::SurveyReport(const Arguments& arguments) : arguments_(arguments) {}
SurveyReport::~SurveyReport() = default;

std::string kernel_text(const Task& task) {
  return fmt::format("{} {}, precision {}", task.spec.library, task.spec.kernel,
                     to_string(task.spec.precision));
}

void SurveyReport::begin(const Task& task, const std::string& what, const Device& device,
                         const Budget& budget) {
  const std::lock_guard guard(mutex_);
  std::string line = fmt::format("Tuning {}, for {} on {}", kernel_text(task), what, device.identity.name);
  if (budget.seconds) line += fmt::format(", {:.0f} s", std::ceil(*budget.seconds));
  (wants_json(arguments_) ? print_notice : print_line)(line);
}

void SurveyReport::add(const Task& task, const Device& device, std::vector<std::string> lines,
                       const Json& fields, const SurveyCounts& counts, double seconds) {
  const std::lock_guard guard(mutex_);
  Json& entry = entries_.emplace_back(Json{{"library", task.spec.library},
                                           {"kernel", task.spec.kernel},
                                           {"precision", to_string(task.spec.precision)},
                                           {"device", device.identity.name},
                                           {"device_index", device.index}});
  entry.update(fields);
  entry.update({{"evaluated", counts.programs},
                {"timings", counts.timings},
                {"reused", counts.reused},
                {"failed", counts.failures.size()},
                {"seconds", seconds}});
  if (wants_json(arguments_)) return;
  if (device_word(arguments_) == "all")
    print_line(fmt::format("Result of {} on {}", kernel_text(task), device.identity.name));
  lines.push_back(summary_line(
      "Searched", fmt::format("{} and {} in {:.1f} s, {} reused", counted(counts.programs, "new program"),
                              counted(counts.timings, "timing"), seconds, counts.reused)));
  if (!counts.failures.empty()) {
    const Measurement& first = counts.failures.front();
    lines.push_back(summary_line("Failed", fmt::format("{}, such as {}: {}", counts.failures.size(),
                                                       to_string(first.outcome), first.detail)));
  }
  for (const std::string& line : lines) print_line(line);
}

Json SurveyReport::entries() const { return entries_; }

}  // namespace ocltune::cli
