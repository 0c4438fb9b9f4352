#pragma once

#include <cstdint>

#include "kernels/blas/selection/rows.hpp"
#include "ocltune/blas/table.hpp"
#include "ocltune/blas/tuning.hpp"

namespace ocltune::blas {

// The best row of the tables in use that the device can run, if there is one.
std::optional<Choice> look_up(const Call& call, const DeviceTraits& device);

// What the call would make of `row` if that came first in the tables in use; empty if it would pass it over.
std::optional<Parameters> parameters_from(const Row& row, const Call& call, const DeviceTraits& device);

// Changes whenever the tables do, so that remembered choices lapse.
std::uint64_t table_generation();

}  // namespace ocltune::blas
