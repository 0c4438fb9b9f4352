#include <random>

#include "codegen/cpp_text.hpp"
#include "codegen/tables.hpp"
#include "db/look_up.hpp"
#include "kernels/blas/selection/chooser.hpp"
#include "kernels/blas/selection/tables.hpp"
#include "kernels/builtin/kernel_infos.hpp"
#include "kernels/harness/routine.hpp"
#include "ocltune/blas/table.hpp"
#include "tests/db/samples.hpp"
#include "tests/support/pocl.hpp"
#include "tests/support/process.hpp"
#include "tuner_core/upstream.hpp"

namespace ocltune::test {
namespace {

blas::Parameters library_choice(const blas::Call& call, const blas::DeviceTraits& device) {
  return blas::choose(call, device, *blas::given_rows()).parameters;
}

using codegen::string_literal;
using testing::HasSubstr;

const std::vector<std::string> kAwkwardNames = {
    "plain", "quo\"te", "back\\slash\\", "caf\303\2511", "tab\tand\nline", "?\?/ */ @ROWS@ //", "\xff\x01"};

class Headers : public StoredResults {
 protected:
  // The bits of `mix` say which precisions a device has results in.
  void add_device(std::mt19937& random, unsigned mix) {
    const auto name = [&] { return kAwkwardNames[random() % kAwkwardNames.size()]; };
    devices.push_back({random() % 2 == 0 ? "GPU" : "CPU", name(), random() % 3 == 0 ? "" : name(),
                       name() + std::to_string(mix)});
    for (std::size_t i = 0; i < kBlasPrecisions.size(); ++i) {
      if ((mix >> i & 1) == 0) continue;
      Subject subject = axpy_on(devices.back(), 1000 << (3 * (random() % 4)));
      subject.precision = kBlasPrecisions.at(i);
      subject.problem.layout = random() % 2 == 0 ? Layout::kColumnMajor : Layout::kRowMajor;
      tune(subject, {{32 << random() % 6, 1}, {32 << random() % 6, 2}});
      if (random() % 3 == 0)
        db::RunJournal(database, "verify").record_check(subject, axpy(128 << random() % 4), false);
    }
  }

  // Statements that print a line for each look-up in which the header differs from the database.
  std::string look_ups(std::mt19937& random, const std::vector<Row>& rows) {
    std::string code;
    for (DeviceIdentity device : devices) {
      if (random() % 2 == 0) device.name = "unknown";
      const Precision precision = kBlasPrecisions.at(random() % kBlasPrecisions.size());
      const std::int64_t size = 10 << random() % 22;
      std::vector<Row> own = rows;
      std::erase_if(own, [&](const Row& row) {
        return row.library != "clblast" || row.kernel != "xaxpy" || row.precision != precision;
      });
      const Row* row = db::best_match({&own}, {device, {{size, 1, 1}, 1}});
      code += "check(Precision::k" + codegen::precision_word(precision) + ", {" +
              string_literal(device.type) + "," + string_literal(device.vendor) + "," +
              string_literal(device.architecture) + "," + string_literal(device.name) + "}, " +
              std::to_string(size) + ", " + std::to_string(static_cast<int>(row->level)) + ", " +
              to_string(*row->configuration.find("WGS")) + ");\n";
    }
    return code;
  }

  Finished compile(const std::string& compiler, const std::vector<std::string>& more) const {
    std::vector<std::string> command = {compiler,     "-std=c++17", "-Wall",        "-Wextra",
                                        "-Wpedantic", "-Wshadow",   "-Wconversion", "-Werror"};
    command.insert(command.end(), more.begin(), more.end());
    return run(command, {folder.path()});
  }

