#pragma once

#include <map>
#include <string>

#include "tuner_core/records/configuration.hpp"

namespace ocltune::kernels::clblast {

// Parameters by family. A family that is not named keeps the library's own.
using Settings = std::map<std::string, Configuration>;

// As one configuration, with names such as "xgemm.MWG".
Configuration flattened(const Settings& settings);
Settings unflattened(const Configuration& configuration);

}  // namespace ocltune::kernels::clblast
