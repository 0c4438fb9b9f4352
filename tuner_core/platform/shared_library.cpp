#include "tuner_core/platform/shared_library.hpp"

#include <dlfcn.h>
#include <fmt/core.h>
#include <link.h>

#include <fstream>

#include "tuner_core/platform/environment.hpp"
#include "tuner_core/records/error.hpp"
#include "tuner_core/records/text.hpp"

namespace ocltune {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> library_folders() {
  std::vector<fs::path> folders = {"/usr/lib", "/usr/lib64"};
  const std::string search_path = environment_value("LD_LIBRARY_PATH").value_or("");
  for (const std::string_view folder : split(search_path, ':')) folders.emplace_back(folder);
  std::error_code no_folder;
  for (const auto& entry : fs::directory_iterator("/etc/ld.so.conf.d", no_folder)) {
    std::ifstream file(entry.path());
    for (std::string line; std::getline(file, line);) {
      if (line.starts_with('/')) folders.emplace_back(trimmed(line));
    }
  }
  return folders;
}

// The class byte of an ELF file, so that a 32-bit library does not count as a rival.
char elf_class(const fs::path& path) {
  std::ifstream file(path, std::ios::binary);
  file.seekg(EI_CLASS);
  return static_cast<char>(file.get());
}

}  // namespace

SharedLibrary::SharedLibrary(std::string name, const std::vector<std::string>& files, const std::string& fix)
    : name_(std::move(name)) {
  std::string reason;
  for (const std::string& file : files) {
    handle_ = dlopen(file.c_str(), RTLD_NOW | RTLD_LOCAL);
    if (handle_ != nullptr) return;
    if (reason.empty()) reason = dlerror();
  }
  throw bad_input(fmt::format("cannot load {} ({}); {}", name_, reason, fix));
}

std::string SharedLibrary::path() const {
  link_map* map = nullptr;
  dlinfo(handle_, RTLD_DI_LINKMAP, &map);
  return map->l_name;
}

void* SharedLibrary::find(const std::string& symbol) const {
  void*& address = found_[symbol];
  if (address == nullptr) address = dlsym(handle_, symbol.c_str());
  return address;
}

void* SharedLibrary::require(const std::string& symbol) const {
  void* address = find(symbol);
  if (address == nullptr)
    throw bad_input(fmt::format("this {} has no {}; use another version", name_, symbol));
  return address;
}

std::optional<std::string> load_error(const std::string& file) {
  if (dlopen(file.c_str(), RTLD_LAZY) != nullptr) return std::nullopt;
  return dlerror();
}

std::set<fs::path> rivals_of(const fs::path& library) {
  std::set<fs::path> rivals;
  for (const fs::path& folder : library_folders()) {
    std::error_code missing;
    const fs::path other = fs::canonical(folder / library.filename(), missing);
    if (!missing && elf_class(other) == elf_class(library)) rivals.insert(other);
  }
  rivals.erase(fs::weakly_canonical(library));
  return rivals;
}

void* hidden_function(const char* name) { return dlsym(RTLD_NEXT, name); }

std::vector<std::string> files_to_try(const char* variable, std::vector<std::string> usual) {
  if (const auto file = environment_value(variable)) return {*file};
  return usual;
}

}  // namespace ocltune
