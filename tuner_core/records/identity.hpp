#pragma once

#include "tuner_core/records/device.hpp"

namespace ocltune {

// The names that results are stored under: CLBlast's short ones, without the versions that drivers add to
// them. Empty members stay empty, so this suits a query or a hint. Applying it again changes nothing.
DeviceIdentity stable_identity(DeviceIdentity raw);
// The same for one real device, which always has a name.
DeviceIdentity filed_identity(DeviceIdentity raw);
// A device from a file or an older database, with its identity and driver as they are stored today.
Device filed_device(Device device);

// For all that leaves this machine. Mesa puts the Linux release into a device's name.
Device without_linux_release(Device device);
// The name by which CLBlast itself looks the device up. Empty for an AMD device with no board name.
std::string name_in_clblast(const Device& device);

// Such as "NVIDIA H200 (NVIDIA GPU, SM9.0)"; for a fallback's identity, whom it stands for.
std::string device_label(const DeviceIdentity& device);

// One word that stands for a device, the same on every machine.
std::string device_key(const DeviceIdentity& device);

}  // namespace ocltune
