// What a variant may need beyond OpenCL 1.2's core.
#pragma once

#include <string_view>

#include "kernels/blas/core/device_traits.hpp"

namespace ocltune::blas {

enum class Feature {
  kNone,
  kImages,
  kSubGroupSums,
  kShuffles,
  kWmma11,
  kWmma12,
  kMfma,
  kMfmaDouble,
  kDpas8,
  kDpas16,
  kTuringMma,
  // A work-group that has started keeps running, and sees the volatile stores of others.
  kWaitingGroups
};

bool has_feature(const DeviceTraits& device, Feature feature);
// Then the kernel is built with EMULATED set.
bool is_emulated(const DeviceTraits& device, Feature feature);
inline bool can_use(const DeviceTraits& device, Feature feature) {
  return has_feature(device, feature) || is_emulated(device, feature);
}
// Who has it, to end the sentence "this variant needs".
std::string_view owners_of(Feature feature);

// Khronos's sub-groups need a later language than the default one, and Intel's do not.
std::string_view sub_group_options(const DeviceTraits& device);

}  // namespace ocltune::blas
