#include <bit>

#include "kernels/clblast/families_terms.hpp"

namespace ocltune::kernels::clblast {
namespace {

Constraint power_of_two(const std::string& name) {
  return rule(name + " must be a power of two", {name},
              [](auto values) { return std::has_single_bit(static_cast<std::uint64_t>(values[0])); });
}

Description axpy() {
  return {
      .name = "xaxpy",
      .upstream = {"Xaxpy",
                   {{4194304, 1, 1}, 1},
                   {{"n", 0}},
                   {"alpha"},
                   {{"xaxpy", "XaxpyFastest", lists({{"WGS", powers(64, 2048)}, {"WPT VW", powers(1, 8)}})}}},
      .safe_default = "VW=1,WGS=64,WPT=1",
      .rules = {vector_width("VW")},
      .demand =
          [](const Configuration& given) {
            return Demand{{given.integer("WGS"), 1}};
          },
      .work =
          [](double m, double, double) {
            return Work{m, 3 * m};
          }};
}

Description dot() {
  return {.name = "xdot",
          .upstream = {"Xdot",
                       {{2097152, 1, 1}, 1},
                       {{"n", 0}},
                       {},
                       {{"xdot_1", "Xdot", {{"WGS1", powers(32, 1024)}}},
                        {"xdot_2", "XdotEpilogue", {{"WGS2", powers(32, 1024)}}}}},
          .safe_default = "WGS1=64,WGS2=32",
          .rules = {power_of_two("WGS1"), power_of_two("WGS2")},
          .demand =
              [](const Configuration& given) {
                const std::int64_t larger = std::max(given.integer("WGS1"), given.integer("WGS2"));
                return Demand{{larger, 1}, larger};
              },
          .work =
              [](double m, double, double) {
                return Work{m, 2 * m};
              }};
}

Upstream gemv_upstream(const std::string& name, const std::string& symbol, const std::string& trans,
                       std::vector<Parameter> parameters) {
  return {symbol,
          {{2048, 2048, 1}, 2, Layout::kColumnMajor, trans},
          {{"m", 0}, {"n", 1}},
          {"alpha", "beta"},
          {{name, symbol, std::move(parameters)}},
          4};
}

Work gemv_work(double m, double n, double /*k*/) { return {m * n, m * n + m + n}; }

Description gemv() {
  return {
      .name = "xgemv",
      .upstream = gemv_upstream("xgemv", "Xgemv", "N", {{"WGS1", powers(32, 256)}, {"WPT1", powers(1, 4)}}),
      .safe_default = "WGS1=64,WPT1=1",
      .rules = {rule("32 must divide WGS1", {"WGS1"}, [](auto values) { return values[0] % 32 == 0; })},
      .demand =
          [](const Configuration& given) {
            return Demand{{given.integer("WGS1"), 1}, given.integer("WGS1")};
          },
      .work = gemv_work};
}

Description gemv_fast() {
  return {
      .name = "xgemv_fast",
      .upstream = gemv_upstream("xgemv_fast", "XgemvFast", "N",
                                {{"WGS2", powers(16, 256)}, {"WPT2", powers(1, 4)}, {"VW2", powers(1, 8)}}),
      .safe_default = "VW2=1,WGS2=64,WPT2=1",
      .rules = {vector_width("VW2"), divides({"VW2"}, "WPT2")},
      .defects = {defect(among("WPT2", {1}))},
      .demand =
          [](const Configuration& given) {
            return Demand{{given.integer("WGS2"), 1}, given.integer("WGS2")};
          },
      .work = gemv_work};
}

Description gemv_fast_rot() {
  Upstream upstream =
      gemv_upstream("xgemv_fast_rot", "XgemvFastRot", "T",
                    {{"WGS3", powers(16, 128)}, {"WPT3", powers(1, 32)}, {"VW3", powers(1, 8)}});
  upstream.out_of_reach = parse_configuration("WGS3=128,WPT3=32");
  return {.name = "xgemv_fast_rot",
          .upstream = upstream,
          .safe_default = "VW3=1,WGS3=16,WPT3=8",
          .rules = {vector_width("VW3"), divides({"VW3"}, "WPT3"),
                    rule("WPT3 must not exceed WGS3", {"WPT3", "WGS3"},
                         [](auto values) { return values[0] <= values[1]; })},
          .demand =
              [](const Configuration& given) {
                const std::int64_t size = given.integer("WGS3");
                return Demand{{size, 1}, size * (1 + given.integer("WPT3"))};
              },
          .work = gemv_work};
}

Description ger() {
  return {.name = "xger",
          .upstream = {"Xger",
                       {{1024, 1024, 1}, 2},
                       {{"m", 0}, {"n", 1}},
                       {"alpha"},
                       {{"xger",
                         "Xger",
                         {{"WGS1", powers(4, 512)}, {"WGS2", powers(1, 256)}, {"WPT", powers(1, 4)}}}}},
          .safe_default = "WGS1=8,WGS2=8,WPT=1",
          .demand =
              [](const Configuration& given) {
                return Demand{{given.integer("WGS1"), given.integer("WGS2")}};
              },
          .work =
              [](double m, double n, double) {
                return Work{m * n, 2 * m * n + m + n};
              }};
}

Description trsv_routine() {
  return {.name = "trsv_routine",
          .upstream = {"TrsvRoutine",
                       {{1024, 1, 1}, 1},
                       {{"n", 0}},
                       {},
                       {{"trsv_routine", "trsv_routine", {{"TRSV_BLOCK_SIZE", {8, 16, 24, 32}}}}}},
          .safe_default = "TRSV_BLOCK_SIZE=16",
          .demand =
              [](const Configuration& given) {
                const std::int64_t block = given.integer("TRSV_BLOCK_SIZE");
                return Demand{{std::max<std::int64_t>(block, 16), 1}, block * (block + 1)};
              },
          .work =
              [](double m, double, double) {
                return Work{m * m / 2, m * m / 2};
              },
          .precisions = {Precision::kSingle, Precision::kDouble, Precision::kComplexSingle,
                         Precision::kComplexDouble}};
}

}  // namespace

std::vector<Description> vector_families() {
  return {axpy(), dot(), gemv(), gemv_fast(), gemv_fast_rot(), ger(), trsv_routine()};
}

}  // namespace ocltune::kernels::clblast
