#include "tuner_core/loop/tuning.hpp"

#include <gmock/gmock.h>

#include "tests/support/files.hpp"
#include "tests/tuner_core/loop/memory_journal.hpp"
#include "tests/tuner_core/loop/scripted_target.hpp"
#include "tuner_core/loop/schedule.hpp"
#include "tuner_core/measure/comparison.hpp"
#include "tuner_core/worker/listing.hpp"

namespace ocltune {
namespace {

using testing::HasSubstr;
using Script = std::map<std::string, std::string>;

Device cpu() {
  static const std::vector<Device> devices = list_devices().devices;
  return *std::find_if(devices.begin(), devices.end(), [](const Device& device) { return device.is_cpu(); });
}

class Loop : public testing::Test {
 protected:
  Task task(int count, Script script) const {
    script.insert({{"count", std::to_string(count)}, {"folder", folder_.path()}});
    Task made{.spec = {.options = script}};
    made.target = test::make_scripted_target(made.spec);
    made.problem = made.target->default_problems({}).front();
    return made;
  }

  TuningResult run(int count, const Script& script = {}, const Budget& budget = {}) {
    return run_within({budget}, count, script);
  }

  TuningResult run_within(const Allowance& allowance, int count, const Script& script) {
    Pool pool({cpu()}, 0, limits_);
    return tune(pool, journal_, task(count, script), options_, allowance);
  }

  Measurement last_of(std::int64_t x) const {
    Measurement last{.detail = "never measured"};
    for (const Measurement& each : journal_.history.measurements) {
      if (each.configuration.integer("X") == x) last = each;
    }
    return last;
  }

  static std::int64_t winner(const TuningResult& result) {
    return result.final.winner ? result.final.winner->configuration.integer("X") : 0;
  }

