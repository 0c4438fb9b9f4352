#include <gmock/gmock.h>

#include "kernels/custom/run_options.hpp"
#include "tests/kernels/custom/sample.hpp"
#include "tests/support/pocl.hpp"
#include "tuner_core/records/error.hpp"

namespace ocltune::custom {
namespace {

using testing::HasSubstr;

// "ok", or the outcome and its detail.
std::string try_mode(Runner& runner, int mode) {
  try {
    runner.prepare({});
    runner.build({{"GROUP", 8}, {"MODE", mode}}, {});
    runner.warm_up();
    runner.run_checked({});
    EXPECT_GT(runner.time({}, 3), 0);
    // The kernel works in place, so this passes only on refilled data.
    runner.run_checked({});
    return "ok";
  } catch (const CandidateFailure& failure) {
    return to_string(failure.outcome()) + ": " + failure.what();
  }
}

TEST(Runner, CatchesAWrongElementAStrayWriteAndAChangedInput) {
  Sample sample;
  sample.values(1) = "range(4)";
  const auto target = sample.target();
  const auto runner = target->open(test::pocl_session());
  EXPECT_EQ(try_mode(*runner, 1), "wrong_result: y: element 37 is 117, expected 116");
  EXPECT_THAT(try_mode(*runner, 2), HasSubstr("wrong_result: wrote outside y"));
  EXPECT_THAT(try_mode(*runner, 3), HasSubstr("wrong_result: changed x"));
  EXPECT_THAT(try_mode(*runner, 9), HasSubstr("build_failed: 9 is not among the Values"));
  EXPECT_EQ(try_mode(*runner, 0), "ok");
}

std::unique_ptr<Target> held_to(const Sample& sample, const std::string& reference, int mode) {
  const Configuration configuration{{"GROUP", 8}, {"MODE", mode}};
  return make_target(with_run_options(describe(sample.save(), reference), {.expected_from = configuration}));
}

TEST(Runner, TakesExpectedOutputsFromAReferenceKernelElseFromAConfiguration) {
  Sample sample;
  sample.values(1) = "[1, 0]";
  sample.kernel("ReferenceArguments") = nullptr;
  const auto agreeing = held_to(sample, "", 1),
             checked = held_to(sample, sample.path("add.cl") + ":right", 1);
  EXPECT_THAT(agreeing->caveats({}, {}), testing::Contains(HasSubstr("agreement, not correctness")));
  EXPECT_THAT(try_mode(*agreeing->open(test::pocl_session()), 0), HasSubstr("is 116, expected 117"));

  EXPECT_TRUE(checked->caveats({}, {}).empty());
  const auto runner = checked->open(test::pocl_session());
  EXPECT_THAT(try_mode(*runner, 1), HasSubstr("is 117, expected 116"));
  EXPECT_EQ(try_mode(*runner, 0), "ok");
}

TEST(Runner, DoesNotBlameCandidatesForABrokenReference) {
  const Sample sample;
  const auto target = held_to(sample, sample.path("add.cl") + ":missing", 0);
  EXPECT_THROW(try_mode(*target->open(test::pocl_session()), 0), Error);
}

}  // namespace
}  // namespace ocltune::custom