  std::vector<DeviceIdentity> devices;
};

class RandomDatabase : public Headers, public testing::WithParamInterface<int> {};

TEST_P(RandomDatabase, CompilesTwiceOverAndAnswersAsTheDatabaseDoes) {
  if (GetParam() >= 2 && !slow_tests_wanted()) GTEST_SKIP() << "a slow test";
  std::mt19937 random(GetParam());
  // The first two hold all 31 mixes at once; each later one holds a single mix.
  for (unsigned mix = 1; mix < 32; ++mix) add_device(random, GetParam() < 2 ? mix : GetParam() - 1);
  db::RunJournal(database, "tune")
      .record({{kHopper}, "custom", "my \"kernel\"", 1, Precision::kNone},
              Verdict{{{"SHIFT", -3}, {"TYPE", "pair<a,b\\>"}}, 1});
  const KernelInfo& own = *kernels::catalog().find("builtin", "xaxpy");
  db::RunJournal(database, "tune")
      .record({{kHopper}, own.library, own.name, own.revision, Precision::kSingle, {{1000, 1, 1}, 1}},
              Verdict{own.safe_default(Precision::kSingle), 1});
  const std::vector<Row> rows = db::all_rows(database, {});
  folder.write("ocltune_db.hpp", codegen::database_header(rows, kernels::catalog()));
  folder.write("other.cpp",
               "#include \"ocltune_db.hpp\"\nconst void* other_rows() { return ocltune_db::kRows; }\n");
  folder.write("main.cpp", R"code(#include "ocltune_db.hpp"
#include "ocltune_db.hpp"
#include <cstdio>
using namespace ocltune_db;
const void* other_rows();
static_assert(find("clblast", "xdot", Precision::kHalf, {}, {1, 1, 1})->get("WGS1") == 64);
static_assert(!find("clblast", "xnone", Precision::kHalf, {}, {1, 1, 1}));
static_assert(find("builtin", "xaxpy", Precision::kSingle, {"GPU", "", "", ""}, {1000})->m == 1000);
static_assert(find("builtin", "xaxpy", Precision::kSingle, {"CPU", "", "", ""}, {1000})->m == 0);
static void check(Precision precision, Device device, std::size_t size, int level, int group_size) {
  const auto row = find("clblast", "xaxpy", precision, device, {size, 1, 1});
  if (static_cast<int>(row->level()) != level || row->get("WGS") != group_size)
    std::printf("differs at %zu\n", size);
}
int main() {)code" + look_ups(random, rows) +
                               R"code(
    const auto custom = find("custom", "my \"kernel\"", Precision::kNone, {}, {});
    std::fputs(table().c_str(), stdout);
    return other_rows() != kRows || custom->get("SHIFT") != -3 || custom->text("TYPE") != "pair<a,b\\>" ||
           custom->integer("TYPE");
    })code");
  const Finished built = compile(GetParam() % 2 == 0 ? "g++" : "clang++", {"main.cpp", "other.cpp"});
  ASSERT_EQ(built.exit_code, 0) << built.err;
  const Finished ran = run({folder / "a.out"});
  EXPECT_EQ(ran.exit_code, 0);
  EXPECT_EQ(ran.out, codegen::database_table(rows));
}

INSTANTIATE_TEST_SUITE_P(Seeds, RandomDatabase, testing::Range(0, 33));

// The library may include nothing of the tuner's, so it has a look-up of its own.
TEST_F(Headers, TheLibraryAnswersFromATableAsTheDatabaseDoes) {
  std::mt19937 random(1);
  const KernelInfo& kernel = *kernels::catalog().find("builtin", "xger");
  const auto any_problem = [&] {
    // All are large, since the library keeps a row for a small size away from much larger ones.
    return Problem{{1024 << random() % 12, 1024 << random() % 12, 1},
                   2,
                   random() % 2 == 0 ? Layout::kColumnMajor : Layout::kRowMajor};
  };
  // None of these has a shipped row.
  const auto any_device = [&] {
    const auto any = [&](const char* stem) { return stem + std::to_string(random() % 2); };
    return Device{{"accelerator", any("vendor"), any("architecture"), any("name")}};
  };
  for (int i = 0; i < 12; ++i) {
    const Configuration winner =
        kernel.safe_default(Precision::kSingle).with({{"WGS", 32 << i % 4}, {"COLS", 1 << i / 4}});
    db::RunJournal(database, "tune")
        .record(
            {any_device(), kernel.library, kernel.name, kernel.revision, Precision::kSingle, any_problem()},
            Verdict{winner, 1});
  }
  const std::vector<Row> rows = db::all_rows(database, {kernel.library, kernel.name, Precision::kSingle});
  blas::use_table(codegen::database_table(rows));
  for (int i = 0; i < 2000; ++i) {
    const Device device = any_device();
    const Problem problem = any_problem();
    const blas::Parameters chosen =
        library_choice(kernels::call_for(blas::Kernel::kGer, Precision::kSingle, problem),
                       kernels::builtin::traits_of(device));
    ASSERT_EQ(to_string(kernels::builtin::to_configuration(chosen)),
              to_string(db::best_match({&rows}, {device.identity, problem})->configuration))
        << to_string(problem);
  }
  blas::use_shipped_table();
}

TEST_F(Headers, TheSameDatabaseGivesTheSameBytesAndAnotherVersionIsRefused) {
  import_times(axpy_on(kHopper), {{64, 1}});
  ASSERT_EQ(run_ocltune({"export-db", "--db", database.path()}, {folder.path()}).exit_code, 0);
  EXPECT_EQ(read_file(folder / "ocltune_db.hpp"),
            codegen::database_header(db::all_rows(database, {}), kernels::catalog()));
  folder.write("main.cpp", "#define OCLTUNE_DB_EXPECTED_FORMAT 7\n#include \"ocltune_db.hpp\"\n");
  EXPECT_THAT(compile("g++", {"-fsyntax-only", "main.cpp"}).err,
              HasSubstr("ocltune_db.hpp has format version 2 but this program reads version 7"));
}

TEST_F(Headers, ATableRowHasTwentyOneEscapedFields) {
  const Row row{.library = "builtin",
                .kernel = "xgemv",
                .revision = 2,
                .precision = Precision::kHalf,
                .device = {"GPU", "a\tb", "", "c\\d\n"},
                .problem = {{3, 4, 1}, 2, Layout::kRowMajor, "T", 5},
                .configuration = {{"B", "x,y"}, {"VARIANT", 1}},
                .status = RowStatus::kAgreed,
                .driver = "1\r2",
                .fingerprint = "VARIANT=0:aa;VARIANT=1:bb",
                .source = "f00d",
                .problem_class = "across"};
  EXPECT_EQ(codegen::database_table({row}),
            "ocltune-table\t2\nbuiltin\txgemv\t2\t16\tGPU\ta\\tb\t\tc\\\\d\\n\t3\t4\t1\trow\tT\tagreed\t"
            "B=x\\\\,y,VARIANT=1\t5\tacross\t1\\r2\tbb\tf00d\ttime\n");
}

TEST_F(Headers, FindKeepsSourcesObjectivesAndBatchesApartAndSkipsFailures) {
  for (const auto& [source, name] : {std::pair("aa", "GROUP"), std::pair("bb", "TILE")}) {
    take({.subject = {{kHopper}, "custom", "k", 1, Precision::kNone, {}, "", source},
          .findings = {{db::FindingKind::kWinner, {{name, 8}}, 1}}});
  }
  Subject subject = axpy_on(kHopper);
  tune(subject, {{128, 1}});
  subject.problem.batch = 100;
  tune(subject, {{256, 1}});
  subject.objective = "energy";
  tune(subject, {{512, 1}});
  const Configuration safe = kernels::catalog().find("clblast", "xaxpy")->safe_default(Precision::kDouble);
  subject.precision = Precision::kDouble;
  db::RunJournal(database, "verify").record_check(subject, safe, false);
  folder.write("ocltune_db.hpp", codegen::database_header(db::all_rows(database, {}), kernels::catalog()));
  folder.write("main.cpp", R"code(#include "ocltune_db.hpp"
using namespace ocltune_db;
constexpr Device card{"GPU", "NVIDIA", "SM9.0", "NVIDIA H200"};
static_assert(!find("custom", "k", Precision::kNone, card, {}));
static_assert(find("custom", "k@aa", Precision::kNone, card, {})->get("GROUP") == 8);
static_assert(find("custom", "k@bb", Precision::kNone, {}, {})->get("TILE") == 8);
constexpr std::int64_t group_size(int batch, const char* objective) {
  return find("clblast", "xaxpy", Precision::kSingle, card, {4194304}, Layout::kColumn, "", batch, "", objective)->get("WGS");
}
static_assert(group_size(1, "time") == 128 && group_size(64, "time") == 256 && group_size(1, "energy") == 512);
static_assert(!find("clblast", "xaxpy", Precision::kDouble, card, {9}));
static_assert(find("clblast", "xaxpy", Precision::kDouble, {}, {9}));
)code");
  EXPECT_EQ(compile("g++", {"-fsyntax-only", "main.cpp"}).err, "");
}

// The released header and table were exported from the released database.
TEST_F(Headers, AProgramForVersion1GetsTheSameAnswersAfterTheUpgrade) {
  folder.write("old/ocltune_db.hpp", read_file(source_path("tests/db/released/1-mixed.header")));
  const std::string old_database =
      folder.write("old.db", read_file(source_path("tests/db/released/1-mixed.db")));
  ASSERT_EQ(run_ocltune({"export-db", "--db", old_database, "--output", "new"}, {folder.path()}).exit_code,
            0);
  folder.write("main.cpp", R"code(#define OCLTUNE_DB_EXPECTED_FORMAT 1
#include "ocltune_db.hpp"
#include <cstdio>
using namespace ocltune_db;
constexpr Device cpu{"CPU", "AuthenticAMD", "", "haswell-AMD EPYC"}, card{"GPU", "Acme", "", "Card"};
constexpr auto axpy = find("builtin", "xaxpy", Precision::kSingle, cpu, {4096});
static_assert(axpy->get("WPT") == 1024 && axpy->level() == Level::kDevice && axpy->revision == 1);
static_assert(find("custom", "matmul_kernel", Precision::kNone, cpu, {4096})->integer("GROUP") == 8);
constexpr auto gemv(Layout layout, const char* trans) {
  return *find("builtin", "xgemv", Precision::kSingle, card, {512, 512}, layout, trans);
}
static_assert(gemv(Layout::kColumn, "").m == 512 && gemv(Layout::kRow, "T").m == 512);
static_assert(gemv(Layout::kColumn, "T").m == 0 && !gemv(Layout::kColumn, "N").verified);
int main() { std::fputs(table().c_str(), stdout); }
)code");
  for (const std::string version : {"old", "new"}) {
    const Finished built = compile("g++", {"-I" + version, "main.cpp"});
    ASSERT_EQ(built.exit_code, 0) << built.err;
    const std::string table = run({folder / "a.out"}).out;
    EXPECT_EQ(table == read_file(source_path("tests/db/released/1-mixed.table")), version == "old");
    blas::use_table(table);
    const blas::Call call{.kernel = blas::Kernel::kGemv, .m = 512, .n = 512};
    EXPECT_EQ(library_choice(call, kernels::builtin::traits_of({{"GPU", "Acme", "", "Card"}})).at("WGS"), 16)
        << version;
    blas::use_shipped_table();
  }
}

// Every family goes through the installed library's override call and back through its retrieve call.
TEST_F(Headers, OverridesRoundTripThroughClblast) {
  if (!std::filesystem::exists("/usr/include/clblast.h")) GTEST_SKIP() << "CLBlast is not installed";
  const DeviceIdentity own = pocl_session().device.identity;
  db::RunJournal journal(database, "tune");
  std::string code;
  std::string expected = "16\n";
  for (const KernelInfo& kernel : kernels::catalog().kernels()) {
    if (kernel.upstream == nullptr) continue;
    const Configuration values = kernel.name == "xaxpy" ? axpy(96) : kernel.safe_default(Precision::kDouble);
    journal.record({{own}, "clblast", kernel.name, 1, Precision::kDouble, kernel.upstream->problem},
                   Verdict{values, 1});
    code += "show(\"" + kernel.upstream->symbol + "\");\n";
    expected += to_string(values) + ",\n";
  }
  tune(axpy_on({own.type, own.vendor, own.architecture, "some \"other\" device"}), {{160, 1}});
  ASSERT_EQ(
      run_ocltune({"export-db", "--format", "clblast-overrides", "--db", database.path()}, {folder.path()})
          .exit_code,
      0);
  folder.write("main.cpp", R"code(#include "ocltune_clblast_overrides.hpp"
#include <clblast.h>
#include <cstdio>
#include <map>
static cl_device_id device;
static void show(const char* family) {
  std::unordered_map<std::string, size_t> values;
  clblast::RetrieveParameters(device, family, clblast::Precision::kDouble, values);
  for (auto& [name, value] : std::map(values.begin(), values.end()))
    std::printf("%s=%zu,", name.c_str(), value);
  std::puts("");
}
int main() {
  cl_platform_id platforms[16];
  cl_uint count = 0;
  clGetPlatformIDs(16, platforms, &count);
  for (cl_uint i = 0; i < count && !device; ++i)
    clGetDeviceIDs(platforms[i], CL_DEVICE_TYPE_CPU, 1, &device, nullptr);
  std::printf("%d\n", ocltune_clblast::apply_overrides());
)code" + code + "}\n");
  const Finished built = compile("g++", {"main.cpp", "-lclblast", "-lOpenCL"});
  ASSERT_EQ(built.exit_code, 0) << built.err;
  EXPECT_EQ(run({folder / "a.out"}).out, expected);
}

}  // namespace
}  // namespace ocltune::test
