#include "db/origins.hpp"
#include "results/export_results.hpp"
#include "results/export_rows.hpp"
#include "results/formats/clblast_header.hpp"
#include "results/formats/ocltune_json.hpp"
#include "tests/results/exchange.hpp"
#include "tuner_core/platform/files.hpp"
#include "tuner_core/space/enumerator.hpp"
#include "tuner_core/upstream.hpp"

namespace ocltune::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

class Export : public Exchange {
 protected:
  results::ExportSummary write(const std::string& format, const std::string& name,
                               const results::Selection& selection = {}) {
    return results::export_results(database, selection, format, folder / name);
  }
};

TEST_F(Export, OurFormatLosesNothingButLogs) {
  const Subject subject{{{"GPU", "V\"", "A\\", "N\xc3\xa9\n"},
                         {1, 2, 3, {4, 5, 6}, 7, 8, 9, 10, true},
                         "r",
                         "v",
                         "p",
                         "1.2",
                         "d",
                         {"e", "f"},
                         true},
                        "custom",
                        "blur",
                        3,
                        Precision::kNone,
                        {{5, 7, 1}, 2, Layout::kRowMajor, "T", 12, "upper"},
                        "f00d",
                        "cafe",
                        "energy"};
  const Configuration values{{"SCALE", "0.50"}, {"SHIFT", -2}, {"TYPE", "a,b"}};
  const db::Series series{subject,
                          false,
                          {{values, Outcome::kOk, Method::kFinal, 0.1 + 0.2, {1e-3, 1.0 / 3}, 12.5},
                           {axpy(1), Outcome::kTimedOut, Method::kScreen, 0, {}, 1, "log\n", 900, true}},
                          {{db::FindingKind::kWinner, values, 0.3, 0.9, true}}};
  db::RunJournal journal(database, "tune");
  for (const Measurement& measurement : series.measurements) journal.record(subject, measurement);
  journal.record(subject, Verdict{values, 0.3, 0.9, true});
  write("ocltune", "out.json.gz");
  EXPECT_EQ(to_string(import_path(folder / "out.json.gz").at(0).status), "duplicate");
  db::withdraw(database, "run-1");
  import_path(folder / "out.json.gz");
  const db::Series back = db::load_series(database, db::list_series(database, {}).at(0));
  db::Series without_log = series;
  without_log.measurements[1].detail.clear();
  EXPECT_EQ(results::series_json(back), results::series_json(without_log));
  EXPECT_EQ(back.subject.problem, subject.problem);
  EXPECT_EQ(back.subject.source + " " + back.subject.objective, "cafe energy");
  EXPECT_TRUE(back.findings.at(0).agreed);
  EXPECT_EQ(back.measurements.at(0).samples_ms, series.measurements[0].samples_ms);
  EXPECT_EQ(back.subject.device.limits.max_work_item_sizes[2], 6);
  EXPECT_EQ(winners().at(0).configuration, values);
}

TEST_F(Export, TakesOnlyOurOwnUnlessToldAndCanKeepToWinners) {
  import_times(axpy_on(kRadeon), {{64, 1}, {128, 2}});
  EXPECT_THAT(error_of([&] { write("ocltune", "out"); }), HasSubstr("--all includes imported"));
  EXPECT_FALSE(std::filesystem::exists(folder / "out"));
  tune(axpy_on(kHopper), {{64, 3}, {128, 2}, {256, 1}});
  EXPECT_THAT(write("ocltune", "out").files, ElementsAre("nvidia-h200-sm9-0.json"));
  EXPECT_EQ(write("ocltune", "all.zip", {.all_origins = true}).measurements, 5);
  EXPECT_EQ(write("ocltune", "best.json", {.all_origins = true, .winners_only = true}).measurements, 2);
  EXPECT_EQ(import_path(folder / "all.zip").size(), 2);
}

TEST_F(Export, CsvAndT4HoldEachConfigurationOnce) {
  tune(axpy_on(kHopper), {{64, 3}, {128, 2.5}, {256, 4}});
  db::RunJournal journal(database, "tune");
  journal.record(axpy_on(kHopper), Measurement{axpy(128), Outcome::kOk, Method::kFinal, 2});
  journal.record(axpy_on(kHopper), Measurement{axpy(256), Outcome::kWrongResult, Method::kFinal});
  write("csv", "space.csv");
  EXPECT_EQ(read_file(folder / "space.csv"), "VW,WGS,WPT,time_ms\n1,64,1,3\n1,128,1,2.5\n1,256,1,\n");
  write("t4", "t4");
  db::withdraw(database, "run-1");
  EXPECT_EQ(import_path(folder / "t4").at(0).added, 3);
  EXPECT_EQ(winning_size(), 128);
}

