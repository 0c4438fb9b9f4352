#include <string>

#include "io/archives.hpp"
#include "results/export_results.hpp"
#include "tests/results/exchange.hpp"

namespace ocltune::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

class OtherTuners : public Exchange {
 protected:
  static std::string sample(const std::string& name) {
    return read_file(source_path("tests/results/samples/" + name));
  }

  void name_kernel_and_device() { options.hints = {.kernel = "k", .device = {.name = "Example GPU"}}; }

  // "precision parameters time" for each row, a line each.
  std::string rows() {
    std::string lines;
    for (const Row& row : winners())
      lines += to_string(row.precision) + " " + to_string(row.configuration) + " " +
               testing::PrintToString(row.time_ms) + "\n";
    return lines;
  }

  db::Series only_series() { return db::load_series(database, db::list_series(database, {}).at(0)); }

  std::string exported(const std::string& format) {
    results::export_results(database, {.all_origins = true}, format, folder / "out.json");
    return read_file(folder / "out.json");
  }
};

TEST_F(OtherTuners, T4sUnitIsOnTheMeasurementThatItsObjectiveNames) {
  name_kernel_and_device();
  ASSERT_EQ(import_text(sample("t4-unit-on-objective.json")), "imported");
  EXPECT_EQ(rows(), "none GROUP=64 0.25\n");
  EXPECT_THAT(only_series().measurements.at(1).samples_ms, testing::ElementsAre(0.25));
}

TEST_F(OtherTuners, AnotherObjectiveChoosesTheWinner) {
  name_kernel_and_device();
  ASSERT_EQ(import_text(sample("t4-other-objective.json")),
            "imported: ranked by the least energy, not by time");
  EXPECT_EQ(rows(), "none GROUP=32 2\n");
  EXPECT_EQ(only_series().subject.objective, "energy");
}

TEST_F(OtherTuners, AnObjectiveOfUnknownDirectionNeedsAnOption) {
  name_kernel_and_device();
  const std::string file = replaced(sample("t4-other-objective.json"), "energy", "quality");
  EXPECT_THAT(import_text(file), testing::AllOf(StartsWith("rejected"), HasSubstr("give --rank-by")));
  options.hints.rank_by = results::RankBy::kMost;
  EXPECT_EQ(import_text(file), "imported: ranked by the most quality, not by time");
  EXPECT_EQ(rows(), "none GROUP=64 1\n");
}

TEST_F(OtherTuners, WhatAFileLacksIsNotGuessed) {
  const std::string nameless = replaced(sample("kernel-tuner-cache.json"), "Example GPU", "");
  EXPECT_THAT(import_text(nameless), HasSubstr("give it with --device"));
  name_kernel_and_device();
  EXPECT_THAT(
      import_text(replaced(sample("t4-unit-on-objective.json"), "\"name\": \"Total", "\"name\": \"Other")),
      HasSubstr("none is named 'TotalDuration'"));
  EXPECT_EQ(import_path(folder.write("lost.json", "")).at(0).status, results::FileStatus::kRejected);
}

TEST_F(OtherTuners, ASpeedThatAgreesWithTheTimesIsTime) {
  name_kernel_and_device();
  EXPECT_EQ(import_text(replaced(sample("t4-other-objective.json"), "energy", "GFLOP/s")), "imported");
  EXPECT_EQ(only_series().subject.objective, "time");
}

TEST_F(OtherTuners, EachPrecisionHasItsOwnWinner) {
  options.hints.precision = Precision::kSingle;
  EXPECT_THAT(import_text(sample("mixed-precisions.json")), HasSubstr("1 result filed under precision 64"));
  EXPECT_EQ(rows(), "32 GROUP=64,PRECISION=32 2\n64 GROUP=128,PRECISION=64 1\n");
  options.hints = {};
  EXPECT_THAT(import_text(sample("mixed-precisions.json")), StartsWith("duplicate"));
}

TEST_F(OtherTuners, ClblastsArgumentsComeOutAsTheyWentIn) {
  const std::string file = sample("alpha-relabelled.json");
  ASSERT_EQ(import_text(file), "imported");
  EXPECT_THAT(exported("clblast"), testing::ContainsRegex("\"arg_alpha\": ?\"1.00\""));
  EXPECT_EQ(import_text(replaced(file, "1.00", "2.00")), "imported");
  EXPECT_THAT(import_text(replaced(file, "1.00", "2.000000")), StartsWith("duplicate"));
  EXPECT_THAT(import_text(replaced(file, "1.00", "one")), HasSubstr("arg_alpha: must be a number"));
}

TEST_F(OtherTuners, AHeaderIsReadAsTheCompilerSeesIt) {
  const std::string header = sample("header-with-if0.txt");
  ASSERT_EQ(import_text(header), "imported");
  EXPECT_EQ(rows(), "32 VW=1,WGS=128,WPT=1 0\n");
  const std::string older = replaced(header, "128", "256");
  const std::vector<std::string> same_rows = {
      replaced(header, "#if 0", "# if 1 // new\n#else"),
      replaced(header, "#endif", "#ifdef A\n#else\n#endif\n#endif"),
      "#ifndef GUARD\n#if 0\n" + older + "#else\n" + header + "#endif\n#endif\n",
      "/*" + older + "*/" + header};
  for (const std::string& same : same_rows) {
    EXPECT_THAT(import_text(same), StartsWith("duplicate")) << same;
  }
  EXPECT_THAT(import_text(replaced(header, "#if 0", "#ifdef OLD")), HasSubstr("line 5: of directives"));
}

