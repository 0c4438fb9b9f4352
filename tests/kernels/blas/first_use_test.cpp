// This program defines clCreateProgramWithSource itself, to see builds and to stand in for a bad compiler.

#include <dlfcn.h>
#include <gmock/gmock.h>

#include <atomic>

#include "kernels/blas/families/family.hpp"
#include "kernels/blas/runtime/compiler.hpp"
#include "kernels/blas/runtime/disk_cache.hpp"
#include "ocltune/blas.hpp"
#include "tests/kernels/blas/device_vector.hpp"
#include "tests/support/files.hpp"

namespace {

std::atomic<int> builds_from_source;
// Sources that hold `marker` get `fault` in place of the AXPY kernel's first use of alpha.
std::string marker, fault;

}  // namespace

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
cl_program clCreateProgramWithSource(cl_context context, cl_uint count, const char** texts,
                                     const size_t* lengths, cl_int* status) {
  static const auto real =
      reinterpret_cast<decltype(&clCreateProgramWithSource)>(dlsym(RTLD_NEXT, "clCreateProgramWithSource"));
  ++builds_from_source;
  std::string source = texts[0];
  if (marker.empty() || source.find(marker) == std::string::npos)
    return real(context, count, texts, lengths, status);
  source.insert(source.find("Factors factors = {"), fault);
  const char* text = source.c_str();
  return real(context, 1, &text, nullptr, status);
}

namespace ocltune::blas {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::StartsWith;

class FirstUse : public ::testing::Test {
 protected:
  void SetUp() override {
    choice_for({.kernel = Kernel::kAxpy},
               test::pocl_session().queue);  // So that no test counts the probe's build.
    release(test::pocl_session().context);
  }

  static void use_own_row(const std::string& driver, const std::string& code) {
    const DeviceIdentity& device = test::pocl_session().device.identity;
    use_table("ocltune-table\t2\nbuiltin\txaxpy\t1\t32\tCPU\t" + device.vendor + "\t\t" + device.name +
              "\t2\t1\t1\tcol\t\tverified\tVARIANT=1,VW=1,WGS=1,WPT=2\t1\t\t" + driver + "\t" + code +
              "\t\ttime\n");
  }

  static std::string present_code() {
    return fingerprint_of(Kernel::kAxpy, family_of(Kernel::kAxpy).variant_of({{"VARIANT", 1}}));
  }

  void TearDown() override {
    marker.clear();
    use_shipped_table();
    set_cache_directory("");
    release(test::pocl_session().context);
  }

  static void use_vendor_row() {
    use_table("ocltune-table\t1\nbuiltin\txaxpy\t1\t32\tCPU\t" + test::pocl_session().device.identity.vendor +
              "\t\t\t2\t1\t1\tcol\t\t1\tVARIANT=1,VW=1,WGS=1,WPT=2\n");
  }

