#include "kernels/blas/core/features.hpp"

#include <array>

namespace ocltune::blas {

bool has_feature(const DeviceTraits& device, Feature feature) {
  if (device.portable_only && feature > Feature::kShuffles) return false;
  const auto is_chip = [&](const char* start) { return device.architecture.starts_with(start); };
  const auto has_dpas = [&](std::size_t lanes) {
    return has_extension(device, "cl_intel_subgroup_matrix_multiply_accumulate") &&
           (device.least_sub_group_size == 0 || device.least_sub_group_size == lanes);
  };
  const bool has_cdna_2 = is_chip("gfx90a") || is_chip("gfx94") || is_chip("gfx95");
  switch (feature) {
    case Feature::kNone:
      return true;
    case Feature::kImages:
      return !device.lacks_images;
    case Feature::kSubGroupSums:
      return has_extension(device, "cl_intel_subgroups") || has_extension(device, "cl_khr_subgroups");
    case Feature::kShuffles:
      return has_extension(device, "cl_intel_subgroups") || has_extension(device, "cl_khr_subgroup_shuffle");
    case Feature::kWmma11:
      return is_chip("gfx11");
    case Feature::kWmma12:
      return is_chip("gfx120");
    case Feature::kMfma:
      return has_cdna_2 || is_chip("gfx908");
    case Feature::kMfmaDouble:
      return has_cdna_2;
    case Feature::kDpas8:
      return has_dpas(8);
    case Feature::kDpas16:
      return has_dpas(16);
    case Feature::kTuringMma:
      return compute_capability(device) >= 75;
    case Feature::kWaitingGroups:
      return compute_capability(device) >= 70;  // Where PTX's memory model begins.
  }
  return false;
}

bool is_emulated(const DeviceTraits& device, Feature feature) {
  return device.emulates && feature >= Feature::kShuffles && !has_feature(device, feature);
}

std::string_view owners_of(Feature feature) {
  constexpr std::array kOwners = {"nothing",
                                  "a device with images",
                                  "a device with sub-groups",
                                  "a device with sub-group shuffles",
                                  "an AMD GPU of gfx11",
                                  "an AMD GPU of gfx12",
                                  "an AMD GPU of CDNA",
                                  "an AMD GPU of CDNA 2 or later",
                                  "an Intel GPU with matrix units for sub-groups of 8",
                                  "an Intel GPU with matrix units for sub-groups of 16",
                                  "an NVIDIA GPU of compute capability 7.5 or later",
                                  "an NVIDIA GPU of compute capability 7.0 or later"};
  return kOwners.at(static_cast<std::size_t>(feature));
}

std::string_view sub_group_options(const DeviceTraits& device) {
  if (has_extension(device, "cl_intel_subgroups")) return "";
  return device.version.starts_with("OpenCL 3") ? "-cl-std=CL3.0" : "-cl-std=CL2.0";
}

}  // namespace ocltune::blas
