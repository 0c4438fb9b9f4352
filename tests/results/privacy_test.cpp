// Device names and logs in what leaves the machine.
#include "results/export_results.hpp"
#include "results/export_rows.hpp"
#include "tests/results/exchange.hpp"
#include "tuner_core/records/identity.hpp"

namespace ocltune::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class Privacy : public Exchange {
 protected:
  static std::string mesa_name(const std::string& llvm, const std::string& release) {
    return "AMD Radeon Graphics (radeonsi, raphael, LLVM " + llvm + ", DRM 3.59, " + release + ")";
  }
  static Subject on_mesa(const std::string& name) {
    Subject subject = axpy_on(filed_identity({"GPU", "AMD", "", name}));
    subject.device.raw_name = name;
    return subject;
  }
  std::string exported(const std::string& format) {
    std::string text;
    for (const std::string& name : results::export_results(database, {}, format, folder / format).files)
      text += name + read_file(folder / format / name);
    return text;
  }
};

TEST_F(Privacy, NoFormatHoldsALogOrTheLinuxRelease) {
  const Subject subject = on_mesa(mesa_name("19.1.1", "6.8.0-45"));
  tune(subject, {{64, 1}});
  db::RunJournal(database, "tune")
      .record(subject, Measurement{.configuration = axpy(32),
                                   .outcome = Outcome::kBuildFailed,
                                   .detail = "/home/alice/x.cl:1: error"});
  for (const std::string& format : results::result_formats()) {
    EXPECT_THAT(exported(format), testing::AllOf(HasSubstr("WGS"), Not(HasSubstr("alice")),
                                                 Not(HasSubstr("6.8.0")), Not(HasSubstr("6-8-0"))))
        << format;
  }
}

TEST_F(Privacy, ClblastGetsTheLatestNameThatItLooksUp) {
  tune(on_mesa(mesa_name("18.1.8", "6.8.0-45")), {{64, 1}});
  const std::string name = mesa_name("19.1.1", "6.8.0-47");
  tune(on_mesa(name), {{128, 1}});
  EXPECT_EQ(winning_size(), 128);
  std::string headers;
  for (const auto& file : results::export_rows(database, "clblast", {}).files) headers += file.content;
  EXPECT_THAT(headers, HasSubstr("Name{\"" + name.substr(0, 50) + "\"}"));
  EXPECT_THAT(exported("clblast"), HasSubstr("AMD Radeon Graphics (radeonsi, raphael, LLVM 1"));
}

TEST_F(Privacy, FilesFromBeforeAndAfterAnUpdateAreOneDevice) {
  EXPECT_EQ(import_text(tuner_file(mesa_name("18.1.8", "6.8.0-45"), {{64, "2"}})), "imported");
  EXPECT_EQ(import_text(tuner_file(mesa_name("18.1.8", "6.8.0-45"), {{64, "2"}})).substr(0, 9), "duplicate");
  EXPECT_EQ(import_text(tuner_file(mesa_name("19.1.1", "6.8.0-47"), {{128, "1"}})), "imported");
  ASSERT_EQ(db::list_devices(database).size(), 1);
  EXPECT_EQ(db::list_devices(database)[0].name, "AMD Radeon Graphics (raphael)");
}

TEST_F(Privacy, AnOldFileOfAnAmdDeviceWithNoBoardNameIsTaken) {
  EXPECT_EQ(import_text(R"({"format": "ocltune-results", "schema_version": 1, "series": [{
    "library": "clblast", "kernel": "xaxpy", "revision": 1, "precision": "32", "size": "1024",
    "device": {"type": "GPU", "vendor": "AMD", "architecture": "gfx1036", "name": "", "raw_name": "gfx1036"},
    "findings": [{"kind": "listed", "parameters": {"VW": 1, "WGS": 64, "WPT": 1}}]}]})"),
            "imported");
  EXPECT_EQ(winners().at(0).device.name, "gfx1036");
}

}  // namespace
}  // namespace ocltune::test
