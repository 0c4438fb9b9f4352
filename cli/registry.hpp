#pragma once

#include <vector>

#include "cli/command.hpp"

namespace ocltune::cli {

// In the order that help lists them.
const std::vector<Command>& commands();

}  // namespace ocltune::cli
