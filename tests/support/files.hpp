#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "tuner_core/platform/files.hpp"

namespace ocltune::test {

// Its name has a blank and a letter beyond ASCII, so that every test tries such paths.
class TemporaryFolder : public ScratchFolder {
 public:
  TemporaryFolder() : ScratchFolder("ocltune t\u00e9st") {}

  std::filesystem::path operator/(const std::filesystem::path& name) const { return path() / name; }
  // Makes the file and the folders above it, and returns its path.
  std::filesystem::path write(const std::filesystem::path& name, std::string_view content) const;
};

// Throws if the file cannot be read.
std::string read_file(const std::filesystem::path& path);

// A path in the checkout.
std::filesystem::path source_path(const std::filesystem::path& relative);
// A path in the optional folder of sample data: $OCLTUNE_SHARED, else ../shared. A test skips without it.
std::optional<std::filesystem::path> shared_path(const std::filesystem::path& relative);

// Whether OCLTUNE_SLOW_TESTS=1 asks for the slow suites.
bool slow_tests_wanted();

}  // namespace ocltune::test
