#pragma once

#include <map>
#include <string>
#include <vector>

namespace ocltune::kernels {

// A library that is optional at run time. It stays loaded, since such libraries leave threads behind.
class SharedLibrary {
 public:
  // Loads the first of `files` that loads. Throws Error, ending in `fix`, if none does.
  SharedLibrary(std::string name, const std::vector<std::string>& files, const std::string& fix);

  // The file that was loaded.
  std::string path() const;
  // Null if there is no such symbol.
  void* find(const std::string& symbol) const;
  // Throws Error if there is none.
  void* require(const std::string& symbol) const;

  // Calls a C function whose parameters have exactly the types of these arguments.
  template <typename Result, typename... Arguments>
  Result call(const std::string& symbol, Arguments... arguments) const {
    return reinterpret_cast<Result (*)(Arguments...)>(require(symbol))(arguments...);
  }

 private:
  std::string name_;
  void* handle_ = nullptr;
  mutable std::map<std::string, void*> found_;
};

// The one file that an environment variable names, else the usual ones.
std::vector<std::string> files_to_try(const char* variable, std::vector<std::string> usual);

}  // namespace ocltune::kernels
