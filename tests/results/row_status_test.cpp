// What exports and `show` say of rows that are stale, failed or only agreed.
#include "tests/db/samples.hpp"
#include "tests/support/pocl.hpp"
#include "tests/support/process.hpp"

namespace ocltune::test {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

class RowStatuses : public StoredResults {
 protected:
  std::string output_of(std::vector<std::string> arguments) {
    arguments.insert(arguments.end(), {"--db", database.path()});
    const Finished finished = run_ocltune(arguments, {folder.path()});
    EXPECT_EQ(finished.exit_code, 0) << finished.err;
    return finished.out;
  }
  std::string table(std::vector<std::string> arguments = {}) {
    arguments.insert(arguments.begin(), {"export-db", "--format", "table"});
    output_of(arguments);
    return read_file(folder / "ocltune_db.table");
  }
};

TEST_F(RowStatuses, ARowOfAnotherDriverOrSourceIsNotExportedAsVerified) {
  const KernelInfo& kernel = *kernels::catalog().find("builtin", "xaxpy");
  const Device& device = pocl_session().device;
  Device older = device;
  older.driver = "older-driver";
  db::RunJournal journal(database, "tune");
  const auto win = [&](std::int64_t size, std::int64_t vector_width, const Device& on,
                       const std::string& fingerprint) {
    journal.record({on,
                    kernel.library,
                    kernel.name,
                    kernel.revision,
                    Precision::kSingle,
                    {{size, 1, 1}, 1},
                    fingerprint},
                   Verdict{kernel.safe_default(Precision::kSingle).with({{"VW", vector_width}}), 1});
  };
  win(111, 1, device, kernel.fingerprint);
  win(222, 2, older, kernel.fingerprint);
  win(333, 4, device, "older-code");
  EXPECT_THAT(table(), AllOf(HasSubstr("\t111\t1\t1\tcol\t\tverified\t"),
                             Not(ContainsRegex("(222|333)\t1\t1\tcol\t\tverified")),
                             HasSubstr("\tolder-driver\t"), HasSubstr("\tolder-code\t")));
  EXPECT_THAT(table({"--verified-only"}), AllOf(HasSubstr("\t111\t"), Not(ContainsRegex("\t(222|333)\t"))));
  EXPECT_THAT(output_of({"show"}),
              AllOf(ContainsRegex("111 [^\n]* verified"), ContainsRegex("222 [^\n]* stale"),
                    ContainsRegex("333 [^\n]* stale")));
}

TEST_F(RowStatuses, AFailureIsExportedEvenForADeviceWithNoOtherRow) {
  db::RunJournal journal(database, "verify");
  journal.record_check(axpy_on(kHopper, 77), axpy(64), false);
  const std::string line = "NVIDIA H200\t77\t1\t1\tcol\t\tfailed\tVW=1,WGS=64,WPT=1\t1\t\t1.0\tabc\t\ttime\n";
  EXPECT_THAT(table(), HasSubstr(line));
  EXPECT_THAT(table({"--verified-only"}), HasSubstr(line));
  journal.record_check(axpy_on(kHopper, 77), axpy(64), true);
  EXPECT_THAT(table(), Not(HasSubstr("failed")));
}

TEST_F(RowStatuses, AgreedWinnersAndSharedNamesAreShownAndCanBeChosen) {
  for (const std::string source : {"aa", "bb"}) {
    db::RunJournal(database, "tune --spec " + source + ".json")
        .record({{kHopper}, "custom", "k", 1, Precision::kNone, {}, "", source},
                Verdict{.configuration = {{"P" + source, 8}}, .time_ms = 1, .agreed = source == "aa"});
  }
  EXPECT_THAT(output_of({"show"}),
              AllOf(ContainsRegex("k@aa [^\n]* agreed"), ContainsRegex("k@bb [^\n]* verified")));
  EXPECT_THAT(
      output_of({"show", "--json", "--kernel", "k@aa"}),
      AllOf(HasSubstr(R"("status": "agreed")"), HasSubstr(R"("verified": false)"), Not(HasSubstr("Pbb"))));
  EXPECT_THAT(output_of({"export-db"}), HasSubstr("k@aa or k@bb"));
  EXPECT_THAT(table({"--kernel", "k@aa"}), AllOf(HasSubstr("\tagreed\tPaa=8\t"), Not(HasSubstr("Pbb"))));
}

}  // namespace
}  // namespace ocltune::test
