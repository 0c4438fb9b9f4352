#include "tests/cli/tuning/fixture.hpp"

namespace ocltune::test {
namespace {

using Builtin = TuningFixture;
using nlohmann::json;

TEST_F(Builtin, EachSizeGetsItsOwnWinnerWhichVerifyThenChecks) {
  const Finished tuned = ocltune(
      {"tune", "--kernel", "xaxpy", "--size", "1000", "--size", "70001", "--max-evals", "2", "--json"});
  ASSERT_EQ(tuned.exit_code, 0) << tuned.err;
  const json runs = json::parse(tuned.out)["runs"];
  ASSERT_EQ(runs.size(), 2);
  EXPECT_EQ(runs[1]["size"], "70001");
  EXPECT_EQ(runs[1]["precision"], "32");
  EXPECT_EQ(runs[1]["evaluated"], 2);
  EXPECT_LE(runs[1]["best"]["time_ms"], runs[1]["baseline"]["time_ms"]);

  const json verified =
      json::parse(ocltune({"verify", "--kernel", "xaxpy", "--size", "70001", "--json"}).out);
  EXPECT_EQ(verified["verified"], true);
  EXPECT_EQ(verified["results"][0]["parameters"], runs[1]["best"]["parameters"]);
}

TEST_F(Builtin, AllCoversEveryKernelAndGemvBothWays) {
  const json runs =
      json::parse(ocltune({"tune", "--all", "--precision", "16,6464", "--dry-run", "--json"}).out)["runs"];
  // Of 61 kernels, 10 have no real precision and 11 no complex one.
  EXPECT_EQ(runs.size(), 51 + 50 + 2);
  const auto is_transposed_gemv = [](const json& run) {
    return run["kernel"] == "xgemv" && run["trans"] == "T";
  };
  EXPECT_EQ(std::count_if(runs.begin(), runs.end(), is_transposed_gemv), 2);
  EXPECT_FALSE(std::filesystem::exists(folder_ / "results.db"));
}

TEST_F(Builtin, WhatTheBudgetCannotHoldIsListedAndComesFirstNextTime) {
  Words command = {"tune", "--kernel", "xaxpy", "--size", "1000,2000,3000", "--budget", "1ms", "--jobs", "1"};
  const Finished first = ocltune(command);
  EXPECT_EQ(first.exit_code, 0) << first.err;
  EXPECT_THAT(first.out, testing::ContainsRegex("Skipped.*size 2000\n.*size 3000\n"));
  EXPECT_THAT(first.out, testing::Not(testing::HasSubstr("not beaten")));
  EXPECT_THAT(first.err, testing::ContainsRegex("no new candidate.*needs --budget [0-9]+[sm]"));

  command.emplace_back("--json");
  const json second = json::parse(ocltune(command).out);
  ASSERT_EQ(second["runs"].size(), 1);
  EXPECT_EQ(second["runs"][0]["size"], "2000");
  EXPECT_EQ(second["runs"][0]["budget_too_small"], true);
  ASSERT_EQ(second["skipped"].size(), 2);
  EXPECT_EQ(second["skipped"][1]["size"], "3000");
  EXPECT_GT(second["skipped"][1]["needed_seconds"], 0);
}

TEST_F(Builtin, AllCarriesOnPastAKernelThatFails) {
  if (!slow_tests_wanted()) GTEST_SKIP() << "builds every kernel";
  use_faulty_driver("abort in compiler");
  setting_.environment["FAULT_MATCH"] = read_file(source_path("kernels/blas/cl/ger.cl"));
  const Finished finished =
      ocltune({"tune", "--all", "--precision", "32", "--size", "64", "--max-evals", "1", "--json"});
  EXPECT_EQ(finished.exit_code, 4) << finished.err;
  const json runs = json::parse(finished.out)["runs"];
  ASSERT_EQ(runs.size(), 11);
  for (const json& run : runs) EXPECT_EQ(run["best"].is_null(), run["kernel"] == "xger") << run;
}

TEST_F(Builtin, TheNoticeOfTheCpuWaitsUntilTheInputIsChecked) {
  use_faulty_driver("");  // Hides any GPU.
  setting_.environment["OCLTUNE_DEVICE"] = "";
  for (const Words& command :
       {Words{"tune", "--kernel", "xgemm", "--size", "2000000"},
        Words{"tune", "--kernel", "xaxpy", "--db", "candidate.cl"},
        Words{"verify", "--kernel", "xaxpy", "--set", "VW=3"}, Words{"bench", "gemm", "2000000"}}) {
    const Finished finished = ocltune(command);
    SCOPED_TRACE(finished.err);
    EXPECT_EQ(finished.exit_code, 2);
    EXPECT_EQ(std::count(finished.err.begin(), finished.err.end(), '\n'), 1);
    EXPECT_EQ(finished.out, "");
  }
  EXPECT_THAT(ocltune({"tune", "--kernel", "xaxpy", "--dry-run"}).err, testing::HasSubstr("the CPU is used"));
}

TEST_F(Builtin, ARefusalIsOneJsonDocumentToo) {
  for (const Words& command : {Words{"tune", "--json", "--kernel", "xgem"},
                               {"show", "--json", "--bogus"},
                               {"tune", "--json", "--kernel", "xaxpy", "--device", "99"}}) {
    const Finished finished = ocltune(command);
    EXPECT_NE(finished.exit_code, 0);
    EXPECT_EQ("ocltune: " + json::parse(finished.out).at("error").get<std::string>() + "\n", finished.err);
  }
}

struct Refusal {
  Words arguments;
  int exit_code = 0;
  std::string hint;
};

TEST_F(Builtin, BadInputGetsOneLineAndChangesNothing) {
  const std::vector<Refusal> refusals = {
      {{"--kernel", "xgem"}, 2, "did you mean 'xgemm'"},
      {{"--kernel", "xgemm", "--budgt", "1s"}, 2, "did you mean '--budget'"},
      {{"--size", "64"}, 2, "tune gemm 1024"},
      {{"--library", "clblast"}, 2, "--all"},
      {{"gemm", "--kernel", "xaxpy"}, 2, "leave out"},
      {{"--workload", "absent.csv"}, 2, "absent.csv"},
      {{"--kernel", "twice", "--library", "custom"}, 2, "--spec FILE"},
      {{"--all", "--size", "8x8x8"}, 2, "one number"},
      {{"--kernel", "xaxpy", "--checkpoint", "candidate.cl/saved.db"}, 2, "checkpoint"},
      {{"--kernel", "xaxpy", "--finalists"}, 2, "no database"},
      {{"--kernel", "xgemm", "--all"}, 2, "leave out"},
      {{"--kernel", "xgemm", "--precision", "48"}, 2, "use 16, 32"},
      {{"--kernel", "xgemm", "--size", "0"}, 2, "from 1 to"},
      {{"--kernel", "xgemm", "--size", "2000000"}, 2, "the limit is"},
      {{"--kernel", "xgemm", "--size", "2147483647"}, 2, "the limit is"},
      {{"--kernel", "xgemm", "--trans", "N"}, 2, "NN, NT"},
      {{"--kernel", "xgemm", "--max-evals", "-1"}, 2, "whole number"},
      {{"--kernel", "xgemm", "--budget", "soon"}, 2, "90s"},
      {{"--kernel", "xgemm", "--strategy", "randon"}, 2, "did you mean 'random'"},
      {{"--kernel", "xgemm", "--shard", "4/4"}, 2, "from 0 to N-1"},
      {{"--kernel", "xgemm", "--device", "99"}, 3, "use one of 0"},
      {{"--kernel", "xgemm", "--db", "candidate.cl"}, 2, "candidate.cl"},
  };
  for (Refusal refusal : refusals) {
    refusal.arguments.insert(refusal.arguments.begin(), "tune");
    const Finished finished = ocltune(refusal.arguments);
    SCOPED_TRACE(finished.err);
    EXPECT_EQ(finished.exit_code, refusal.exit_code);
    EXPECT_THAT(finished.err, testing::HasSubstr(refusal.hint));
    EXPECT_EQ(std::count(finished.err.begin(), finished.err.end(), '\n'), 1);
    EXPECT_EQ(finished.out, "");
  }
  EXPECT_FALSE(std::filesystem::exists(folder_ / "results.db"));
  EXPECT_EQ(read_file(folder_ / "candidate.cl"), read_file(source_path("tests/cli/tuning/candidate.cl")));
}

}  // namespace
}  // namespace ocltune::test
