#pragma once

#include <string>

#include "cli/command.hpp"

namespace ocltune::cli {

// "--size S" or "PATH...".
std::string option_form(const Option& option);
// "ocltune import [OPTIONS] PATH...".
std::string usage_line(const Command& command);

std::string program_help();
std::string command_help(const Command& command);

}  // namespace ocltune::cli
