#include <gtest/gtest.h>

#include "kernels/blas/core/plan_builder.hpp"
#include "kernels/blas/families/starting_points.hpp"
#include "kernels/blas/selection/chooser.hpp"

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
  EXPECT_TRUE(family_of(call.kernel).is_portable(points.front()));
  for (const Parameters& point : points) EXPECT_EQ(why_unusable(call, point, device), std::nullopt);
  EXPECT_EQ(why_unusable(call, choose(call, device, {}).parameters, device), std::nullopt);
  EXPECT_EQ(family_of(call.kernel).broken_rule(call.precision, safe_parameters(call.kernel)), std::nullopt);
}

TEST(Defaults, FitEveryKindOfDevice) {
  for (const DeviceTraits& device : kDevices) {
    for (const Kernel kernel : kKernels) {
      for (const Precision precision : {Precision::kHalf, Precision::kSingle, Precision::kDouble,
                                        Precision::kComplexSingle, Precision::kComplexDouble}) {
        if (!signature_of(kernel).has(precision)) continue;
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
    for (const VariantSpace& space : family_of(call.kernel).space_for(call, device))
      names += std::string(space.variant->name()) + " ";
    return names;
  };
  EXPECT_EQ(fast_paths(kDevices[0]), "general tiled wgmma mma-half ");
  EXPECT_EQ(fast_paths(kDevices[1]), "general tiled mma-half ");
  EXPECT_EQ(fast_paths(kDevices[2]), "general tiled ");
  EXPECT_EQ(fast_paths(kDevices[3]), "general tiled ");
}

TEST(Defaults, KeepSinglePrecisionOffSlowDoublePrecisionUnits) {
  const auto variant_on = [](const char* name, Precision precision) {
    DeviceTraits device = kDevices[0];
    device.name = name;
    const Call call{.precision = precision, .m = 4096, .n = 4096, .k = 4096};
    return family_of(call.kernel).variant_of(choose(call, device, {}).parameters).name();
  };
  EXPECT_EQ(variant_on("NVIDIA H100 PCIe", Precision::kSingle), "mma-double");
  for (const char* name : {"NVIDIA H20", "NVIDIA H20-3e", "NVIDIA H800"}) {
    EXPECT_EQ(variant_on(name, Precision::kSingle), "general") << name;
    EXPECT_EQ(variant_on(name, Precision::kComplexSingle), "general") << name;
    EXPECT_EQ(variant_on(name, Precision::kHalf), "wgmma") << name;
  }
}

TEST(Defaults, AreOnlyPortableOnesIfThatIsWanted) {
  DeviceTraits device = kDevices[0];
  device.name = "NVIDIA H200";
  device.portable_only = true;
  for (const Precision precision : kPrecisions) {
    const Choice choice = choose({.precision = precision, .m = 4096, .n = 4096, .k = 4096}, device, {});
    EXPECT_TRUE(family_of(Kernel::kGemm).is_portable(choice.parameters));
    EXPECT_EQ(choice.source.find("shipped"), std::string::npos) << choice.source;
  }
}

TEST(Plans, AHugeBatchIsCutIntoLaunchesThatCountIn32Bits) {
  const Call call{.kernel = Kernel::kGemmStridedBatched, .batch = 1 << 30};
  const Plan plan = make_plan(call, default_parameters(call, kDevices[3]), kDevices[3]);
  std::size_t groups = 0;
  for (const Step& step : plan.steps) {
    EXPECT_LT(step.groups * step.group_size, 1U << 31);
    groups += step.groups;
  }
  EXPECT_EQ(groups, call.batch);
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
