#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "cli/device_options.hpp"
#include "cli/json_output.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/stored/options.hpp"
#include "cli/table.hpp"
#include "cli/target_options.hpp"
#include "db/staleness.hpp"
#include "results/answers.hpp"

namespace ocltune::cli {
namespace {

// Our fp16 kernels only store halves, so they need no extension.
std::vector<std::string> precisions_of(const Device& device) {
  std::vector<std::string> names;
  for (const Precision precision : kBlasPrecisions) {
    if (device.has_fp64 || !needs_fp64(precision)) names.push_back(to_string(precision));
  }
  return names;
}

Json device_json(const Device& device, const std::string& state) {
  const DeviceIdentity& identity = device.identity;
  const DeviceLimits& limits = device.limits;
  Json json = {{"index", device.index},
               {"name", identity.name},
               {"vendor", identity.vendor},
               {"type", identity.type},
               {"architecture", identity.architecture},
               {"precisions", precisions_of(device)},
               {"state", state},
               {"platform", device.platform},
               {"platform_index", device.platform_index},
               {"device_index", device.device_index},
               {"pci_address", device.pci_address},
               {"raw_name", device.raw_name},
               {"raw_vendor", device.raw_vendor},
               {"version", device.version},
               {"driver", device.driver}};
  for (const auto& [key, member] : results::kDeviceNumbers) json[key] = limits.*member;
  json.update({{"max_work_item_sizes", limits.max_work_item_sizes},
               {"shares_host_memory", limits.shares_host_memory},
               {"extensions", device.extensions}});
  return json;
}

std::string plain_text(const Json& value) {
  if (value.is_array()) return joined(mapped(value, plain_text), " ");
  return value.is_string() ? value.get<std::string>() : value.dump();
}

void print_in_full(const Json& device) {
  print_line();
  for (const auto& [key, value] : device.items()) print_line(fmt::format("{:<22}{}", key, plain_text(value)));
}

std::vector<std::string> row_of(const Device& device, const std::string& state) {
  const DeviceLimits& limits = device.limits;
  return {
      std::to_string(device.index),
      device.identity.name,
      device.identity.type,
      std::to_string(limits.compute_units),
      bytes_text(limits.global_memory_bytes),
      bytes_text(limits.local_memory_bytes),
      std::to_string(limits.max_work_group_size),
      joined(precisions_of(device), ","),
      state,
      fmt::format("{}:{} {} {}", device.platform_index, device.device_index, device.platform, device.driver)};
}

int run_devices(const Arguments& arguments) {
  db::Database database = open_database(arguments, db::Access::kRead);
  const DeviceListing listing = narrowed_listing(arguments);
  for (const std::string& fault : listing.faults) print_warning(fault);
  std::vector<Json> devices;
  Table table({"#", "Name", "Type", "Units", "Memory", "Local", "Group", "Precisions", "State",
               "Platform and driver"});
  for (const Device& device : listing.devices) {
    const std::string state =
        db::to_string(db::tuning_state(database, device, present_fingerprints(arguments)));
    devices.push_back(device_json(device, state));
    table.add(row_of(device, state));
  }
  if (wants_json(arguments)) answer_with({{"devices", devices}, {"faults", listing.faults}});
  if (listing.devices.empty()) throw no_device_error();
  if (wants_json(arguments)) return 0;
  table.print();
  if (arguments.has("--all")) std::for_each(devices.begin(), devices.end(), print_in_full);
  return 0;
}

}  // namespace

Command devices_command() {
  return {"devices",
          "List OpenCL devices, and whether each is tuned",
          "ocltune devices --all",
          {{"--all", "", "Also print all that is known of each device, for a bug report"}},
          run_devices};
}

}  // namespace ocltune::cli
