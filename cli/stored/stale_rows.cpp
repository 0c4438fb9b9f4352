#include "cli/stored/stale_rows.hpp"

#include <algorithm>
#include <memory>
#include <optional>
#include <vector>

#include "cli/target_options.hpp"
#include "tuner_core/worker/listing.hpp"

namespace ocltune::cli {

std::function<bool(const Row&)> staleness_test(const Arguments& arguments) {
  // Listing devices starts a process, so it waits until a row needs it.
  const auto listed = std::make_shared<std::optional<std::vector<Device>>>();
  return [listed, fingerprints = present_fingerprints(arguments)](const Row& row) {
    const std::vector<Device>& present = *listed ? **listed : listed->emplace(list_devices().devices);
    const auto is_current_on = [&](const Device& device) { return !db::is_stale(row, device, fingerprints); };
    const auto is_its_device = [&](const Device& device) { return device.identity == row.device; };
    // A device that is not in this machine is taken to have the driver that its row names.
    if (std::ranges::none_of(present, is_its_device)) return !is_current_on({.driver = row.driver});
    return std::ranges::none_of(
        present, [&](const Device& device) { return is_its_device(device) && is_current_on(device); });
  };
}

}  // namespace ocltune::cli
