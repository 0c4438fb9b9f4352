// Which parameters a call gets. The library and the tuner both ask here, and nothing here calls OpenCL.
#pragma once

#include <functional>
#include <optional>

#include "kernels/blas/core/device_traits.hpp"
#include "kernels/blas/selection/table_rows.hpp"
#include "ocltune/blas/table.hpp"

namespace ocltune::blas {

// Says why a choice will not do, or nothing if it will.
using Objection = std::function<std::optional<std::string>(const Choice&)>;

// The first of these that the device can run, that is not known to fail there, and that meets no objection:
// a row of `given` or the shipped table, a member of a fitted set, one of the default set, the portable rules
// of thumb, the smallest parameters. docs/library.md has the rules. Throws Error if there is none.
Choice choose(const Call& call, const DeviceTraits& device, const TableRows& given,
              const Objection& objection = {});

}  // namespace ocltune::blas
