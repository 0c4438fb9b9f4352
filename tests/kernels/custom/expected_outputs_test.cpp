// What a user's kernel is compared with: the majority, a reference kernel, or given data.
#include <gmock/gmock.h>

#include "db/run_journal.hpp"
#include "db/sources.hpp"
#include "kernels/custom/agreement/tally.hpp"
#include "kernels/custom/custom.hpp"
#include "kernels/custom/outputs.hpp"
#include "kernels/registry.hpp"
#include "tests/kernels/custom/case.hpp"
#include "tests/support/pocl.hpp"

namespace ocltune::custom {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using Json = nlohmann::json;

Json run_of(const test::Finished& tuned) {
  EXPECT_EQ(tuned.exit_code, 0) << tuned.err;
  return Json::parse(tuned.out)["runs"][0];
}

// The reason.
std::string no_winner(const Case& kernel, const std::vector<std::string>& options = {}) {
  const test::Finished tuned = kernel.tune(options);
  EXPECT_EQ(tuned.exit_code, 4) << tuned.err;
  const Json run = Json::parse(tuned.out).at("runs").at(0);
  EXPECT_EQ(run.at("best"), nullptr);
  EXPECT_TRUE(run.contains("error"));
  EXPECT_TRUE(kernel.stored_winners().empty());
  return tuned.err;
}

void multiply_by(const Case& kernel, const std::string& factor) {
  kernel.write("k.cl", "kernel void doubler(global float* x) { x[get_global_id(0)] *= " + factor + "; }");
}

TEST(Majority, OutvotesABrokenBaselineInEveryCommand) {
  const Case kernel("broken-baseline");
  const Json run = run_of(kernel.tune({"--jobs", "2"}));
  EXPECT_GT(run["best"]["parameters"]["MODE"], 0);
  EXPECT_EQ(run["outcomes"]["ok"], 3);
  EXPECT_EQ(run["baseline"]["detail"], "no result: x is left untouched");
  EXPECT_EQ(run["agreed"], true);
  EXPECT_EQ(run["verified"], false);
  EXPECT_EQ(run_of(kernel.tune({"--jobs", "1"}))["reused"], 4);

  for (const auto& command : std::vector<std::vector<std::string>>{{"verify"}, {"bench", "--no-ceiling"}}) {
    const test::Finished checked = kernel.run(command);
    EXPECT_EQ(checked.exit_code, 0) << checked.err;
    const Json result = Json::parse(checked.out)["results"][0];
    EXPECT_EQ(result["agreed"], true);
    EXPECT_EQ(result["verified"], false);
  }
  EXPECT_EQ(kernel.run({"verify", "--set", "MODE=0"}).exit_code, 4);
  EXPECT_EQ(kernel.stored_winners().at(0).at("verified"), false);
}

TEST(Majority, IsTheSameForEveryShard) {
  const Case kernel("broken-baseline");
  multiply_by(kernel, "MODE == 0 ? 3 : 2");
  for (const char* shard : {"0/2", "1/2"}) kernel.tune({"--shard", shard});
  const Json run = run_of(kernel.tune({"--finalists"}));
  EXPECT_EQ(run["reused"], 4);
  EXPECT_GT(run["best"]["parameters"]["MODE"], 0);
}

TEST(Majority, ChangesWithTheValuesAndKeepsResultsWhileItDoesNot) {
  Case kernel("broken-baseline");
  multiply_by(kernel, "MODE < 2 ? 3 : 2");
  kernel.values() = "[0, 1]";
  EXPECT_EQ(run_of(kernel.tune())["outcomes"]["ok"], 2);
  kernel.values() = "[0, 1, 2, 3, 4]";
  const Json outvoted = run_of(kernel.tune());
  EXPECT_EQ(outvoted["reused"], 0);
  EXPECT_GE(outvoted["best"]["parameters"]["MODE"], 2);
  kernel.values() = "[0, 1, 2, 3, 4, 5]";
  EXPECT_EQ(run_of(kernel.tune())["reused"], 5);
}

TEST(Majority, ASearchThatContradictsItNamesNoWinnerAndTheNextOneMendsThat) {
  Case kernel("broken-baseline");
  multiply_by(kernel, "MODE < 8 ? 3 : 2");
  kernel.values() = "range(8)";
  run_of(kernel.tune());
  kernel.values() = "range(17)";
  const test::Finished contradicted = kernel.tune();
  EXPECT_EQ(contradicted.exit_code, 4);
  EXPECT_THAT(contradicted.err, HasSubstr("only 8 of 17"));
  EXPECT_GE(run_of(kernel.tune())["best"]["parameters"]["MODE"], 8);
}

TEST(Majority, ATieHasNoWinner) {
  const Case kernel("broken-baseline");
  multiply_by(kernel, "MODE < 2 ? 3 : 2");
  EXPECT_THAT(no_winner(kernel), HasSubstr("no majority"));
}

TEST(Majority, IsNeverAnUntouchedOutput) {
  Case kernel("broken-baseline");
  kernel.values() = "[-2, -1, 0, 1, 2]";
  EXPECT_GT(run_of(kernel.tune())["best"]["parameters"]["MODE"], 0);
}

TEST(Majority, IsNeverAllNaN) { EXPECT_THAT(no_winner(Case("blank-reference")), HasSubstr("y is all NaN")); }

// As an upgraded database holds it.
void store_version_1_winner(const Case& kernel, const std::string& fingerprint, const Configuration& winner) {
  const TargetSpec spec = describe(kernel.save(), "");
  const std::shared_ptr<const Target> target = make_target(spec);
  Subject subject =
      subject_of({spec, target, target->default_problems({}).front()}, test::pocl_session().device);
  subject.fingerprint = fingerprint;
  subject.source = db::stand_in_source(winner);
  db::Database database(kernel.database(), db::Access::kWrite, kernels::catalog());
  db::RunJournal(database, "tune --spec changed.json").record(subject, Verdict{winner, 1, 1, true});
}

TEST(Majority, RemovesTheBlankWinnersThatVersion1Stored) {
  const Case broken("broken-baseline"), blank("blank-reference");
  store_version_1_winner(broken, "2beb87aee43479ed", {{"MODE", 0}});
  ASSERT_EQ(broken.stored_winners().size(), 1);
  EXPECT_EQ(broken.run({"verify"}).exit_code, 4);
  EXPECT_TRUE(broken.stored_winners().empty());
  store_version_1_winner(blank, "3a2d95728584adc5", {{"TERMS", 1}});
  EXPECT_THAT(no_winner(blank), HasSubstr("y is all NaN"));
}

TEST(Tally, CountsEachConfigurationOnceAndNeedsASecondVoteBesideABlank) {
  const Configuration first{{"A", 1}}, second{{"A", 2}}, third{{"A", 3}};
  Tally tally;
  tally.add_vote(first, 0);
  tally.add_search({{.configuration = first}}, 0);
  EXPECT_EQ(tally.votes(), 1);
  EXPECT_TRUE(tally.has_majority());
  tally.add_failure({second, Outcome::kWrongResult, Method::kScreen, 0, {}, 0, std::string(kNoResult)});
  EXPECT_FALSE(tally.has_majority());
  tally.add_vote(third, 0);
  EXPECT_TRUE(tally.has_majority());
}

TEST(Reference, ThatIsNaNOrUntouchedIsNoReference) {
  Case kernel("blank-reference");
  kernel.write("idle.cl", "kernel void idle(global float* y, global const float* x) {}");
  EXPECT_THAT(no_winner(kernel, {"--reference", "k.cl:k"}), HasSubstr("y is all NaN"));
  EXPECT_THAT(no_winner(kernel, {"--reference", "idle.cl:idle"}), HasSubstr("y is left untouched"));
  kernel.kernel("ReferenceArguments/0") = {{"TargetName", "y"}, {"FillValue", 0}};
  EXPECT_THAT(no_winner(kernel), AllOf(HasSubstr("ReferenceArguments"), HasSubstr("y is left untouched")));
  kernel.kernel("ReferenceArguments/0") = {
      {"TargetName", "y"}, {"FillValue", 1e-6}, {"ValidationThreshold", 1e-4}};
  EXPECT_THAT(no_winner(kernel), HasSubstr("as far as the threshold can tell"));
}

TEST(Reference, ThatLeavesAnOutputUncheckedGivesOnlyAgreement) {
  Case kernel("reference-launch-size");
  kernel.values() = "[2]";
  kernel.kernel("ReferenceArguments/0") = {
      {"TargetName", "y"}, {"FillType", "Generator"}, {"DataSource", "2 * i + 2"}};
  EXPECT_EQ(run_of(kernel.tune())["verified"], true);
  kernel.kernel("Arguments/1/AccessType") = "ReadWrite";
  const Json run = run_of(kernel.tune());
  EXPECT_EQ(run["verified"], false);
  EXPECT_EQ(run["agreed"], true);
}

TEST(Reference, TakesItsArgumentsByName) {
  const Case kernel("reference-other-arguments");
  EXPECT_EQ(run_of(kernel.tune({"--reference", "ref.cl:plain"}))["outcomes"]["ok"], 2);
  kernel.write("ref.cl", "kernel void plain(global float* out) {}");
  EXPECT_THAT(kernel.tune({"--reference", "ref.cl:plain"}).err, HasSubstr("has the Name 'out'"));
}

TEST(Reference, CoversTheOutputAndAnotherLaunchMakesResultsStale) {
  Case kernel("reference-launch-size");
  const test::Finished too_small = kernel.tune({"--reference", "ref.cl:plain", "--reference-size", "100"});
  EXPECT_EQ(Json::parse(too_small.out)["runs"][0]["outcomes"]["wrong_result"], 2) << too_small.err;
  const Json run = run_of(kernel.tune({"--reference", "ref.cl:plain"}));
  EXPECT_EQ(run["reused"], 0);
  EXPECT_EQ(run["outcomes"]["ok"], 2);
  EXPECT_EQ(run["verified"], true);
  kernel.values() = "[1, 2, 4]";
  EXPECT_EQ(run_of(kernel.tune({"--reference", "ref.cl:plain"}))["reused"], 2);
}

TEST(Reference, WithNoBoundsCheckIsNotLaunchedOverPadding) {
  Case kernel("reference-other-arguments");
  for (const char* size : {"Arguments/0/Size", "Arguments/1/Size"}) kernel.kernel(size) = 128;
  EXPECT_EQ(run_of(kernel.tune({"--reference", "ref.cl:plain"}))["outcomes"]["ok"], 2);
}

TEST(PartialSums, GetAHintAndAreComparedByTheirSum) {
  Case kernel("partial-sums");
  EXPECT_THAT(no_winner(kernel), HasSubstr("ValidationMethod Sum"));
  kernel.kernel("ReferenceArguments/0") = {{"TargetName", "parts"}, {"ValidationMethod", "Sum"}};
  EXPECT_EQ(run_of(kernel.tune())["outcomes"]["ok"], 4);
}

}  // namespace
}  // namespace ocltune::custom
