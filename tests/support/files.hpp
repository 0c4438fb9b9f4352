#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace ocltune::test {

// A new empty folder, removed with all that it holds.
class TemporaryFolder {
 public:
  TemporaryFolder();
  ~TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;

  const std::filesystem::path& path() const { return path_; }
  std::filesystem::path operator/(const std::filesystem::path& name) const { return path_ / name; }
  // Makes the file and the folders above it, and returns its path.
  std::filesystem::path write(const std::filesystem::path& name, std::string_view content) const;

 private:
  std::filesystem::path path_;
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
