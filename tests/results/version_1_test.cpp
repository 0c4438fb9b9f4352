// Files that the last release of format 1 wrote.
#include "db/look_up.hpp"
#include "db/origins.hpp"
#include "db/sources.hpp"
#include "results/formats/ocltune_json.hpp"
#include "tests/results/exchange.hpp"
#include "tuner_core/records/lists.hpp"

namespace ocltune::test {
namespace {

class Version1 : public Exchange {
 protected:
  static std::filesystem::path released(const std::string& name) {
    return source_path("tests/db/released/" + name);
  }
  static std::vector<std::string> contents_of(db::Database& stored) {
    std::vector<std::string> all = mapped(db::list_series(stored, {}), [&](const db::SeriesHead& head) {
      db::Series series = db::load_series(stored, head);
      // Only the database can know that a verdict was reached by version 1.
      for (db::Finding& finding : series.findings) finding.agreed = false;
      return results::series_json(series);
    });
    std::ranges::sort(all);
    return all;
  }
  const std::string original = read_file(released("1-mixed.db"));
  const std::filesystem::path old_path = folder.write("old.db", original);
};

TEST_F(Version1, ADatabaseHoldsWhatItsJsonDoesAndOnlyAWriterUpgradesIt) {
  ASSERT_EQ(import_path(released("1-mixed.json")).at(0).added, 12);
  for (const db::Access access : {db::Access::kRead, db::Access::kWrite}) {
    {
      db::Database old(old_path, access, kernels::catalog());
      EXPECT_EQ(contents_of(old), contents_of(database));
      EXPECT_EQ(db::list_origins(old).size(), 4);
    }
    EXPECT_EQ(read_file(old_path) == original, access == db::Access::kRead);
  }
  EXPECT_EQ(import_path(old_path).at(0).status, results::FileStatus::kDuplicate);
}

TEST_F(Version1, DevicesThatNowShareANameMerge) {
  db::Database old(old_path, db::Access::kWrite, kernels::catalog());
  EXPECT_EQ(db::device_rows(old, {.device = DeviceIdentity{"CPU", "Intel", "", "Example CPU"}}).size(), 2);
  EXPECT_EQ(db::list_devices(old).size(), 4);
}

TEST_F(Version1, ACustomWinnerStaysInForceButIsNotCalledVerified) {
  db::Database old(old_path, db::Access::kWrite, kernels::catalog());
  Subject subject = db::list_series(old, {.library = "custom"}).at(0).subject;
  subject.source = "f00d";
  db::RunJournal journal(old, "tune --spec first.json");
  const History history = journal.recall(subject);
  EXPECT_EQ(history.measurements.size(), 4);
  EXPECT_EQ(to_string(history.rows.at(0).configuration), "GROUP=8");
  EXPECT_EQ(history.rows.at(0).status, RowStatus::kAgreed);

  journal.record(subject, Verdict{{{"GROUP", 32}}, 9});
  const std::vector<Row> rows = db::device_rows(old, {.library = "custom"});
  ASSERT_EQ(rows.size(), 1);
  EXPECT_EQ(db::kernel_label(rows[0]) + " " + to_string(rows[0].configuration), "matmul_kernel GROUP=32");
}

TEST_F(Version1, KernelsOfOneNameStayApartByTheirParameters) {
  for (const char* name : {"1-mixed.json", "1-same-name.json"}) import_path(released(name));
  const std::vector<Row> rows = db::device_rows(database, {.library = "custom"});
  ASSERT_EQ(rows.size(), 2);
  EXPECT_TRUE(rows[0].needs_source && rows[1].needs_source);
}

}  // namespace
}  // namespace ocltune::test
