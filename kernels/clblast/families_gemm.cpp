#include "kernels/clblast/families_terms.hpp"

namespace ocltune::kernels::clblast {
namespace {

Work gemm_work(double m, double n, double k) { return {m * n * k, m * k + k * n + m * n}; }

Upstream gemm_upstream(const std::string& symbol, std::int64_t size, std::vector<UpstreamStage> stages,
                       int runs) {
  return {symbol,
          {{size, size, size}, 3, Layout::kColumnMajor, "NN"},
          {{"m", 0}, {"n", 1}, {"k", 2}},
          {"alpha", "beta"},
          std::move(stages),
          runs};
}

// The work-group, reshaped to be `width` wide, must cover a tile `depth` deep exactly.
Constraint loads_evenly(const std::string& rows, const std::string& columns, const std::string& width,
                        const std::string& depth) {
  return rule(rows + "*" + columns + "/" + width + " must be whole and divide " + depth,
              {rows, columns, width, depth}, [](auto values) {
                const std::int64_t items = values[0] * values[1];
                return items % values[2] == 0 && values[3] % (items / values[2]) == 0;
              });
}

std::vector<UpstreamStage> gemm_stages() {
  const Constraint same_a = equal("MDIMA", "MDIMC");
  const Constraint same_b = equal("NDIMB", "NDIMC");
  const std::string threads = "MDIMC NDIMC MDIMA NDIMB";
  return {{"xgemm_1",
           "Xgemm",
           lists({{"GEMMK STRM STRN", {0}},
                  {"MWG NWG", powers(16, 64)},
                  {"KWG", {32}},
                  {threads, powers(8, 32)},
                  {"KWI", {2}},
                  {"VWM VWN", powers(1, 4)},
                  {"SA SB", {0, 1}},
                  {"KREG", {1}}}),
           {same_a, same_b, equal("SA", "SB")}},
          {"xgemm_11",
           "Xgemm",
           lists({{"GEMMK KWG KWI", {1}},
                  {"MWG NWG", powers(16, 64)},
                  {threads, powers(4, 16)},
                  {"VWM VWN KREG", powers(1, 4)},
                  {"STRM STRN SA SB", {0}}}),
           {same_a, same_b, equal("VWM", "VWN")}},
          {"xgemm_2",
           "Xgemm",
           lists({{"GEMMK", {0}},
                  {"MWG NWG", powers(16, 128)},
                  {"KWG", {16, 32}},
                  {threads, powers(8, 32)},
                  {"KWI", {2}},
                  {"VWM VWN", powers(1, 8)},
                  {"STRM STRN SA SB", {0, 1}},
                  {"KREG", {1}}}),
           {},
           512},
          {"xgemm_12",
           "Xgemm",
           lists({{"GEMMK KWG KWI", {1}},
                  {"MWG NWG", powers(8, 128)},
                  {threads, powers(2, 32)},
                  {"VWM VWN", powers(1, 8)},
                  {"STRM STRN SA SB", {0}},
                  {"KREG", powers(1, 16)}}),
           {same_a, same_b},
           128}};
}

std::vector<Constraint> gemm_rules() {
  std::vector<Constraint> rules = {vector_width("VWM"),
                                   vector_width("VWN"),
                                   divides({"KWI"}, "KWG"),
                                   divides({"MDIMC", "VWM"}, "MWG"),
                                   divides({"MDIMA", "VWM"}, "MWG"),
                                   divides({"NDIMC", "VWN"}, "NWG"),
                                   divides({"NDIMB", "VWN"}, "NWG"),
                                   when("GEMMK", 0, loads_evenly("MDIMC", "NDIMC", "MDIMA", "KWG")),
                                   when("GEMMK", 0, loads_evenly("MDIMC", "NDIMC", "NDIMB", "KWG")),
                                   when("GEMMK", 0, among("KREG", {1})),
                                   when("GEMMK", 1, divides({"VWN"}, "KREG")),
                                   when("GEMMK", 1, among("KWG", {1}))};
  for (const char* unused : {"SA", "SB", "STRM", "STRN"})
    rules.push_back(when("GEMMK", 1, among(unused, {0})));
  return rules;
}

Description gemm() {
  return {
      .name = "xgemm",
      .upstream = gemm_upstream("Xgemm", 1024, gemm_stages(), 2),
      .safe_default =
          "GEMMK=0,KREG=1,KWG=16,KWI=2,MDIMA=8,MDIMC=8,MWG=32,NDIMB=8,NDIMC=8,NWG=32,SA=0,SB=0,"
          "STRM=0,STRN=0,VWM=1,VWN=1",
      .rules = gemm_rules(),
      .defects = {defect(when("GEMMK", 1, equal("MWG", "NWG")))},
      .demand =
          [](const Configuration& given) {
            const std::int64_t cached =
                given.integer("SA") * given.integer("MWG") + given.integer("SB") * given.integer("NWG");
            return Demand{{given.integer("MDIMC"), given.integer("NDIMC")}, given.integer("KWG") * cached};
          },
      .work = gemm_work};
}

constexpr const char* kDirectThreads = "MDIMCD NDIMCD MDIMAD NDIMBD";

Description gemm_direct() {
  const std::vector<UpstreamStage> stages = {{"xgemm_direct_1",
                                              "XgemmDirectTN",
                                              lists({{"WGD", powers(8, 32)},
                                                     {kDirectThreads, powers(8, 32)},
                                                     {"KWID", {2}},
                                                     {"VWMD VWND", powers(1, 8)},
                                                     {"PADA PADB", {1}}}),
                                              {equal("MDIMAD", "MDIMCD"), equal("NDIMBD", "NDIMCD")}},
                                             {"xgemm_direct_2",
                                              "XgemmDirectTN",
                                              lists({{"WGD", powers(8, 64)},
                                                     {kDirectThreads, powers(8, 32)},
                                                     {"KWID", {2, 8, 16}},
                                                     {"VWMD VWND", powers(1, 8)},
                                                     {"PADA PADB", {0, 1}}}),
                                              {},
                                              64}};
  return {.name = "xgemm_direct",
          .upstream = gemm_upstream("XgemmDirect", 256, stages, 4),
          .safe_default = "KWID=2,MDIMAD=8,MDIMCD=8,NDIMBD=8,NDIMCD=8,PADA=1,PADB=1,VWMD=1,VWND=1,WGD=16",
          .rules = {vector_width("VWMD"), vector_width("VWND"), divides({"KWID"}, "WGD"),
                    divides({"MDIMCD", "VWMD"}, "WGD"), divides({"MDIMAD", "VWMD"}, "WGD"),
                    divides({"NDIMCD", "VWND"}, "WGD"), divides({"NDIMBD", "VWND"}, "WGD"),
                    loads_evenly("MDIMCD", "NDIMCD", "MDIMAD", "WGD"),
                    loads_evenly("MDIMCD", "NDIMCD", "NDIMBD", "WGD")},
          .demand =
              [](const Configuration& given) {
                const std::int64_t tile = given.integer("WGD");
                return Demand{{given.integer("MDIMCD"), given.integer("NDIMCD")},
                              tile * (2 * tile + given.integer("PADA") + given.integer("PADB"))};
              },
          .work = gemm_work};
}

// The direct kernel, reading its first matrix from an image.
Description convolution() {
  constexpr int kBatch = 16;
  Description family = gemm_direct();
  family.name = "xconvgemm";
  family.upstream = {"Xconvgemm",
                     {{66, 32, 32}, 3},
                     {{"channels", 1},
                      {"height", 0},
                      {"width", 0},
                      {"kernel_h", -1, "3"},
                      {"kernel_w", -1, "3"},
                      {"num_kernels", 2},
                      {"batch_count", -1, std::to_string(kBatch)}},
                     {},
                     {{"xconvgemm", "XconvgemmNormal",
                       lists({{"WGD", powers(8, 32)},
                              {kDirectThreads, powers(8, 32)},
                              {"KWID", {1}},
                              {"VWMD VWND", powers(1, 8)},
                              {"PADA PADB", {0}}})}},
                     2};
  family.safe_default = "KWID=1,MDIMAD=8,MDIMCD=8,NDIMBD=8,NDIMCD=8,PADA=0,PADB=0,VWMD=1,VWND=1,WGD=16";
  family.work = [](double side, double channels, double kernels) {
    const double patches = kBatch * (side - 2) * (side - 2);
    return Work{patches * kernels * channels * 9, patches * (channels + kernels)};
  };
  family.precisions = {Precision::kHalf, Precision::kSingle, Precision::kDouble};
  return family;
}

Description invert() {
  return {
      .name = "invert",
      .upstream = {"Invert",
                   {{64, 128, 16}, 3},
                   {{"n", 1}, {"m", 0}, {"k", 2}},
                   {},
                   {{"invert", "TripleMatMul16Part1Lower",
                     lists(
                         {{"INTERNAL_BLOCK_SIZE", {16}}, {"LOCALPAD", {0, 1}}, {"TMMWGSX TMMWGSY", {4}}})}}},
      .safe_default = "INTERNAL_BLOCK_SIZE=16,LOCALPAD=0,TMMWGSX=4,TMMWGSY=4",
      .rules = {among("INTERNAL_BLOCK_SIZE", {16}), among("TMMWGSX", {4}), among("TMMWGSY", {4})},
      .demand = [](const Configuration& given) {
        return Demand{{4, 4}, 16 * (16 + given.integer("LOCALPAD"))};
      }};
}

// It has no work count, since upstream's times for it are scores.
Description gemm_routine() {
  Parameter threshold{"XGEMM_MIN_INDIRECT_SIZE"};
  for (std::int64_t size = 64; size < 2048; size += 64) threshold.values.emplace_back(size);
  return {.name = "gemm_routine",
          .upstream = {"GemmRoutine",
                       {{2048, 2048, 2048}, 3, Layout::kColumnMajor, "NN"},
                       {{"from", -1, "64"}, {"to", -1, "2048"}, {"step", -1, "64"}},
                       {},
                       {{"gemm_routine", "gemm_kernel_selection", {threshold}}}},
          .safe_default = "XGEMM_MIN_INDIRECT_SIZE=896",
          .demand = [](const Configuration&) { return Demand{}; }};
}

}  // namespace

std::vector<Description> gemm_families() {
  return {gemm(), gemm_direct(), convolution(), invert(), gemm_routine()};
}

}  // namespace ocltune::kernels::clblast
