#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "cli/command.hpp"
#include "tuner_core/opencl/platforms.hpp"

// What doctor looks at. No driver or library is loaded in this process.
namespace ocltune::cli {

enum class Severity { kOk, kNote, kProblem };

struct Finding {
  Severity severity = Severity::kOk;
  std::string topic;
  std::string text;
  std::string fix;  // Empty only if all is well.
};
using Findings = std::vector<Finding>;

// The way out of an error that the dynamic linker reported, or `otherwise` if it is of no known kind.
std::string fix_for_load_error(const std::string& error, const std::string& otherwise);

void examine_loaders(Findings& findings);
void examine_drivers(Findings& findings);
// Returns the devices that work.
std::vector<Device> examine_devices(const DeviceListing& listing, Findings& findings);
void examine_clblast(const Arguments& arguments, const std::vector<Device>& working, Findings& findings);
void examine_database(const Arguments& arguments, Findings& findings);

}  // namespace ocltune::cli
