#include <gmock/gmock.h>

#include <numeric>

#include "kernels/blas/core/plan_builder.hpp"
#include "kernels/blas/families/starting_points.hpp"
#include "kernels/builtin/backend.hpp"
#include "kernels/builtin/kernel_infos.hpp"
#include "kernels/harness/routine.hpp"
#include "kernels/reference/data.hpp"
#include "kernels/reference/formula.hpp"
#include "kernels/registry.hpp"
#include "tests/kernels/builtin/samples.hpp"
#include "tests/support/files.hpp"
#include "tests/support/pocl.hpp"
#include "tuner_core/verify/guarded_buffer.hpp"

namespace ocltune::kernels::builtin {
namespace {

using blas::Kernel;

Device large_gpu() {
  return {.identity = {"GPU", "NVIDIA", "SM9.0", "NVIDIA H100"},
          .limits = {
              132, 1980, 1024, {1024, 1024, 64}, 49152, std::int64_t{80} << 30, std::int64_t{20} << 30, 1}};
}

Device small_gpu() {
  return {.identity = {"GPU", "ARM", "", "Some phone"},
          .limits = {4, 700, 64, {64, 64, 64}, 8192, 1 << 30, 1 << 28, 4}};
}

std::unique_ptr<Target> target_for(Kernel kernel, Precision precision) {
  return kernels::make_target({kLibrary, blas::name_of(kernel), precision});
}

TEST(Gemm, ALongSumIntoFewElementsTakesLittleScratchMemory) {
  const Device cpu{.identity = {"CPU", "Intel", "", "Some processor"},
                   .limits = {16, 2000, 4096, {4096, 4096, 4096}, 1 << 20, 0, 0, 16}};
  const blas::Call call =
      call_for(Kernel::kGemm, Precision::kSingle, {{3, 3, 10'000'001}, 3, Layout::kColumnMajor, "NT"});
  const std::size_t input_bytes = (call.m + call.n) * call.k * sizeof(float);
  for (const Device& device : {cpu, large_gpu()}) {
    const blas::DeviceTraits traits = traits_of(device);
    for (const blas::Parameters& parameters : blas::starting_points(call, traits)) {
      const std::vector<std::size_t> scratch = blas::make_plan(call, parameters, traits).scratch_bytes;
      EXPECT_LE(std::reduce(scratch.begin(), scratch.end()), 2 * input_bytes)
          << to_string(to_configuration(parameters));
    }
  }
}

TEST(Gemm, TheTunerGetsTheLibrarysChoice) {
  const auto target = target_for(Kernel::kGemm, Precision::kSingle);
  const Row stored{.library = kLibrary,
                   .kernel = "xgemm",
                   .revision = 1,
                   .device = large_gpu().identity,
                   .problem = plain_problem(Kernel::kGemm, 256),
                   .configuration = target->info().safe_default(Precision::kSingle)};
  const auto chosen_at = [&](std::int64_t size, const Row& row) {
    return target->choose({row}, large_gpu(), plain_problem(Kernel::kGemm, size))
        .value_or(SourcedParameters{});
  };
  EXPECT_EQ(chosen_at(256, stored).configuration, stored.configuration);
  EXPECT_THAT(chosen_at(256, stored).source, testing::HasSubstr("the database"));
  const Configuration untuned = target->untuned(large_gpu(), plain_problem(Kernel::kGemm, 8192), false);
  EXPECT_EQ(chosen_at(8192, stored).configuration, untuned);
  Row failed = stored;
  failed.configuration = untuned;
  failed.status = RowStatus::kFailed;
  EXPECT_NE(chosen_at(8192, failed).configuration, untuned);
}

class EveryKernel : public testing::TestWithParam<std::tuple<Kernel, Precision>> {};
INSTANTIATE_TEST_SUITE_P(Builtin, EveryKernel, testing::ValuesIn(every_kernel()), [](const auto& each) {
  return blas::name_of(std::get<0>(each.param)) + "_" + to_string(std::get<1>(each.param));
});

// One form each, taking turns, since every form is another compile.
TEST_P(EveryKernel, PassesAWinnersChecksWithItsDefaults) {
  const auto [kernel, precision] = GetParam();
  if (!has_formula(kernel) && precision != precision_in_turn(kernel) && !test::slow_tests_wanted())
    GTEST_SKIP() << "needs OCLTUNE_SLOW_TESTS=1";
  const auto target = target_for(kernel, precision);
  const Session& session = test::pocl_session();
  const auto runner = target->open(session);
  const int group = static_cast<int>(precision) % target->check_groups();
  runner->build_checks(
      target->untuned(session.device, target->default_problems(session.device).front(), true), group);
  EXPECT_GT(runner->run_checks(group), 40);
}

TEST_P(EveryKernel, StartsInsideItsSpaceOnAnyDevice) {
  const auto [kernel, precision] = GetParam();
  const auto target = target_for(kernel, precision);
  EXPECT_EQ(target->info().broken_rule(precision, target->info().safe_default(precision)), std::nullopt);
  for (const Device& device : {large_gpu(), small_gpu(), test::pocl_session().device}) {
    for (const Problem& problem : target->default_problems(device)) {
      EXPECT_LE(target->footprint(problem).largest_buffer_bytes, device.limits.max_allocation_bytes);
      const Space space = target->space(device, problem);
      for (const Configuration& hint : target->hints(device, problem, true)) {
        EXPECT_TRUE(space.locate(hint)) << to_string(hint) << " on " << device.identity.name;
      }
    }
  }
}

TEST(Builtin, ComputesTheFixedCase) {
  const Session& session = test::pocl_session();
  for (const Precision precision : {Precision::kSingle, Precision::kDouble}) {
    blas::Call call = call_for(Kernel::kGemm, precision, {.size = {2, 2, 3}});
    call.alpha = 2;
    call.beta = 3;
    const std::size_t bytes = element_bytes(precision);
    std::vector<std::byte> content(6 * bytes);
    for (std::size_t i = 0; i < 6; ++i)
      encode_element(call.precision, static_cast<double>(i + 1), &content[i * bytes]);
    std::vector<GuardedBuffer> buffers;
    for (const Role role : kRoles) {
      GuardedBuffer& buffer = buffers.emplace_back(session, GuardedBuffer::kSentinel);
      buffer.resize(region_of(call, role).end() * bytes);
      buffer.write(0, buffer.size(), content.data());
      operand_of(call, role).buffer = buffer.get();
    }
    BlasBackend backend(session, Kernel::kGemm, call.precision);
    backend.build(kernel_info(Kernel::kGemm).safe_default(precision), call);
    backend.enqueue(call);
    buffers[kC].read(0, 4 * bytes, content.data());
    std::vector<double> result(4);
    for (std::size_t i = 0; i < 4; ++i)
      result[i] = decode_element(call.precision, &content[i * bytes]).real();
    EXPECT_THAT(result, testing::ElementsAre(47, 62, 107, 140));
  }
}

TEST(Builtin, GivesAGpuThousandsOfGemms) {
  const auto target = target_for(Kernel::kGemm, Precision::kSingle);
  EXPECT_GT(target->space(large_gpu(), plain_problem(Kernel::kGemm, 4096)).size().configurations, 2000);
}

TEST(Builtin, OffersAProbeOnlyForALongRun) {
  const auto gemm = target_for(Kernel::kGemm, Precision::kSingle);
  EXPECT_EQ(gemm->probe(large_gpu(), plain_problem(Kernel::kGemm, 1024)), std::nullopt);
  EXPECT_EQ(gemm->probe(large_gpu(), plain_problem(Kernel::kGemm, 8192)).value_or(Problem{}).size,
            (Shape{8192, 8192, 1024}));
  EXPECT_NE(gemm->probe(small_gpu(), plain_problem(Kernel::kGemm, 4096)), std::nullopt);
  EXPECT_EQ(target_for(Kernel::kAxpy, Precision::kSingle)
                ->probe(small_gpu(), plain_problem(Kernel::kAxpy, 1 << 26)),
            std::nullopt);
}

TEST(Builtin, CountsTheLargestSizesWithoutOverflow) {
  const auto gemm = target_for(Kernel::kGemm, Precision::kComplexDouble);
  EXPECT_GT(gemm->footprint(plain_problem(Kernel::kGemm, kMaxDimension)).largest_buffer_bytes,
            std::int64_t{1} << 50);
}

TEST(Builtin, ObjectsToForeignParameters) {
  const KernelInfo info = kernel_info(Kernel::kAxpy);
  for (const auto& [name, value] :
       Configuration{{"VARIANT", "fast"}, {"VW", std::int64_t{1} << 40}, {"WHAT", 1}}) {
    Configuration changed = info.safe_default(Precision::kSingle);
    changed.set(name, value);
    EXPECT_NE(info.broken_rule(Precision::kSingle, changed), std::nullopt) << name;
  }
  EXPECT_NE(info.broken_rule(Precision::kSingle, {}), std::nullopt);
}

}  // namespace
}  // namespace ocltune::kernels::builtin
