#include <csignal>

#include "tests/cli/programs/fixture.hpp"
#include "tuner_core/records/text.hpp"

namespace ocltune::test {
namespace {

using testing::HasSubstr;

const std::string kColumns =
    "calls,routine,precision,layout,trans,side,uplo,diag,m,n,k,batch,alignment,beta,implementation\n";

class Record : public UsersFolder {
 protected:
  Finished record(Words program) const {
    program.insert(program.begin(), {"exec", "--record", "calls.csv", "--"});
    return ocltune(program);
  }
};

TEST_F(Record, JoinsTheCallsOfChildProcessesAndSaysWhatToRunNext) {
  const Finished run = record(
      {"sh", "-c", R"("$0" axpy 64 2; cd /; "$0" axpy 64 3; "$0" axpy 9000 1; exit 7)", RECORDING_CLIENT});
  EXPECT_EQ(run.exit_code, 7);
  EXPECT_EQ(text_of("calls.csv"),
            kColumns + "5,axpy,32,,,,,,,64,,,16,,builtin\n1,axpy,32,,,,,,,9000,,,16,,builtin\n");
  EXPECT_THAT(run.err, HasSubstr("83%  builtin xaxpy, precision 32, 64: 5 calls"));
  EXPECT_THAT(run.err, HasSubstr("Next: ocltune tune --workload calls.csv"));
  EXPECT_THAT(run.out, testing::Not(HasSubstr("calls.csv")));
}

TEST_F(Record, KeepsFlagsAndTunesTheGemmThatARoutineCalls) {
  ASSERT_EQ(record({RECORDING_CLIENT, "solve"}).exit_code, 0);
  EXPECT_EQ(text_of("calls.csv"), kColumns + "1,trsm,32,row,N,right,upper,unit,8,128,,,16,,builtin\n");
  const Finished tune = ocltune({"tune", "--workload", "calls.csv", "--max-evals", "1"});
  EXPECT_EQ(tune.exit_code, 0) << tune.err;
  EXPECT_THAT(tune.out, HasSubstr("Tuning builtin xtrsm, precision 32, for 1 row"));
  EXPECT_THAT(tune.out, HasSubstr("Tuning builtin xgemm, precision 32, for 1 row"));
}

TEST_F(Record, SurvivesACrashWithOrWithoutExec) {
  EXPECT_EQ(record({RECORDING_CLIENT, "crash"}).exit_code, 128 + SIGKILL);
  EXPECT_EQ(text_of("calls.csv"), kColumns + "3,axpy,32,,,,,,,77,,,4,,builtin\n");

  EXPECT_EQ(run({RECORDING_CLIENT, "crash"}, setting({{"OCLTUNE_RECORD", "calls.csv"}})).exit_code,
            128 + SIGKILL);
  const Finished bench =
      ocltune({"bench", "--workload", "calls.csv", "--samples", "1", "--no-ceiling", "--json"});
  EXPECT_THAT(bench.out, HasSubstr(R"("calls": 6)"));
}

TEST_F(Record, LosesNoCallAmongThreadsAndForks) {
  ASSERT_EQ(record({RECORDING_CLIENT, "race"}).exit_code, 0);
  const std::string text = text_of("calls.csv");
  const auto lines = split(trimmed(text), '\n');
  ASSERT_EQ(lines.size(), 301U);
  EXPECT_TRUE(lines[1].starts_with("401,"));
  for (std::size_t i = 2; i < lines.size(); ++i) EXPECT_TRUE(lines[i].starts_with("400,")) << lines[i];
}

TEST_F(Record, NeverTouchesAFileThatIsNoRecording) {
  const std::string typed = "routine,m,n,k\ngemm,1,2,3\n";
  folder_.write("calls.csv", typed);
  EXPECT_THAT(record({"true"}).err, HasSubstr("--force"));
  const Finished alone =
      run({RECORDING_CLIENT, "axpy", "8", "1"}, setting({{"OCLTUNE_RECORD", "calls.csv"}}));
  EXPECT_EQ(alone.exit_code, 0);
  EXPECT_THAT(alone.err, HasSubstr("holds something else"));
  EXPECT_EQ(text_of("calls.csv"), typed);
}

TEST_F(Record, AMistypedProgramLeavesTheLastRecording) {
  const std::string last = kColumns + "3,axpy,32,,,,,,,77,,,4,,builtin\n";
  folder_.write("calls.csv", last);
  EXPECT_THAT(record({"./absent"}).err, HasSubstr("cannot run './absent'"));
  EXPECT_EQ(text_of("calls.csv"), last);
}

TEST_F(Record, PassesSignalsOn) {
  Process exec(ocltune_command({"exec", "--record", "calls.csv", "--", "sh", "-c",
                                "trap 'exit 9' TERM; echo ready; while :; do sleep 0.05; done"}),
               setting());
  ASSERT_TRUE(eventually([&] { return !exec.out().empty(); }));
  exec.signal(SIGTERM);
  const Finished run = exec.wait();
  EXPECT_EQ(run.exit_code, 9);
  EXPECT_THAT(run.err, HasSubstr("nothing was recorded"));
}

TEST_F(Record, SeesBothOfClblastsInterfacesAndTunesWhatItRan) {
#ifndef LINKED_CLBLAST_CLIENT
  GTEST_SKIP() << "CLBlast's headers are not installed";
#else
  const Finished run = record({LINKED_CLBLAST_CLIENT});
  ASSERT_EQ(run.exit_code, 0) << run.err;
  const std::string axpy = "3,axpy,32,,,,,,,4096,,,16,,clblast\n", swap = "1,swap,32,,,,,,,9,,,8,,clblast\n";
  EXPECT_EQ(text_of("calls.csv"), kColumns + axpy + "1,gemv,6464,row,C,,,,5,7,,,16,nonzero,clblast\n" + swap);
  EXPECT_THAT(run.err, HasSubstr("clblast xswap, precision 32, 9: 1 call"));

  folder_.write("calls.csv", kColumns + axpy + swap);
  const Finished tune = ocltune({"tune", "--workload", "calls.csv", "--max-evals", "1"});
  EXPECT_EQ(tune.exit_code, 0) << tune.err;
  EXPECT_THAT(tune.out, HasSubstr("Tuning clblast xaxpy, precision 32, for 2 rows"));
  EXPECT_THAT(tune.out, HasSubstr("ocltune exec -- YOUR_PROGRAM"));
#endif
}

}  // namespace
}  // namespace ocltune::test
