#include "kernels/harness/shared_library.hpp"

#include <dlfcn.h>
#include <fmt/core.h>
#include <link.h>

#include "tuner_core/records/error.hpp"
#include "tuner_core/worker/environment.hpp"

namespace ocltune::kernels {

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

std::vector<std::string> files_to_try(const char* variable, std::vector<std::string> usual) {
  if (const auto file = environment_value(variable)) return {*file};
  return usual;
}

}  // namespace ocltune::kernels
