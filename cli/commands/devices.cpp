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

JsonObject device_json(const Device& device, const std::string& state) {
  const DeviceIdentity& identity = device.identity;
  const DeviceLimits& limits = device.limits;
  JsonObject json;
  json.number("index", device.index).text("name", identity.name).text("vendor", identity.vendor);
  json.text("type", identity.type).text("architecture", identity.architecture);
  json.texts("precisions", precisions_of(device)).text("state", state).text("platform", device.platform);
  json.number("platform_index", device.platform_index).number("device_index", device.device_index);
  json.text("pci_address", device.pci_address).text("raw_name", device.raw_name);
  json.text("raw_vendor", device.raw_vendor).text("version", device.version).text("driver", device.driver);
  for (const auto& [key, member] : results::kDeviceNumbers) json.number(key, limits.*member);
  json.numbers("max_work_item_sizes", limits.max_work_item_sizes);
  return json.flag("shares_host_memory", limits.shares_host_memory).texts("extensions", device.extensions);
}

std::string plain_text(const results::JsonValue& value) {
  using Kind = results::JsonValue::Kind;
  if (value.kind == Kind::kBoolean) return value.integer() != 0 ? "true" : "false";
  return value.kind == Kind::kArray ? joined(mapped(value.items(), plain_text), " ") : value.text();
}

void print_in_full(const JsonObject& device) {
  print_line();
  const results::JsonValue tree = results::parse_json(device.str(), SIZE_MAX);
  for (const results::JsonValue& member : tree.members())
    print_line(fmt::format("{:<22}{}", member.key, plain_text(member)));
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
  db::Database database = open_database(arguments, db::Access::kRead);
  const DeviceListing listing = narrowed_listing(arguments);
  for (const std::string& fault : listing.faults) print_warning(fault);
  std::vector<JsonObject> devices;
  Table table({"#", "Name", "Type", "Units", "Memory", "Local", "Group", "Precisions", "State",
               "Platform and driver"});
  for (const Device& device : listing.devices) {
    const std::string state =
        db::to_string(db::tuning_state(database, device, present_fingerprints(arguments)));
    devices.push_back(device_json(device, state));
    table.add(row_of(device, state));
  }
  if (wants_json(arguments))
    answer_with(JsonObject().objects("devices", devices).texts("faults", listing.faults));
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
