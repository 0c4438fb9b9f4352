#include "cli/stored/file_reports.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <map>

#include "cli/json_output.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"
#include "results/answers.hpp"
#include "tuner_core/records/error.hpp"
#include "tuner_core/records/text.hpp"

namespace ocltune::cli {

using results::FileStatus;

FileReports::FileReports(const Arguments& arguments) : as_json_(wants_json(arguments)) {}

void FileReports::add(const results::FileReport& report) {
  reports_.push_back(report);
  if (as_json_) return;
  std::string detail = report.reason;
  if (report.status == FileStatus::kImported) {
    detail = fmt::format("{} as {}{}{}", counted(report.added, "result"), report.origin,
                         detail.empty() ? "" : "; ", detail);
  }
  print_line(fmt::format("{:<9} {}: {}", to_string(report.status), report.name, detail));
}

void FileReports::finish() const {
  std::map<FileStatus, int> counts;
  std::int64_t added = 0;
  for (const results::FileReport& report : reports_) {
    ++counts[report.status];
    added += report.added;
  }
  if (as_json_) {
    answer_with(results::reports_json(reports_));
  } else {
    std::vector<std::string> parts;
    parts.reserve(counts.size());
    for (const auto& [status, count] : counts)
      parts.push_back(fmt::format("{} {}", count, to_string(status)));
    print_line(fmt::format("Added {}. Files: {}.", counted(added, "result"), joined(parts, ", ")));
  }
  if (!counts.contains(FileStatus::kRejected)) return;
  throw bad_input(
      fmt::format("rejected {}{}", counted(counts[FileStatus::kRejected], "file"),
                  counts.contains(FileStatus::kImported) ? "; those that were imported are kept" : ""));
}

}  // namespace ocltune::cli
