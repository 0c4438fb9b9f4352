#include "tests/cli/tuning/fixture.hpp"

namespace ocltune::test {
namespace {

using FaultyKernels = TuningFixture;
using nlohmann::json;
using testing::HasSubstr;

TEST_F(FaultyKernels, EachGetsItsOutcomeAndNoneWins) {
  write_spec("[3, 101, 102, 103, 104, 105, 106]");
  const json run = tune({"--timeout", "1s"});
  EXPECT_EQ(run["outcomes"], json({{"ok", 1},
                                   {"build_failed", 1},
                                   {"launch_failed", 0},
                                   {"wrong_result", 3},
                                   {"crashed", 1},
                                   {"timed_out", 1}}));
  EXPECT_EQ(run["best"]["parameters"], json({{"CHOICE", 3}}));

  const json resumed = tune({"--timeout", "1s"});
  EXPECT_EQ(resumed["reused"], 7);
  EXPECT_EQ(resumed["evaluated"], 0);
}

TEST_F(FaultyKernels, WithNoSoundCandidateTheExitCodeSaysWrongResults) {
  write_spec("[104, 106]");
  const Finished finished = run(tune_command(), setting_);
  EXPECT_EQ(finished.exit_code, 4);
  EXPECT_TRUE(json::parse(finished.out)["runs"][0]["best"].is_null());
}

TEST_F(FaultyKernels, WhenNoneCompilesTheSourceIsBlamed) {
  write_spec("[101]");
  EXPECT_THAT(nlohmann::json::parse(run(tune_command(), setting_).out).value("error", ""),
              HasSubstr("mend the kernel's source"));
}

TEST_F(FaultyKernels, VerifyNamesTheWrongElementAndCreatesNoDatabase) {
  write_spec("[3, 104]");
  EXPECT_EQ(ocltune({"verify", "--spec", "spec.json"}).exit_code, 0);
  const Finished wrong = ocltune({"verify", "--spec", "spec.json", "--set", "CHOICE=104"});
  EXPECT_EQ(wrong.exit_code, 4);
  EXPECT_THAT(wrong.out, testing::ContainsRegex("wrong_result.*41"));
  EXPECT_THAT(ocltune({"verify", "--spec", "spec.json", "--set", "CHOISE=1"}).err,
              HasSubstr("did you mean 'CHOICE'"));
  EXPECT_FALSE(std::filesystem::exists(folder_ / "results.db"));
}

}  // namespace
}  // namespace ocltune::test
