// The libraries whose kernels can be tuned and stored.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace ocltune {

struct LibraryTraits {
  const char* name = "";
  // Its kernels are compiled into ocltune, and ocltune::blas runs them.
  bool is_built_in = false;
  // It is another project's shared library, which ocltune loads and exchanges results with.
  bool is_external = false;
  // Its kernels come from users' files, so the catalog lacks them and two may share a name.
  bool is_user_defined = false;
};

inline constexpr LibraryTraits kBuiltinLibrary{.name = "builtin", .is_built_in = true};
inline constexpr LibraryTraits kClblastLibrary{.name = "clblast", .is_external = true};
inline constexpr LibraryTraits kCustomLibrary{.name = "custom", .is_user_defined = true};
inline constexpr std::array kLibraries = {kBuiltinLibrary, kClblastLibrary, kCustomLibrary};

// An unknown library has none of the traits.
constexpr LibraryTraits library_traits(std::string_view name) {
  for (const LibraryTraits& library : kLibraries) {
    if (name == library.name) return library;
  }
  return {};
}

enum class Libraries { kAll, kInCatalog };

inline std::vector<std::string> library_names(Libraries which = Libraries::kAll) {
  std::vector<std::string> names;
  for (const LibraryTraits& library : kLibraries) {
    if (which == Libraries::kAll || !library.is_user_defined) names.emplace_back(library.name);
  }
  return names;
}

}  // namespace ocltune
