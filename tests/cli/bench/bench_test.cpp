#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "cli/bench/plot.hpp"
#include "cli/bench/sizes.hpp"
#include "tests/support/process.hpp"
#include "tuner_core/records/error.hpp"

namespace ocltune::cli::bench {
namespace {

using nlohmann::json;
using testing::ElementsAre;
using testing::HasSubstr;

TEST(Sizes, RangesDoubleOrAdd) {
  EXPECT_THAT(expand_ranges({"3x4", "16..100", "10..31:10"}),
              ElementsAre("3x4", "16", "32", "64", "10", "20", "30"));
  for (const char* bad : {"8..4", "0..4", "..4", "4..", "4..8:0", "4..8:1:1", "a..b", "1..2000000000:1"}) {
    EXPECT_THROW(expand_ranges({bad}), Error) << bad;
  }
}

TEST(Share, IsOfTheCeilingThatBindsAndOnlyIfItApplies) {
  const Ceilings ceilings{100, 10};
  const Share dense = share_of(ceilings, {1e8, 1e3}, 2).value_or(Share{});
  EXPECT_DOUBLE_EQ(dense.fraction, 0.5);
  EXPECT_TRUE(dense.of_compute);
  const Share streaming = share_of(ceilings, {1e3, 1e7}, 4).value_or(Share{});
  EXPECT_DOUBLE_EQ(streaming.fraction, 0.25);
  EXPECT_FALSE(streaming.of_compute);
  EXPECT_FALSE(share_of(ceilings, {1e3, 1e7}, 0.5)) << "data in a cache";
  EXPECT_FALSE(share_of({100, 10, false}, {1e8, 1e3}, 2)) << "tensor cores";
}

TEST(Plot, KeepsNamesAsTextAndFailuresAsGaps) {
  bench::Run run{.device = {.identity = {.name = "<b>&"}}};
  for (const std::int64_t size : {1, 2, 3}) {
    run.results.push_back(
        {.implementation = "builtin",
         .problem = {.size = {size, size, size}},
         .work = {1e6, 1e3},
         .measurement = {.outcome = size == 2 ? Outcome::kWrongResult : Outcome::kOk, .time_ms = 1}});
  }
  const std::string svg = plot_svg({run});
  EXPECT_THAT(svg, HasSubstr("&lt;b&gt;&amp;"));
  EXPECT_THAT(svg, testing::Not(HasSubstr("stroke-width='2'")));
  run.results[1].measurement.outcome = Outcome::kOk;
  EXPECT_THAT(plot_svg({run}), HasSubstr("stroke-width='2'"));
}

TEST(Bench, TimesOursAndCblasOnEachSizeAndLeavesOutAnAbsentPeer) {
  const test::TemporaryFolder folder;
  const test::Finished run =
      test::run_ocltune({"bench", "gemm", "10x50x7,33", "--trans", "TN", "--layout", "row", "--compare",
                         "cblas,cublas", "--transfers", "--samples", "3", "--plot", "gemm.svg", "--json"},
                        {folder.path()});
  ASSERT_EQ(run.exit_code, 0) << run.err;
  EXPECT_THAT(run.err, HasSubstr("cublas is left out"));
  const json document = json::parse(run.out);
  ASSERT_EQ(document["results"].size(), 4);
  for (const json& result : document["results"]) {
    EXPECT_EQ(result["verified"], true);
    EXPECT_EQ(result["samples_ms"].size(), 3);
    EXPECT_GT(result["time_with_transfers_ms"], 0);
  }
  const json& peer = document["results"][1];
  EXPECT_EQ(peer["implementation"], "cblas");
  EXPECT_NEAR(peer["gflops"].get<double>() * peer["time_ms"].get<double>(), 2 * 10 * 50 * 7 / 1e6, 1e-9);
  EXPECT_GT(document["ceilings"][0]["gbytes_per_s"], 0);
  EXPECT_THAT(test::read_file(folder / "gemm.svg"), HasSubstr(">cblas<"));
}

TEST(Bench, CallsEveryRoutineOfThePeersRightly) {
  for (const std::string routine : {"gemv", "ger", "axpy", "dot", "copy", "transpose"}) {
    const test::Finished run = test::run_ocltune(
        {"bench", routine, routine == "axpy" || routine == "dot" ? "37" : "37x21", "--precision", "3232",
         "--compare", routine == "transpose" ? "cblas,copy" : "cblas", "--samples", "1", "--no-ceiling",
         "--json"});
    ASSERT_EQ(run.exit_code, 0) << routine << run.err;
    EXPECT_EQ(json::parse(run.out)["results"].size(), routine == "transpose" ? 3 : 2) << run.err;
  }
}

// The harness checks the peer's results too, so this holds our references to another BLAS's reading of each
// flag.
TEST(Bench, AgreesWithCblasOnTheRoutinesWithFlags) {
  const test::TemporaryFolder folder;
  folder.write(
      "calls.csv",
      "routine,layout,side,uplo,diag,trans,m,n,k\n"
      "chpmv,row,,upper,,,,21,\ncgbmv,row,,,,C,21,17,3\nctbmv,col,,upper,unit,T,,21,3\ncher2,row,,lower,,,,"
      "21,\n"
      "strsm,row,right,upper,unit,T,9,21,\nssyr2k,col,,upper,,T,,21,5\nisamax,,,,,,,21,\nsrotmg,,,,,,,,\n");
  const test::Finished run = test::run_ocltune(
      {"bench", "--workload", "calls.csv", "--compare", "cblas", "--samples", "1", "--no-ceiling", "--json"},
      {folder.path()});
  ASSERT_EQ(run.exit_code, 0) << run.err;
  const json results = json::parse(run.out)["results"];
  ASSERT_EQ(results.size(), 16) << run.err;
  EXPECT_EQ(results[8]["flags"], "right upper unit");
}

TEST(Bench, TakesFlagsAndABatchAsOptions) {
  const auto first_result = [](std::vector<std::string> words) {
    words.insert(words.begin(), {"bench", "--samples", "1", "--no-ceiling", "--json"});
    return json::parse(test::run_ocltune(words).out)["results"][0];
  };
  EXPECT_EQ(first_result({"trsm", "9", "--side", "right", "--diag", "unit"})["flags"], "right unit");
  const json batch = first_result({"gemm", "4", "--batch", "50"});
  EXPECT_EQ(batch["kernel"], "xgemm_strided_batched");
  EXPECT_NEAR(batch["gflops"].get<double>() * batch["time_ms"].get<double>(), 50 * 2 * 64 / 1e6, 1e-9);
}

TEST(Bench, RefusesBadInputInOneLine) {
  const std::vector<std::pair<std::vector<std::string>, std::string>> refusals = {
      {{"gemm", "2000000"}, "the limit is"},
      {{"gemm", "0"}, "size '0'"},
      {{"gem", "8"}, "gemm"},
      {{}, "no routine"},
      {{"gemm", "8", "--uplo", "upper"}, "leave out --uplo"},
      {{"trsm", "8", "--side", "top"}, "use left or right"},
      {{"trsm", "8", "--batch", "2"}, "no batched form"},
      {{"hemv", "8", "--precision", "32"}, "3232"},
      {{"gemm", "8", "--compare", "mkl"}, "mkl"},
      {{"gemm", "8", "--compare", "copy"}, "transpose"},
      {{"gemm", "8", "--set", "MWG=7"}, "cannot run"},
      {{"gemm", "8", "--plot", "gemm.png"}, ".svg"},
      {{"gemm", "8", "--plot", "nowhere/gemm.svg"}, "nowhere/gemm.svg"}};
  for (auto [arguments, cause] : refusals) {
    arguments.insert(arguments.begin(), "bench");
    const test::Finished run = test::run_ocltune(arguments);
    EXPECT_EQ(run.exit_code, 2) << cause;
    EXPECT_THAT(run.err, HasSubstr(cause));
    EXPECT_EQ(std::count(run.err.begin(), run.err.end(), '\n'), 1) << run.err;
  }
}

}  // namespace
}  // namespace ocltune::cli::bench
