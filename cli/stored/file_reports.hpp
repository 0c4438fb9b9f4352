#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"
#include "results/import.hpp"

namespace ocltune::cli {

// Prints a line for each file as it is done and a total, or one JSON document.
class FileReports {
 public:
  explicit FileReports(const Arguments& arguments);

  void add(const results::FileReport& report);
  // Throws Error if a file was rejected.
  void finish() const;

 private:
  bool as_json_;
  std::vector<results::FileReport> reports_;
};

}  // namespace ocltune::cli
