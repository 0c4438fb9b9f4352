#include <nlohmann/json.hpp>

#include "io/archives.hpp"
#include "kernels/clblast/backends.hpp"
#include "kernels/clblast/families.hpp"
#include "kernels/registry.hpp"
#include "tests/cli/clblast/fixture.hpp"
#include "tests/db/samples.hpp"

namespace ocltune::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;

class Clblast : public WithClblast {
 protected:
  Finished on_clblast(const std::string& command, std::vector<std::string> arguments) const {
    arguments.insert(arguments.begin(), {command, "--library", "clblast", "--json"});
    return ocltune(arguments);
  }

  std::string jar_holding(const std::string& name, const std::string& content) const {
    std::string path = folder() / "bindings.jar";
    write_atomically(path, io::make_zip({{name, content}}));
    return path;
  }
};

TEST_F(Clblast, TunesTheLibraryInAJarAndBenchesWhatExecWouldApply) {
  const std::string jar = jar_holding("lib/linux/x86_64/libclblast.so", read_file(library_file()));
  const Finished tuned =
      on_clblast("tune", {"--clblast", jar, "--routine", "axpy", "--size", "4096", "--max-evals", "2"});
  ASSERT_EQ(tuned.exit_code, 0) << tuned.err;
  const json run = json::parse(tuned.out)["runs"][0];
  EXPECT_EQ(run["kernel"], "xaxpy");
  EXPECT_EQ(run["outcomes"]["ok"], 2);

  const Finished benched = on_clblast("bench", {"axpy", "4096", "--no-ceiling", "--samples", "3"});
  ASSERT_EQ(benched.exit_code, 0) << benched.err;
  const json results = json::parse(benched.out)["results"];
  EXPECT_EQ(results[0]["parameters"]["xaxpy.WGS"], run["best"]["parameters"]["WGS"]);
  EXPECT_THAT(results[0]["kernels"][0]["name"].get<std::string>(), testing::StartsWith("Xaxpy"));
  EXPECT_EQ(results[1]["implementation"], "clblast-untuned");
  EXPECT_TRUE(results[1]["parameters"].empty());
}

TEST_F(Clblast, RefusesWhatItCannotDriveByName) {
  const std::string text = folder().write("notes.txt", "not a library");
  for (const std::string& file :
       {text, text + ".missing", jar_holding("README", "no library"), std::string(OCLTUNE_CLBLAST_CLIENT)}) {
    const Finished run = on_clblast("tune", {"--kernel", "xaxpy", "--clblast", file});
    EXPECT_EQ(run.exit_code, 2) << file;
    EXPECT_THAT(run.err, HasSubstr(file));
    EXPECT_FALSE(std::filesystem::exists(database()));
  }
  const Finished other =
      on_clblast("tune", {"--kernel", "xaxpy", "--clblast", SharedLibrary("", {"libm.so.6"}, "").path()});
  EXPECT_THAT(other.err, HasSubstr("cannot be driven"));
}

TEST_F(Clblast, SeesWhichFamilyACallRuns) {
  const auto family_for = [&](std::vector<std::string> arguments) {
    arguments.insert(arguments.end(), {"--routine", "gemv", "--dry-run"});
    return json::parse(on_clblast("tune", arguments).out)["runs"][0]["kernel"];
  };
  EXPECT_EQ(family_for({"--size", "4096"}), "xgemv_fast");
  EXPECT_EQ(family_for({"--size", "4096", "--trans", "T"}), "xgemv_fast_rot");
  EXPECT_EQ(family_for({"--size", "1001"}), "xgemv");
}

TEST_F(Clblast, WarnsOfASizeThatDoesNotReachTheKernel) {
  const auto said = [&](const char* size) {
    return on_clblast("tune", {"--kernel", "xgemv_fast", "--size", size, "--dry-run"}).err;
  };
  EXPECT_THAT(said("1001"), HasSubstr("does not reach xgemv_fast, but runs xgemv"));
  EXPECT_THAT(said("1024"), testing::Not(HasSubstr("does not reach")));
}

TEST_F(Clblast, AuditsTheLibrarysOwnParametersAndNotAnotherDevices) {
  ASSERT_EQ(
      ocltune({"import", folder().write("other.json", tuner_file("NVIDIA H200", {{128, "1"}}))}).exit_code,
      0);
  const Finished run = on_clblast("verify", {"--kernel", "xaxpy", "--size", "4096"});
  EXPECT_EQ(json::parse(run.out)["results"][0]["source"], "untuned defaults") << run.err;
}

