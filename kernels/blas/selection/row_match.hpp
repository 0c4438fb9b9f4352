// Which rows of a table apply to a call on a device, and how well.
#pragma once

#include <optional>

#include "kernels/blas/core/device_traits.hpp"
#include "kernels/blas/selection/table_rows.hpp"
#include "ocltune/blas/table.hpp"

namespace ocltune::blas {

// Whether these parameters have failed a check on this device, for any routine of the call's family.
bool is_known_to_fail(const Call& call, const Parameters& parameters, const DeviceTraits& device,
                      const TableRows& given);

// The best row of `given` and the shipped table that the device can run, if there is one.
std::optional<Choice> best_row(const Call& call, const DeviceTraits& device, const TableRows& given);

}  // namespace ocltune::blas
