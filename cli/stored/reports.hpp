// Output that the commands on stored results share.
#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"
#include "results/import.hpp"
#include "results/json_text.hpp"

namespace ocltune::cli {

// Such as "NVIDIA H200 (NVIDIA GPU, SM9.0)"; for a fallback's identity, whom it stands for.
std::string device_label(const DeviceIdentity& device);
// "1 row", "2 rows".
std::string counted(std::int64_t count, const std::string& noun);

void print_document(const results::JsonObject& document);
std::string strings_json(const std::vector<std::string>& texts);

// Prints a line for each file as it is done and a total, or one JSON document.
class FileReports {
 public:
  explicit FileReports(const Arguments& arguments);

  void add(const results::FileReport& report);
  // Returns the exit code.
  int finish() const;

 private:
  bool as_json_;
  std::vector<results::FileReport> reports_;
};

}  // namespace ocltune::cli
