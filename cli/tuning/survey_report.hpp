// What the reports of whole-device and workload tuning share.
#pragma once

#include <mutex>
#include <string>
#include <vector>

#include "cli/command.hpp"
#include "cli/json_output.hpp"
#include "tuner_core/shapes/survey.hpp"

namespace ocltune::cli {

// Collects one entry for each kernel, precision and device. The threads of several devices may share it.
class SurveyReport {
 public:
  explicit SurveyReport(const Arguments& arguments);
  ~SurveyReport();
  SurveyReport(const SurveyReport&) = delete;
  SurveyReport& operator=(const SurveyReport&) = delete;

  // `what` is such as "shapes of every kind".
  void begin(const Task& task, const std::string& what, const Device& device, const Budget& budget);
  // Prints `lines`, or keeps `fields` for the JSON document. The counts are added to both.
  void add(const Task& task, const Device& device, std::vector<std::string> lines, const Json& fields,
           const SurveyCounts& counts, double seconds);
  // The entries, for the document.
  Json entries() const;

 private:
  const Arguments& arguments_;
  std::mutex mutex_;
  std::vector<Json> entries_;
};

// Such as "builtin xgemm, precision 32".
std::string kernel_text(const Task& task);

}  // namespace ocltune::cli
