#include "cli/stored/reports.hpp"

#include <fmt/core.h>

#include <map>
#include <nlohmann/json.hpp>

#include "cli/json_output.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"
#include "results/answers.hpp"
#include "tuner_core/records/error.hpp"
#include "tuner_core/records/text.hpp"

namespace ocltune::cli {

using results::FileStatus;

std::string device_label(const DeviceIdentity& device) {
  if (device.type.empty()) return "any device";
  const std::string kind = std::string(trimmed(device.vendor + " " + device.type)) +
                           (device.architecture.empty() ? "" : ", " + device.architecture);
  return device.name.empty() ? "any " + kind : fmt::format("{} ({})", device.name, kind);
}

std::string counted(std::int64_t count, const std::string& noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

void print_document(const results::JsonObject& document) { print_json(Json::parse(document.str())); }

std::string strings_json(const std::vector<std::string>& texts) {
  std::vector<std::string> elements;
  elements.reserve(texts.size());
  for (const std::string& text : texts) elements.push_back(results::json_string(text));
  return results::json_array(elements);
}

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

int FileReports::finish() const {
  std::map<FileStatus, int> counts;
  std::int64_t added = 0;
  for (const results::FileReport& report : reports_) {
    ++counts[report.status];
    added += report.added;
  }
  if (as_json_) {
    print_document(results::reports_json(reports_));
  } else {
    std::vector<std::string> parts;
    parts.reserve(counts.size());
    for (const auto& [status, count] : counts)
      parts.push_back(fmt::format("{} {}", count, to_string(status)));
    print_line(fmt::format("Added {}. Files: {}.", counted(added, "result"), joined(parts, ", ")));
  }
  if (!counts.contains(FileStatus::kRejected)) return 0;
  print_error(fmt::format("rejected {}; anything imported beside that is kept",
                          counted(counts[FileStatus::kRejected], "file")));
  return static_cast<int>(ErrorKind::kBadInput);
}

}  // namespace ocltune::cli
