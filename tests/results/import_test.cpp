#include "db/origins.hpp"
#include "io/archives.hpp"
#include "tests/results/exchange.hpp"

namespace ocltune::test {
namespace {

using io::gzip;
using io::make_zip;
using testing::HasSubstr;
using testing::StartsWith;
using Import = Exchange;

const std::string kFile = tuner_file("NVIDIA H200", {{64, "2.000"}, {128, "1.000"}});

std::string as_utf16(const std::string& ascii) {
  std::string wide = "\xff\xfe";
  for (const char letter : ascii) wide += {letter, '\0'};
  return wide;
}

TEST_F(Import, AFileAsPeopleSaveItAddsNothingToTheCleanOne) {
  ASSERT_EQ(import_text(kFile), "imported");
  for (const std::string& variant :
       {kFile, "\xef\xbb\xbf" + replaced(kFile, "\n", "\r\n"), replaced(kFile, "2.000", "\" 2.0\""),
        replaced(kFile, "\"WGS\": 64", "\"WGS\": \"64\""), replaced(kFile, "\"WGS\": 64", "\"WGS\": 64.0"),
        replaced(kFile, "\"32\"", "32"), gzip(kFile), gzip(kFile.substr(0, 90)) + gzip(kFile.substr(90)),
        gzip(make_zip({{"a/b", kFile}})), gzip(io::make_tar({{"a/b", kFile}})), as_utf16(kFile)}) {
    EXPECT_EQ(import_text(variant), "duplicate: already in import-1") << variant;
  }
  EXPECT_EQ(winning_size(), 128);
  EXPECT_EQ(import_text(replaced(kFile, "4194304", "65536")), "imported");
  EXPECT_EQ(winners().size(), 2);
}

TEST_F(Import, TimesThatAreNoNumbersSpoilNothing) {
  const std::string file = tuner_file("Caf\xc3\xa9 nan", {{32, "0.000"},
                                                          {64, "nan"},
                                                          {128, "-inf"},
                                                          {256, "null"},
                                                          {512, "1e999"},
                                                          {1024, "\"NaN\""},
                                                          {2048, "-nan(ind)"},
                                                          {96, "-1"},
                                                          {160, "3.5"}});
  EXPECT_THAT(import_text(file), StartsWith("imported: 8 flagged"));
  EXPECT_EQ(winning_size(), 160);
  EXPECT_EQ(winners()[0].device.name, "Caf\xc3\xa9 nan");
  EXPECT_THAT(import_text(file), StartsWith("duplicate"));
}

TEST_F(Import, RejectionsNameTheFieldAndStoreNothing) {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {replaced(kFile, "\"xaxpy\"", "\"xfft\""), "kernel_family: CLBlast has no family 'xfft'"},
      {replaced(kFile, "\"kernel_family\"", "\"family\""), "kernel_family: missing"},
      {replaced(kFile, "\"32\"", "\"8\""), "precision: unknown precision '8'"},
      {replaced(kFile, "\"32\"", "\"16\""), "results[0]: PRECISION: is 32"},
      {replaced(kFile, "1.000", "\"fast\""), "results[1]: time: must be a number, not 'fast'"},
      {replaced(kFile, "128", "1.5"), "results[1]: WGS: must be a whole number"},
      {replaced(kFile, "4194304", "0"), "arg_n: must be from 1"},
      {replaced(kFile, "\"GPU\"", "\"FPGA\""), "device type: must be"},
      {replaced(kFile, "H200", "\\u0000"), "device: holds a NUL"},
      {tuner_file("", {{64, "1"}}), "device: the file does not name one"},
      {tuner_file("x", {}), "results: empty"},
      {kFile.substr(0, kFile.size() - 9), "not valid JSON: parse error at line"},
      {std::string("\xff\xfe{\0", 4), "not valid JSON"},
      {"```json\n" + kFile + "```", "remove what stands before it"},
      {gzip(kFile).substr(0, 60), "cut short"},
      {make_zip({{"a", kFile}}).substr(0, 100), "cut short"},
      {R"({"format":"ocltune-results","schema_version":3,"series":[{}]})",
       "format version 3 and this ocltune reads version 2"},
      {R"({"series":[{}],"format":"ocltune-results","schema_version":3})",
       "format version 3 and this ocltune reads version 2"},
      {R"({"format":"ocltune-results","schema_version":1,"series":[{}]})", "series[0]: device: missing"}};
  for (const auto& [content, reason] : cases) {
    EXPECT_THAT(import_text(content), testing::AllOf(StartsWith("rejected"), HasSubstr(reason)));
  }
  for (const char* other :
       {"", "* Found 96 configurations", "[info] done", R"({"name":"x","results":[1],"series":[2]})"}) {
    EXPECT_EQ(import_text(other), "skipped: not a results file");
  }
  EXPECT_TRUE(db::list_origins(database).empty());
}

TEST_F(Import, AnArchiveIsOneOriginAndKeepsItsGoodFiles) {
  const std::string zip = make_zip(
      {{"1.json", kFile}, {"2.log", "hello"}, {"3.json", "{"}, {"4.json", tuner_file("B", {{64, "1"}})}});
  EXPECT_THAT(import_text(zip), testing::MatchesRegex("imported\nskipped.*\nrejected.*\nimported"));
  EXPECT_EQ(db::withdraw(database, "import-1").results, 3);
  EXPECT_TRUE(winners().empty());
}

TEST_F(Import, RefusesWhatPassesALimit) {
  options.limits = {.file_bytes = 1 << 20,
                    .unpacked_bytes = 2 << 20,
                    .archive_members = 3,
                    .record_values = 100,
                    .series_measurements = 1};
  const std::string megabyte(1 << 20, ' ');
  std::string many_values = R"({"a":[0)";
  for (int i = 0; i < 100; ++i) many_values += ",0";
  for (const std::string& content :
       {megabyte + " ", gzip(megabyte + " "), make_zip({{"a", megabyte + " "}}),
        make_zip({{"a", megabyte}, {"b", megabyte}, {"c", " "}}), make_zip({{"a"}, {"b"}, {"c"}, {"d"}}),
        gzip(gzip(gzip(gzip(kFile)))), std::string(100000, '['), many_values + "]}", kFile}) {
    EXPECT_THAT(import_text(content), testing::MatchesRegex("rejected: .*limit of.*"));
  }
}

TEST_F(Import, ReadsFilesFrom2016) {
  const auto old_file = [](const std::string& family, const std::string& parameters) {
    return R"({"kernel_family":")" + family +
           R"(","precision":"32","arg_alpha":"2.000000","device":"Tesla K40m",
      "device_vendor":"NVIDIA Corporation","device_type":"GPU","results":[{"kernel":"K","time":5,"parameters":{"PRECISION":32,)" +
           parameters + "}}]}";
  };
  EXPECT_EQ(import_text(old_file(
                "xgemm", R"("KWG":16,"KWI":2,"MDIMA":8,"MDIMC":8,"MWG":64,"NDIMB":8,"NDIMC":8,"NWG":32,
      "SA":0,"SB":0,"STRM":0,"STRN":0,"VWM":1,"VWN":1)")),
            "imported");
  EXPECT_EQ(import_text(old_file("xgemv_1", R"("WGS1":64,"WPT1":1)")), "imported");
  EXPECT_EQ(import_text(old_file("xgemv_2", R"("WGS2":64,"WPT2":1,"VW2":1)")), "imported");
  EXPECT_EQ(import_text(old_file("xgemv_3", R"("WGS3":64,"WPT3":1,"VW3":1)")), "imported");
  EXPECT_EQ(import_text(old_file("xdot_1", R"("WGS1":256)")), "imported");
  EXPECT_EQ(winners().size(), 4) << "half of xdot is no row";
  EXPECT_EQ(import_text(old_file("xdot_2", R"("WGS2":128)")), "imported");
  std::map<std::string, Row> rows;
  for (const Row& row : winners()) rows[row.kernel] = row;
  EXPECT_EQ(to_string(rows["xdot"].configuration), "WGS1=256,WGS2=128");
  EXPECT_THAT(to_string(rows["xgemm"].configuration), StartsWith("GEMMK=0,KREG=1,"));
  EXPECT_EQ(rows["xgemv_fast_rot"].device, (DeviceIdentity{"GPU", "NVIDIA", "", "Tesla K40m"}));
}

TEST_F(Import, ReadsTheAggregateWholeOrNotAtAll) {
  const std::string section =
      R"({"kernel_family":"xaxpy","precision":"32","clblast_device_type":"GPU","clblast_device_name":"A",
      "clblast_device_vendor":"AMD","parameter_names":["VW","WGS","WPT"],"results":[["1,64,1",2],["1,256,1",0.148]]})";
  EXPECT_THAT(import_text(R"({"sections":[)" + section + "," + replaced(section, "1,64,1", "1,64") + "]}"),
              HasSubstr("sections[1]: results[0]: has 2 values for 3"));
  EXPECT_TRUE(winners().empty());
  EXPECT_EQ(import_text(R"({"sections":[)" + section + "]}"), "imported");
  EXPECT_EQ(winning_size(), 256);
}

TEST_F(Import, HintsSupplyWhatT4AndCltuneLack) {
  const std::string t4 = R"({"results":[
    {"configuration":{"x":1,"t":"float"},"invalidity":"correct","correctness":1,"times":{"compilation":1},"measurements":[{"name":"time","value":0.002,"unit":""}]},
    {"configuration":{"x":2,"t":"half"},"invalidity":"correct","correctness":0,"times":{"runtimes":[0.001]}},
    {"configuration":{"x":3,"t":"half"},"invalidity":"runtime","correctness":0,"times":{},"measurements":[{"name":"time","value":"RuntimeFailedConfig"}]}],
    "metadata":{"timeunit":"seconds"}})";
  EXPECT_THAT(import_text(t4), HasSubstr("--kernel NAME --device NAME"));
  options.hints = {.kernel = "blur", .size = "640x480", .device = kRadeon};
  EXPECT_EQ(import_text(t4), "imported");
  options.hints = {.device = {.vendor = "Intel"}};
  EXPECT_EQ(
      import_text(
          R"({"device":"Iris","device_type":"GPU","results":[{"kernel":"conv","time":4,"parameters":{"TBX":8}}]})"),
      "imported");
  const std::vector<Row> rows = winners();
  ASSERT_EQ(rows.size(), 2);
  EXPECT_EQ(to_string(rows[0].configuration) + " " + size_text(rows[0].problem), "t=float,x=1 640x480");
  EXPECT_EQ(rows[0].time_ms, 2);
  EXPECT_EQ(rows[1].library + " " + rows[1].kernel + " " + rows[1].device.vendor, "custom conv Intel");
}

