// `ocltune verify` with no kernel.
#pragma once

#include "cli/command.hpp"

namespace ocltune::cli {

// Checks every stored winner and set of the chosen devices that is not verified here yet: those that were
// imported or pulled, and stale ones. Throws Error if one fails.
void verify_stored_rows(const Arguments& arguments);

}  // namespace ocltune::cli
