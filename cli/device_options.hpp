#pragma once

#include <functional>
#include <vector>

#include "cli/command.hpp"
#include "tuner_core/opencl/platforms.hpp"
#include "tuner_core/records/device.hpp"
#include "tuner_core/records/error.hpp"

// --device, else OCLTUNE_DEVICE, else the GPU with the most compute, else the CPU.
// These list devices in a worker, and throw Error.
namespace ocltune::cli {

// All that the drivers list, or those that --device names.
DeviceListing narrowed_listing(const Arguments& arguments);
// Several only for "all".
std::vector<Device> chosen_devices(const Arguments& arguments);

// Calls `use` with the chosen devices. If the user named none and the device then fails to open, the next
// best takes its place.
int with_devices(const Arguments& arguments, const std::function<int(const std::vector<Device>&)>& use);

// Says so if the CPU stands in for a GPU. It follows the checks of the input, so that a refusal is one line.
void announce_fallback(const Arguments& arguments, const Device& device);

// Says what to install.
Error no_device_error();
// What the user named, if anything.
std::optional<std::string> device_word(const Arguments& arguments);
// The devices that a user's word selects from a listing.
std::vector<Device> match_devices(const std::vector<Device>& devices, const std::string& word);

}  // namespace ocltune::cli
