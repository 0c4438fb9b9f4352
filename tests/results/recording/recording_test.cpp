#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include <set>

#include "io/archives.hpp"
#include "results/formats/recording_csv.hpp"
#include "tests/support/process.hpp"
#include "tuner_core/records/error.hpp"

namespace ocltune::results {
namespace {

using testing::HasSubstr;
using Json = nlohmann::json;

// The rows, or the refusal.
std::string read(const std::string& csv) {
  try {
    const Recording recording = parse_recording(csv);
    std::string text;
    for (const Observation& row : recording.rows()) {
      text += to_string(recording.space().configuration(row.point)) + ":" +
              Json(row.time_ms.value_or(-1)).dump() + " ";
    }
    return text;
  } catch (const Error& error) {
    return error.what();
  }
}

TEST(Recording, ReadsTheSameAfterASpreadsheetHasSavedIt) {
  for (const char* csv :
       {"a,b,time_ms\n2,\"x\"\"y\",1.5\n1,z,\n",
        "\xEF\xBB\xBFMy run\r\n\r\na;b;Time_ms;\r\n2;x\"y;1,5;\r\n;;;\r\n1;z;NaN",
        ",b,a,time_ms,notes\r0,x\"y,2.0, 15e-1 ,good\r1,z,1,0,\r",
        "time_ms,a,compile_ms,b\n1.5,2,7,x\"y\n,1,,z", "a\tb\ttime_ms\n2\tx\"y\t1.5\n1\tz\n"}) {
    EXPECT_EQ(read(csv), "a=2,b=x\"y:1.5 a=1,b=z:-1.0 ") << csv;
  }
}

TEST(Recording, NamesTheLineThatItCannotRead) {
  EXPECT_THAT(read("a,b\n1,2\n"), HasSubstr("no time_ms column"));
  EXPECT_THAT(read("a,time_ms\n"), HasSubstr("no rows"));
  EXPECT_THAT(read("a,time_ms\n1,2\n\n2,1,5\n"), HasSubstr("line 4: 3 fields"));
  EXPECT_THAT(read("a,b,time_ms\n1\n"), HasSubstr("line 2: 1 fields"));
  EXPECT_THAT(read("a,time_ms\n1,\"1,234\"\n"), HasSubstr("line 2: '1,234' is not a time"));
  EXPECT_THAT(read("a,time_ms\n1,2\n1,3\n"), HasSubstr("line 3: an earlier row"));
  EXPECT_THAT(read("a,a,time_ms\n1,2,3\n"), HasSubstr("twice"));
  EXPECT_THAT(read("a,time_ms,note\n1,5,\"slow\n2,1,\n"), HasSubstr("line 2: a quote is not closed"));
  EXPECT_EQ(parse_recording("a;b;time_ms\n1;\"x,\";2\n").rows().size(), 1);
  EXPECT_THAT(read("a;time_ms\n1;1.500\n2;2,5\n"), HasSubstr("line 3: the times mix"));
  EXPECT_THAT(read("a,b,time_ms\n1,2,3\nStdev,,0.7\n"), HasSubstr("line 3: a parameter has no value"));
  EXPECT_EQ(read("a;b;time_ms\n16,00;;3\n8;x;4\n"), "a=16,b=:3.0 a=8,b=x:4.0 ");
}

TEST(Recording, AParameterMayHaveTheNameOfATime) {
  const std::string csv =
      recording_csv({{.configuration = {{"Time ms", 4}, {"compile_ms", 7}, {"time_ms", 5}}, .time_ms = 1.5}});
  EXPECT_EQ(read(csv), "Time ms=4,compile_ms=7,time_ms=5:1.5 ");
  EXPECT_THAT(read("a,time_ms,time_ms\n1,5,0.25\n"), HasSubstr("name it param:time_ms"));
}

TEST(Recording, AFormulaIsWrittenAsTextAndReadBack) {
  const std::string csv = recording_csv({{.configuration = {{"@P", "=cmd|calc"}, {"Q", -2}}, .time_ms = 1}});
  EXPECT_EQ(csv, "'@P,Q,time_ms\n'=cmd|calc,-2,1\n");
  EXPECT_EQ(read(csv), "@P==cmd|calc,Q=-2:1.0 ");
}

// Row 10 a + b is the point (a, b). The fastest is row 73.
std::string bowl() {
  std::string csv = "a,b,time_ms\n";
  for (int row = 0; row < 100; ++row) {
    const int a = row / 10, b = row % 10;
    csv += std::to_string(a) + "," + std::to_string(b) + "," +
           std::to_string(1 + std::abs(a - 7) + std::abs(b - 3)) + "\n";
  }
  return csv;
}

TEST(Replay, DependsOnlyOnTheTimesThatItAskedFor) {
  const Recording recording = parse_recording(bowl());
  for (const std::string& strategy : strategy_names()) {
    const std::vector<std::size_t> evaluated = recording.replay(strategy, {3}, 25);
    std::vector<Observation> rows = recording.rows();
    for (Observation& row : rows) row.time_ms = 0.001;
    for (const std::size_t row : evaluated) rows[row] = recording.rows()[row];
    EXPECT_EQ(Recording(recording.space().parameters(), rows).replay(strategy, {3}, 25), evaluated)
        << strategy;
  }
}

TEST(Replay, StartsFromAPriorOfOneRowAndLeavesTheDatabaseAlone) {
  const test::TemporaryFolder folder;
  const test::Finished replayed = test::run_ocltune(
      {"replay", folder.write("space.csv.gz", io::gzip(bowl())), "--max-evals", "500", "--json", "--prior",
       folder.write("prior.csv", "b,a,time_ms\n4,6,9\n"), "--db", folder / "results.db"});
  ASSERT_EQ(replayed.exit_code, 0) << replayed.err;
  const Json document = Json::parse(replayed.out);
  EXPECT_EQ(document["best_time_ms"], 1);
  EXPECT_EQ(document["rows"][0], 64);
  EXPECT_EQ(document["rows"].size(), 100);
  EXPECT_EQ(document["rows"].get<std::set<int>>().size(), 100);
  EXPECT_FALSE(std::filesystem::exists(folder / "results.db"));
}

}  // namespace
}  // namespace ocltune::results
