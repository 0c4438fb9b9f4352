#include <sqlite3.h>

#include <thread>

#include "db/origins.hpp"
#include "db/schema.hpp"
#include "db/tokens.hpp"
#include "tests/db/samples.hpp"

namespace ocltune::test {
namespace {

namespace fs = std::filesystem;
using db::Access;
using testing::HasSubstr;

db::Database open(const fs::path& path, Access access) { return {path, access, kernels::catalog()}; }

void execute(const fs::path& path, const char* sql) {
  sqlite3* handle = nullptr;
  sqlite3_open(path.c_str(), &handle);
  EXPECT_EQ(sqlite3_exec(handle, sql, nullptr, nullptr, nullptr), SQLITE_OK);
  sqlite3_close(handle);
}

void expect_refusal(const fs::path& path, Access access, const std::string& cause) {
  const std::string before = read_file(path);
  EXPECT_THAT(error_of([&] { open(path, access); }), HasSubstr(cause));
  EXPECT_EQ(read_file(path), before);
  EXPECT_FALSE(fs::exists(path.string() + "-wal"));
}

TEST(Opening, ReadingCreatesNothing) {
  const TemporaryFolder folder;
  db::Database database = open(folder / "new/results.db", Access::kRead);
  EXPECT_TRUE(db::list_origins(database).empty());
  EXPECT_TRUE(fs::is_empty(folder.path()));
}

TEST(Opening, RefusesOtherFilesAndNewerSchemasUnchanged) {
  const TemporaryFolder folder;
  execute(folder / "other.db", "CREATE TABLE notes (text)");
  open(folder / "newer.db", Access::kWrite);
  execute(folder / "newer.db", "PRAGMA user_version = 99");
  for (const Access access : {Access::kRead, Access::kWrite}) {
    expect_refusal(folder.write("notes.txt", std::string(300, 'x')), access, "not an ocltune database");
    expect_refusal(folder / "other.db", access, "not an ocltune database");
    expect_refusal(folder / "newer.db", access, "newer schema version 99");
  }
}

TEST(Opening, ReadsButDoesNotWriteAProtectedFile) {
  const TemporaryFolder folder;
  const fs::path path = folder / "r\xc3\xa9 ?#%.db";
  {
    db::Database database = open(path, Access::kWrite);
    db::RunJournal(database, "tune").record(axpy_on(kHopper), Verdict{axpy(64), 1});
  }
  fs::permissions(path, fs::perms::owner_read);
  db::Database database = open(path, Access::kRead);
  EXPECT_EQ(db::device_rows(database, {}).size(), 1);
  expect_refusal(path, Access::kWrite, "read-only");
}

TEST(Opening, ManyMayCreateAndWriteOneFileAtOnce) {
  const TemporaryFolder folder;
  std::vector<std::jthread> writers;
  for (int size = 1; size <= 6; ++size) {
    writers.emplace_back([&folder, size] {
      db::Database database = open(folder / "shared.db", Access::kWrite);
      db::RunJournal journal(database, "tune");
      for (int i = 0; i < 20; ++i) journal.record(axpy_on(kHopper, size), Verdict{axpy(64), 1});
      EXPECT_FALSE(db::all_rows(database, {.library = "clblast"}).empty());
    });
  }
  writers.clear();
  db::Database database = open(folder / "shared.db", Access::kRead);
  EXPECT_EQ(db::device_rows(database, {}).size(), 6);
}

// Every sample holds the same results.
TEST(Opening, EveryReleasedVersionOpensWhole) {
  for (int version = 1; version < db::kSchemaVersion; ++version) {
    const TemporaryFolder folder;
    fs::copy_file(source_path("tests/db/released/" + std::to_string(version) + ".db"), folder / "old.db");
    fs::permissions(folder / "old.db", fs::perms::owner_all);
    for (const Access access : {Access::kRead, Access::kWrite}) {
      db::Database database = open(folder / "old.db", access);
      const std::vector<Row> rows = db::device_rows(database, {});
      ASSERT_EQ(rows.size(), 1);
      EXPECT_EQ(rows[0].device, kHopper);
      EXPECT_EQ(rows[0].configuration, axpy(128));
      EXPECT_EQ(rows[0].default_time_ms, 2);
      const db::Series series = db::load_series(database, db::list_series(database, {}).at(0));
      ASSERT_EQ(series.measurements.size(), 2);
      EXPECT_THAT(series.measurements[0].samples_ms, testing::ElementsAre(1, 1.5));
      EXPECT_EQ(series.measurements[1].detail, "SIGSEGV");
      EXPECT_EQ(db::list_tokens(database).at(0).name, "alice");
    }
  }
}

TEST_F(StoredResults, AFailedImportStoresNothing) {
  db::SeriesImporter series_importer(database, db::OriginKind::kImport, "file");
  const db::Series series{.subject = axpy_on(kHopper), .findings = {{db::FindingKind::kListed, axpy(64)}}};
  const auto fail_midway = [&](const db::SeriesSink& sink) {
    sink(series);
    throw bad_input("cut short");
  };
  EXPECT_EQ(error_of([&] { series_importer.take(fail_midway); }), "cut short");
  EXPECT_TRUE(db::list_origins(database).empty());
  EXPECT_TRUE(db::list_devices(database).empty());
  EXPECT_EQ(series_importer.take([&](const db::SeriesSink& sink) { sink(series); }).added, 1);
}

}  // namespace
}  // namespace ocltune::test
