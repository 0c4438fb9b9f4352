// PoCL lists no device, or builds nothing, unless it can write its cache folder.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>

namespace ocltune {

// The read-only folder that keeps PoCL from its cache, such as a home folder on a cluster's nodes.
std::optional<std::filesystem::path> read_only_driver_cache();

// The variables that give workers a temporary cache if there is such a folder; else none.
const std::map<std::string, std::string>& driver_cache_variables();

}  // namespace ocltune
