#pragma once

#include "cli/tuning/device_groups.hpp"

namespace ocltune::cli {

// The size of each task's space, with nothing built or stored.
void print_spaces(const std::vector<DeviceGroup>& groups, const Shard& shard, bool json);

}  // namespace ocltune::cli
