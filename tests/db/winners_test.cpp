#include <cmath>

#include "db/look_up.hpp"
#include "db/origins.hpp"
#include "db/staleness.hpp"
#include "tests/db/samples.hpp"

namespace ocltune::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using Winners = StoredResults;

TEST_F(Winners, AKilledRunPromotesNothingButResumes) {
  const Measurement timeout{axpy(128), Outcome::kTimedOut, Method::kScreen, 0, {}, 30, "too slow", 500};
  db::RunJournal journal(database, "tune");
  journal.record(axpy_on(kHopper),
                 Measurement{.configuration = axpy(64), .time_ms = 1, .samples_ms = {1, 2}});
  journal.record(axpy_on(kHopper), timeout);
  EXPECT_TRUE(winners().empty());
  const History history = db::RunJournal(database, "again").recall(axpy_on(kHopper));
  ASSERT_EQ(history.measurements.size(), 2);
  EXPECT_THAT(history.measurements[0].samples_ms, ElementsAre(1, 2));
  EXPECT_EQ(history.measurements[1].limit_ms, 500);
  EXPECT_TRUE(history.rows.empty());
  EXPECT_EQ(db::list_origins(database).size(), 1);
}

TEST_F(Winners, AVerdictOutranksAFasterImportUntilWithdrawn) {
  take({.subject = axpy_on(kHopper), .findings = {{db::FindingKind::kListed, axpy(512)}}});
  const db::ImportCounts imported = import_times(axpy_on(kHopper), {{64, 0.2}, {128, 0.1}});
  tune(axpy_on(kHopper), {{256, 5}});
  tune(axpy_on(kHopper), {{1024, 6}});
  EXPECT_EQ(winning_size(), 1024);
  EXPECT_TRUE(winners()[0].is_verified());
  db::withdraw(database, "run-4");
  EXPECT_EQ(winning_size(), 256);
  db::withdraw(database, "3");
  EXPECT_EQ(winning_size(), 128);
  EXPECT_FALSE(winners()[0].is_verified());
  db::withdraw(database, imported.origin);
  EXPECT_EQ(winning_size(), 512);
  EXPECT_THAT(error_of([&] { db::withdraw(database, "run-1"); }), HasSubstr("no origin 'run-1'"));
}

TEST_F(Winners, ChecksVerifyOrBarAnImportOnThatDeviceOnly) {
  import_times(axpy_on(kHopper), {{64, 2}, {128, 1}});
  db::RunJournal journal(database, "verify");
  journal.record_check(axpy_on(kAmpere), axpy(128), true);
  EXPECT_FALSE(winners().at(0).is_verified());
  journal.record_check(axpy_on(kHopper, 1000), axpy(128), false);
  EXPECT_EQ(winning_size(), 64);
  journal.record_check(axpy_on(kHopper, 1000), axpy(128), true);
  EXPECT_EQ(winning_size(), 128);
  EXPECT_EQ(db::device_rows(database, {}, {true, "abc"}).size(), 1);
  EXPECT_TRUE(db::device_rows(database, {}, {true, "another library"}).empty());
}

TEST_F(Winners, ImportedFindingsNeitherVerifyNorOverruleARun) {
  tune(axpy_on(kHopper), {{64, 1}});
  take({.subject = axpy_on(kHopper), .findings = {{db::FindingKind::kFailed, axpy(64)}}});
  take({.subject = axpy_on(kAmpere), .findings = {{db::FindingKind::kWinner, axpy(64), 1}}});
  const std::vector<Row> verified = db::device_rows(database, {}, {.verified_only = true});
  ASSERT_EQ(verified.size(), 1);
  EXPECT_EQ(verified[0].device, kHopper);
}

TEST_F(Winners, ImpossibleTimesAreKeptButNeverWin) {
  const db::ImportCounts counts =
      import_times(axpy_on(kHopper), {{64, 0}, {128, -1}, {256, NAN}, {512, 1e-6}, {1024, 3}, {0, 1}});
  EXPECT_EQ(counts.added, 6);
  EXPECT_EQ(counts.flagged, 5);
  EXPECT_EQ(winning_size(), 1024);
  EXPECT_THAT(db::load_rejected(database, db::list_series(database, {}).at(0)).at(3).reason,
              HasSubstr("implausible"));
}

TEST_F(Winners, OptionsFromTheNetworkAreFlagged) {
  db::Series series{.subject = {{kHopper}, "custom", "blur", 1, Precision::kNone},
                    .findings = {{db::FindingKind::kWinner, {{"TYPE", "float -I/tmp"}}, 1}}};
  take(series, db::OriginKind::kPull);
  EXPECT_TRUE(winners().empty());
  series.findings[0].configuration = {{"TYPE", "float4"}};
  take(series, db::OriginKind::kPull);
  EXPECT_EQ(winners().size(), 1);
}

