#include <gtest/gtest.h>

#include "tests/tuner_core/loop/scripted_target.hpp"
#include "tuner_core/loop/schedule.hpp"

namespace ocltune {
namespace {

Task task_with_intensity(std::int64_t flops_per_byte) {
  const TargetSpec spec{.options = {{"count", "1"}}};
  return {spec, test::make_scripted_target(spec), {.size = {1, flops_per_byte, 1}}};
}

TEST(StoppingRule, ReservesTheFinalRoundUpToHalfTheBudget) {
  StoppingRule rule({{.seconds = 60}});
  rule.reserve(10);
  EXPECT_FALSE(rule.is_over(49));
  EXPECT_TRUE(rule.is_over(50));
  rule.reserve(100);
  EXPECT_FALSE(rule.is_over(29));
  EXPECT_TRUE(rule.is_over(30));
  EXPECT_FALSE(StoppingRule({}).is_over(1e9));
}

TEST(StoppingRule, ASharedBudgetGoesWhereTheGainIs) {
  const Allowance shared{{.seconds = 10}, true, 5};
  StoppingRule stalled(shared);
  for (int i = 0; i < 40; ++i) stalled.observe(0.1 * i, 7);
  EXPECT_TRUE(stalled.is_over(5));

  StoppingRule gaining(shared);
  gaining.observe(1, 7);
  gaining.observe(9.5, 5);
  EXPECT_FALSE(gaining.is_over(11));
  EXPECT_TRUE(gaining.is_over(12));
}

TEST(Schedule, SizesShareTheDefaultMinuteAndInheritWhatIsLeft) {
  const Schedule schedule({task_with_intensity(1), task_with_intensity(1000)}, {}, false);
  EXPECT_EQ(schedule.allowance(0, 0).budget.seconds, 30);
  EXPECT_EQ(schedule.allowance(1, 10).budget.seconds, 50);
}

TEST(Schedule, AllKernelsGivesMostToArithmeticAndDoesItLast) {
  const std::vector<Task> tasks = {task_with_intensity(1000), task_with_intensity(1)};
  const Schedule given(tasks, {.seconds = 90}, true);
  EXPECT_EQ(given.tasks().back().problem.size[1], 1000);
  EXPECT_EQ(given.allowance(0, 0).budget.seconds, 10);
  EXPECT_EQ(given.allowance(1, 4).budget.seconds, 86);
  EXPECT_EQ(Schedule(tasks, {}, true).allowance(1, 500).budget.seconds, 60);
}

TEST(Schedule, ACountOfEvaluationsAloneSetsNoTime) {
  EXPECT_EQ(Schedule({task_with_intensity(1)}, {.evaluations = 9}, false).allowance(0, 0).budget.seconds,
            std::nullopt);
}

}  // namespace
}  // namespace ocltune
