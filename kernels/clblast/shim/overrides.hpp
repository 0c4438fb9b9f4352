#pragma once

#include <CL/cl.h>

#include <string>

#include "tuner_core/records/device.hpp"

namespace ocltune::kernels::clblast::shim {

using OverrideFunction = int (*)(cl_device_id device, const char* family, int precision, std::size_t count,
                                 const char** names, const std::size_t* values);

// Applies the rows that were verified with this very library on this device, and says on standard error what
// it did.
void apply_rows(OverrideFunction override_parameters, const std::string& library_file, cl_device_id device,
                const DeviceIdentity& identity);

}  // namespace ocltune::kernels::clblast::shim
