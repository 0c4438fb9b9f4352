#pragma once

#include "tuner_core/records/device.hpp"

namespace ocltune {

// A driver's own strings, renamed as CLBlast renames them.
DeviceIdentity filed_identity(DeviceIdentity raw);

// Such as "NVIDIA H200 (NVIDIA GPU, SM9.0)"; for a fallback's identity, whom it stands for.
std::string device_label(const DeviceIdentity& device);

// One word that stands for a device, the same on every machine.
std::string device_key(const DeviceIdentity& device);

}  // namespace ocltune
