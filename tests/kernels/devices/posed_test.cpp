// PoCL posing as other devices, and other drivers.
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "tests/support/process.hpp"
#include "tuner_core/platform/environment.hpp"

namespace ocltune::test {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;
using Variables = std::map<std::string, std::string>;

Setting as_gpu(Variables variables) {
  variables.insert({{"M_TYPE", "4"},
                    {"M_WG", "256"},
                    {"M_LOCAL", "65536"},
                    {"M_LOCAL_TYPE", "1"},
                    {"OCL_ICD_VENDORS", "/etc/OpenCL/vendors/pocl.icd"},
                    {"OCLTUNE_DEVICE", "0"}});
  return posing_as(variables);
}

constexpr const char* kTile = "MWG=32,NWG=32,GROUP=4,SPLITK=1,PREFETCH=0,";

// A variant of GEMM with small tiles, as --set takes it.
struct Emulated {
  const char *name, *precision, *parameters;
};

class Emulation : public testing::TestWithParam<Emulated> {};
INSTANTIATE_TEST_SUITE_P(
    Variants, Emulation,
    testing::Values(Emulated{"wmma_gfx11", "16", "VARIANT=9,KWG=32,MWI=16,NWI=32,STAGES=1"},
                    Emulated{"wmma_gfx12", "16", "VARIANT=10,KWG=16,MWI=32,NWI=16,STAGES=2"},
                    Emulated{"mfma_half", "16", "VARIANT=11,KWG=32,MWI=16,NWI=32,STAGES=1"},
                    Emulated{"mfma_single", "32", "VARIANT=11,KWG=8,MWI=16,NWI=16,STAGES=2"},
                    Emulated{"mfma_double", "64", "VARIANT=11,KWG=8,MWI=32,NWI=16,STAGES=1"},
                    Emulated{"dpas_8", "16", "VARIANT=12,KWG=16,MWI=16,NWI=16,STAGES=1"},
                    Emulated{"dpas_16", "16", "VARIANT=13,KWG=32,MWI=16,NWI=16,STAGES=2"},
                    Emulated{"mma_turing", "16", "VARIANT=14,KWG=16,MWI=16,NWI=16,STAGES=1"},
                    Emulated{"shuffle", "32", "VARIANT=15,KWG=0,MWI=2,NWI=8,STAGES=0"}),
    [](const auto& each) { return each.param.name; });

TEST_P(Emulation, PassesAWinnersChecks) {
  const std::string parameters = std::string(kTile) + "VW=1,KWI=0,LANES=0," + GetParam().parameters;
  const Finished run =
      run_ocltune({"verify", "gemm", "70", "--precision", GetParam().precision, "--set", parameters},
                  as_gpu({{"OCLTUNE_EMULATE", "1"}}));
  EXPECT_EQ(run.exit_code, 0) << run.out << run.err;
  EXPECT_THAT(run.out, HasSubstr("Passed"));
}

// PoCL runs only a few work-groups at once, and in no fixed order.
TEST(Variants, TheChainedSolvePassesAWinnersChecks) {
  for (const auto& [routine, precision] : {std::pair{"trsv", "32"}, {"tbsv", "6464"}, {"tpsv", "16"}}) {
    const Finished run = run_ocltune(
        {"verify", routine, "300", "--precision", precision, "--set", "VARIANT=2,NB=32,WGS=128,CHUNK=4"},
        as_gpu({{"OCLTUNE_EMULATE", "1"}}));
    EXPECT_EQ(run.exit_code, 0) << run.out << run.err;
    EXPECT_THAT(run.out, HasSubstr("Passed"));
  }
}

// PoCL 3.1 crashes on an image that is made from a buffer.
TEST(Variants, TheOneThatReadsImagesPassesUnderOclgrind) {
  if (!is_installed("oclgrind")) GTEST_SKIP() << "needs Oclgrind";
  std::vector<std::string> command =
      ocltune_command({"verify", "gemm", "20", "--device", "0", "--set",
                       std::string(kTile) + "VARIANT=16,KWG=0,MWI=4,NWI=4,STAGES=0,KWI=2,VW=4,LANES=8"});
  command.insert(command.begin(), "oclgrind");
  // Oclgrind deletes an image as if it were a buffer, which ASan reports.
  const std::string options = environment_value("ASAN_OPTIONS").value_or("") + ":new_delete_type_mismatch=0";
  const Finished verified = run(command, {.environment = {{"ASAN_OPTIONS", options}}});
  EXPECT_EQ(verified.exit_code, 0) << verified.out << verified.err;
  EXPECT_THAT(verified.out, HasSubstr("Passed"));
}

TEST(Variants, AreRefusedByNameWhereTheInstructionIsMissing) {
  const Finished run =
      run_ocltune({"verify", "gemm", "70", "--precision", "16", "--set",
                   std::string(kTile) + "VARIANT=9,KWG=32,MWI=16,NWI=32,KWI=0,VW=1,LANES=0,STAGES=1"},
                  as_gpu({}));
  EXPECT_EQ(run.exit_code, 2);
  EXPECT_THAT(run.err, HasSubstr("needs an AMD GPU of gfx11"));
}

std::string gemm_on(const Variables& device, const char* size = "130") {
  return run({OCLTUNE_BLAS_CLIENT, "gemm", size, size, size}, as_gpu(device)).out;
}

TEST(SmallDevices, GetRightResults) {
  for (const Variables& device : {Variables{{"M_WG", "32"}, {"M_LOCAL", "4096"}},
                                  Variables{{"M_VENDOR", "ARM"}, {"M_LOCAL_TYPE", "2"}, {"M_WG", "64"}}})
    EXPECT_THAT(gemm_on(device), StartsWith("status 0, 0 wrong"));
}

TEST(SmallDevices, ADefaultThatSpillsGivesWayToASmallerOne) {
  EXPECT_THAT(gemm_on({{"M_SPILLS", "1"}}, "600"),
              testing::AllOf(StartsWith("status 0, 0 wrong"), HasSubstr("does not fit in registers")));
}

TEST(SmallDevices, OneWithout64BitIntegersIsRefusedClearly) {
  const Variables embedded = {{"M_PROFILE", "EMBEDDED_PROFILE"}, {"M_EXT", ""}};
  EXPECT_THAT(gemm_on(embedded), HasSubstr("64-bit integers"));
  const Finished run = run_ocltune({"tune", "gemm", "64"}, as_gpu(embedded));
  EXPECT_EQ(run.exit_code, 3);
  EXPECT_THAT(run.err, HasSubstr("64-bit integers"));
}

TEST(SlowDevices, AreTunedAtSmallerSizes) {
  const auto work_on = [](const char* compute_units, const char* clock) {
    const Finished run =
        run_ocltune({"tune", "gemm", "--dry-run", "--json"},
                    as_gpu({{"M_VENDOR", "AMD"}, {"M_CU", compute_units}, {"M_CLOCK", clock}}));
    const double side = std::stod(nlohmann::json::parse(run.out)["runs"][0]["size"].get<std::string>());
    return side * side * side;
  };
  EXPECT_GE(work_on("48", "2000") / work_on("4", "240"), 64);
}

TEST(SlowDevices, GetRightResultsFromACallThatIsCutUp) {
  EXPECT_THAT(gemm_on({{"M_VENDOR", "ARM"}, {"M_CU", "1"}, {"M_CLOCK", "20"}}, "600"),
              StartsWith("status 0, 0 wrong"));
}

TEST(Contribute, WritesOneFileWithEachVariantThatAnotherDatabaseTakes) {
  const TemporaryFolder folder;
  Setting setting = as_gpu({{"M_CU", "1"}, {"M_CLOCK", "300"}, {"M_EXT", ""}});
  setting.folder = folder.path();
  const Finished run =
      run_ocltune({"contribute", "--kernel", "gemv", "--precision", "32", "--json"}, setting);
  ASSERT_EQ(run.exit_code, 0) << run.err;
  const nlohmann::json answer = nlohmann::json::parse(run.out);
  EXPECT_EQ(answer["failed"], 0) << run.out;
  EXPECT_EQ(answer["results"].size(), 2U);
  const std::string file = read_file(folder / "ocltune-contribution.json");
  EXPECT_THAT(file, HasSubstr("xgemv"));
  EXPECT_THAT(file, testing::Not(HasSubstr("/tmp")));
  const Finished imported = run_ocltune({"import", "ocltune-contribution.json", "--json"}, setting);
  EXPECT_GE(nlohmann::json::parse(imported.out)["added"], 2);
}

TEST(Contribute, RefusesToReplaceAnotherFileBeforeItStarts) {
  const TemporaryFolder folder;
  const std::filesystem::path notes = folder.write("notes.json", "{}");
  EXPECT_EQ(run_ocltune({"contribute", "--output", notes.string()}).exit_code, 2);
  EXPECT_EQ(read_file(notes), "{}");
}

class OtherDrivers : public testing::Test {
 protected:
  void SetUp() override {
    if (!slow_tests_wanted()) GTEST_SKIP() << "needs OCLTUNE_SLOW_TESTS=1";
  }

