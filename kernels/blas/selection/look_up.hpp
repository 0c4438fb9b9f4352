#pragma once

#include <cstdint>

#include "kernels/blas/selection/rows.hpp"
#include "ocltune/blas/table.hpp"
#include "ocltune/blas/tuning.hpp"

namespace ocltune::blas {

// The best row of the tables in use that the device can run, if there is one.
std::optional<Choice> look_up(const Call& call, const DeviceTraits& device);

// Whether the call would run `row` as it is, if it came first in the tables in use.
bool would_run(const Row& row, const Call& call, const DeviceTraits& device);

// Changes whenever the tables do, so that remembered choices lapse.
std::uint64_t table_generation();

}  // namespace ocltune::blas
