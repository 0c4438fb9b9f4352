#include <gtest/gtest.h>

#include <algorithm>

#include "tests/tuner_core/loop/scripted_target.hpp"
#include "tuner_core/loop/schedule.hpp"

namespace ocltune {
namespace {

// One task for each arithmetic intensity.
std::vector<Schedule::Entry> entries(const std::vector<std::int64_t>& flops_per_byte) {
  const TargetSpec spec{.options = {{"count", "1"}}};
  return mapped(flops_per_byte, [&](std::int64_t intensity) {
    return Schedule::Entry{{spec, test::make_scripted_target(spec), {.size = {1, intensity, 1}}}};
  });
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

TEST(StoppingRule, TheFirstCandidateMayUseTheFinalRoundsTime) {
  StoppingRule rule({{.seconds = 60}});
  rule.reserve(100);
  EXPECT_TRUE(rule.should_stop(30, true, true));
  EXPECT_FALSE(rule.should_stop(59, true, false));
  EXPECT_TRUE(rule.should_stop(60, true, false));
  EXPECT_FALSE(rule.should_stop(1000, false, true));
}

TEST(StoppingRule, GivesUpOnTheBaselineOnlyOnceTheOvertimeIsUp) {
  const StoppingRule rule({.budget = {.seconds = 5}, .overtime_seconds = 15, .may_give_up = true});
  EXPECT_FALSE(rule.should_stop(19, false, false));
  EXPECT_TRUE(rule.should_stop(20, false, false));
}

TEST(Schedule, SizesShareTheDefaultMinuteAndInheritWhatIsLeft) {
  Schedule schedule(entries({1, 1000}), {}, false);
  EXPECT_EQ(schedule.next(0).value().allowance.budget.seconds, 30);
  EXPECT_EQ(schedule.next(10).value().allowance.budget.seconds, 50);
  EXPECT_FALSE(schedule.next(20));
}

TEST(Schedule, WithoutABudgetEveryTaskTriesACandidateHoweverLate) {
  Schedule schedule(entries({1, 1000}), {}, true);
  schedule.learn(schedule.next(0).value().task, 500);
  const Allowance last = schedule.next(500).value().allowance;
  EXPECT_EQ(last.budget.seconds, 60);
  EXPECT_FALSE(StoppingRule(last).should_stop(1e6, true, false));
}

TEST(Schedule, AllKernelsGivesMostToArithmeticAndDoesItLast) {
  Schedule schedule(entries({1000, 1}), {.seconds = 90}, true);
  EXPECT_EQ(schedule.next(0).value().allowance.budget.seconds, 10);
  const Schedule::Turn last = schedule.next(4).value();
  EXPECT_EQ(last.task.problem.size[1], 1000);
  EXPECT_EQ(last.allowance.budget.seconds, 86);
}

TEST(Schedule, ACountOfEvaluationsAloneSetsNoTime) {
  EXPECT_EQ(Schedule(entries({1}), {.evaluations = 9}, false).next(0).value().allowance.budget.seconds,
            std::nullopt);
}

// Runs a schedule on a made-up clock. Each task takes its share, and at least 8 s. Returns the time taken.
double play(Schedule& schedule, std::vector<std::int64_t>& started) {
  constexpr double kNeeded = 8;
  double now = 0;
  while (const auto turn = schedule.next(now)) {
    started.push_back(turn->task.problem.size[1]);
    now += std::max(kNeeded, turn->allowance.budget.seconds.value());
    schedule.learn(turn->task, kNeeded);
  }
  return now;
}

TEST(Schedule, WorkThatCannotFitIsNotStarted) {
  for (const bool all_kernels : {false, true}) {
    Schedule schedule(entries(std::vector<std::int64_t>(22, 1)), {.seconds = 20}, all_kernels);
    std::vector<std::int64_t> started;
    EXPECT_LE(play(schedule, started), 20);
    EXPECT_EQ(started.size(), 2);
    EXPECT_EQ(schedule.not_started().size(), 20);
  }
}

TEST(Schedule, AShortBudgetKeepsRoomForTheKernelWithMostToGain) {
  Schedule schedule(entries({1, 2, 3, 4, 1000}), {.seconds = 50}, true);
  std::vector<std::int64_t> started;
  EXPECT_LE(play(schedule, started), 50);
  EXPECT_EQ(started, (std::vector<std::int64_t>{1, 2, 1000}));
}

TEST(Schedule, RepeatingAShortBudgetReachesEveryTask) {
  std::vector<Schedule::Entry> tasks = entries({1, 2, 3, 1000});
  std::vector<std::int64_t> started;
  for (int run = 0; run < 5; ++run) {
    for (auto& each : tasks) each.earlier_runs = std::ranges::count(started, each.task.problem.size[1]);
    Schedule schedule(tasks, {.seconds = 5}, true);
    play(schedule, started);
  }
  EXPECT_EQ(started, (std::vector<std::int64_t>{1, 2, 3, 1000, 1}));
}

TEST(Schedule, OnlyTheFirstTaskStartsLateOrOutlastsTheBudget) {
  Schedule late(entries({1, 2}), {.seconds = 1}, false);
  EXPECT_FALSE(late.next(3).value().allowance.may_give_up);
  EXPECT_FALSE(late.next(3));

  Schedule schedule(entries({1, 2, 3}), {.seconds = 30}, false);
  schedule.next(0);
  const StoppingRule second(schedule.next(10).value().allowance);
  EXPECT_FALSE(second.should_stop(19, false, false));
  EXPECT_TRUE(second.should_stop(20, false, false));
  EXPECT_FALSE(Schedule(entries({1}), {.seconds = 0}, false).next(0));
}

}  // namespace
}  // namespace ocltune
