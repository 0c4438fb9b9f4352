#pragma once

#include <cstdint>

#include "kernels/blas/selection/rows.hpp"
#include "ocltune/blas/table.hpp"
#include "ocltune/blas/tuning.hpp"

namespace ocltune::blas {

// The best row of the tables in use that the device can run, if there is one.
std::optional<Choice> look_up(const Call& call, const DeviceTraits& device);

// Whether a row of the tables in use would be chosen even if `row` were among them.
bool is_outranked(const Row& row, const Call& call, const DeviceTraits& device);

// Changes whenever the tables do, so that remembered choices lapse.
std::uint64_t table_generation();

}  // namespace ocltune::blas
