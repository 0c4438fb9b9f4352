// Tuned parameters reach a program that does nothing to load them.
#include <nlohmann/json.hpp>

#include "tests/cli/programs/fixture.hpp"

namespace ocltune::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class Use : public UsersFolder {
 protected:
  Finished client(std::map<std::string, std::string> variables = {}) const {
    return run({RECORDING_CLIENT, "axpy", "50000", "1"}, setting(std::move(variables)));
  }
  void succeed(const Words& arguments) const {
    const Finished finished = ocltune(arguments);
    ASSERT_EQ(finished.exit_code, 0) << finished.err;
  }
  void tune_axpy() const { succeed({"tune", "axpy", "50000", "--max-evals", "1"}); }

  static constexpr const char* kFromTable = "at 50000 in ";
};

TEST_F(Use, AProgramFindsWhatWasTunedUntilItIsWithdrawn) {
  EXPECT_THAT(client().out, Not(HasSubstr(kFromTable)));
  tune_axpy();
  EXPECT_THAT(client().out, HasSubstr(kFromTable + (folder_ / "results.db.table").string()));
  EXPECT_THAT(client({{"OCLTUNE_TABLE", ""}}).out, Not(HasSubstr(kFromTable)));
  EXPECT_THAT(client({{"OCLTUNE_DB", "other.db"}, {"OCLTUNE_TABLE", "results.db.table"}}).out,
              HasSubstr(kFromTable));
  succeed({"withdraw", "run-1"});
  EXPECT_THAT(client().out, Not(HasSubstr(kFromTable)));
}

TEST_F(Use, ADamagedOrNewerTableFailsNoCall) {
  for (const char* text : {"ocltune-table\t2\nbuiltin\txaxpy\n", "ocltune-table\t99\n", "\x01\x02"}) {
    folder_.write("results.db.table", text);
    const Finished run = client();
    EXPECT_EQ(run.exit_code, 0);
    EXPECT_THAT(run.err, HasSubstr("tuned parameters are not used"));
  }
}

TEST_F(Use, ImportedRowsAndSetsServeOnceOneCommandHasVerifiedThem) {
  succeed({"tune", "axpy", "50000", "--max-evals", "1", "--db", "colleague.db"});
  // With no new candidate the set is the default one, so it cannot be slower.
  const Finished device = ocltune({"tune", "--finalists", "--db", "colleague.db", "--json"});
  const nlohmann::json set = nlohmann::json::parse(device.out).at("sets").at(0);
  EXPECT_EQ(set["kernel"], "xgemm");
  EXPECT_GT(set["cases_checked"], 500);
  ASSERT_EQ(set["stored"], true);
  succeed({"export-json", "--winners", "--db", "colleague.db", "--output", "shared.json"});
  succeed({"import", "shared.json"});
  EXPECT_THAT(client().out, Not(HasSubstr(kFromTable)));

  const nlohmann::json verified = nlohmann::json::parse(ocltune({"verify", "--json"}).out);
  EXPECT_EQ(verified["verified"], true);
  EXPECT_EQ(verified["results"].size(), 2U);
  EXPECT_THAT(client().out, HasSubstr(kFromTable));
  EXPECT_THAT(text_of("results.db.table"), HasSubstr("rate="));
  EXPECT_THAT(ocltune({"verify"}).out, HasSubstr("No stored row of this device needs verifying"));
}

TEST_F(Use, TuningAWorkloadLeavesItsProgramsCompiled) {
  folder_.write("calls.csv", "Routine;N;Calls\nsaxpy;50000;1.000,0\nsaxpy;64;3\n");
  const Finished tune = ocltune({"tune", "--workload", "calls.csv", "--max-evals", "2", "--json"});
  ASSERT_EQ(tune.exit_code, 0) << tune.err;
  const nlohmann::json part = nlohmann::json::parse(tune.out).at("workloads").at(0);
  EXPECT_EQ(part["evaluated"], 2);
  ASSERT_EQ(part["rows"].size(), 2U);
  EXPECT_EQ(part["rows"][0]["calls"], 1000);
  EXPECT_LE(part["after_ms"], part["before_ms"]);

  const auto programs = [&] {
    return std::distance(std::filesystem::directory_iterator(folder_ / "cache"), {});
  };
  const auto compiled = programs();
  EXPECT_EQ(client().exit_code, 0);
  EXPECT_EQ(programs(), compiled);
}

TEST_F(Use, TheFirstCommandsThatPeopleTypeWork) {
  EXPECT_THAT(ocltune({"show"}).out, HasSubstr("run: ocltune tune"));
  for (Words command :
       {Words{"tune", "gemm", "4096", "64x8x64"}, {"tune", "--kernel", "gemm", "4096", "64x8x64"}}) {
    command.insert(command.end(), {"--dry-run", "--json"});
    const nlohmann::json runs = nlohmann::json::parse(ocltune(command).out).at("runs");
    ASSERT_EQ(runs.size(), 2U);
    EXPECT_EQ(runs[1]["kernel"], "xgemm");
    EXPECT_EQ(runs[1]["size"], "64x8x64");
  }
  EXPECT_THAT(ocltune({"bench", "--kernel", "xaxpy", "64", "--no-ceiling"}).out, HasSubstr("builtin xaxpy"));
}

}  // namespace
}  // namespace ocltune::test
