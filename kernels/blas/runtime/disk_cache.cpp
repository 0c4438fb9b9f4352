#include "kernels/blas/runtime/disk_cache.hpp"

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <mutex>
#include <random>
#include <sstream>

#include "ocltune/blas/call.hpp"

namespace ocltune::blas {
namespace {

namespace fs = std::filesystem;

fs::path default_directory() {
  if (const char* chosen = std::getenv("OCLTUNE_CACHE_DIR")) return chosen;
  const char* cache_home = std::getenv("XDG_CACHE_HOME");
  if (cache_home != nullptr && *cache_home != '\0') return fs::path(cache_home) / "ocltune" / "programs";
  const char* home = std::getenv("HOME");
  return home != nullptr ? fs::path(home) / ".cache" / "ocltune" / "programs" : fs::path();
}

std::mutex directory_mutex;
std::optional<fs::path> chosen_directory;

fs::path directory() {
  const std::lock_guard lock(directory_mutex);
  return chosen_directory ? *chosen_directory : default_directory();
}

std::string digest(const std::string& text) { return std::to_string(std::hash<std::string>{}(text)); }

}  // namespace

void set_cache_directory(const std::string& path) {
  const std::lock_guard lock(directory_mutex);
  chosen_directory = path;
}

bool disk_cache_is_on() { return !directory().empty(); }

// An entry is a line with a digest of the key and the binary, then the binary. Drivers may crash on a
// damaged binary, so none reaches them.
std::optional<std::string> load_binary(const std::string& key) {
  std::ifstream file(directory() / digest(key), std::ios::binary);
  std::string expected;
  if (!std::getline(file, expected)) return std::nullopt;
  std::ostringstream binary;
  binary << file.rdbuf();
  if (digest(key + binary.str()) != expected) return std::nullopt;
  return binary.str();
}

void save_binary(const std::string& key, const std::string& binary) {
  const fs::path path = directory() / digest(key);
  const fs::path draft = path.string() + "." + std::to_string(std::random_device{}());
  std::error_code ignored;
  fs::create_directories(path.parent_path(), ignored);
  std::ofstream file(draft, std::ios::binary);
  file << digest(key + binary) << '\n' << binary;
  file.close();
  if (file) fs::rename(draft, path, ignored);
  fs::remove(draft, ignored);
}

}  // namespace ocltune::blas
