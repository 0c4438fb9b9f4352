#include <gtest/gtest.h>

#include "kernels/blas/families/family.hpp"

namespace ocltune::blas {
namespace {

const std::vector<DeviceTraits> kDevices = {{"GPU", "NVIDIA", "SM9.0", "Hopper", 132, 1024, 49152, 1},
                                            {"GPU", "NVIDIA", "SM8.6", "Ampere", 28, 1024, 49152, 1},
                                            {"GPU", "NVIDIA", "SM6.1", "Pascal", 10, 1024, 49152, 1},
                                            {"GPU", "AMD", "gfx1030", "Radeon", 40, 256, 65536, 1},
                                            {"GPU", "ARM", "", "Phone", 2, 64, 1024, 4},
                                            {"CPU", "Intel", "", "AVX-512", 16, 4096, 32768, 16},
                                            {"CPU", "Apple", "", "One item", 8, 1, 32768, 4},
                                            {"accelerator", "Acme", "", "Tiny", 1, 4, 1024, 1}};

void expect_usable(const Call& call, const DeviceTraits& device) {
  SCOPED_TRACE(name_of(call.kernel) + " on " + device.name + " at " + std::to_string(call.m));
  const auto points = starting_points(call, device);
  EXPECT_TRUE(is_portable(call.kernel, points.front()));
  for (const Parameters& point : points) EXPECT_EQ(why_unusable(call, point, device), std::nullopt);
  EXPECT_EQ(why_unusable(call, parameters_in_force(call, device), device), std::nullopt);
  EXPECT_EQ(broken_rule(call.kernel, call.precision, safe_parameters(call.kernel, call.precision)),
            std::nullopt);
}

TEST(Defaults, FitEveryKindOfDevice) {
  for (const DeviceTraits& device : kDevices) {
    for (const Kernel kernel : kKernels) {
      for (const Precision precision : {Precision::kHalf, Precision::kSingle, Precision::kDouble,
                                        Precision::kComplexSingle, Precision::kComplexDouble}) {
        for (const std::size_t size : {0, 1, 100, 8192}) {
          expect_usable({.kernel = kernel, .precision = precision, .m = size, .n = size, .k = size}, device);
        }
      }
    }
  }
}

TEST(Defaults, OfferTensorCoresOnlyWhereTheyExist) {
  const Call call{.precision = Precision::kHalf, .m = 4096, .n = 4096, .k = 4096};
  const auto fast_paths = [&](const DeviceTraits& device) {
    std::string names;
    for (const Variant& variant : variants_for(call, device)) names += variant.name + " ";
    return names;
  };
  EXPECT_EQ(fast_paths(kDevices[0]), "tiled mma-half wgmma ");
  EXPECT_EQ(fast_paths(kDevices[1]), "tiled mma-half ");
  EXPECT_EQ(fast_paths(kDevices[2]), "tiled ");
  EXPECT_EQ(fast_paths(kDevices[3]), "tiled ");
}

TEST(Plans, TheDirectGemmIsOneLaunchWithoutScratchEvenWhenNothingIsAligned) {
  const Operand odd{nullptr, 1, 101};
  const Call call{.kernel = Kernel::kGemmDirect, .m = 99, .n = 99, .k = 99, .a = odd, .b = odd, .c = odd};
  for (const DeviceTraits& device : kDevices) {
    for (const Parameters& point : starting_points(call, device)) {
      const Plan plan = make_plan(call, point, device);
      EXPECT_EQ(plan.steps.size(), 1U);
      EXPECT_TRUE(plan.scratch_bytes.empty());
    }
  }
}

}  // namespace
}  // namespace ocltune::blas
