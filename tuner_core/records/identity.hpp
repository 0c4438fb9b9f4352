#pragma once

#include "tuner_core/records/device.hpp"

namespace ocltune {

// A driver's own strings, renamed as CLBlast renames them.
DeviceIdentity filed_identity(DeviceIdentity raw);

}  // namespace ocltune
