#pragma once

#include "results/import.hpp"
#include "tests/db/samples.hpp"

namespace ocltune::test {

class Exchange : public StoredResults {
 protected:
  std::vector<results::FileReport> import_path(const std::filesystem::path& path) {
    std::vector<results::FileReport> reports;
    results::Importer(database, options, [&](const auto& report) {
      reports.push_back(report);
    }).import_path(path);
    return reports;
  }

  // "status" or "status: reason" for each file, a line each.
  std::string import_text(const std::string& content) {
    std::string lines;
    for (const results::FileReport& report : import_path(folder.write("input.json.txt", content))) {
      lines += (lines.empty() ? "" : "\n") + to_string(report.status) +
               (report.reason.empty() ? "" : ": " + report.reason);
    }
    return lines;
  }

  results::ImportOptions options;
};

}  // namespace ocltune::test
