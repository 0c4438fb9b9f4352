// The CSV that `replay` reads: a column for each parameter, then time_ms, which is empty for a failure.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "tuner_core/loop/replay.hpp"
#include "tuner_core/records/measurement.hpp"

namespace ocltune::results {

std::string recording_csv(const std::vector<Measurement>& measurements);

// Also after a spreadsheet has saved it. Throws Error naming the line.
Recording parse_recording(std::string csv);
// The file may be gzipped. Throws Error naming the file.
Recording read_recording(const std::filesystem::path& path);

}  // namespace ocltune::results
