#include <fmt/core.h>

#include <sstream>

#include "tests/cli/tuning/fixture.hpp"

namespace ocltune::test {
namespace {

namespace fs = std::filesystem;

class Checkpoint : public TuningFixture {
 protected:
  std::string sql(const std::string& file, const std::string& text) const {
    return run({"sqlite3", "-cmd", ".timeout 60000", file, text}, setting_).out;
  }
  std::string measurements_in(const std::string& file) const {
    return sql(file, "SELECT parameters, time_ms, hex(samples_ms) FROM measurements ORDER BY 1, 2, 3");
  }
  void tune_one(const std::string& database, Words more = {}) const {
    more.insert(more.end(), {"--max-evals", "1", "--jobs", "1", "--db", database});
    tune(more);
  }
};

TEST_F(Checkpoint, AndAnExistingDatabaseAreMerged) {
  tune_one("large.db");
  tune_one("small.db");
  const std::string before = measurements_in("large.db") + measurements_in("small.db");
  tune_one("small.db", {"--checkpoint", "large.db"});
  const std::string after = measurements_in("large.db");
  EXPECT_EQ(measurements_in("small.db"), after);
  ASSERT_GE(std::ranges::count(before, '\n'), 2);
  std::istringstream lines(before);
  for (std::string line; std::getline(lines, line);) EXPECT_THAT(after, testing::HasSubstr(line));
}

TEST_F(Checkpoint, IsRestoredBesideTheLogOfADeletedDatabase) {
  tune_one("first.db", {"--checkpoint", "saved.db"});
  // Copies each kind of log in the middle of its use, as a kill leaves it.
  const std::string fill = "CREATE TABLE t AS SELECT randomblob(300000)";
  for (const std::string mode : {"wal", "delete"}) {
    fs::remove(folder_ / "results.db");
    const std::string log = mode == "wal" ? "-wal" : "-journal";
    run({"sqlite3", mode + ".db", "PRAGMA journal_mode = " + mode, fill, "PRAGMA cache_size = 1", "BEGIN",
         "UPDATE t SET 'randomblob(300000)' = randomblob(300000)",
         fmt::format(".shell cp {0}.db{1} results.db{1}", mode, log)},
        setting_);
    ASSERT_GT(fs::file_size(folder_ / ("results.db" + log)), 100000);
    tune_one("results.db", {"--checkpoint", "saved.db"});
    EXPECT_EQ(sql("results.db", "PRAGMA integrity_check"), "ok\n");
    EXPECT_EQ(measurements_in("results.db"), measurements_in("saved.db"));
  }
}

TEST_F(Checkpoint, CannotBeTheDatabaseUnderAnotherName) {
  fs::create_hard_link(folder_.write("results.db", ""), folder_ / "twin.db");
  for (const char* name : {"twin.db", "results.db-wal"})
    EXPECT_THAT(run(tune_command({"--checkpoint", name}), setting_).err,
                testing::HasSubstr("a file of its own"));
}

}  // namespace
}  // namespace ocltune::test