  test::TemporaryFolder folder_;
  test::MemoryJournal journal_;
  TuningOptions options_{.strategy = "exhaustive", .workers_per_card = 2};
  TimeLimits limits_;
};

TEST_F(Loop, FindsTheFastestAndStoresAVerdict) {
  const TuningResult result = run(12);
  EXPECT_EQ(winner(result), 1);
  EXPECT_EQ(result.outcomes, (std::map<Outcome, std::int64_t>{{Outcome::kOk, 12}}));
  EXPECT_EQ(result.end, SearchEnd::kSpaceExhausted);
  EXPECT_EQ(result.final.cases_checked, 5);
  ASSERT_EQ(journal_.verdicts.size(), 1);
  EXPECT_EQ(journal_.verdicts[0].time_ms, 10);
  EXPECT_EQ(journal_.verdicts[0].default_time_ms, 120);
}

TEST_F(Loop, EachFaultIsBlamedOnItsOwnCandidate) {
  limits_.run_seconds = 0.2;
  const TuningResult result = run(
      7, {{"1", "fail to build"}, {"2", "abort"}, {"3", "be wrong"}, {"4", "hang"}, {"5", "take no time"}});
  EXPECT_EQ(winner(result), 6);
  EXPECT_EQ(last_of(1).outcome, Outcome::kBuildFailed);
  EXPECT_EQ(last_of(2).outcome, Outcome::kCrashed);
  EXPECT_EQ(last_of(2).detail, "signal 6 (Aborted) after printing: compiler bug");
  EXPECT_EQ(last_of(3).outcome, Outcome::kWrongResult);
  EXPECT_EQ(last_of(4).outcome, Outcome::kTimedOut);
  EXPECT_EQ(last_of(4).limit_ms, 200);
  EXPECT_EQ(last_of(5).outcome, Outcome::kLaunchFailed);
}

TEST_F(Loop, TheRunnerUpWinsWhenTheFastestFailsItsChecks) {
  const TuningResult result = run(5, {{"1", "fail a check"}});
  EXPECT_EQ(winner(result), 2);
  ASSERT_EQ(result.final.disqualified.size(), 1);
  EXPECT_EQ(result.final.disqualified[0].detail, "at 3x5");
  EXPECT_EQ(result.outcomes.at(Outcome::kWrongResult), 1);
  EXPECT_EQ(winner(run(5)), 2);
}

TEST_F(Loop, NothingIsPromotedWhenNoCandidatePasses) {
  EXPECT_EQ(winner(run(2, {{"1", "be wrong"}, {"2", "fail a check"}})), 0);
  EXPECT_TRUE(journal_.verdicts.empty());
}

TEST_F(Loop, ResumesWithoutRepeatingAndRetriesFailuresOnRequest) {
  EXPECT_EQ(run(8, {{"1", "be wrong"}}, {.evaluations = 4}).evaluated, 4);
  const TuningResult resumed = run(8);
  EXPECT_EQ(resumed.reused, 4);
  EXPECT_EQ(resumed.evaluated, 4);
  EXPECT_EQ(winner(resumed), 2);
  options_.retry_failed = true;
  const TuningResult retried = run(8);
  EXPECT_EQ(retried.evaluated, 1);
  EXPECT_EQ(winner(retried), 1);
}

TEST_F(Loop, RetriesATimeoutOnlyUnderALongerLimit) {
  limits_.run_seconds = 0.025;
  EXPECT_EQ(run(4).outcomes.at(Outcome::kTimedOut), 2);
  EXPECT_EQ(run(4).evaluated, 0);
  limits_.run_seconds = 1;
  EXPECT_EQ(run(4).outcomes.at(Outcome::kOk), 2);
}

TEST_F(Loop, RetriesAShortageOfMemoryWithTheDeviceToItself) {
  EXPECT_EQ(winner(run(3, {{"1", "run out of memory"}})), 2);
  const TuningResult resumed = run(3);
  EXPECT_EQ(resumed.evaluated, 1);
  EXPECT_EQ(winner(resumed), 1);
}

TEST_F(Loop, AHopelessCandidateNeverRunsAtFullSize) {
  options_.workers_per_card = 1;
  EXPECT_EQ(winner(run(3, {{"probe", ""}, {"2", "crawl"}})), 1);
  EXPECT_EQ(last_of(2).outcome, Outcome::kTimedOut);
  EXPECT_THAT(last_of(2).detail, HasSubstr("predicts"));
}

TEST_F(Loop, ADeadDeviceStopsTheRunAndBlamesNobody) {
  options_.workers_per_card = 1;
  EXPECT_THAT(
      [&] {
        run(20, {{"3", "kill the device"}});
      },
      testing::ThrowsMessage<Error>(HasSubstr("stopped working")));
  EXPECT_EQ(journal_.history.measurements.size(), 3);
  EXPECT_TRUE(journal_.verdicts.empty());
}

TEST_F(Loop, CompilersStopDuringATimingAndNeverHoldUpTheEnd) {
  limits_.build_seconds = 120;
  const TuningResult result =
      run(3, {{"1", "compile for ever"}, {"3", "watch the compilers"}}, {.seconds = 1});
  EXPECT_EQ(result.end, SearchEnd::kStopped);
  EXPECT_EQ(last_of(3).outcome, Outcome::kOk);
  EXPECT_EQ(last_of(1).detail, "never measured");
}

TEST_F(Loop, EachResumedRunTriesACandidateThoughBuildsOutlastItsShare) {
  for (int repeat = 0; repeat < 3; ++repeat) {
    EXPECT_EQ(earlier_runs(journal_.history), repeat);
    const TuningResult result =
        run_within({.budget = {.seconds = 0.01}, .overtime_seconds = 1000}, 50, {{"build_ms", "50"}});
    EXPECT_GE(result.tried, 1);
    EXPECT_FALSE(result.budget_too_small);
  }
}

TEST_F(Loop, ARunThatTriedNothingSaysWhatBudgetItNeeds) {
  journal_.history.measurements = {{.configuration = {{"X", 2}}, .time_ms = 20, .compile_ms = 40000}};
  const TuningResult result = run(2, {{"1", "compile for ever"}}, {.seconds = 0.3});
  EXPECT_GE(result.search_seconds, 0.3);
  EXPECT_EQ(result.tried, 0);
  EXPECT_TRUE(result.budget_too_small);
  EXPECT_GT(result.needed_seconds, 40);
  EXPECT_EQ(winner(result), 2);
}

TEST_F(Loop, AnExhaustedSpaceDoesNotBlameTheBudget) {
  run(2);
  const TuningResult result = run(2, {}, {.seconds = 1000});
  EXPECT_EQ(result.tried, 0);
  EXPECT_FALSE(result.budget_too_small);
}

TEST_F(Loop, ATaskThatMayGiveUpDoesNotWaitForItsBaseline) {
  const TuningResult result =
      run_within({.budget = {.seconds = 0.1}, .may_give_up = true}, 1, {{"1", "compile for ever"}});
  EXPECT_TRUE(result.gave_up);
  EXPECT_TRUE(journal_.history.measurements.empty());
  EXPECT_TRUE(journal_.verdicts.empty());
}

TEST_F(Loop, AColdRunIgnoresStoredResultsButDoesNotReplaceBetterOnes) {
  run(6);
  options_.cold = true;
  const TuningResult cold = run(6, {}, {.evaluations = 1});
  EXPECT_EQ(cold.reused, 0);
  EXPECT_EQ(winner(cold), 6);
  EXPECT_TRUE(cold.final.stored_winner_kept);
  EXPECT_EQ(journal_.verdicts.size(), 1);
}

TEST_F(Loop, AColdRunMayFindTheStoredWinnerAgain) {
  run(3);
  options_.cold = true;
  EXPECT_EQ(winner(run(3)), 1);
}

TEST_F(Loop, AColdRunKeepsTheStoredWinnerInTheFinalRoundWhateverItsScreening) {
  journal_.history.rows = {{.configuration = {{"X", 5}}}};
  options_.cold = true;
  EXPECT_EQ(winner(run(6)), 1);
  EXPECT_EQ(last_of(5).method, Method::kFinal);
}

TEST_F(Loop, AFinalistThatRunsOutOfMemoryOnceKeepsItsPlace) {
  run(3);
  for (const char* deed : {"run out of memory", "run out of memory in a check"}) {
    std::filesystem::remove(folder_ / "ran out");
    const TuningResult result = run(3, {{"1", deed}});
    EXPECT_TRUE(std::filesystem::exists(folder_ / "ran out")) << deed;
    EXPECT_EQ(winner(result), 1) << deed;
    EXPECT_TRUE(result.final.disqualified.empty()) << deed;
  }
}

TEST_F(Loop, AWrongResultStandsThoughTheFinalRoundIsRepeated) {
  run(3);
  EXPECT_EQ(winner(run(3, {{"1", "be wrong once"}, {"3", "run out of memory"}})), 2);
  EXPECT_EQ(last_of(1).outcome, Outcome::kWrongResult);
}

TEST_F(Loop, WhatFailedOnAnotherProblemNeverWins) {
  run(4);
  journal_.history.rows.clear();
  journal_.history.barred = {{{{"X", 1}}, Problem{{7, 1, 1}, 1}}, {{{"X", 2}}, task(4, {}).problem}};
  EXPECT_EQ(winner(run(4)), 3);
  options_.retry_failed = true;
  EXPECT_EQ(winner(run(4)), 2);
  options_.cold = true;
  EXPECT_EQ(winner(run(4)), 2);
}

TEST_F(Loop, ShardsCoverTheSpaceAndShareOnlyTheBaseline) {
  History merged;
  for (const int index : {0, 1, 2}) {
    journal_.history = {};
    options_.shard = {index, 3};
    EXPECT_GT(run(40).evaluated, 5);
    std::copy_if(journal_.history.measurements.begin(), journal_.history.measurements.end(),
                 std::back_inserter(merged.measurements),
                 [](const auto& each) { return each.method == Method::kScreen; });
  }
  EXPECT_EQ(merged.measurements.size(), 39 + 3);
  journal_.history = merged;
  options_ = {.finalists_only = true};
  const TuningResult result = run(40);
  EXPECT_EQ(result.reused, 40);
  EXPECT_EQ(result.evaluated, 0);
  EXPECT_EQ(winner(result), 1);
}

TEST_F(Loop, AComparisonGoesInWavesAndReportsACandidateThatCannotRun) {
  const Task scripted = task(5, {{"2", "be absent"}, {"3", "be wrong"}});
  std::vector<Candidate> candidates;
  for (const int x : {1, 2, 3, 4, 5}) candidates.push_back({scripted.spec, {{"X", x}}});
  Pool pool({cpu()}, 2);
  const std::vector<TimedCandidate> timings = time_in_turn(pool, candidates, scripted.problem, {.rounds = 3});
  EXPECT_EQ(timings[0].measurement.samples_ms, (std::vector<double>{10, 10, 10}));
  ASSERT_TRUE(timings[1].error);
  EXPECT_STREQ(timings[1].error->what(), "not installed");
  EXPECT_EQ(timings[2].measurement.outcome, Outcome::kWrongResult);
  EXPECT_EQ(timings[4].measurement.time_ms, 50);
}

}  // namespace
}  // namespace ocltune
