#include <gmock/gmock.h>

#include "kernels/registry.hpp"
#include "results/formats/workload_csv.hpp"
#include "tuner_core/records/error.hpp"

namespace ocltune::results {
namespace {

// The rows in words, or the refusal.
std::string reading_of(const std::string& csv, const WorkloadDefaults& defaults = {}) {
  try {
    std::string text;
    for (const WorkloadRow& row : parse_workload(csv, kernels::catalog(), defaults).rows) {
      text += row.kernel->name + " " + to_string(row.precision) + " " + to_string(row.problem) + " *" +
              std::to_string(row.calls) + ";";
    }
    return text;
  } catch (const Error& error) {
    return error.what();
  }
}

TEST(WorkloadFile, ReadsTheSameHoweverItWasSaved) {
  for (const char* csv : {
           "routine,precision,trans,m,n,k,calls\ngemm,64,NT,1024,1000,8,3\n",
           ("\xEF\xBB\xBFMy "
            "calls;;\r\n\r\nRoutine;Precision;Trans;M;N;K;Calls\r\n;;\r\nGEMM;Double;nt;1.024;1E+03;8,0;3"),
           "note,m,n,k,calls,routine,trans\n\"a, b\",\"1,024\",\"1,000\",8.0,3,dgemm,NT,\n",
           "m\tn\tk\tTrans A\ttransB\tcalls\tprecision\tbatch\n1 024\t1e3\t8\tN\tT\t3\t64.0\t1\n",
           "m;n;k;trans;calls;precision\n1,024;1000;8;NT;2;64\n# once more\n1,024E+03;1000;8;NT;;fp64\n",
       }) {
    EXPECT_EQ(reading_of(csv), "xgemm 64 1024x1000x8 NT *3;") << csv;
  }
}

TEST(WorkloadFile, TakesWhatARowLeavesOutFromTheCommand) {
  const WorkloadDefaults defaults{"gemv", {Precision::kHalf, Precision::kDouble}, Layout::kRowMajor, "t"};
  EXPECT_EQ(reading_of("routine,precision,layout,trans,m,n,k\n,,,,3,4\n,32,col,N,5,6,-\nsaxpy,,,N,,7\n"
                       "dot,32,,-,8,1,0\n",
                       defaults),
            "xgemv 16 3x4 row-major T *1;xgemv 64 3x4 row-major T *1;xgemv 32 5x6 *1;xaxpy 32 7 *1;"
            "xdot 32 8 *1;");
}

TEST(WorkloadFile, NamesSizesAndFlagsAsBlasDoes) {
  EXPECT_EQ(
      reading_of("routine,side,uplo,diag,trans,m,n,k,batch\n"
                 "DTRSM,R,Upper,NonUnit,T,3,4,,\nzherk,-,U,,C,,5,6,\nsyrk,,,,,5,5,6,\ntbsv,,l,u,,9,,0,\n"
                 "gemm,,,,,2,3,4,500\nidamax,,,,,,7,,\ndznrm2,,,,,,7,,\nscopy,,,,,,7,,\nrotg,,,,,,,,\n"),
      "xtrsm 64 3x4 T right upper *1;xherk 6464 5x6 C upper *1;xsyrk 32 5x6 *1;xtbsv 32 9x1 unit *1;"
      "xgemm_strided_batched 32 2x3x4 batch 500 *1;xamax 64 7 *1;xnrm2 6464 7 *1;xcopy 32 7 *1;xrotg 32 1 "
      "*1;");
}

TEST(WorkloadFile, CountsTheRecordedCallsThatWeHaveNoRoutineFor) {
  const Workload workload =
      parse_workload("routine,precision,n,calls,implementation\nmax,3232,9,2,clblast\nmax,32,9,1,clblast\n",
                     kernels::catalog(), {});
  EXPECT_EQ(workload.rows.size(), 1);
  EXPECT_THAT(workload.other_routines, testing::ElementsAre(testing::Pair("max", 2)));
}

TEST(WorkloadFile, RefusesWithTheLineAndTheCause) {
  const std::vector<std::pair<std::string, std::string>> refusals = {
      {"", "no header"},
      {"m,n,k\n", "line 1: no row"},
      {"m,n,M\n1,2,3\n", "line 1: two columns are named m"},
      {"m,n\n1,2\n", "line 2: no routine"},
      {"routine,m,n\n\ngetrf,1,2\n", "line 3: ocltune has no routine 'getrf'"},
      {"routine,m,n,batch\nger,1,2,1\nger,1,2,64\n", "line 3: batch is 64"},
      {"routine,m,n,uplo\ntrsm,1,2,top\n", "line 2: uplo 'top' is unknown; use lower or upper"},
      {"routine,m,n,k\nsyrk,4,5,6\n", "line 2: xsyrk has no size m"},
      {"routine,n\nhemv,4\n", "line 2: xhemv has no precision 32"},
      {"m,n,k\n1,2\n", "line 2: xgemm needs k"},
      {"routine,m,n,k\ngemv,1,2,3\n", "line 2: xgemv has no size k"},
      {"m,n,k\n0,2,3\n", "line 2: in column m, 0 is not from 1"},
      {"m,n,k\n1,2,3e9\n", "line 2: in column k, 3000000000 is not from 1"},
      {"m,n,k\n1,2.5,3\n", "'2.5' is not a whole number"},
      {"m,n,k\n1,\"10,24\",3\n", "'10,24' is not a whole number"},
      {"m,n,k\n1,nan,3\n", "'nan' is not a whole number"},
      {"m,n,k\n1.000,2,3\n", "'1.000' may mean 1 or 1000"},
      {"m;n;k\n2,000;2;3\n", "'2,000' may mean 2 or 2000"},
      {"m,n,k\n1,500,2,3\n", "line 2: it has 4 cells and the header 3"},
      {"m,n,k,calls\n1,024,2,3\n", "line 2: a comma seems to split"},
      {"m,n,k,calls\n1,2,3,\n1,500,2,3,\n", "line 3: it has 5 cells"},
      {"m,n,k,trans\n1,2,3,T\n", "line 2: trans 'T' does not suit xgemm"},
      {"m,n,k,precision\n1,2,3,8\n", "line 2: unknown precision '8'"},
      {"routine,m,precision\nsdot,1,64\n", "line 2: the routine's name means precision 32"},
      {"m,n,k,calls\n1,2,3,1e15\n1,2,3,1\n", "line 3: this call's rows add up"},
      {"m,n,k" + std::string(2 * kMaxWorkloadRows, '\n'), "limit of 1000000 rows"}};
  for (const auto& [csv, cause] : refusals) EXPECT_THAT(reading_of(csv), testing::HasSubstr(cause));
}

}  // namespace
}  // namespace ocltune::results
