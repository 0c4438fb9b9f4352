// Slow. OCLTUNE_DEVICE names the device, OCLTUNE_SAMPLES the configurations for each variant, and
// OCLTUNE_SEED which ones.
#include <gtest/gtest.h>

#include <iostream>

#include "cli/device_options.hpp"
#include "kernels/builtin/kernel_infos.hpp"
#include "kernels/harness/routine.hpp"
#include "kernels/registry.hpp"
#include "tests/kernels/builtin/samples.hpp"
#include "tests/support/files.hpp"
#include "tuner_core/measure/attempt.hpp"
#include "tuner_core/platform/environment.hpp"
#include "tuner_core/platform/host.hpp"
#include "tuner_core/worker/batch.hpp"
#include "tuner_core/worker/worker.hpp"

namespace ocltune::kernels::builtin {
namespace {

int number_from(const char* variable, int fallback) {
  return std::stoi(environment_value(variable).value_or(std::to_string(fallback)));
}

Pool& shared_pool() {
  static Pool pool({cli::chosen_devices(cli::Arguments({})).front()}, usable_cores());
  return pool;
}

// Some values are offered only for some shapes, such as a split sum for a small output.
std::vector<Configuration> draw_configurations(const Target& target, blas::Kernel kernel,
                                               Precision precision) {
  const Device& device = shared_pool().device();
  std::vector<Problem> problems = target.default_problems(device);
  if (is_gemm(kernel)) problems.emplace_back(problems.front()).size = {256, 256, 65536};
  Random random(number_from("OCLTUNE_SEED", 1));
  std::vector<Configuration> drawn;
  for (int i = 0; i < number_from("OCLTUNE_SAMPLES", 2); ++i) {
    const blas::Call call = call_for(kernel, precision, problems[i % problems.size()]);
    for (const blas::VariantSpace& space : blas::family_of(kernel).space_for(call, traits_of(device))) {
      for (Configuration& each : sample_variant(call, traits_of(device), space.variant->id(), 1, random))
        drawn.push_back(std::move(each));
    }
  }
  return drawn;
}

class RandomConfigurations : public testing::TestWithParam<std::tuple<blas::Kernel, Precision>> {};
INSTANTIATE_TEST_SUITE_P(Slow, RandomConfigurations, testing::ValuesIn(every_kernel()), [](const auto& each) {
  return blas::name_of(std::get<0>(each.param)) + "_" + to_string(std::get<1>(each.param));
});

TEST_P(RandomConfigurations, PassAWinnersChecks) {
  if (!test::slow_tests_wanted()) GTEST_SKIP() << "needs OCLTUNE_SLOW_TESTS=1";
  const auto [kernel, precision] = GetParam();
  if (needs_fp64(precision) && !shared_pool().device().has_fp64) GTEST_SKIP() << "the device has no fp64";
  const TargetSpec spec{kLibrary, blas::name_of(kernel), precision};
  const auto target = kernels::make_target(spec);

  Batch<Measurement> batch(shared_pool());
  const std::vector<Configuration> configurations = draw_configurations(*target, kernel, precision);
  ASSERT_FALSE(configurations.empty());
  for (const Configuration& configuration : configurations) {
    for (int group = 0; group < target->check_groups(); ++group) {
      batch.add([=](Worker& worker) {
        return attempt(worker, configuration, Method::kFinal, [&] {
          worker.use(spec, {});
          worker.check(configuration, group);
          return std::vector<double>{};
        });
      });
    }
  }
  while (batch.pending() > 0) {
    const Measurement result = batch.next();
    // A register count or private array that the device refuses is a normal end for a candidate.
    if (result.outcome == Outcome::kLaunchFailed && result.detail.find("(-5)") != std::string::npos) {
      std::cout << "refused: " << to_string(result.configuration) << ": " << result.detail << "\n";
      continue;
    }
    EXPECT_TRUE(result.outcome == Outcome::kOk)
        << to_string(result.outcome) << " " << to_string(result.configuration) << ": " << result.detail;
  }
}

}  // namespace
}  // namespace ocltune::kernels::builtin
