#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <cmath>

#include "cli/bench/ratio_plot.hpp"
#include "cli/bench/summary.hpp"
#include "tests/support/process.hpp"

namespace ocltune::cli::bench {
namespace {

using nlohmann::json;
using testing::HasSubstr;

// We are 4 times as fast on the first call, half as fast on the second, and wrong on the third.
bench::Run three_calls() {
  bench::Run run;
  const auto add = [&](std::int64_t size, std::int64_t calls, double ours_ms, double peer_ms) {
    for (const auto& [name, time_ms] : {std::pair("builtin", ours_ms), std::pair("<peer>", peer_ms)}) {
      run.results.push_back(
          {.implementation = name,
           .problem = {.size = {size, size, size}},
           .work = {2.0 * static_cast<double>(size * size * size), 1},
           .measurement = {.outcome = time_ms > 0 ? Outcome::kOk : Outcome::kWrongResult, .time_ms = time_ms},
           .calls = calls});
    }
  };
  add(10, 100, 1, 4);
  add(100, 1, 200, 100);
  add(1000, 1, 0, 1000);
  return run;
}

TEST(Summary, WeighsByCallsAndTimeAndCountsOnlyRightResults) {
  const std::vector<bench::Run> runs = {three_calls()};
  const std::vector<Summary> summaries = summaries_of(runs);
  ASSERT_EQ(summaries.size(), 1);
  EXPECT_DOUBLE_EQ(summaries[0].all.geometric_mean(), std::sqrt(2.0));
  EXPECT_DOUBLE_EQ(summaries[0].all.worst(), 0.5);
  EXPECT_DOUBLE_EQ(summaries[0].all.weighted(), 500.0 / 300);
  EXPECT_EQ(summaries[0].left_out, 1);
}

TEST(RatioPlot, HasAPointForEachRightResult) {
  const std::string svg = ratio_plot_svg({three_calls()});
  EXPECT_THAT(svg, HasSubstr("&lt;peer&gt;"));
  EXPECT_THAT(svg, HasSubstr("10x10x10: 4.000"));
  EXPECT_THAT(svg, HasSubstr("100x100x100: 0.500"));
  EXPECT_THAT(svg, testing::Not(HasSubstr("1000x1000x1000")));
}

class BenchWorkload : public testing::Test {
 protected:
  test::Finished run(const std::string& csv, std::vector<std::string> arguments, test::Setting setting = {}) {
    folder_.write("calls.csv", csv);
    arguments.insert(arguments.begin(),
                     {"bench", "--workload", "calls.csv", "--samples", "1", "--no-ceiling"});
    setting.folder = folder_.path();
    return test::run_ocltune(arguments, setting);
  }

  test::TemporaryFolder folder_;
};

TEST_F(BenchWorkload, TimesEveryRowBesideThePeersAndReportsInTheFilesOrder) {
  const test::Finished done = run("routine,m,n,calls\ngemv,8,9,5\naxpy,100,,\ngemv,70,60,2\n",
                                  {"--compare", "cublas,cblas", "--plot", "ratio.svg", "--json"});
  ASSERT_EQ(done.exit_code, 0) << done.err;
  const json answer = json::parse(done.out);
  const json& results = answer["results"];
  ASSERT_EQ(results.size(), 6);
  EXPECT_EQ(results[0]["calls"], 5);
  EXPECT_EQ(results[2]["calls"], 2);
  EXPECT_EQ(results[4]["kernel"], "xaxpy");
  double product = 1;
  for (std::size_t i = 0; i < results.size(); i += 2) {
    EXPECT_TRUE(results[i]["verified"] == true && results[i + 1]["verified"] == true);
    product *= results[i + 1]["time_ms"].get<double>() / results[i]["time_ms"].get<double>();
  }
  ASSERT_EQ(answer["summary"].size(), 1);
  const json& summary = answer["summary"][0];
  EXPECT_EQ(summary["implementation"], "cblas");
  EXPECT_NEAR(summary["geometric_mean"].get<double>() / std::cbrt(product), 1, 1e-6);
  EXPECT_EQ(summary["worst"], summary["worst_shapes"][0]["ratio"]);
  EXPECT_EQ(summary["by_kernel"].size(), 2);
  EXPECT_THAT(test::read_file(folder_ / "ratio.svg"), HasSubstr("70x60"));
}

TEST_F(BenchWorkload, RefusesARowThatCannotFitBeforeAnyWork) {
  const test::Finished done = run("m,n,k\n8,8,8\n2e6,2e6,2e6\n", {});
  EXPECT_EQ(done.exit_code, 2);
  EXPECT_THAT(done.err, HasSubstr("calls.csv: line 3: size 2000000x"));
  EXPECT_EQ(done.out, "");
}

#ifdef __x86_64__
TEST_F(BenchWorkload, NamesTheHostsBlasAndWarnsOfANarrowKernel) {
  const test::Finished done =
      run("m\n100\n", {"axpy", "--compare", "cblas"}, {.environment = {{"OPENBLAS_CORETYPE", "Nehalem"}}});
  ASSERT_EQ(done.exit_code, 0) << done.err;
  EXPECT_THAT(done.out, testing::ContainsRegex("cblas is OpenBLAS [0-9.]+.*kernel for Nehalem"));
  EXPECT_THAT(done.out, HasSubstr("geometric mean"));
  EXPECT_EQ(done.err.find("unset OPENBLAS_CORETYPE") != std::string::npos,
            __builtin_cpu_supports("avx") != 0);
}
#endif

TEST_F(BenchWorkload, CublasKeepsItsHandleAndInputsFromRowToRow) {
  const auto run_on_fake_cuda = [&](const std::string& rows, const char* fault) {
    std::filesystem::remove(folder_ / "cuda.log");
    const std::filesystem::path fake = FAKE_CUDA;
    return run("m,n,trans\n" + rows, {"gemv", "--compare", "cublas"},
               test::posing_as({{"M_VENDOR", "NVIDIA Corporation"}},
                               {.environment = {{"LD_LIBRARY_PATH", fake.parent_path().string()},
                                                {"OCLTUNE_CUBLAS", fake.string()},
                                                {"FAKE_CUDA_FAULT", fault}}}));
  };
  ASSERT_EQ(run_on_fake_cuda("40,50,N\n", "").exit_code, 0);
  const std::string of_largest_row = test::read_file(folder_ / "cuda.log");
  EXPECT_THAT(of_largest_row, HasSubstr("upload 8000\n"));

  const test::Finished more = run_on_fake_cuda("7,9,N\n40,50,N\n30,20,T\n", "");
  ASSERT_EQ(more.exit_code, 0) << more.err;
  EXPECT_EQ(test::read_file(folder_ / "cuda.log"), of_largest_row);

  // The second row's larger x must be uploaded.
  EXPECT_EQ(run_on_fake_cuda("40,50,N\n2,90,N\n", "").exit_code, 0);
  // A later row is checked as the first is.
  EXPECT_EQ(run_on_fake_cuda("40,50,N\n40,49,N\n", "49").exit_code, 4);
}

}  // namespace
}  // namespace ocltune::cli::bench
