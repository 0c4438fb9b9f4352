#pragma once

#include "cli/tuning/campaign.hpp"

namespace ocltune::cli {

// The size of each task's space, with nothing built or stored.
void print_spaces(const std::vector<Team>& teams, const Shard& shard, bool json);

}  // namespace ocltune::cli
