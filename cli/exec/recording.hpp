// The file of `ocltune exec --record`, before and after the program runs.
#pragma once

#include <filesystem>

#include "cli/command.hpp"

namespace ocltune::cli {

// Starts an empty recording, and returns its absolute path. Throws Error if that would replace another kind
// of file.
std::filesystem::path start_recording(const Arguments& arguments);

// Joins the rows that several processes wrote for one call, and says on standard error where the time
// probably went and what to run next. It warns in place of throwing, so that the program's status stands.
void finish_recording(const std::filesystem::path& path, const Arguments& arguments);

}  // namespace ocltune::cli
