#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"

namespace ocltune::cli {

bool is_positional(const Option& option);
// The command's own options, then those that every command takes.
std::vector<Option> options_of(const Command& command);

// `words` follow the command's name. Those after "--" are positional whatever they look like. Throws Error.
Arguments parse_arguments(const Command& command, std::vector<std::string> words);

std::string program_help();
std::string command_help(const Command& command);

}  // namespace ocltune::cli
