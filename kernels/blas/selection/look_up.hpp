#pragma once

#include <cstdint>

#include "ocltune/blas/table.hpp"
#include "ocltune/blas/tuning.hpp"

namespace ocltune::blas {

// The best row of the tables in use that the device can run, if there is one.
std::optional<Choice> look_up(const Call& call, const DeviceTraits& device);

// Changes whenever the tables do, so that remembered choices lapse.
std::uint64_t table_generation();

}  // namespace ocltune::blas
