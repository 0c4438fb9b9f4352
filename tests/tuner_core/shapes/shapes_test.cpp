#include <gmock/gmock.h>

#include <cmath>

#include "tests/support/pocl.hpp"
#include "tests/tuner_core/shapes/simulated_target.hpp"
#include "tuner_core/records/lists.hpp"
#include "tuner_core/shapes/cost_fit.hpp"
#include "tuner_core/shapes/set_choice.hpp"
#include "tuner_core/shapes/set_tuning.hpp"
#include "tuner_core/shapes/workload_tuning.hpp"

namespace ocltune::test {
namespace {

Configuration tile(std::int64_t size) { return {{"TILE", size}}; }

double least_ms(const Problem& problem) {
  double least = kNoTime;
  for (std::int64_t size = 1; size <= 4096; size *= 2)
    least = std::min(least, simulated_ms(tile(size), problem));
  return least;
}

struct ShapesJournal : Journal {
  History recall(const Subject& subject) override { return {.measurements = timings[subject.problem]}; }
  std::vector<Row> table_rows(const Subject& /*subject*/) override { return winners; }
  void record(const Subject& subject, const Measurement& measurement) override {
    timings[subject.problem].push_back(measurement);
  }
  void record(const Subject& subject, const Verdict& verdict) override {
    winners.push_back({.problem = subject.problem, .configuration = verdict.configuration});
  }
  void record_set(const Subject& /*subject*/, const std::vector<SetMember>& members) override {
    set = members;
  }

  std::map<Problem, std::vector<Measurement>> timings;
  std::vector<Row> winners;
  std::vector<SetMember> set;
};

class ManyShapes : public testing::Test {
 protected:
  Task task() const { return {spec_, make_simulated_target(spec_)}; }
  SetResult tune_device() { return tune_set(pool_, journal_, task(), options_, {}); }
  WorkloadResult tune_calls(const std::vector<WorkloadCall>& calls, const Budget& budget = {}) {
    return tune_workload(pool_, journal_, {task(), calls}, options_, budget);
  }

  TargetSpec spec_;
  TuningOptions options_{.workers_per_card = 2};
  ShapesJournal journal_;
  Pool pool_{{pocl_session().device}, 0};
};

TEST(CostFit, FindsTheConstantsDespiteAWildSample) {
  std::vector<CostSample> samples;
  for (int work = 1; work < 5000; work *= 2) {
    samples.push_back(
        {[work](const CostConstants& costs) { return costs.at("launch") + work / costs.at("rate"); },
         20 + work / 3.0});
  }
  samples[4].time_ms *= 10;
  const CostConstants fitted = fit_costs({{"launch", 5}, {"rate", 10}, {"unused", 7}}, samples);
  EXPECT_NEAR(fitted.at("launch"), 20, 1);
  EXPECT_NEAR(fitted.at("rate"), 3, 0.15);
  EXPECT_DOUBLE_EQ(fitted.at("unused"), 7);
}

TEST_F(ManyShapes, AFittedSetComesCloseToTuningEachNewShape) {
  const SetResult result = tune_device();
  ASSERT_TRUE(result.stored);
  EXPECT_GT(result.mean_gain, 1.3);
  EXPECT_LE(journal_.set.size(), kMostSetMembers);
  EXPECT_EQ(result.cases_checked, 4 * std::ssize(journal_.set));
  EXPECT_EQ(journal_.set.front().costs.at("launch"), journal_.set.back().costs.at("launch"));
  EXPECT_NE(journal_.set.front().costs.at("rate"), journal_.set.back().costs.at("rate"));
  const auto model = task().target->cost_model({});
  const std::vector<Problem> unseen = model->sample_problems(99);
  double log_share = 0;
  for (const Problem& problem : unseen)
    log_share += std::log(least_ms(problem) /
                          simulated_ms(model->pick(journal_.set, problem).value_or(tile(1)), problem));
  EXPECT_GT(std::exp(log_share / static_cast<double>(unseen.size())), 0.95);
}

TEST_F(ManyShapes, AProgramThatFailsItsChecksStaysOutOfTheSetForGood) {
  const auto members = [&] { return mapped(journal_.set, &SetMember::configuration); };
  tune_device();
  const Configuration member = members().back();
  spec_.options["fails"] = std::to_string(member.integer("TILE"));
  EXPECT_FALSE(tune_device().counts.failures.empty());
  EXPECT_THAT(members(), testing::Not(testing::Contains(member)));
  spec_.options.erase("fails");
  options_.cold = true;
  tune_device();
  EXPECT_THAT(members(), testing::Not(testing::Contains(member)));
}

TEST_F(ManyShapes, EachCallOfAWorkloadGetsItsOwnWinner) {
  const WorkloadResult result = tune_calls({{vector_of(256), 5}, {vector_of(8192), 1}, {vector_of(32), 9}});
  ASSERT_EQ(result.calls.size(), 3U);
  for (const TunedCall& tuned : result.calls) {
    EXPECT_DOUBLE_EQ(tuned.after_ms, least_ms(tuned.call.problem));
    EXPECT_EQ(tuned.before_ms, simulated_ms(tile(32), tuned.call.problem));
  }
  EXPECT_THAT(mapped(journal_.winners, &Row::configuration), testing::ElementsAre(tile(256), tile(4096)));
}

TEST_F(ManyShapes, AWorkloadGoesOnWhereItStopped) {
  const std::vector<WorkloadCall> calls = {{vector_of(256), 5}, {vector_of(8192), 1}};
  const WorkloadResult first = tune_calls(calls, {.evaluations = 3});
  EXPECT_EQ(first.counts.programs, 3);
  const WorkloadResult second = tune_calls(calls);
  EXPECT_EQ(second.counts.reused, first.counts.timings);
  EXPECT_LE(second.counts.programs, 13 - 3 - 1);
  EXPECT_DOUBLE_EQ(second.calls.back().after_ms, least_ms(vector_of(8192)));
}

TEST_F(ManyShapes, AWorkloadsWinnerMustPassItsChecks) {
  spec_.options["fails"] = "256";
  const WorkloadResult result = tune_calls({{vector_of(256), 1}});
  EXPECT_EQ(result.unconfirmed, 1);
  EXPECT_TRUE(journal_.winners.empty());
  EXPECT_EQ(tune_calls({{vector_of(256), 1}}).calls.front().configuration, tile(128));
}

TEST_F(ManyShapes, OneConfigurationForAllSizesMinimisesTheTotalTime) {
  spec_.options["one_for_all"] = "";
  const std::vector<WorkloadCall> calls = {{vector_of(64), 300}, {vector_of(8192), 10}};
  const auto total_ms = [&](const Configuration& configuration) {
    return 300 * simulated_ms(configuration, calls[0].problem) +
           10 * simulated_ms(configuration, calls[1].problem);
  };
  tune_calls(calls);
  ASSERT_EQ(journal_.winners.size(), 2U);
  EXPECT_EQ(journal_.winners[0].configuration, journal_.winners[1].configuration);
  // The tuner takes times within 0.5% for equal.
  for (std::int64_t size = 1; size <= 4096; size *= 2)
    EXPECT_LE(total_ms(journal_.winners[0].configuration), 1.005 * total_ms(tile(size)));
}

}  // namespace
}  // namespace ocltune::test
