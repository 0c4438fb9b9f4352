// Reads what replay_csv writes, also after a spreadsheet has saved it.
#pragma once

#include <filesystem>
#include <string_view>

#include "tuner_core/loop/replay.hpp"

namespace ocltune::results {

// Throws Error naming the line.
Recording parse_recording(std::string_view csv);
// The file may be gzipped. Throws Error naming the file.
Recording read_recording(const std::filesystem::path& path);

}  // namespace ocltune::results
