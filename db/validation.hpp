// Reasons why a result, though kept, may never become a row. Each flaw_ function returns "" if there is none.
#pragma once

#include <string>

#include "tuner_core/records/kernel_info.hpp"
#include "tuner_core/records/measurement.hpp"

namespace ocltune::db {

// Parameters that are missing, unknown or against the kernel's rules. Users' kernels have no KernelInfo.
std::string flaw_in_parameters(const KernelInfo* kernel, Precision precision,
                               const Configuration& configuration);

// The same, and what the device's limits rule out.
std::string flaw_on_device(const KernelInfo* kernel, Precision precision, const Configuration& configuration,
                           const Device& device);

// Whether valid parameters are known to spoil another routine than the one that they were timed through.
bool has_side_effect(const KernelInfo* kernel, Precision precision, const Configuration& configuration);

// A name or value that could act as source code or as a compiler option once passed with -D.
std::string flaw_in_text(const Configuration& configuration);

// A time that is not positive, or in which no device like this could do the work.
std::string flaw_in_time(double time_ms, const Work& work, const Subject& subject);

}  // namespace ocltune::db
