// What `ocltune exec` tells the library that it preloads, through the environment.
#pragma once

#include <string>

#include "tuner_core/records/device.hpp"
#include "tuner_core/records/text.hpp"

namespace ocltune::kernels::clblast::shim {

// One line for each row, of five words: the library's fingerprint, the device's key, the precision, the name
// that OverrideParameters takes, and NAME=VALUE,...
inline constexpr const char* kRowsVariable = "OCLTUNE_EXEC_ROWS";
// The start of the command that would make rows.
inline constexpr const char* kTuneVariable = "OCLTUNE_EXEC_TUNE";

inline std::string device_key(const DeviceIdentity& device) {
  return content_hash(device.type + '\n' + device.vendor + '\n' + device.architecture + '\n' + device.name);
}

}  // namespace ocltune::kernels::clblast::shim
