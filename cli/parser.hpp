#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"

namespace ocltune::cli {

bool is_positional(const Option& option);
// The command's own options, then those that every command takes.
std::vector<Option> options_of(const Command& command);

// `words` follow the command's name. Those after "--" are positional whatever they look like. Throws Error.
Arguments parse_arguments(const Command& command, const std::vector<std::string>& words);

}  // namespace ocltune::cli