TEST_F(Export, OnlyClblastsResultsGoOutUnderItsName) {
  db::RunJournal journal(database, "tune");
  journal.record({{kHopper}, "builtin", "xaxpy"}, Measurement{.configuration = axpy(64), .time_ms = 1});
  EXPECT_THAT(error_of([&] { write("clblast", "out.zip"); }),
              HasSubstr("ocltune tune --all --library clblast --upstream"));
  tune(axpy_on(kHopper, 1000), {{64, 0.0001}, {128, 1}});
  journal.record({{kHopper}, "clblast", "xdot", 1, Precision::kSingle, {{2097152, 1, 1}, 1}},
                 Measurement{.configuration = {{"WGS1", 64}, {"WGS2", 128}}, .time_ms = 1});
  const results::ExportSummary summary = write("clblast", "out");
  EXPECT_THAT(summary.files,
              ElementsAre("clblast_xaxpy_32.json", "clblast_xdot_1_32.json", "clblast_xdot_2_32.json"));
  EXPECT_THAT(summary.warnings, Contains("not at upstream's size: xaxpy"));
  EXPECT_THAT(read_file(folder / "out/clblast_xaxpy_32.json"),
              testing::AllOf(HasSubstr(R"("best_parameters": "PRECISION=32 VW=1 WGS=64 WPT=1")"),
                             HasSubstr(R"("time":0.001,)")));
  db::withdraw(database, "run-1");
  db::withdraw(database, "run-2");
  import_path(folder / "out");
  EXPECT_EQ(to_string(winners().at(1).configuration), "WGS1=64,WGS2=128");
}

TEST_F(Export, AnUpstreamRunIsWholeWithoutWhatNoRoutineReaches) {
  const Upstream& upstream = *kernels::catalog().find("clblast", "xgemv_fast_rot")->upstream;
  const Device device{
      kHopper,
      {.max_work_group_size = 1024, .max_work_item_sizes = {1024, 1024, 64}, .local_memory_bytes = 48 << 10}};
  const Subject subject{device,           "clblast",     "xgemv_fast_rot", 1, Precision::kSingle,
                        upstream.problem, "abc+upstream"};
  const Space space(upstream.stages.front().parameters, upstream.stages.front().constraints);
  std::vector<Configuration> reachable;
  Enumerator points(space);
  while (const auto point = points.next(INT64_MAX)) {
    const Configuration one = space.configuration(*point);
    if (one.integer("WGS3") * one.integer("WPT3") <= upstream.problem.size[0]) reachable.push_back(one);
  }
  const auto has_gaps = Contains(HasSubstr("not all of upstream's exhaustive stages"));
  db::RunJournal journal(database, "tune");
  for (const Configuration& one : std::span(reachable).subspan(1))
    journal.record(subject, Measurement{.configuration = one, .time_ms = 1});
  EXPECT_THAT(write("clblast", "part").warnings, has_gaps);
  Subject elsewhere = subject;
  elsewhere.problem.size[0] = 128;
  for (const Configuration& one : {reachable[0], reachable[1]})
    db::RunJournal(database, "verify").record_check(elsewhere, one, false);
  const results::ExportSummary barred = write("clblast", "barred");
  EXPECT_THAT(barred.warnings, testing::Not(has_gaps));
  EXPECT_EQ(barred.measurements, reachable.size() - 2);
  for (const char* origin : {"run-2", "run-3"}) db::withdraw(database, origin);
  journal.record(subject, Measurement{.configuration = reachable.front(), .time_ms = 1});
  EXPECT_THAT(write("clblast", "whole").warnings, testing::Not(has_gaps));
}

const std::string kName = "kernels/xaxpy/xaxpy_32.hpp";
const std::string kEntry = R"text(// A banner of its own.
namespace clblast { namespace database {
const DatabaseEntry XaxpySingle = {
  "Xaxpy", Precision::kSingle, {"VW", "WGS", "WPT"}, {
    { // NVIDIA GPUs
      kDeviceTypeGPU, "NVIDIA", {
        { "SM9.0", {
          { Name{"NVIDIA H100   "}, Params{ 2, 256, 1 } }, // By hand.
          { kDeviceNameDefault, Params{ 3, 256, 1 } }
        } },
      }
    },
    { kDeviceTypeAll, "default", { { "default", { { kDeviceNameDefault, Params{ 4, 64, 1 } }, } }, } },
  }
};
} }
)text";