TEST_F(Import, TakesAnotherDatabaseAsUnverifiedAndSkipsItsOwn) {
  {
    db::Database other(folder / "in/other.db", db::Access::kWrite, kernels::catalog());
    db::RunJournal(other, "tune").record(axpy_on(kHopper), Verdict{axpy(512), 1});
  }
  const auto reports = import_path(folder.path());
  EXPECT_EQ(to_string(reports.at(0).status), "imported");
  EXPECT_EQ(reports.at(1).reason, "the database in use");
  EXPECT_EQ(winning_size(), 512);
  EXPECT_FALSE(winners()[0].is_verified());
  EXPECT_THAT(import_text(gzip(read_file(folder / "in/other.db"))), StartsWith("duplicate"));
}

TEST_F(Import, ReadsRealFiles) {
  const auto data = shared_path("data");
  if (!data) GTEST_SKIP() << "no sample data";
  for (const auto& report : import_path(*data / "clblast-json"))
    EXPECT_EQ(to_string(report.status), "imported") << report.name;
  EXPECT_EQ(db::list_devices(database).size(), 4) << "the two Adrenos stay two";
  options.hints = {.kernel = "convolution", .device = kAmpere};
  EXPECT_EQ(import_path(*data / "t1t4/convolution_A100.T4.json.gz").at(0).added, 4362);
}

}  // namespace
}  // namespace ocltune::test
