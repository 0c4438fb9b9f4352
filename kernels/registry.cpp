#include "kernels/registry.hpp"

#include <fmt/core.h>

#include "kernels/builtin/kernel_infos.hpp"
#include "kernels/builtin/target.hpp"
#include "kernels/clblast/families.hpp"
#include "kernels/clblast/library.hpp"
#include "kernels/clblast/target.hpp"
#include "kernels/custom/custom.hpp"
#include "kernels/peers/ceilings.hpp"
#include "kernels/peers/peers.hpp"
#include "tuner_core/records/error.hpp"

namespace ocltune::kernels {

const Catalog& catalog() {
  static const Catalog known = [] {
    Catalog kernels;
    for (const clblast::TunerFamily& family : clblast::families()) kernels.add(family.info);
    builtin::add_kernels(kernels);
    return kernels;
  }();
  return known;
}

std::unique_ptr<Target> make_target(const TargetSpec& spec) {
  static const std::map<std::string, TargetFactory> libraries = {
      {custom::kLibrary, custom::make_target},
      {builtin::kLibrary, builtin::make_target},
      {clblast::kLibrary, clblast::make_target},
      {clblast::kCallLibrary, clblast::make_call_target},
      {"cblas", peers::targets_of(peers::open_cblas)},
      {"cublas", peers::targets_of(peers::open_cublas)},
      {"copy", peers::targets_of(peers::open_device_copy)},
      {peers::kCeilingLibrary, peers::make_ceiling_target},
  };
  const auto library = libraries.find(spec.library);
  if (library == libraries.end()) {
    throw bad_input(fmt::format("unknown library '{}'; use builtin or clblast", spec.library));
  }
  return library->second(spec);
}

}  // namespace ocltune::kernels
