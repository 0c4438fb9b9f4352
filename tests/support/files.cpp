#include "tests/support/files.hpp"

#include <fstream>

#include "tuner_core/platform/environment.hpp"

namespace ocltune::test {

std::filesystem::path TemporaryFolder::write(const std::filesystem::path& name,
                                             std::string_view content) const {
  std::filesystem::path file = path() / name;
  std::filesystem::create_directories(file.parent_path());
  std::ofstream(file, std::ios::binary) << content;
  return file;
}

std::string read_file(const std::filesystem::path& path) { return read_start(path, SIZE_MAX); }

std::filesystem::path source_path(const std::filesystem::path& relative) {
  return OCLTUNE_SOURCE_DIR / relative;
}

std::optional<std::filesystem::path> shared_path(const std::filesystem::path& relative) {
  std::filesystem::path path =
      environment_value("OCLTUNE_SHARED").value_or(source_path("../shared")) / relative;
  if (!std::filesystem::exists(path)) return std::nullopt;
  return path;
}

bool slow_tests_wanted() { return environment_value("OCLTUNE_SLOW_TESTS") == "1"; }

}  // namespace ocltune::test
