#pragma once

#include <vector>

#include "cli/command.hpp"
#include "tuner_core/records/row.hpp"

namespace ocltune::cli {

// For each row, whether it was verified with another driver or kernel than this machine has now.
std::vector<bool> which_are_stale(const std::vector<Row>& rows, const Arguments& arguments);

}  // namespace ocltune::cli
