#include <nlohmann/json.hpp>

#include <csignal>
#include <list>
#include <random>
#include <thread>

#include "db/origins.hpp"
#include "results/answers.hpp"
#include "results/json_input.hpp"
#include "tests/db/samples.hpp"
#include "tests/support/process.hpp"
#include "tuner_core/upstream.hpp"

namespace ocltune::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

class Commands : public testing::Test {
 protected:
  Finished ocltune(std::vector<std::string> arguments) const {
    return run_ocltune(std::move(arguments), setting);
  }
  mutable std::list<nlohmann::json> documents;  // What the fields that `json` returns point into.
  results::JsonField json(std::vector<std::string> arguments) const {
    arguments.emplace_back("--json");
    return results::JsonField(
        documents.emplace_back(nlohmann::json::parse(ocltune(std::move(arguments)).out)));
  }

  void write_many_files() const {
    std::vector<std::pair<int, std::string>> times;
    for (int size = 1; size <= kResultsEach; ++size) times.emplace_back(size, "1." + std::to_string(size));
    for (int file = 0; file < kFiles; ++file)
      folder.write("in/" + std::to_string(file), tuner_file("GPU " + std::to_string(file), times));
  }

  // Checks that each file is stored whole or not at all, and returns how many are.
  std::size_t whole_files() const {
    db::Database database(folder / "results.db", db::Access::kRead, kernels::catalog());
    const std::vector<db::Origin> origins = db::list_origins(database);
    for (const db::Origin& origin : origins) EXPECT_EQ(origin.results, kResultsEach);
    EXPECT_EQ(db::device_rows(database, {}).size(), origins.size());
    return origins.size();
  }

  static constexpr int kFiles = 12;
  static constexpr int kResultsEach = 1500;
  TemporaryFolder folder;
  Setting setting{folder.path(), {{"OCLTUNE_DB", folder / "results.db"}}};
};

TEST_F(Commands, ImportShowAndWithdraw) {
  folder.write("a.json", tuner_file("NVIDIA \\u001b[2J H200", {{64, "2"}, {128, "1"}, {256, "0"}}));
  folder.write("bad.json", "{");
  EXPECT_EQ(ocltune({"import", "bad.json"}).exit_code, 2);
  const results::JsonField answer = json({"import", "a.json", "bad.json"});
  EXPECT_EQ(answer.at("added").integer(), 3);
  EXPECT_THAT(answer.at("error").text(), HasSubstr("rejected 1 file"));
  EXPECT_EQ(answer.at("files").items().at(1).at("status").text(), "rejected");

  EXPECT_EQ(json({"show"}).at("best").items().at(0).at("parameters").at("WGS").integer(), 128);
  EXPECT_THAT(ocltune({"show"}).out,
              testing::AllOf(HasSubstr("unverified"), testing::Not(HasSubstr("\x1b"))));
  EXPECT_THAT(ocltune({"show", "--failures"}).out, HasSubstr("not a positive number"));
  EXPECT_EQ(json({"show", "--vendor", "NVIDIA"}).at("fallbacks").items().at(0).at("level").text(), "vendor");
  EXPECT_EQ(json({"show", "--vendor", "nvidia"}).at("fallbacks").items().at(0).at("level").text(), "vendor");
  EXPECT_EQ(json({"show", "--type", "CPU"}).at("fallbacks").items().at(0).at("level").text(), "generic");
  EXPECT_EQ(json({"show", "--vendor", "AMD"}).at("fallbacks").items().at(0).at("level").text(), "generic");
  EXPECT_THAT(ocltune({"show", "--origins"}).out, HasSubstr("a.json"));

  EXPECT_EQ(ocltune({"withdraw", answer.at("files").items().at(0).at("origin").text()}).exit_code, 0);
  EXPECT_TRUE(json({"show"}).at("best").items().empty());
}

TEST_F(Commands, AnExportIsWhatItsNameSays) {
  ocltune({"import", folder.write("a.json", tuner_file("GPU", {{64, "2"}}))});
  ASSERT_EQ(ocltune({"export-json", "--all", "--output", "one.csv"}).exit_code, 0);
  EXPECT_THAT(read_file(folder / "one.csv"), HasSubstr(",time_ms"));
  for (const char* name : {"two.csv", "-"}) {
    EXPECT_EQ(ocltune({"export-json", "--all", "--format", "ocltune", "--output", name}).exit_code, 2);
    EXPECT_FALSE(fs::exists(folder / name));
  }
}

