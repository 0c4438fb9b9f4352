#pragma once

#include <functional>

#include "cli/command.hpp"
#include "tuner_core/records/row.hpp"

namespace ocltune::cli {

// For db::RowOptions: whether a row was checked with another driver or library than this machine has now.
std::function<bool(const Row&)> staleness_test(const Arguments& arguments);

}  // namespace ocltune::cli
