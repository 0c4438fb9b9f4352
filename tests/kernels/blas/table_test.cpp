#include <gmock/gmock.h>

#include <set>

#include "kernels/blas/runtime/device.hpp"
#include "kernels/blas/selection/chooser.hpp"
#include "kernels/blas/selection/tables.hpp"
#include "ocltune/blas.hpp"
#include "tests/kernels/blas/device_vector.hpp"
#include "tests/support/files.hpp"

namespace ocltune::blas {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

const std::string kHeading = "ocltune-table\t1\n";
const DeviceTraits kCard{"GPU", "Acme", "X1", "Card\tOne", 8, 256, 32768, 1};

// `owner` is type, vendor, architecture and device. WGS tells the rows apart.
std::string row(const std::string& owner, int size, int work_group_size) {
  return "builtin\txaxpy\t1\t32\t" + owner + "\t" + std::to_string(size) +
         "\t1\t1\tcol\t\t1\tVARIANT=0,VW=1,WGS=" + std::to_string(work_group_size) + ",WPT=1\n";
}

int found_for(std::size_t size, const DeviceTraits& device = kCard) {
  return choose({.kernel = Kernel::kAxpy, .m = size}, device, *given_rows()).parameters.at("WGS");
}

class Table : public ::testing::Test {
  void TearDown() override { use_shipped_table(); }
};

TEST_F(Table, GoesByLevelAmongNearShapesAndByShapeAmongFarOnes) {
  use_table(kHeading + row("\t\t\t", 1000, 16) + row("GPU\tAcme\t\t", 1000, 32) +
            row("GPU\tAcme\tX1\t", 1000, 64) + row("GPU\tAcme\tX1\tCard\\tOne", 3000, 128));
  EXPECT_EQ(found_for(1000), 128);
  EXPECT_EQ(found_for(500), 64);
  EXPECT_EQ(found_for(10), 64);
  EXPECT_EQ(found_for(12000), 128);
  EXPECT_EQ(found_for(20000), 256);  // What was tuned on so little says nothing here.
  DeviceTraits other = kCard;
  other.name = "Card Two";
  EXPECT_EQ(found_for(1000, other), 64);
  other.architecture = "X2";
  EXPECT_EQ(found_for(1000, other), 32);
  other.vendor = "Other";
  EXPECT_EQ(found_for(1000, other), 16);
}

TEST_F(Table, AnImportedRowDoesNotDisplaceAWinnerThatWasMeasuredHere) {
  const std::string own = "GPU\tAcme\tX1\tCard\\tOne";
  std::string imported = row(own, 65537, 16);
  imported.replace(imported.find("\t1\tVARIANT"), 2, "\t0");
  use_table(kHeading + imported + row(own, 65536, 64));
  EXPECT_EQ(found_for(100000), 64);
  EXPECT_EQ(found_for(65537), 16);
}

TEST_F(Table, PassesOverRowsThatTheDeviceCannotRunOrDoesNotSuit) {
  use_table(kHeading + row("GPU\tAcme\tX1\t", 1000, 1024) + row("\t\t\t", 1000, 16));
  EXPECT_EQ(found_for(1000), 16);
  EXPECT_EQ(found_for(1000, {"CPU", "Acme", "", "Chip", 8, 4096, 32768, 8}), 1);
}

TEST_F(Table, KeepsTheTwoKindsOfGemvApart) {
  use_table(kHeading +
            "builtin\txgemv\t1\t32\tCPU\tAcme\t\tChip\t512\t512\t1\tcol\tN\t0\t"
            "COLS=1,LANES=1,SPLITK=1,VARIANT=0,VW=1,WGS=16,WPT=1\n");
  const auto has_row = [](Layout layout, Transpose trans) {
    return choose({.kernel = Kernel::kGemv, .layout = layout, .trans_a = trans, .m = 512, .n = 512},
                  {"CPU", "Acme", "", "Chip", 8, 4096, 32768, 8}, *given_rows())
        .source.ends_with("the program's table");
  };
  EXPECT_TRUE(has_row(Layout::kColumnMajor, Transpose::kNo));
  EXPECT_TRUE(has_row(Layout::kRowMajor, Transpose::kYes));
  EXPECT_FALSE(has_row(Layout::kColumnMajor, Transpose::kYes));
  EXPECT_FALSE(has_row(Layout::kRowMajor, Transpose::kNo));
}

TEST_F(Table, ReadsAFileSavedOnWindows) {
  const test::TemporaryFolder folder;
  std::string line = row("GPU\tAcme\t\t", 1000, 32);
  line.insert(line.size() - 1, "\r");
  use_table_file(folder.write("rows", "\xef\xbb\xbfocltune-table\t1\r\n" + line + "\r\n"));
  EXPECT_EQ(found_for(1000), 32);
  EXPECT_EQ(status_thrown_by([&] { use_table_file(folder / "absent"); }), kInvalidTable);
}

TEST_F(Table, RefusesWhatItCannotTrustAndKeepsTheOldRows) {
  const std::string good = row("GPU\tAcme\t\t", 1000, 32);
  use_table(kHeading + good);
  EXPECT_THAT([] { use_table("ocltune-table\t3\n"); },
              ThrowsMessage<Error>(AllOf(HasSubstr("version 3"), HasSubstr("version 2"))));
  EXPECT_THAT([&] { use_table(kHeading + good + row("\t\t\t", -1, 16)); },
              ThrowsMessage<Error>(HasSubstr("line 3")));
  EXPECT_THAT([&] { use_table(kHeading + good.substr(0, 30)); }, ThrowsMessage<Error>(HasSubstr("fields")));
  EXPECT_THAT([] { use_table("{}"); }, ThrowsMessage<Error>(HasSubstr("not an ocltune table")));
  EXPECT_EQ(found_for(1000), 32);
}

TEST_F(Table, PassesOverARowOfAnotherRevisionAlone) {
  const std::string own = row("GPU\tAcme\tX1\tCard\\tOne", 1000, 64);
  use_table(kHeading + "builtin\txaxpy\t9" + own.substr(15) + row("GPU\tAcme\tX1\t", 1000, 48) +
            row("GPU\tAcme\t\t", 1000, 32));
  EXPECT_EQ(found_for(1000), 32);
}

TEST_F(Table, KeepsARowThatLacksALaterParameter) {
  use_table(kHeading +
            "builtin\ttranspose\t1\t32\tGPU\tAcme\t\t\t512\t512\t1\tcol\t\t0\t"
            "COLS=1,LANES=1,REMOVED=0,VARIANT=0,VW=1,WGS=16,WPT=1\n");
  const Choice choice = choose({.kernel = Kernel::kTranspose, .m = 512, .n = 512}, kCard, *given_rows());
  EXPECT_EQ(choice.parameters.at("WGS"), 16);
  EXPECT_EQ(choice.parameters.at("STAGED"), 0);
}

TEST_F(Table, ARoutineWithNoRowTakesOneOfItsFamily) {
  use_table(kHeading + row("GPU\tAcme\t\t", 1000, 32));
  EXPECT_THAT(choose({.kernel = Kernel::kScal, .m = 1000}, kCard, *given_rows()).source,
              HasSubstr("xaxpy's row"));
}

TEST_F(Table, WhatFailedOnADeviceNeverRunsThereWhetherShippedOrDefault) {
  const DeviceTraits hopper{"GPU", "NVIDIA", "SM9.0", "NVIDIA H200", 132, 1024, 49152, 1};
  const Call call{.kernel = Kernel::kAxpy, .m = 1 << 26};
  const Choice shipped = choose(call, hopper, {});
  ASSERT_THAT(shipped.source, HasSubstr("shipped"));
  std::string table = "ocltune-table\t2\n";
  std::set<Parameters> failed;
  for (Parameters next = shipped.parameters; failed.size() < 4;
       next = choose(call, hopper, *given_rows()).parameters) {
    ASSERT_TRUE(failed.insert(next).second);
    table += "builtin\txaxpy\t1\t32\tGPU\tNVIDIA\tSM9.0\tNVIDIA H200\t7\t1\t1\tcol\t\tfailed\t";
    for (const auto& [name, value] : next) table += name + "=" + std::to_string(value) + ",";
    table.back() = '\t';
    use_table(table += "1\t\t580\tabc\t\ttime\n");
  }
  DeviceTraits other = hopper;
  other.name = "NVIDIA H100";
  EXPECT_EQ(choose(call, other, *given_rows()).parameters, shipped.parameters);
}

TEST_F(Table, ACallSaysWhichRowItUsed) {
  const Session& session = test::pocl_session();
  const DeviceTraits device = traits_of(session.device_id);
  ASSERT_EQ(device.name, session.device.identity.name);
  const Call call{.kernel = Kernel::kAxpy, .m = 1000};
  EXPECT_NE(choice_for(call, session.queue).parameters.at("WGS"), 16);
  use_table(kHeading + row("CPU\t" + device.vendor + "\t\t" + device.name, 1000, 16));
  const Choice choice = choice_for(call, session.queue);
  EXPECT_EQ(choice.parameters.at("WGS"), 16);
  EXPECT_FALSE(choice.verified);  // Version 1 does not say with which driver.
  EXPECT_THAT(choice.source, AllOf(HasSubstr(device.name), HasSubstr("the program's table")));
}

}  // namespace
}  // namespace ocltune::blas
