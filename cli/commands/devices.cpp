#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "cli/device_options.hpp"
#include "cli/json_output.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"
#include "db/look_up.hpp"
#include "kernels/registry.hpp"
#include "tuner_core/worker/listing.hpp"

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

std::optional<std::string> present_fingerprint(const std::string& library, const std::string& kernel,
                                               Precision precision) {
  if (kernels::catalog().find(library, kernel) == nullptr) return std::nullopt;
  try {
    return kernels::make_target({library, kernel, precision})->fingerprint();
  } catch (const Error&) {
    return std::nullopt;  // The library is no longer installed.
  }
}

Json device_json(const Device& device, const std::string& state) {
  const DeviceLimits& limits = device.limits;
  return {{"index", device.index},
          {"name", device.identity.name},
          {"vendor", device.identity.vendor},
          {"type", device.identity.type},
          {"architecture", device.identity.architecture},
          {"precisions", precisions_of(device)},
          {"state", state},
          {"platform", device.platform},
          {"platform_index", device.platform_index},
          {"device_index", device.device_index},
          {"pci_address", device.pci_address},
          {"raw_name", device.raw_name},
          {"raw_vendor", device.raw_vendor},
          {"version", device.version},
          {"driver", device.driver},
          {"compute_units", limits.compute_units},
          {"clock_mhz", limits.clock_mhz},
          {"max_work_group_size", limits.max_work_group_size},
          {"max_work_item_sizes", limits.max_work_item_sizes},
          {"local_memory_bytes", limits.local_memory_bytes},
          {"global_memory_bytes", limits.global_memory_bytes},
          {"max_allocation_bytes", limits.max_allocation_bytes},
          {"native_float_width", limits.native_float_width},
          {"shares_host_memory", limits.shares_host_memory},
          {"extensions", device.extensions}};
}

std::string plain_text(const Json& value) {
  return value.is_string() ? value.get<std::string>() : value.dump();
}

void print_in_full(const Json& device) {
  print_line();
  for (const auto& [key, value] : device.items()) {
    std::vector<std::string> words;
    for (const Json& part : value) words.push_back(plain_text(part));  // A scalar is its own only part.
    print_line(fmt::format("{:<22}{}", key, joined(words, " ")));
  }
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

int run(const Arguments& arguments) {
  db::Database database(database_path(arguments), db::Access::kRead, kernels::catalog());
  DeviceListing listing = list_devices();
  for (const std::string& fault : listing.faults) print_warning(fault);
  if (const auto word = arguments.get("--device"); word && !listing.devices.empty()) {
    listing.devices = match_devices(listing.devices, *word);
  }
  Json devices = Json::array();
  Table table({"#", "Name", "Type", "Units", "Memory", "Local", "Group", "Precisions", "State",
               "Platform and driver"});
  for (const Device& device : listing.devices) {
    const std::string state = db::to_string(db::tuning_state(database, device, present_fingerprint));
    devices.push_back(device_json(device, state));
    table.add(row_of(device, state));
  }
  if (wants_json(arguments)) print_json({{"devices", devices}, {"faults", listing.faults}});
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
          run};
}

}  // namespace ocltune::cli