TEST(Speedup, IsNotTakenOfUpstreamsScores) {
  Row row;
  row.kernel = "gemm_routine";
  row.time_ms = 2;
  row.default_time_ms = 6;
  EXPECT_EQ(results::speedup_of(row), 3);
  row.fingerprint = kUpstreamSuffix;
  EXPECT_EQ(results::speedup_of(row), std::nullopt);
}

TEST_F(Commands, AMistypedDatabaseIsNamed) {
  EXPECT_THAT(ocltune({"show", "--db", "typo.db"}).err, HasSubstr("no database at typo.db"));
}

TEST_F(Commands, ResultsInAFormThatIsNotReadAreNotTakenForALog) {
  const std::string clean = tuner_file("GPU", {{64, "2"}});
  for (const std::string& content : {"[" + clean + "]", "/* mine */ " + clean})
    EXPECT_THAT(ocltune({"import", folder.write("a.json", content)}).out, testing::StartsWith("rejected"));
  EXPECT_EQ(ocltune({"import", folder.write("log", "[ RUN ] results: 3")}).exit_code, 0);
}

TEST_F(Commands, BadInputGetsOneLineAndChangesNothing) {
  const std::vector<std::vector<std::string>> commands = {
      {"import", "absent.json"},
      {"withdraw", "run-1"},
      {"show", "--kernel", "xgem"},
      {"show", "--precision", "8"},
      {"show", "--architecture", "SM9.0"},
      {"export-db", "--format", "xml"},
      {"export-db", "--format", "clblast", "--output", "k"},
      {"export-db", "--format", "clblast-overrides"},
      {"export-json", "--format", "clblast"}};
  for (const auto& command : commands) {
    const Finished finished = ocltune(command);
    EXPECT_EQ(finished.exit_code, 2) << finished.err;
    EXPECT_EQ(std::count(finished.err.begin(), finished.err.end(), '\n'), 1) << finished.err;
  }
  const Finished exported = ocltune({"export-db", "--dry-run"});
  EXPECT_EQ(exported.exit_code, 0);
  EXPECT_NE(exported.out.find("there is no database"), std::string::npos) << exported.out;
  EXPECT_TRUE(fs::is_empty(folder.path()));
}

TEST_F(Commands, AKilledImportLeavesWholeFilesAndResumes) {
  write_many_files();
  std::mt19937 random(1);
  for (int round = 0; round < (slow_tests_wanted() ? 100 : 4); ++round) {
    for (const char* ending : {"", "-wal", "-shm"}) fs::remove(folder / (std::string("results.db") + ending));
    Process import(ocltune_command({"import", "in"}), setting);
    const auto lines = static_cast<std::ptrdiff_t>(random() % kFiles);
    ASSERT_TRUE(eventually([&] { return std::ranges::count(import.out(), '\n') >= lines; }));
    std::this_thread::sleep_for(std::chrono::microseconds(random() % 20000));
    import.signal(SIGKILL);
    const Finished killed = import.wait();
    EXPECT_GE(whole_files(), std::min<std::size_t>(kFiles, std::ranges::count(killed.out, '\n')));
    EXPECT_EQ(ocltune({"import", "in"}).exit_code, 0);
    EXPECT_EQ(whole_files(), kFiles);
  }
}

// A limit on the size of files makes writes fail as a full disk does.
TEST_F(Commands, AFullDiskLeavesWholeFiles) {
  write_many_files();
  std::vector<std::string> command = ocltune_command({"import", "in"});
  command.insert(command.begin(), {"bash", "-c", "trap '' XFSZ; ulimit -f 600; exec \"$@\"", "bash"});
  const Finished full = run(command, setting);
  EXPECT_EQ(full.exit_code, 1);
  EXPECT_THAT(full.err, HasSubstr("free some disk space"));
  EXPECT_THAT(whole_files(), testing::AllOf(testing::Gt(0), testing::Lt(kFiles)));
  EXPECT_EQ(ocltune({"import", "in"}).exit_code, 0);
  EXPECT_EQ(whole_files(), kFiles);
}

TEST_F(Commands, ProcessesImportAndExportAtOnce) {
  write_many_files();
  Process first(ocltune_command({"import", "in"}), setting);
  Process second(ocltune_command({"import", "in"}), setting);
  EXPECT_EQ(ocltune({"export-db"}).exit_code, 0);
  EXPECT_EQ(first.wait().exit_code, 0);
  EXPECT_EQ(second.wait().exit_code, 0);
  EXPECT_EQ(whole_files(), kFiles);
}

}  // namespace
}  // namespace ocltune::test