TEST_F(Winners, AnotherDriverOrKernelMakesResultsStale) {
  const auto present = [](const std::string& fingerprint) {
    return [fingerprint](const std::string&, const std::string&, Precision) { return fingerprint; };
  };
  Subject subject = axpy_on(kHopper);
  EXPECT_EQ(db::tuning_state(database, subject.device, present("abc")), db::TuningState::kUntuned);
  tune(subject, {{64, 2}, {128, 1}});
  EXPECT_EQ(db::tuning_state(database, subject.device, present("abc")), db::TuningState::kTuned);
  EXPECT_EQ(db::tuning_state(database, subject.device, present("edited")), db::TuningState::kStale);
  subject.device.driver = "2.0";
  EXPECT_EQ(db::tuning_state(database, subject.device, present("abc")), db::TuningState::kStale);
  EXPECT_EQ(db::describe(db::matches_for(database, subject).at(0)),
            "this device's row for 4194304 (run-1, stale)");
  const History history = db::RunJournal(database, "tune").recall(subject);
  EXPECT_TRUE(history.measurements.empty());
  EXPECT_EQ(history.rows.at(0).configuration, axpy(128));
  EXPECT_THAT(history.donors, ElementsAre(axpy(128), axpy(64)));
}

TEST_F(Winners, AnotherRevisionIsNeverARow) {
  Subject subject = axpy_on(kHopper);
  subject.revision = 0;
  tune(subject, {{64, 1}});
  EXPECT_TRUE(winners().empty());
  EXPECT_EQ(db::tuning_state(database, subject.device, [](auto&&...) { return std::nullopt; }),
            db::TuningState::kStale);
}

TEST_F(Winners, DonorsComeNearestFirst) {
  tune(axpy_on(kRadeon), {{64, 1}});
  tune(axpy_on(kAmpere), {{128, 1}});
  tune(axpy_on(kOtherHopper), {{256, 1}});
  tune(axpy_on(kHopper, 1000000), {{512, 1}});
  EXPECT_THAT(db::RunJournal(database, "tune").recall(axpy_on(kHopper)).donors,
              ElementsAre(axpy(512), axpy(256), axpy(128), axpy(64)));
}

class Fallbacks : public StoredResults {
 protected:
  std::string match_for(const Subject& subject) {
    const std::vector<db::Match> matches = db::matches_for(database, subject);
    if (matches.empty()) return "none";
    return to_string(matches[0].row.level) + " " + to_string(*matches[0].row.configuration.find("WGS"));
  }
  const Subject unknown = axpy_on({"GPU", "Intel", "", "Arc"});
};

TEST_F(Fallbacks, ALookUpWidensThenTakesTheNearestShape) {
  EXPECT_EQ(match_for(unknown), "none");
  tune(axpy_on(kHopper, 1000), {{64, 1}});
  tune(axpy_on(kOtherHopper, 100000), {{128, 1}});
  tune(axpy_on(kAmpere, 10000000), {{256, 1}});
  tune(axpy_on(kRadeon, 1000000000), {{512, 100}});
  EXPECT_EQ(match_for(axpy_on(kHopper, 4000)), "device 64");
  EXPECT_EQ(match_for(axpy_on(kHopper, 25000)), "architecture 128");
  EXPECT_EQ(match_for(axpy_on(kHopper, 10000000)), "vendor 256");
  EXPECT_EQ(match_for(axpy_on(kHopper, 1000000000)), "generic 512");
  EXPECT_EQ(match_for(axpy_on(kHopper, 5000)), "device 64");
  EXPECT_EQ(match_for(axpy_on(kHopper, 20000)), "architecture 128");
}

TEST_F(Fallbacks, TheLeastSlowdownWinsThoughItIsNobodysBest) {
  import_times(axpy_on(kHopper), {{64, 1}, {128, 1.2}, {256, 9}});
  import_times(axpy_on(kRadeon), {{64, 900}, {128, 120}, {256, 100}});
  EXPECT_EQ(match_for(unknown), "generic 128");
}

TEST_F(Fallbacks, EachDeviceCountsOnce) {
  for (const double scale : {1.0, 1.1, 1.2, 1.3})
    import_times(axpy_on(kHopper), {{64, scale}, {128, 2 * scale}});
  import_times(axpy_on(kRadeon), {{64, 3}, {128, 1}});
  EXPECT_EQ(match_for(unknown), "generic 128");
}

