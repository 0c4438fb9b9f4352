#pragma once

#include <filesystem>
#include <vector>

#include "tuner_core/opencl/platforms.hpp"

namespace ocltune {

// Asks a worker. A driver that crashes or hangs becomes a fault, and is hidden from all later workers.
DeviceListing list_devices();

// The files by which the loader finds drivers.
std::vector<std::filesystem::path> icd_files();

}  // namespace ocltune
