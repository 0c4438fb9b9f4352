#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace ocltune::custom {

// The whole of a file of at most 16 MiB, in UTF-8. Throws Error.
std::string read_text(const std::filesystem::path& path);

// A kernel's source with its #include lines expanded, so that the fingerprint and the driver's cache see
// every file, and folders may have any name. Looks beside the including file, then in `folders`. Throws
// Error.
std::string load_source(const std::filesystem::path& file, const std::vector<std::filesystem::path>& folders);

// Tells kernels apart, given a text from load_source(). Comments, blank lines, indentation, line ends and the
// files' names do not count.
std::string code_hash(std::string_view source);

}  // namespace ocltune::custom
