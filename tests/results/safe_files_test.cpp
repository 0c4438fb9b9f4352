// Commands never destroy a user's files, and use a database safely wherever it lies.
#include "db/origins.hpp"
#include "io/archives.hpp"
#include "tests/db/samples.hpp"
#include "tests/support/process.hpp"

namespace ocltune::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;
using Words = std::vector<std::string>;

class SafeFiles : public testing::Test {
 protected:
  void SetUp() override { ASSERT_EQ(import("GPU").exit_code, 0); }
  Finished ocltune(Words arguments) const { return run_ocltune(std::move(arguments), setting); }
  Finished import(const std::string& device) const {
    return ocltune({"import", folder.write(device + ".in", tuner_file(device, {{64, "2"}}))});
  }
  bool is_in_wal_mode() const { return read_file(folder / "results.db").at(19) == 2; }

  TemporaryFolder folder;
  Setting setting{folder.path(), {{"OCLTUNE_DB", folder / "results.db"}}};
};

TEST_F(SafeFiles, AnExportReplacesOnlyItsOwnFormatUnlessForced) {
  const std::string spec = read_file(source_path("examples/reduction/reduction.json"));
  const std::vector<std::tuple<std::string, std::string, std::string, std::string>> cases = {
      {"export-db", "header", "a.hpp", "int main() {}\n"},
      {"export-db", "table", "a.table", "notes"},
      {"export-json", "ocltune", "a.json", spec},
      {"export-json", "csv", "a.csv", "name,price\n"},
      {"export-json", "t4", "a.json.gz", io::gzip(spec)},
      {"export-json", "clblast", "a.zip", io::make_zip({{"a.json", tuner_file("A", {})}, {"b.json", spec}})},
      {"export-json", "ocltune", "a.tar.gz", io::gzip(io::make_tar({{"a.json", spec}}))}};
  for (const auto& [command, format, name, foreign] : cases) {
    Words words = {command, "--format", format, "--output", folder.write(name, foreign)};
    if (command == "export-json") words.emplace_back("--all");
    EXPECT_THAT(ocltune(words).err, HasSubstr("--force")) << name;
    EXPECT_EQ(read_file(folder / name), foreign);
    words.emplace_back("--force");
    EXPECT_EQ(ocltune(words).exit_code, 0) << name;
    words.pop_back();
    EXPECT_EQ(ocltune(words).exit_code, 0) << name;
  }
  const Words overrides = {"export-db", "--format", "clblast-overrides", "--output", "a.hpp"};
  EXPECT_THAT(ocltune(overrides).err, HasSubstr("--force"));
  folder.write("a.hpp", "");
  for (int time = 0; time < 2; ++time) EXPECT_EQ(ocltune(overrides).exit_code, 0);
  EXPECT_THAT(ocltune({"export-json", "--all", "--format", "t4", "--output", "a.json"}).err,
              HasSubstr("--force"));
  EXPECT_THAT(ocltune({"bench", "axpy", "8", "--plot", folder.write("notes", "mine")}).err,
              HasSubstr("--force"));
}

TEST_F(SafeFiles, NothingReplacesTheDatabase) {
  fs::create_symlink("results.db", folder / "link.json");
  fs::create_hard_link(folder / "results.db", folder / "twin.hpp");
  fs::create_directory_symlink(".", folder / "here");
  const std::string before = read_file(folder / "results.db");
  for (Words words : {Words{"export-json", "--all", "--output", "link.json"},
                      {"export-json", "--all", "--output", "here/results.db-journal"},
                      {"export-db", "--output", "twin.hpp"},
                      {"export-db", "--db", "link.json", "--output", "results.db-wal"}}) {
    words.emplace_back("--force");
    EXPECT_THAT(ocltune(words).err, HasSubstr("would replace the database")) << words.at(3);
  }
  EXPECT_EQ(read_file(folder / "results.db"), before);
}

TEST_F(SafeFiles, AMissingDatabaseNeverReplacesATunedTable) {
  const Words table = {"export-db", "--format", "table"};
  ASSERT_EQ(ocltune(table).exit_code, 0);
  const std::string tuned = read_file(folder / "ocltune_db.table");
  for (const char* command : {"export-db", "export-json"}) {
    const Finished refused = ocltune({command, "--db", "typo.db", "--force"});
    EXPECT_EQ(refused.exit_code, 2);
    EXPECT_THAT(refused.err, HasSubstr("no database at typo.db"));
  }
  setting.environment["OCLTUNE_DB"] = "typo.db";
  EXPECT_THAT(ocltune(table).err, HasSubstr("no database at typo.db"));
  EXPECT_EQ(read_file(folder / "ocltune_db.table"), tuned);
}

TEST_F(SafeFiles, OnANetworkDiskTheDatabaseLeavesWalMode) {
  setting = on_network_disk(setting);
  const std::string before = read_file(folder / "results.db");
  EXPECT_THAT(ocltune({"show", "--origins"}).out, HasSubstr("GPU.in"));
  EXPECT_EQ(read_file(folder / "results.db"), before);
  std::vector<std::unique_ptr<Process>> writers;
  for (const std::string name : {"A", "B", "C"}) {
    writers.push_back(std::make_unique<Process>(
        ocltune_command({"import", folder.write(name, tuner_file(name, {{64, "2"}}))}), setting));
  }
  for (const auto& writer : writers) EXPECT_EQ(writer->wait().err, "");
  EXPECT_FALSE(is_in_wal_mode());
  db::Database database(folder / "results.db", db::Access::kRead, kernels::catalog());
  EXPECT_EQ(db::list_origins(database).size(), 4);
}

TEST_F(SafeFiles, OnANetworkDiskALeftoverWalIsKept) {
  run({"sqlite3", "results.db", "PRAGMA journal_mode = WAL", "UPDATE origins SET source = 'only in the log'",
       ".shell cp results.db killed.db; cp results.db-wal killed.db-wal"},
      setting);
  setting = on_network_disk(setting);
  EXPECT_THAT(ocltune({"show", "--origins", "--db", "killed.db"}).out, HasSubstr("only in the log"));
  EXPECT_FALSE(fs::exists(folder / "killed.db-wal"));
}

TEST_F(SafeFiles, AReaderWithoutWriteAccessKeepsItsSnapshotWhileAWriterWorks) {
  const fs::path path = folder / "results.db";
  fs::permissions(path, fs::perms::owner_read);
  db::Database reader(path, db::Access::kRead, kernels::catalog());
  EXPECT_FALSE(fs::exists(folder / "results.db-wal"));
  fs::permissions(path, fs::perms::owner_all);
  ASSERT_EQ(db::list_origins(reader).size(), 1);
  ASSERT_EQ(import("Other").exit_code, 0);
  // Old cached pages beside new ones would give one origin with two devices.
  EXPECT_EQ(db::list_devices(reader).size(), db::list_origins(reader).size());

  db::Database writer(path, db::Access::kWrite, kernels::catalog());
  db::RunJournal(writer, "still in the log").record(axpy_on(kHopper), Verdict{axpy(64), 1});
  fs::permissions(path, fs::perms::owner_read);
  EXPECT_THAT(ocltune({"show", "--origins"}).out, HasSubstr("still in the log"));
}

}  // namespace
}  // namespace ocltune::test
