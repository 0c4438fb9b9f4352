#include "codegen/tables.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "codegen/cpp_text.hpp"
#include "tuner_core/records/fingerprint.hpp"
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

const char* layout_literal(Layout layout) {
  return layout == Layout::kRowMajor ? "Layout::kRow" : "Layout::kColumn";
}

std::string row_literal(const Row& row) {
  constexpr std::array kStatuses = {"Unverified", "Agreed", "Verified", "Failed"};
  const auto [m, n, k] = row.problem.size;
  return fmt::format(
      "    {{{}, {}, {}, Precision::k{}, {}, {}, {}, {}, {}, {}, {}, {}, Status::k{}, {}, {}, {}, {}, {}, "
      "{}, {}{}}},\n",
      string_literal(row.library), string_literal(row.kernel), row.revision, precision_word(row.precision),
      identity_literals(row.device), m, n, k, layout_literal(row.problem.layout),
      string_literal(row.problem.trans), row.is_verified(), string_literal(to_string(row.configuration)),
      kStatuses.at(static_cast<std::size_t>(row.status)), row.problem.batch,
      string_literal(row.problem_class), string_literal(row.driver),
      string_literal(fingerprint_for(row.fingerprint, row.configuration)), string_literal(row.source),
      string_literal(row.objective), row.needs_source,
      row.is_member() ? ", " + string_literal(costs_text(row.costs)) : "");
}

std::string table_line(const Row& row) {
  const auto [m, n, k] = row.problem.size;
  std::vector<std::string> fields = {row.library,
                                     row.kernel,
                                     std::to_string(row.revision),
                                     to_string(row.precision),
                                     row.device.type,
                                     row.device.vendor,
                                     row.device.architecture,
                                     row.device.name,
                                     std::to_string(m),
                                     std::to_string(n),
                                     std::to_string(k),
                                     to_string(row.problem.layout),
                                     row.problem.trans,
                                     to_string(row.status),
                                     to_string(row.configuration),
                                     std::to_string(row.problem.batch),
                                     row.problem_class,
                                     row.driver,
                                     fingerprint_for(row.fingerprint, row.configuration),
                                     row.source,
                                     row.objective};
  if (row.is_member()) fields.push_back(costs_text(row.costs));
  return joined(mapped(fields, table_field), "\t") + "\n";
}

// The parts of a table, in their order. A header has an array for each.
enum class TablePart { kPlain, kMembers, kFailed };

TablePart part_of(const Row& row) {
  if (row.status == RowStatus::kFailed) return TablePart::kFailed;
  return row.is_member() ? TablePart::kMembers : TablePart::kPlain;
}

std::vector<std::string> lines_of(const std::vector<Row>& rows, TablePart part,
                                  std::string (*line_of)(const Row&)) {
  std::vector<std::string> lines;
  for (const Row& row : rows) {
    if (part_of(row) == part) lines.push_back(line_of(row));
  }
  return lines;
}

std::vector<std::string> every_trans(int operands) {
  if (operands == 0) return {""};
  std::vector<std::string> all;
  for (const std::string& shorter : every_trans(operands - 1)) {
    for (const char letter : {'N', 'T', 'C'}) all.push_back(shorter + letter);
  }
  return all;
}

// The class of each layout and transposes, where it is not empty, so that find() need know no routine.
std::vector<std::string> class_literals(const std::vector<Row>& rows, const Catalog& catalog) {
  std::vector<std::string> lines;
  for (const KernelInfo& kernel : catalog.kernels()) {
    const auto is_its_row = [&](const Row& row) {
      return row.kernel == kernel.name && row.library == kernel.library;
    };
    if (std::ranges::none_of(rows, is_its_row)) continue;
    for (const Layout layout : {Layout::kColumnMajor, Layout::kRowMajor}) {
      for (const std::string& trans : every_trans(kernel.transposable_operands)) {
        const std::string name =
            kernel.class_of({.dimensions = kernel.dimensions, .layout = layout, .trans = trans});
        if (name.empty()) continue;
        lines.push_back(fmt::format("    {{{}, {}, {}, {}, {}}},\n", string_literal(kernel.library),
                                    string_literal(kernel.name), layout_literal(layout),
                                    string_literal(trans), string_literal(name)));
      }
    }
  }
  return lines;
}

// A std::array, since a plain one cannot be empty.
std::string array_definition(std::string_view type, std::string_view name,
                             const std::vector<std::string>& lines) {
  return fmt::format("inline constexpr std::array<{}, {}> {} = {};", type, lines.size(), name,
                     lines.empty() ? "{}" : "{{\n" + joined(lines, "") + "}}");
}

}  // namespace

std::string database_header(const std::vector<Row>& rows, const Catalog& catalog) {
  return fill_template(
      "ocltune_db.hpp.in",
      {{"VERSION", std::to_string(kFormatVersion)},
       {"AT", "@"},
       {"ROWS", joined(lines_of(rows, TablePart::kPlain, row_literal), "")},
       {"MEMBERS", array_definition("Row", "kMemberRows", lines_of(rows, TablePart::kMembers, row_literal))},
       {"FAILED", array_definition("Row", "kFailedRows", lines_of(rows, TablePart::kFailed, row_literal))},
       {"CLASSES", array_definition("FormClass", "kFormClasses", class_literals(rows, catalog))}});
}

std::string database_table(const std::vector<Row>& rows) {
  std::string table = fmt::format("ocltune-table\t{}\n", kFormatVersion);
  for (const TablePart part : {TablePart::kPlain, TablePart::kMembers, TablePart::kFailed})
    table += joined(lines_of(rows, part, table_line), "");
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
