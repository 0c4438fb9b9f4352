#include "cli/stored/stale_rows.hpp"

#include <algorithm>

#include "cli/target_options.hpp"
#include "tuner_core/records/lists.hpp"
#include "tuner_core/worker/listing.hpp"

namespace ocltune::cli {

// A device that is not in this machine is taken to have the driver that its row names.
std::vector<bool> which_are_stale(const std::vector<Row>& rows, const Arguments& arguments) {
  std::vector<Device> present;
  if (std::ranges::any_of(rows, &Row::is_verified)) present = list_devices().devices;
  const db::FingerprintOf fingerprints = present_fingerprints(arguments);
  return mapped(rows, [&](const Row& row) {
    const auto device = std::ranges::find(present, row.device, &Device::identity);
    return row.is_verified() &&
           db::is_stale(row, device != present.end() ? *device : Device{.driver = row.driver}, fingerprints);
  });
}

}  // namespace ocltune::cli
