#include "db/merge.hpp"

#include "db/origins.hpp"
#include "db/tokens.hpp"
#include "tests/db/samples.hpp"
#include "tests/support/process.hpp"

namespace ocltune::test {
namespace {

class Merge : public StoredResults {
 protected:
  static std::string sql(const db::Database& file, const std::string& text) {
    const Finished finished = run({"sqlite3", file.path(), text});
    EXPECT_EQ(finished.err, "");
    return finished.out;
  }
  static void record(db::RunJournal& journal, std::int64_t group_size, double time_ms) {
    journal.record(axpy_on(kRadeon), Measurement{.configuration = axpy(group_size), .time_ms = time_ms});
  }
  static std::string times_in(const db::Database& file) {
    return sql(file, "SELECT group_concat(time_ms) FROM (SELECT time_ms FROM measurements ORDER BY 1)");
  }

  db::Database other{folder / "other.db", db::Access::kWriteCheckpoint, kernels::catalog()};
};

TEST_F(Merge, IntoAnEmptyFileGivesTheSameTablesButNoTokens) {
  tune(axpy_on(kHopper), {{64, 2}, {128, 1}});
  db::RunJournal(database, "tune 2")
      .record(axpy_on(kHopper),
              Measurement{.configuration = axpy(32), .samples_ms = {1, 0.1}, .detail = "log"});
  import_times(axpy_on(kAmpere), {{64, 3}});
  const std::string before = sql(database, ".dump --data-only --nosys");
  db::add_token(database, {"alice", "digest"});
  EXPECT_EQ(db::merge(database, other), 4);
  EXPECT_EQ(sql(other, ".dump --data-only --nosys"), before);
  EXPECT_EQ(db::merge(database, other), 0);
  EXPECT_EQ(db::merge(other, database), 0);
  EXPECT_EQ(sql(other, ".dump --data-only --nosys"), before);
}

TEST_F(Merge, KnowsEveryTable) {
  EXPECT_EQ(sql(database, "SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY 1"),
            "devices\nfindings\nmeasurements\norigins\nseries\nsqlite_sequence\ntokens\n");
}

TEST_F(Merge, AddsOnlyWhatIsNewAndKeepsRepeats) {
  tune(axpy_on(kHopper), {{64, 9}});
  db::RunJournal journal(other, "tune --shard 0/2");
  record(journal, 64, 1);
  EXPECT_EQ(db::merge(other, database), 1);
  record(journal, 64, 1);
  record(journal, 128, 2);
  EXPECT_EQ(db::merge(other, database, "another command"), 0);
  EXPECT_EQ(db::merge(other, database, "tune --shard 0/2"), 2);
  EXPECT_EQ(times_in(database), "1.0,1.0,2.0,9.0\n");
  EXPECT_EQ(db::list_origins(database).size(), 2);
}

TEST_F(Merge, TwoRunsOfOneCommandInOneSecondLoseNothing) {
  db::RunJournal first(database, "tune");
  db::RunJournal second(other, "tune");
  record(first, 64, 1);
  record(second, 64, 2);
  for (const db::Database* file : {&database, &other}) sql(*file, "UPDATE origins SET created = '2024'");
  db::merge(other, database);
  EXPECT_EQ(times_in(database), "1.0,2.0\n");
}

TEST_F(Merge, AnOlderRunDoesNotOverruleANewerOne) {
  db::RunJournal(other, "old").record(axpy_on(kHopper), Verdict{axpy(64), 1});
  sql(other, "UPDATE origins SET created = '2020-01-01T00:00:00Z'");
  tune(axpy_on(kHopper), {{128, 2}});
  db::RunJournal(database, "verify").record_check(axpy_on(kHopper), axpy(64), false);
  db::merge(other, database);
  EXPECT_EQ(winning_size(), 128);
  EXPECT_TRUE(winners().at(0).is_verified());
}

}  // namespace
}  // namespace ocltune::test
