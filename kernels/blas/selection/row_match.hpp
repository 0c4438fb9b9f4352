// Which rows of a table apply to a call on a device, and how well.
#pragma once

#include <optional>

#include "kernels/blas/core/device_traits.hpp"
#include "kernels/blas/selection/table_rows.hpp"
#include "ocltune/blas/table.hpp"

namespace ocltune::blas {

enum RowLevel { kDeviceRow, kArchitectureRow, kVendorRow, kGenericRow };

struct RowMatch {
  const TableRow* row;
  RowLevel level;
  bool is_shipped;
  bool has_same_form;   // The layout and transposes.
  bool is_far = false;  // More than 4x off in some dimension.
  double distance = 1;  // The product of the ratios of the dimensions.

  bool is_exact() const { return distance == 1 && has_same_form; }
  bool is_own_winner() const { return level == kDeviceRow && row->was_verified; }
};

// Whether these parameters have failed a check on this device, for any routine of the call's family.
bool is_known_to_fail(const Call& call, const Parameters& parameters, const DeviceTraits& device,
                      const TableRows& given);

// The winners in `given` and the shipped table that the device can run for this call, the best first.
std::vector<RowMatch> matching_rows(const Call& call, const DeviceTraits& device, const TableRows& given);
// The members of the set that was fitted to this device, or else to its architecture. Empty if there is none.
std::vector<RowMatch> matching_set(const Call& call, const DeviceTraits& device, const TableRows& given);

// Such as "the row for architecture SM9.0 at 4096x4096 in the shipped table".
std::string describe(const RowMatch& match, const Call& call);
// Whether the row passed the tuner's checks on this device, with this driver and code.
bool is_verified(const RowMatch& match, const Call& call, const DeviceTraits& device);

}  // namespace ocltune::blas