TEST_F(Fallbacks, NoneThatOneOfItsDevicesCannotRun) {
  import_times(axpy_on(kHopper), {{1024, 1}, {512, 1.1}, {64, 50}});
  Subject small = axpy_on(kRadeon);
  small.device.limits.max_work_group_size = 512;
  tune(small, {{64, 1}});
  db::RunJournal(database, "tune").record(small, Measurement{axpy(512), Outcome::kCrashed});
  EXPECT_EQ(match_for(unknown), "generic 64");
}

TEST_F(Fallbacks, NoneThatFailedOnADeviceItStandsForThoughThatHasNoRow) {
  import_times(axpy_on(kHopper), {{64, 2}, {128, 1}});
  const auto sizes = [&] {
    std::vector<std::int64_t> by_level;
    for (const Row& row : db::all_rows(database, {})) {
      if (!row.is_safe_default() && row.status != RowStatus::kFailed)
        by_level.push_back(row.configuration.integer("WGS"));
    }
    return by_level;
  };
  db::RunJournal verify(database, "verify");
  verify.record_check(axpy_on(kAmpere, 1000), axpy(128), false);
  EXPECT_THAT(sizes(), ElementsAre(128, 128, 64, 64));
  EXPECT_EQ(db::sizeless_rows(database, {}).rows.back().configuration, axpy(64));
  EXPECT_EQ(match_for(axpy_on(kAmpere)), "vendor 64");
  verify.record_check(axpy_on(kAmpere, 1000), axpy(128), true);
  EXPECT_THAT(sizes(), ElementsAre(128, 128, 128, 128));
}

TEST_F(Fallbacks, CodeForOneArchitectureStaysThere) {
  KernelInfo kernel = *kernels::catalog().find("clblast", "xaxpy");
  kernel.is_portable = [](const Configuration& configuration) { return configuration != axpy(1024); };
  Catalog catalog;
  catalog.add(kernel);
  tune(axpy_on(kHopper), {{64, 2}, {1024, 1}});
  db::Database same_file(database.path(), db::Access::kRead, catalog);
  std::vector<std::int64_t> sizes;
  for (const Row& row : db::all_rows(same_file, {.precision = Precision::kSingle})) {
    if (!row.is_safe_default()) sizes.push_back(row.configuration.integer("WGS"));
  }
  EXPECT_THAT(sizes, ElementsAre(1024, 1024, 64, 64));
}

TEST_F(Fallbacks, OurOwnKernelsStayWithinADeviceType) {
  const KernelInfo& kernel = *kernels::catalog().find("builtin", "xaxpy");
  Subject subject{{kHopper},       kernel.library,     kernel.name,
                  kernel.revision, Precision::kSingle, {{1000, 1, 1}, 1}};
  db::RunJournal(database, "tune").record(subject, Verdict{kernel.safe_default(Precision::kSingle), 1});
  subject.device.identity = kRadeon;
  EXPECT_EQ(db::matches_for(database, subject).at(0).row.level, Level::kGeneric);
  subject.device.identity.type = "CPU";
  EXPECT_EQ(match_for(subject), "none");
}

TEST_F(Fallbacks, APlainGemvIsNoGuideToATransposedOne) {
  const KernelInfo& kernel = *kernels::catalog().find("builtin", "xgemv");
  Subject subject{{kHopper},       kernel.library,     kernel.name,
                  kernel.revision, Precision::kSingle, {{512, 512, 1}, 2, Layout::kColumnMajor, "N"}};
  db::RunJournal(database, "tune").record(subject, Verdict{kernel.safe_default(Precision::kSingle), 1});
  subject.problem.trans = "T";
  EXPECT_EQ(match_for(subject), "none");
  subject.problem.layout = Layout::kRowMajor;
  EXPECT_EQ(db::matches_for(database, subject).at(0).row.problem_class, "across");
}

TEST_F(Fallbacks, OneRowForAllSizesIsTheLeastSlowWinnerOrTheChosenSize) {
  tune(axpy_on(kHopper, 1000), {{64, 1}, {128, 1.1}});
  tune(axpy_on(kHopper, 1000000), {{64, 30}, {128, 10}});
  const db::SizelessRows chosen = db::sizeless_rows(database, {});
  EXPECT_EQ(chosen.devices_with_several_sizes, 1);
  for (const Row& row : chosen.rows) EXPECT_EQ(row.configuration, axpy(128));
  EXPECT_EQ(db::sizeless_rows(database, {}, {}, "2000").rows.at(0).configuration, axpy(64));
}

}  // namespace
}  // namespace ocltune::test
