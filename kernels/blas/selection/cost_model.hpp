// Ranks a small set of configurations by their predicted time.
#pragma once

#include "kernels/blas/families/family.hpp"
#include "kernels/blas/selection/table_rows.hpp"

namespace ocltune::blas {

struct Prediction {
  Parameters parameters;  // With the best SPLITK.
  double microseconds = 0;
  std::size_t member = 0;  // Its place in the set.
};

// The set that a device has before it is tuned, with default costs. Empty if the call's family has no model.
std::vector<Member> default_members(const Call& call, const DeviceTraits& device);

Prediction predict(const Call& call, const Member& member, const DeviceTraits& device);
// The best first, but see Family::series_of. Members that do not suit the call are left out.
std::vector<Prediction> ranked(const Call& call, const std::vector<Member>& members,
                               const DeviceTraits& device);

}  // namespace ocltune::blas
