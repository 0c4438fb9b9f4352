#include "kernels/clblast/settings.hpp"

#include <fmt/core.h>

namespace ocltune::kernels::clblast {

Configuration flattened(const Settings& settings) {
  Configuration flat;
  for (const auto& [family, configuration] : settings) {
    for (const auto& [name, value] : configuration) flat.set(fmt::format("{}.{}", family, name), value);
  }
  return flat;
}

Settings unflattened(const Configuration& configuration) {
  Settings settings;
  for (const auto& [name, value] : configuration) {
    const std::size_t dot = name.find('.');
    settings[name.substr(0, dot)].set(name.substr(dot + 1), value);
  }
  return settings;
}

}  // namespace ocltune::kernels::clblast