class Checkout : public Exchange {
 protected:
  results::RowExport update(results::RowRequest request = {}) {
    request.folder = folder / "kernels";
    results::RowExport result = results::export_rows(database, "clblast", request);
    for (const io::NamedFile& file : result.files) write_atomically(request.folder / file.name, file.content);
    return result;
  }
};

TEST_F(Checkout, AnEmptyFolderGetsACompleteSetThatReadsBack) {
  const std::string name = "\"Caf\xc3\xa9\" \\ " + std::string(60, 'x');
  Subject half = axpy_on({"GPU", "Odd\\", "", name});
  half.precision = Precision::kHalf;
  tune(half, {{512, 1}});
  const results::RowExport result = update();
  EXPECT_EQ(result.files.size(), 16 * 7);
  EXPECT_THAT(result.notes, Contains(HasSubstr("no data at all for xgemm, ")));
  const codegen::ClblastEntry single = results::parse_clblast_entry(read_file(folder / kName));
  EXPECT_EQ(single.precision, Precision::kSingle);
  EXPECT_EQ(single.root.children.size(), 1);
  EXPECT_TRUE(update().files.empty());
  db::withdraw(database, "run-1");
  import_path(folder / "kernels");
  EXPECT_EQ(winning_size(), 512);
  EXPECT_EQ(winners()[0].device.name, name.substr(0, 50));
  EXPECT_EQ(winners()[0].precision, Precision::kHalf);
}

TEST_F(Checkout, OnlyOurOwnLinesChange) {
  const std::string values = "Params{ 1, 128, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0 }";
  std::string expected = replaced(kEntry, "Params{ 2, 256, 1 }", values);
  expected = replaced(
      expected, "By hand.\n",
      "By hand.\n          { Name{\"NVIDIA H200" + std::string(39, ' ') + "\"}, " + values + " },\n");
  expected = replaced(expected, "        } },\n",
                      "        } },\n        { \"default\", {\n          { kDeviceNameDefault" +
                          std::string(40, ' ') + ", " + values + " },\n        } },\n");
  tune(axpy_on(kHopper), {{128, 1}});
  import_times(axpy_on(kOtherHopper), {{128, 1}});
  for (const char* line_end : {"\n", "\r\n"}) {
    folder.write(kName, replaced(kEntry, "\n", line_end));
    const results::RowExport result = update();
    EXPECT_EQ(read_file(folder / kName), replaced(expected, "\n", line_end));
    EXPECT_EQ(result.replaced, 1);
    EXPECT_EQ(result.unverified, 1);
    EXPECT_THAT(result.notes, Contains("1 more xaxpy rows already there break the kernel's constraints"));
  }
  folder.write(kName, kEntry);
  EXPECT_EQ(update({.verified_only = true}).replaced, 0);
  EXPECT_EQ(update({.recompute_defaults = true}).replaced, 3);
}

TEST_F(Checkout, ADamagedHeaderStopsTheExportByName) {
  tune(axpy_on(kHopper), {{128, 1}});
  folder.write(kName, replaced(kEntry, "2, 256", "2 256"));
  EXPECT_THAT(error_of([&] { update(); }),
              HasSubstr("xaxpy_32.hpp: line 8: a comma or closing brace is missing"));
  EXPECT_FALSE(std::filesystem::exists(folder / "kernels/xgemm"));
}

TEST_F(Checkout, AHeaderMayWrapBeforeItsEqualsSignButHoldsOneEntry) {
  EXPECT_EQ(results::parse_clblast_entry(replaced(kEntry, " = {", "\n  = {")).root.name, "Xaxpy");
  EXPECT_THAT(error_of([&] { results::parse_clblast_entry(kEntry + kEntry); }), HasSubstr("several entries"));
}

TEST_F(Checkout, ALoneCarriageReturnEndsAComment) {
  import_text(replaced(kEntry, "\n", "\r"));
  EXPECT_EQ(winning_size(), 256);
}

TEST_F(Checkout, NoPrefixOfAHeaderPassesForAWholeOne) {
  for (std::size_t size = 0; size < kEntry.rfind("};"); ++size) {
    EXPECT_NE(error_of([&] { results::parse_clblast_entry(kEntry.substr(0, size)); }), "no error") << size;
  }
}

}  // namespace
}  // namespace ocltune::test