  // Returns where the parameters came from.
  static std::string run_axpy() {
    const DeviceVector<float> x({1, 2}), y({10, 20});
    std::string source;
    Launch launch(test::pocl_session().queue);
    launch.source = &source;
    axpy<float>(2, 3, x.with_stride(1), y.with_stride(1), launch);
    EXPECT_THAT(y.read(), ElementsAre(13, 26));
    return source;
  }
};

TEST_F(FirstUse, ARowThatIsRightIsKept) {
  use_vendor_row();
  EXPECT_THAT(run_axpy(), StartsWith("the row for"));
}

TEST_F(FirstUse, AMiscompiledRowGivesWayToThePortableDefault) {
  use_vendor_row();
  marker = "#define WPT 2\n";
  fault = "if (get_group_id(0) == 1) alpha = 1;";
  EXPECT_THAT(run_axpy(), AllOf(StartsWith("the portable default"), HasSubstr("wrong answer")));
}

TEST_F(FirstUse, ARowThatWillNotBuildGivesWayToo) {
  use_vendor_row();
  marker = "#define WPT 2\n";
  fault = "not OpenCL;";
  EXPECT_THAT(run_axpy(), AllOf(StartsWith("the portable default"), HasSubstr("clBuildProgram failed")));
}

TEST_F(FirstUse, AVerifiedRowIsBuiltEvenIfTheFirstCallHasNothingToDo) {
  use_own_row(test::pocl_session().device.driver, present_code());
  marker = "#define WPT 2\n";
  fault = "not OpenCL;";
  axpy<float>(0, 1, {}, {}, test::pocl_session().queue);
  EXPECT_THAT(run_axpy(), AllOf(StartsWith("the portable default"), HasSubstr("clBuildProgram failed")));
}

TEST_F(FirstUse, ARowVerifiedWithAnotherDriverOrOtherCodeIsTestedAgain) {
  const std::string& driver = test::pocl_session().device.driver;
  use_own_row(driver, present_code());
  EXPECT_TRUE(choice_for({.kernel = Kernel::kAxpy, .m = 2}, test::pocl_session().queue).verified);
  marker = "#define WPT 2\n";
  fault = "alpha = 1;";
  for (const auto& [then, code] : {std::pair(driver + ".1", present_code()), {driver, "0123456789abcdef"}}) {
    release(test::pocl_session().context);
    use_own_row(then, code);
    EXPECT_THAT(run_axpy(), AllOf(StartsWith("the portable default"), HasSubstr("wrong answer")));
  }
}

TEST_F(FirstUse, AFaultOnUnalignedOperandsIsFound) {
  use_vendor_row();
  marker = "#define WPT 2\n";
  fault = "if (x_offset % 2 != 0) alpha = 1;";
  EXPECT_THAT(run_axpy(), AllOf(StartsWith("the portable default"), HasSubstr("wrong answer")));
}

TEST_F(FirstUse, TheDiskCacheIsBoundedAndSparesOtherFiles) {
  const test::TemporaryFolder cache;
  const auto old_file = [&](const std::string& name, const std::string& start) {
    std::filesystem::path path = cache.write(name, start);
    std::filesystem::resize_file(path, kMaxCacheBytes);
    std::filesystem::last_write_time(path, std::filesystem::last_write_time(path) - std::chrono::hours(1));
    return path;
  };
  const auto entry = old_file("1234567890123456789", "9876543210987654321\n");
  const auto others = {old_file("1234567890123456780", "notes\n"), old_file("2024", "9876543210987654321\n")};
  set_cache_directory(cache.path());
  use_vendor_row();
  run_axpy();
  EXPECT_FALSE(std::filesystem::exists(entry));
  for (const auto& path : others) EXPECT_TRUE(std::filesystem::exists(path));
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(cache.path()), {}), 3);
}

TEST_F(FirstUse, ADeviceThatGetsNothingRightIsAnError) {
  marker = "map(";
  fault = "return;";
  EXPECT_EQ(status_thrown_by(run_axpy), kSelfTestFailed);
}

TEST_F(FirstUse, ProgramsComeFromDiskUnlessTheEntryIsDamaged) {
  const test::TemporaryFolder cache;
  set_cache_directory(cache.path());
  use_vendor_row();
  const auto builds_after_a_restart = [] {
    release(test::pocl_session().context);
    builds_from_source = 0;
    run_axpy();
    return builds_from_source.load();
  };
  EXPECT_EQ(builds_after_a_restart(), 1);
  EXPECT_EQ(builds_after_a_restart(), 0);
  for (const auto& entry : std::filesystem::directory_iterator(cache.path())) {
    std::filesystem::resize_file(entry, entry.file_size() / 2);
  }
  EXPECT_EQ(builds_after_a_restart(), 1);
  EXPECT_EQ(builds_after_a_restart(), 0);
}

TEST(Hopper, UncoversInstructionsAndRetargets) {
  EXPECT_EQ(
      retarget_to_sm_90a("\n.version 8.1\n.target sm_90, texmode_independent\n//sm_90a a;\n//sm_90a b;"),
      "\n.version 8.3\n.target sm_90a, texmode_independent\n         a;\n         b;");
  EXPECT_THAT(retarget_to_sm_90a("\n.version 10.0\n.target sm_90\n//sm_90a a;"),
              HasSubstr(".version 10.0\n"));
  EXPECT_THROW(retarget_to_sm_90a("\n.version 9.0\n.target sm_80\n//sm_90a a;"), Error);
  EXPECT_THROW(retarget_to_sm_90a("\177ELF"), Error);
}

}  // namespace
}  // namespace ocltune::blas
