#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace ocltune::custom {

// The whole of a file of at most 16 MiB. Throws Error.
std::string read_text(const std::filesystem::path& path);

// A kernel's source with its #include lines expanded, so that the fingerprint and the driver's cache see
// every file, and folders may have any name. Looks beside the including file, then in `folders`. Throws
// Error.
std::string load_source(const std::filesystem::path& file, const std::vector<std::filesystem::path>& folders);

}  // namespace ocltune::custom
