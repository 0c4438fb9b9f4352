// Stored results outlive changes to their kernels.
#include "db/look_up.hpp"
#include "tests/db/samples.hpp"

namespace ocltune::test {
namespace {

using testing::ElementsAre;
using testing::Field;

Configuration variant(std::int64_t number) { return {{"VARIANT", number}, {"WGS", 64}}; }

// A kernel with two variants, in a catalog of its own.
class ChangingKernel : public testing::Test {
 protected:
  // Opens the database as a version of ocltune that has `kernel` as it now is.
  db::Database& upgraded() {
    database.reset();
    catalog = {};
    catalog.add(kernel);
    subject.fingerprint = kernel.fingerprint;
    return database.emplace(folder / "results.db", db::Access::kWrite, catalog);
  }

  void tune_both_variants(std::int64_t size, std::int64_t winner) {
    db::RunJournal journal(upgraded(), "tune");
    subject.problem.size[0] = size;
    for (const std::int64_t each : {0, 1})
      journal.record(subject,
                     Measurement{.configuration = variant(each), .time_ms = each == winner ? 1.0 : 2.0});
    journal.record(subject, Verdict{variant(winner), 1});
  }

  KernelInfo kernel{.library = "builtin",
                    .name = "k",
                    .precisions = {Precision::kSingle},
                    .parameter_names = {"VARIANT", "WGS"},
                    .dimensions = 1,
                    .fingerprint = "VARIANT=0:a;VARIANT=1:b",
                    .safe_default = [](Precision) { return variant(0); },
                    .broken_rule = [](auto&&...) { return std::nullopt; },
                    .exceeded_limit = [](auto&&...) { return std::nullopt; }};
  Subject subject{
      {.identity = kHopper, .driver = "1.0"}, "builtin", "k", 1, Precision::kSingle, {{1, 1, 1}, 1}};
  TemporaryFolder folder;
  Catalog catalog;
  std::optional<db::Database> database;
};

TEST_F(ChangingKernel, AChangeToOneVariantStalesOnlyItsOwnResults) {
  tune_both_variants(100, 0);
  tune_both_variants(10000, 1);
  kernel.fingerprint = "VARIANT=0:a;VARIANT=1:changed";
  const std::vector<Row> rows = db::device_rows(upgraded(), {});
  EXPECT_THAT(rows, ElementsAre(Field(&Row::stale, false), Field(&Row::stale, true)));
  EXPECT_THAT(rows, ElementsAre(Field(&Row::status, RowStatus::kVerified),
                                Field(&Row::status, RowStatus::kUnverified)));
  EXPECT_THAT(db::device_rows(*database, {}, {.verified_only = true}),
              ElementsAre(Field(&Row::configuration, variant(0))));
  db::RunJournal journal(*database, "verify");
  const History history = journal.recall(subject);
  EXPECT_THAT(history.measurements, ElementsAre(Field(&Measurement::configuration, variant(0))));
  EXPECT_EQ(history.donors.at(0), variant(1));

  journal.record_check(subject, variant(1), true);
  const Row checked_again = db::device_rows(*database, {}).at(1);
  EXPECT_TRUE(checked_again.is_verified());
  EXPECT_EQ(checked_again.fingerprint, kernel.fingerprint);
}

TEST_F(ChangingKernel, AFailureOutlivesAChangeToAnotherVariant) {
  db::RunJournal(upgraded(), "verify").record_check(subject, variant(0), false);
  kernel.fingerprint = "VARIANT=0:a;VARIANT=1:changed";
  EXPECT_EQ(db::barred_for(upgraded(), subject).size(), 1);
  kernel.fingerprint = "VARIANT=0:mended;VARIANT=1:changed";
  EXPECT_TRUE(db::barred_for(upgraded(), subject).empty());
}

TEST_F(ChangingKernel, ANewParameterGetsTheValueThatMeansAsBefore) {
  tune_both_variants(100, 1);
  db::RunJournal(*database, "verify").record_check(subject, variant(0), false);
  const db::Series old = db::load_series(*database, db::list_series(*database, {}).at(0));
  kernel.parameter_names.emplace_back("SPLIT");
  kernel.completed = [](const Configuration& stored) { return Configuration{{"SPLIT", 1}}.with(stored); };
  std::vector<Row> rows = db::all_rows(upgraded(), {});
  std::erase_if(rows, [](const Row& row) { return row.is_safe_default(); });
  ASSERT_EQ(rows.size(), 5);
  for (const Row& row : rows)
    EXPECT_EQ(row.configuration, kernel.completed(variant(row.status == RowStatus::kFailed ? 0 : 1)));
  EXPECT_EQ(
      db::RunJournal(*database, "tune").recall(subject).measurements.at(0).configuration.integer("SPLIT"), 1);

  db::Series elsewhere = old;
  elsewhere.subject.device.identity = kAmpere;
  db::SeriesImporter series_importer(*database, db::OriginKind::kImport, "file");
  EXPECT_EQ(series_importer.take([&](const db::SeriesSink& sink) { sink(elsewhere); }).flagged, 0);
}

TEST_F(ChangingKernel, ARowThatBreaksANewRuleIsPassedOverAlone) {
  tune_both_variants(100, 0);
  tune_both_variants(10000, 1);
  kernel.broken_rule = [](Precision, const Configuration& one) {
    return one == variant(1) ? std::optional<std::string>("that variant is gone") : std::nullopt;
  };
  EXPECT_THAT(db::device_rows(upgraded(), {}), ElementsAre(Field(&Row::configuration, variant(0))));
}

using RowsFor = StoredResults;

TEST_F(RowsFor, GivesEveryKernelsRowsThatCouldApplyToTheDevice) {
  tune(axpy_on(kHopper), {{128, 1}});
  tune(axpy_on(kRadeon), {{256, 1}});
  db::RunJournal verify(database, "verify");
  for (const DeviceIdentity& device : {kHopper, kAmpere})
    verify.record_check(axpy_on(device, 77), axpy(512), false);
  Subject subject = axpy_on(kHopper);
  subject.kernel = "xdot";
  const auto described = [&] {
    std::vector<std::string> lines;
    for (const Row& row : db::rows_for(database, subject)) {
      if (!row.is_safe_default())
        lines.push_back(to_string(row.level) + " " + to_string(row.status) + " " + size_text(row.problem));
    }
    return lines;
  };
  EXPECT_THAT(described(),
              ElementsAre("device verified 4194304", "architecture unverified 4194304",
                          "vendor unverified 4194304", "generic unverified 4194304", "device failed 77"));
  subject.device.driver = "2.0";
  EXPECT_EQ(described().front(), "device unverified 4194304");
  subject.device.identity = kAmpere;
  EXPECT_THAT(described(),
              ElementsAre("vendor unverified 4194304", "generic unverified 4194304", "device failed 77"));
}

}  // namespace
}  // namespace ocltune::test
