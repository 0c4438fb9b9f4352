#include "tests/support/files.hpp"

#include <fstream>
#include <sstream>

#include "tuner_core/worker/environment.hpp"

namespace ocltune::test {

TemporaryFolder::TemporaryFolder() {
  std::string pattern = std::filesystem::temp_directory_path() / "ocltune-test-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("cannot make " + pattern);
  path_ = pattern;
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::filesystem::path TemporaryFolder::write(const std::filesystem::path& name,
                                             std::string_view content) const {
  std::filesystem::path file = path_ / name;
  std::filesystem::create_directories(file.parent_path());
  std::ofstream(file, std::ios::binary) << content;
  return file;
}

std::string read_file(const std::filesystem::path& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path.string());
  std::ostringstream content;
  content << file.rdbuf();
  return content.str();
}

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