  static void expect_all_right(Setting setting) {
    setting.environment.insert({{"OCLTUNE_DEVICE", "0"}, {"OCLTUNE_TEST_FALLBACKS", "1"}});
    const Finished devices = run_ocltune({"devices", "--json"}, setting);
    if (devices.exit_code != 0) GTEST_SKIP() << "the driver is not installed";
    setting.environment["OCLTUNE_TEST_DEVICE"] = nlohmann::json::parse(devices.out)["devices"][0]["raw_name"];
    const Finished compared = run({OCLTUNE_DIFFERENTIAL}, setting);
    EXPECT_EQ(compared.exit_code, 0) << compared.out << compared.err;
    const nlohmann::json results = nlohmann::json::parse(
        run_ocltune({"verify", "--all", "--precision", "32", "--size", "48", "--json"}, setting)
            .out)["results"];
    EXPECT_GT(results.size(), 50U);
    // llvmpipe ends long loops early, so gemm_direct, which cannot split its sum, is refused there.
    for (const nlohmann::json& result : results) {
      const bool is_refused = result.value("detail", "").find("ends a kernel's loops") != std::string::npos;
      EXPECT_TRUE(result["verified"] || (is_refused && result["kernel"] == "xgemm_direct")) << result;
    }
  }
};

TEST_F(OtherDrivers, IntelsCpuRuntime) {
  const auto library = environment_value("OCLTUNE_INTEL_RUNTIME");
  if (!library) GTEST_SKIP() << "needs OCLTUNE_INTEL_RUNTIME, which ./run-tests --slow sets";
  const TemporaryFolder folder;
  const Variables driver = {{"OCL_ICD_VENDORS", folder.write("intel.icd", *library).string()}};
  expect_all_right({.environment = driver});
  // It has real sub-groups, which only a GPU's variants use.
  const std::string shuffles =
      std::string(kTile) + "VARIANT=15,KWG=0,MWI=2,NWI=8,STAGES=0,VW=1,KWI=0,LANES=0";
  EXPECT_EQ(run_ocltune({"verify", "gemm", "70", "--set", shuffles}, as_gpu(driver)).exit_code, 0);
  EXPECT_EQ(run_ocltune({"verify", "dot", "9000", "--set", "VARIANT=2"}, as_gpu(driver)).exit_code, 0);
}

TEST_F(OtherDrivers, Rusticl) {
  expect_all_right({.environment = {{"OCL_ICD_VENDORS", "/etc/OpenCL/vendors/rusticl.icd"},
                                    {"LP_CL", "1"},
                                    {"RUSTICL_ENABLE", "llvmpipe"}}});
}

TEST_F(OtherDrivers, TinyWorkGroupsAndLocalMemory) {
  expect_all_right(as_gpu({{"M_WG", "32"}, {"M_LOCAL", "4096"}}));
}

TEST_F(OtherDrivers, AMobileGpu) { expect_all_right(as_gpu({{"M_VENDOR", "ARM"}, {"M_LOCAL_TYPE", "2"}})); }

}  // namespace
}  // namespace ocltune::test
