// The plans and choices of the tensor-core variants. Their kernels need a GPU; see differential_test.cpp.
#include <gtest/gtest.h>

#include <numeric>
#include <random>
#include <set>

#include "kernels/blas/core/plan_builder.hpp"
#include "kernels/blas/families/family.hpp"
#include "kernels/blas/selection/cost_model.hpp"

namespace ocltune::blas {
namespace {

const DeviceTraits kH100 = {"GPU", "NVIDIA", "SM9.0", "NVIDIA H100", 132, 1024, 49152, 1, 1980};
const DeviceTraits kA100 = {"GPU", "NVIDIA", "SM8.0", "NVIDIA A100", 108, 1024, 49152, 1, 1410};
const DeviceTraits kGeForce = {"GPU", "NVIDIA", "SM8.6", "NVIDIA GeForce", 28, 1024, 49152, 1, 1780};

// With the tightest leading dimensions.
Call tight_gemm(Precision precision, std::size_t m, std::size_t n, std::size_t k, bool turn_b = false) {
  const auto operand = [](std::size_t rows) {
    return Operand{nullptr, 0, static_cast<std::ptrdiff_t>(rows)};
  };
  return {.precision = precision,
          .trans_b = turn_b ? Transpose::kYes : Transpose::kNo,
          .m = m,
          .n = n,
          .k = k,
          .a = operand(m),
          .b = operand(turn_b ? n : k),
          .c = operand(m)};
}

std::vector<Member> tensor_members(Precision precision, const DeviceTraits& device) {
  std::vector<Member> members = default_members({.precision = precision}, device);
  std::erase_if(members,
                [](const Member& member) { return family_of(Kernel::kGemm).is_portable(member.parameters); });
  return members;
}

Parameters with_slices(Parameters parameters, int slices) {
  parameters["SPLITK"] = slices;
  return parameters;
}

Parameters best_tensor_member(const Call& call) {
  return ranked(call, tensor_members(call.precision, kH100), kH100).at(0).parameters;
}

TEST(TensorGemm, HasOnlyMembersThatTheDeviceCanRun) {
  for (const DeviceTraits& device : {kH100, kA100, kGeForce}) {
    for (const Precision precision : kPrecisions) {
      for (const Variant* variant : family_of(Kernel::kGemm).variants()) {
        for (Parameters parameters : variant->members(precision, device)) {
          parameters["VARIANT"] = variant->id();
          if (family_of(Kernel::kGemm).is_portable(parameters)) continue;
          EXPECT_EQ(why_unusable({.precision = precision}, parameters, device), std::nullopt)
              << variant->name() << " on " << device.name;
        }
      }
    }
    EXPECT_FALSE(tensor_members(Precision::kHalf, device).empty());
  }
  EXPECT_TRUE(tensor_members(Precision::kSingle, kGeForce).empty());
}

TEST(TensorGemm, RunsOneProgramWhateverTheShapeAlignmentAndSlices) {
  for (const Precision precision : kPrecisions) {
    for (const Member& member : tensor_members(precision, kH100)) {
      std::set<std::string> sources;
      for (const int slices : {1, 3, 1024}) {
        const Parameters parameters = with_slices(member.parameters, slices);
        const bool copies = parameters.at("UNALIGNED") == 0 && parameters.at("VW") > 1;
        const Plan aligned = make_plan(tight_gemm(precision, 168, 232, 8240), parameters, kH100);
        const Plan odd = make_plan(tight_gemm(precision, 169, 231, 823), parameters, kH100);
        EXPECT_EQ(aligned.steps.size(), 1U);
        EXPECT_EQ(odd.steps.size(), copies ? 2U : 1U);
        EXPECT_EQ(aligned.counters > 0, slices > 1);
        for (const Step& step : {aligned.steps.back(), odd.steps.front(), odd.steps.back()})
          sources.insert(step.program.source());
      }
      EXPECT_EQ(sources.size(), 1U);
    }
  }
}

TEST(TensorGemm, SplitsOnlyTheLastWaveOfALargeCall) {
  const Parameters parameters = with_slices(tensor_members(Precision::kDouble, kH100).at(0).parameters, 4);
  const auto groups = [&](std::size_t tiles) {
    const Call call =
        tight_gemm(Precision::kDouble, tiles * parameters.at("MWG"), parameters.at("NWG"), 4096);
    return make_plan(call, parameters, kH100).steps.at(0).groups;
  };
  EXPECT_EQ(groups(20), 80U);
  EXPECT_EQ(groups(1320), 1320U);
  EXPECT_EQ(groups(1340), 1400U);
}

TEST(TensorGemm, BoundsTheScratchMemoryOfAnySplit) {
  for (const Precision precision : kPrecisions) {
    for (const Member& member : tensor_members(precision, kH100)) {
      const Plan plan =
          make_plan(tight_gemm(precision, 1024, 1024, 1 << 20), with_slices(member.parameters, 1024), kH100);
      EXPECT_LT(std::reduce(plan.scratch_bytes.begin(), plan.scratch_bytes.end()), 128U << 20);
    }
  }
}

TEST(TensorGemm, PredictsOnlyLegalParameters) {
  std::mt19937 random(1);
  const auto size = [&] { return std::size_t{1} + random() % (std::size_t{2} << random() % 15); };
  for (int i = 0; i < 100; ++i) {
    const Call call = tight_gemm(kPrecisions.at(i % kPrecisions.size()), size(), size(), size(), i % 2 == 0);
    const DeviceTraits& device = i % 3 == 0 ? kA100 : kH100;
    const auto predictions = ranked(call, tensor_members(call.precision, device), device);
    EXPECT_GE(predictions.size(), 2U);
    for (const Prediction& prediction : predictions)
      EXPECT_EQ(why_unusable(call, prediction.parameters, device), std::nullopt);
  }
}

TEST(TensorGemm, ChoosesByShape) {
  for (const Precision precision : {Precision::kHalf, Precision::kSingle, Precision::kDouble}) {
    EXPECT_LE(best_tensor_member(tight_gemm(precision, 6000, 8, 6000)).at("NWG"), 32);
    EXPECT_GE(best_tensor_member(tight_gemm(precision, 64, 64, 100000)).at("SPLITK"), 16);
    EXPECT_EQ(best_tensor_member(tight_gemm(precision, 201, 133, 555)).at("UNALIGNED"), 1);
    EXPECT_EQ(best_tensor_member(tight_gemm(precision, 5001, 5003, 5005)).at("UNALIGNED"), 0);
    const Parameters large = best_tensor_member(tight_gemm(precision, 8192, 8192, 8192));
    EXPECT_GE(large.at("MWG") * large.at("NWG"), precision == Precision::kHalf ? 128 * 256 : 64 * 64);
  }
}

}  // namespace
}  // namespace ocltune::blas