TEST_F(Clblast, CatchesAndCuresTheGemvThatWritesPastItsOutput) {
  const Finished run =
      on_clblast("verify", {"--kernel", "xgemv_fast", "--size", "128", "--set", "WGS2=32,WPT2=4,VW2=1"});
  EXPECT_EQ(run.exit_code, 4) << run.err;
  const json result = json::parse(run.out)["results"][0];
  EXPECT_THAT(result["detail"].get<std::string>(), HasSubstr("row-major transa=T"));
  EXPECT_EQ(result["cure"], json({{"WPT2", 1}}));
}

// All but NWG.
const std::string kTransposedGemm =
    "GEMMK=1,KREG=1,KWG=1,KWI=1,MDIMA=4,MDIMC=4,MWG=32,NDIMB=4,NDIMC=4,SA=0,SB=0,STRM=0,STRN=0,VWM=1,VWN=1";

TEST_F(Clblast, CatchesTheGemmWithUnequalTiles) {
  if (!slow_tests_wanted()) GTEST_SKIP() << "needs OCLTUNE_SLOW_TESTS=1";
  const Finished run = on_clblast("verify", {"--kernel", "xgemm", "--size", "64", "--compile-timeout", "10m",
                                             "--set", kTransposedGemm + ",NWG=16"});
  EXPECT_EQ(run.exit_code, 4) << run.err;
  EXPECT_THAT(json::parse(run.out)["results"][0]["cure"],
              testing::AnyOf(json({{"MWG", 16}}), json({{"NWG", 32}})));
}

TEST_F(Clblast, CatchesTheSyrkThatSkipsTiles) {
  if (!slow_tests_wanted()) GTEST_SKIP() << "needs OCLTUNE_SLOW_TESTS=1";
  const Finished run = on_clblast("verify", {"--kernel", "xgemm", "--size", "64", "--compile-timeout", "10m",
                                             "--set", kTransposedGemm + ",NWG=32"});
  EXPECT_EQ(run.exit_code, 4) << run.err;
  const json result = json::parse(run.out)["results"][0];
  EXPECT_THAT(result["detail"].get<std::string>(), HasSubstr("via Syrk"));
  EXPECT_EQ(result["cure"]["GEMMK"], 0);
}

TEST_F(Clblast, TunesEveryFamilyThatARoutineReaches) {
  if (!slow_tests_wanted()) GTEST_SKIP() << "needs OCLTUNE_SLOW_TESTS=1";
  const Finished run = on_clblast(
      "tune", {"--all", "--precision", "32", "--size", "32", "--max-evals", "2", "--compile-timeout", "10m"});
  ASSERT_EQ(run.exit_code, 0) << run.err;
  const json runs = json::parse(run.out)["runs"];
  EXPECT_EQ(runs.size(), kernels::clblast::families().size() - 1);
  for (const json& each : runs) EXPECT_TRUE(each["best"].is_object()) << each;
}

TEST_F(Clblast, UpstreamResultsGoOutInUpstreamsFormat) {
  const Finished tuned = on_clblast("tune", {"--kernel", "xaxpy", "--upstream", "--max-evals", "2"});
  ASSERT_EQ(tuned.exit_code, 0) << tuned.err;
  EXPECT_THAT(tuned.err, HasSubstr("96 configurations"));
  ASSERT_EQ(ocltune({"export-json", "--format", "clblast", "--output", "out"}).exit_code, 0);
  EXPECT_EQ(json::parse(read_file(folder() / "out/clblast_xaxpy_32.json"))["arg_n"], "4194304");
}

TEST(ClblastSpace, UpstreamCoversTheExhaustiveStagesAndASampleOfTheRest) {
  const auto target = kernels::make_target(
      {"clblast", "xgemm", Precision::kSingle, {{kernels::clblast::kUpstreamOption, ""}}});
  const Space space = target->space({}, target->default_problems({}).front());
  const UpstreamStage& first = kernels::clblast::family("xgemm").upstream.stages.front();
  const Space stage(first.parameters, first.constraints);
  EXPECT_EQ(stage
                .restricted({"not covered", kernels::clblast::family("xgemm").info.parameter_names,
                             [&](std::span<const Value> values) {
                               Configuration configuration;
                               for (std::size_t i = 0; i < values.size(); ++i)
                                 configuration.set(space.parameters()[i].name, values[i]);
                               return !space.locate(configuration);
                             }})
                .size()
                .configurations,
            0);
  EXPECT_THAT(space.size().configurations, testing::AllOf(testing::Gt(578 + 200), testing::Lt(1400)));
}

}  // namespace
}  // namespace ocltune::test
