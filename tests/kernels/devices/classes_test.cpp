// What is chosen for each class of device. Nothing here runs a kernel.
#include <gmock/gmock.h>

#include "kernels/blas/core/gpu_class.hpp"
#include "kernels/blas/core/plan_builder.hpp"
#include "kernels/blas/families/starting_points.hpp"
#include "kernels/blas/selection/chooser.hpp"
#include "tests/kernels/devices/gpus.hpp"

namespace ocltune::blas {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;

Call square_gemm(std::size_t size, Precision precision = Precision::kSingle) {
  return {.precision = precision, .m = size, .n = size, .k = size};
}

std::vector<std::string> special_variants(const DeviceTraits& device, Precision precision) {
  const Family& family = family_of(Kernel::kGemm);
  std::vector<std::string> names;
  for (const Parameters& point : starting_points(square_gemm(2048, precision), device)) {
    const std::string name(family.variant_of(point).name());
    if (!family.is_portable(point) && std::ranges::count(names, name) == 0) names.push_back(name);
  }
  return names;
}

TEST(Classes, SmallerGpusStartWithFewerSumsForEachWorkItem) {
  const auto sums_on = [](const DeviceTraits& device) {
    const Parameters parameters = choose(square_gemm(2048), device, {}).parameters;
    return parameters.at("MWI") * parameters.at("NWI");
  };
  EXPECT_GE(sums_on(amd_gpu("gfx1030")), 64);
  for (const DeviceTraits& device : {intel_gpu(0), apple_gpu(), adreno_gpu(), mali_gpu()})
    EXPECT_THAT(sums_on(device), testing::AllOf(testing::Ge(8), testing::Le(32))) << device.name;
}

TEST(Classes, MobileGpusStartWithoutLocalMemory) {
  for (const DeviceTraits& device : {adreno_gpu(), mali_gpu()})
    EXPECT_EQ(choose(square_gemm(2048), device, {}).parameters.at("STAGES"), 0) << device.name;
  EXPECT_GT(choose(square_gemm(2048), intel_gpu(0), {}).parameters.at("STAGES"), 0);
}

TEST(Classes, EachGetsItsOwnFastPathsToSearch) {
  EXPECT_THAT(special_variants(amd_gpu("gfx1030"), Precision::kHalf), IsEmpty());
  EXPECT_THAT(special_variants(amd_gpu("gfx1100"), Precision::kHalf), ElementsAre("wmma-gfx11"));
  EXPECT_THAT(special_variants(amd_gpu("gfx1100"), Precision::kSingle), IsEmpty());
  EXPECT_THAT(special_variants(amd_gpu("gfx1201"), Precision::kHalf), ElementsAre("wmma-gfx12"));
  EXPECT_THAT(special_variants(amd_gpu("gfx908"), Precision::kDouble), IsEmpty());
  EXPECT_THAT(special_variants(amd_gpu("gfx90a"), Precision::kDouble), ElementsAre("mfma"));
  EXPECT_THAT(special_variants(intel_gpu(8), Precision::kHalf), ElementsAre("shuffle", "image", "dpas-8"));
  EXPECT_THAT(special_variants(intel_gpu(16), Precision::kHalf), ElementsAre("shuffle", "image", "dpas-16"));
  EXPECT_THAT(special_variants(nvidia_gpu("SM7.5"), Precision::kHalf), ElementsAre("mma-turing"));
  EXPECT_THAT(special_variants(mali_gpu(), Precision::kSingle), ElementsAre("image"));
}

TEST(Classes, AVariantThatHasNotRunOnItsHardwareIsNeverADefault) {
  for (const DeviceTraits& device : {amd_gpu("gfx1100"), amd_gpu("gfx1201"), amd_gpu("gfx942"), intel_gpu(8),
                                     intel_gpu(16), nvidia_gpu("SM7.5"), mali_gpu()}) {
    for (const Kernel kernel : {Kernel::kGemm, Kernel::kGemmStridedBatched, Kernel::kDot}) {
      for (const Precision precision : {Precision::kHalf, Precision::kSingle, Precision::kDouble}) {
        for (const std::size_t size : {16, 300, 4096}) {
          Call call = square_gemm(size, precision);
          call.kernel = kernel;
          EXPECT_TRUE(family_of(kernel).is_portable(choose(call, device, {}).parameters)) << device.name;
        }
      }
    }
  }
}

// A kernel's first three arguments are its sizes.
double products_in(const Step& step) {
  double products = 1;
  for (std::size_t i = 0; i < 3; ++i) products *= std::get<cl_int>(step.arguments.at(i));
  return products;
}

TEST(Watchdogs, ALongGemmOnASlowGpuIsCutIntoShortLaunches) {
  const Call call = square_gemm(4096);
  const DeviceTraits fast = amd_gpu("gfx1030");
  DeviceTraits slow = fast;
  slow.compute_units = 2;
  slow.clock_mhz = 240;
  ASSERT_DOUBLE_EQ(cautious_rate(call.precision, fast) / cautious_rate(call.precision, slow), 100);

  EXPECT_EQ(make_plan(call, choose(call, fast, {}).parameters, fast).steps.size(), 1U);
  double products = 0;
  for (const Step& step : make_plan(call, choose(call, slow, {}).parameters, slow).steps) {
    EXPECT_LT(products_in(step) / cautious_rate(call.precision, slow), 1);
    EXPECT_TRUE(step.is_flushed);
    products += products_in(step);
  }
  EXPECT_EQ(products, 0x1p36);
}

TEST(Watchdogs, ALongBandIsSolvedInSeveralChains) {
  const DeviceTraits device = nvidia_gpu("SM8.6");
  const Call call{.kernel = Kernel::kTbsv, .m = 3'000'000, .n = 2, .a = {nullptr, 0, 3}};
  std::vector<cl_int> rows;
  for (const Step& step : make_plan(call, choose(call, device, {}).parameters, device).steps) {
    if (step.kernel != "solve_in_chain") continue;
    EXPECT_TRUE(step.is_flushed);
    rows.push_back(std::get<cl_int>(step.arguments.front()));
  }
  EXPECT_THAT(rows, ElementsAre(1 << 20, 1 << 20, 3'000'000 - (2 << 20)));
}

}  // namespace
}  // namespace ocltune::blas
