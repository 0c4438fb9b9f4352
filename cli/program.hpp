#pragma once

#include <string>
#include <vector>

namespace ocltune::cli {

std::string program_version();

// Runs the command that the words name and returns the exit code. Every error is printed here.
int run_program(const std::vector<std::string>& words);

}  // namespace ocltune::cli
