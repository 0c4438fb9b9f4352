#include "kernels/registry.hpp"

#include <fmt/core.h>

#include "kernels/clblast/families.hpp"
#include "kernels/custom/custom.hpp"
#include "tuner_core/records/error.hpp"

namespace ocltune::kernels {

const Catalog& catalog() {
  static const Catalog known = [] {
    Catalog kernels;
    for (const clblast::Family& family : clblast::families()) kernels.add(family.info);
    return kernels;
  }();
  return known;
}

std::unique_ptr<Target> make_target(const TargetSpec& spec) {
  static const std::map<std::string, TargetFactory> libraries = {
      // One line for each library.
      {custom::kLibrary, custom::make_target},
  };
  const auto library = libraries.find(spec.library);
  if (library == libraries.end()) {
    throw bad_input(fmt::format("unknown library '{}'; use builtin or clblast", spec.library));
  }
  return library->second(spec);
}

}  // namespace ocltune::kernels