TEST_F(OtherTuners, ReadsKernelTunersCacheClosedOrNot) {
  const std::string cache = sample("kernel-tuner-cache.json");
  const std::string unclosed = cache.substr(0, cache.rfind("}}"));
  ASSERT_EQ(import_text(unclosed + ","), "imported");
  EXPECT_EQ(rows(), "none GROUP=64 1\n");
  const db::Series series = only_series();
  EXPECT_EQ(series.subject.kernel + " " + size_text(series.subject.problem) + " " +
                series.subject.device.identity.name,
            "k 1000 Example GPU");
  EXPECT_EQ(series.measurements.at(2).outcome, Outcome::kLaunchFailed);
  const std::size_t start = cache.find("\"cache\"");
  const std::string cache_first =
      "{" + unclosed.substr(start) + "}," + cache.substr(1, cache.rfind(',', start) - 1) + "}";
  for (const std::string& same :
       {cache, unclosed, cache_first, replaced(cache, "\"time\": \"Run", "\"__error__\": \"Run")})
    EXPECT_THAT(import_text(same), StartsWith("duplicate")) << same;
  EXPECT_THAT(import_text(unclosed.substr(0, unclosed.size() - 5)), HasSubstr("not valid JSON"));
  EXPECT_THAT(import_text(replaced(cache, "GROUP", "time")), StartsWith("rejected"));
}

TEST_F(OtherTuners, KttsJsonAndXmlSayTheSame) {
  const std::string xml = sample("ktt.xml");
  ASSERT_EQ(import_text(xml), "imported");
  EXPECT_EQ(rows(), "none GROUP=64,PAD=1,T=half 0.25\n");
  EXPECT_EQ(only_series().measurements.at(2).outcome, Outcome::kWrongResult);
  EXPECT_THAT(import_text(sample("ktt.json")), StartsWith("duplicate"));
  EXPECT_THAT(import_text(xml.substr(0, xml.size() - 20)), HasSubstr("not valid XML: line"));
  EXPECT_THAT(import_text(replaced(xml, "Microseconds", "Days")),
              HasSubstr("TimeUnit: 'Days' is not a unit of time"));
  EXPECT_THAT(import_text(replaced(xml, "<TuningData>", "<!DOCTYPE a [<!ENTITY b \"c\">]><TuningData>")),
              HasSubstr("DOCTYPE"));
}

TEST_F(OtherTuners, WhateverIsStoredCanBeRestored) {
  options.hints = {.kernel = "xaxpy",
                   .library = "builtin",
                   .precision = Precision::kSingle,
                   .size = "65536",
                   .device = kHopper};
  const std::string t4 = R"({"results":[
    {"configuration":{"VARIANT":1.0,"VW":8.0,"WGS":1.0,"WPT":1024.0},"invalidity":"correct","times":{"runtimes":[2]}},
    {"configuration":{"VARIANT":1.0,"VW":1.5,"WGS":1.0,"WPT":1024.0},"invalidity":"correct","times":{"runtimes":[1]}}]})";
  ASSERT_THAT(import_text(t4), StartsWith("imported: 1 flagged"));
  const std::string before = rows();
  EXPECT_THAT(before, HasSubstr("VW=8,WGS=1,WPT=1024 2\n"));
  const std::string backup = exported("ocltune");
  // The second is what version 0.1 made of such a file.
  for (const std::string& file :
       {backup, replaced(backup, R"("VARIANT":1,)", R"("\u0000ARIANT":1,"VARIANT":"1.0",)")}) {
    db::withdraw(database, db::list_origins(database).at(0).name);
    EXPECT_THAT(import_text(file), StartsWith("imported: 1 flagged"));
    EXPECT_EQ(rows(), before);
  }
}

TEST_F(OtherTuners, APullLeavesOutOnlyTheBadSeries) {
  ASSERT_EQ(import_text(tuner_file("A", {{64, "1"}})), "imported");
  ASSERT_EQ(import_text(tuner_file("B", {{128, "2"}})), "imported");
  const std::string page = replaced(exported("ocltune"), "\"WGS\":64", "\"W=S\":64");
  for (const db::Origin& origin : db::list_origins(database)) db::withdraw(database, origin.name);
  EXPECT_THAT(import_text(page), StartsWith("rejected"));
  options.kind = db::OriginKind::kPull;
  EXPECT_THAT(import_text(page), StartsWith("imported: left out series[0]"));
  EXPECT_EQ(winning_size(), 128);
}

TEST_F(OtherTuners, FindsADuplicateAmongManyRunsOfOneProblem) {
  const auto run = [](int first, int second) {
    return tuner_file("A", {{64, std::to_string(first)}, {128, std::to_string(second)}});
  };
  for (int i = 1; i <= 8; ++i) ASSERT_EQ(import_text(run(i, i + 1)), "imported");
  EXPECT_EQ(
      import_text(io::make_zip(
          {{"a", run(7, 8)}, {"b", run(7, 3)}, {"c", run(7, 3)}, {"d", tuner_file("A", {{128, "3"}})}})),
      "duplicate: already in import-7\nimported\nduplicate: already in import-9\nduplicate: already in "
      "import-2");
}

}  // namespace
}  // namespace ocltune::test
