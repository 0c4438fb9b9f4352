#include "codegen/tables.hpp"

#include <fmt/core.h>

#include "codegen/cpp_text.hpp"
#include "tuner_core/records/lists.hpp"
#include "tuner_core/records/text.hpp"

namespace ocltune::codegen {
namespace {

std::string table_field(std::string_view text) {
  constexpr std::string_view kSpecial = "\\\t\r\n";
  std::string field;
  for (const char letter : text) {
    const std::size_t special = kSpecial.find(letter);
    if (special != std::string_view::npos) field += '\\';
    field += special != std::string_view::npos ? "\\trn"[special] : letter;
  }
  return field;
}

std::string identity_literals(const DeviceIdentity& device) {
  return fmt::format("{}, {}, {}, {}", string_literal(device.type), string_literal(device.vendor),
                     string_literal(device.architecture), string_literal(device.name));
}

}  // namespace

std::string database_header(const std::vector<Row>& rows) {
  std::string lines;
  for (const Row& row : rows) {
    const auto [m, n, k] = row.problem.size;
    lines += fmt::format(
        "    {{{}, {}, {}, Precision::k{}, {}, {}, {}, {}, Layout::k{}, {}, {}, {}}},\n",
        string_literal(row.library), string_literal(row.kernel), row.revision, precision_word(row.precision),
        identity_literals(row.device), m, n, k, row.problem.layout == Layout::kRowMajor ? "Row" : "Column",
        string_literal(row.problem.trans), row.is_verified(), string_literal(to_string(row.configuration)));
  }
  return fill_template("ocltune_db.hpp.in", {{"VERSION", std::to_string(kFormatVersion)}, {"ROWS", lines}});
}

std::string database_table(const std::vector<Row>& rows) {
  std::string table = fmt::format("ocltune-table\t{}\n", kFormatVersion);
  for (const Row& row : rows) {
    const auto [m, n, k] = row.problem.size;
    table += fmt::format(
        "{}\t{}\t{}\t{}\t{}\t{}\t{}\t{}\t{}\t{}\t{}\t{}\t{}\t{:d}\t{}\n", table_field(row.library),
        table_field(row.kernel), row.revision, to_string(row.precision), table_field(row.device.type),
        table_field(row.device.vendor), table_field(row.device.architecture), table_field(row.device.name), m,
        n, k, to_string(row.problem.layout), table_field(row.problem.trans), row.is_verified(),
        table_field(to_string(row.configuration)));
  }
  return table;
}

std::string overrides_header(const std::vector<std::pair<std::string, Row>>& rows) {
  std::string lines;
  for (const auto& [symbol, row] : rows) {
    const auto names =
        mapped(row.configuration, [](const auto& entry) { return string_literal(entry.first); });
    const auto values = mapped(row.configuration, [](const auto& entry) { return to_string(entry.second); });
    lines += fmt::format("    {{{}, {}, CLBlastPrecision{}, {},{}\n     {{{}}},\n     {{{}}}}},\n",
                         identity_literals(row.device), string_literal(symbol), precision_word(row.precision),
                         row.configuration.size(), row.is_verified() ? "" : "  // unverified",
                         joined(names, ", "), joined(values, ", "));
  }
  return fill_template("clblast_overrides.hpp.in", {{"ROWS", lines}, {"DEVICE_NAMES", device_naming_code()}});
}

}  // namespace ocltune::codegen
