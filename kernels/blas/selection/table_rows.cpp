#include "kernels/blas/selection/table_rows.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "kernels/blas/families/family.hpp"
#include "ocltune/device_names.hpp"

namespace ocltune::blas {
namespace {

constexpr std::string_view kTableMagic = "ocltune-table\t";

// docs/formats.md describes them. Version 1 ends after kParametersField.
enum TableField {
  kLibraryField,
  kKernelField,
  kRevisionField,
  kPrecisionField,
  kTypeField,
  kVendorField,
  kArchitectureField,
  kDeviceField,
  kShapeField,
  kLayoutField = kShapeField + 3,
  kTransField,
  kStatusField,
  kParametersField,
  kBatchField,
  kClassField,
  kDriverField,
  kCodeField,
  kSourceField,
  kObjectiveField,
  kCostsField,  // Only a member of a fitted set has it.
};

std::vector<std::string_view> pieces(std::string_view text, char separator) {
  std::vector<std::string_view> all;
  for (std::size_t begin = 0; begin <= text.size();) {
    const std::size_t end = std::min(text.find(separator, begin), text.size());
    all.push_back(text.substr(begin, end - begin));
    begin = end + 1;
  }
  return all;
}

std::string_view without_trailing_blanks(std::string_view line) {
  return line.substr(0, line.find_last_not_of(" \t\r") + 1);
}

std::string unescaped(std::string_view field) {
  constexpr std::string_view kLetters = "trn", kMeanings = "\t\r\n";
  std::string text;
  for (std::size_t i = 0; i < field.size(); ++i) {
    const bool escape = field[i] == '\\' && i + 1 < field.size();
    const std::size_t special = escape ? kLetters.find(field[++i]) : std::string_view::npos;
    text += special != std::string_view::npos ? kMeanings[special] : field[i];
  }
  return text;
}

int whole_number(std::string_view text) {
  int number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc{} || end != text.data() + text.size() || number < 0) {
    throw Error(kInvalidTable, "'" + std::string(text) + "' is not a whole number");
  }
  return number;
}

Parameters table_parameters(std::string_view text) {
  Parameters parameters;
  for (const std::string_view assignment : pieces(text, ',')) {
    const std::size_t equals = assignment.find('=');
    parameters.emplace(assignment.substr(0, equals), whole_number(assignment.substr(equals + 1)));
  }
  return parameters;
}

// A cost that a later release has added is passed over.
Costs table_costs(std::string_view text) {
  Costs costs;
  for (const std::string_view assignment : pieces(text, ',')) {
    const std::size_t equals = assignment.find('=');
    const std::string_view digits = assignment.substr(equals + 1);
    double value = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
    if (equals == std::string_view::npos || error != std::errc{} || end != digits.data() + digits.size() ||
        !std::isfinite(value) || value < 0) {
      throw Error(kInvalidTable, "'" + std::string(assignment) + "' is not a cost");
    }
    for (const auto& [name, field] : kCostFields) {
      if (assignment.substr(0, equals) == name) costs.*field = value;
    }
  }
  return costs;
}

Precision table_precision(std::string_view text) {
  for (const Precision precision : kPrecisions) {
    if (std::to_string(facts_of(precision).code) == text) return precision;
  }
  throw Error(kInvalidTable, "unknown precision '" + std::string(text) + "'");
}

std::optional<TableRow> parse_row(std::string_view line, bool is_version_1, const std::string& table_name) {
  const auto field = pieces(line, '\t');
  const std::size_t fields = (is_version_1 ? kParametersField : kObjectiveField) + 1;
  // A user's kernel may have no parameters, and the blank at the end of its line is gone.
  if (field.size() + (field.front() == "builtin" ? 0 : 1) < fields ||
      (is_version_1 && field.size() > fields)) {
    throw Error(kInvalidTable, "a row has " + std::to_string(fields) + " fields between tabs, not " +
                                   std::to_string(field.size()));
  }
  // Other libraries' rows, and those of kernels added later, are not ours to judge.
  const auto kernel = std::find_if(kKernels.begin(), kKernels.end(),
                                   [&](Kernel each) { return routine_of(each).name == field[kKernelField]; });
  if (field[kLibraryField] != "builtin" || kernel == kKernels.end()) return std::nullopt;
  if (field[kLayoutField] != "col" && field[kLayoutField] != "row")
    throw Error(kInvalidTable, "the layout must be col or row");
  const Family& family = family_of(*kernel);
  const auto extent = [&](int i) { return static_cast<std::size_t>(whole_number(field[kShapeField + i])); };
  TableRow row{.kernel = *kernel,
               .precision = table_precision(field[kPrecisionField]),
               .type = unescaped(field[kTypeField]),
               .vendor = unescaped(field[kVendorField]),
               .architecture = unescaped(field[kArchitectureField]),
               .device = device_names::stable_name(unescaped(field[kDeviceField])),
               .shape = {extent(0), extent(1), extent(2)},
               .layout = field[kLayoutField] == "col" ? Layout::kColumnMajor : Layout::kRowMajor,
               .trans = std::string(field[kTransField]),
               .parameters = family.completed(table_parameters(field[kParametersField])),
               .has_failed = field[kStatusField] == "failed",
               .was_verified = field[kStatusField] == (is_version_1 ? "1" : "verified"),
               .table = table_name};
  if (!is_version_1) {
    row.batch = whole_number(field[kBatchField]);
    row.driver = unescaped(field[kDriverField]);
    row.code = field[kCodeField];
  }
  if (whole_number(field[kRevisionField]) != family.revision() ||
      family.broken_rule(row.precision, row.parameters)) {
    return std::nullopt;
  }
  if (row.has_failed) return row;
  if (!is_version_1 && field[kObjectiveField] != "time") return std::nullopt;
  if (row.batch == 0 || (row.batch > 1 && !signature_of(*kernel).is_batched())) return std::nullopt;
  if (field.size() > kCostsField && !field[kCostsField].empty()) {
    row.costs = table_costs(field[kCostsField]);
    return row;
  }
  // Any other row with no shape is the safe default, on which the library's own rules of thumb improve.
  if (std::count(row.shape.begin(), row.shape.end(), 0) > 0) return std::nullopt;
  return row;
}

}  // namespace

Call TableRow::call() const {
  const auto transpose = [&](std::size_t i) {
    if (i >= trans.size() || trans[i] == 'N') return Transpose::kNo;
    return trans[i] == 'C' ? Transpose::kConjugate : Transpose::kYes;
  };
  return {kernel, precision, layout, transpose(0), transpose(1), shape[0], shape[1], shape[2]};
}

Call TableRow::packed_call() const {
  Call packed = call();
  const Extents extents = routine_of(kernel).extents(packed);
  const std::array operands = {&packed.a, &packed.b, &packed.c};
  for (std::size_t i = 0; i < operands.size(); ++i)
    operands.at(i)->stride =
        static_cast<std::ptrdiff_t>(std::max<std::size_t>(extents.at(i).line_length(layout), 1));
  return packed;
}

TableRows parse_table(std::string_view text, const std::string& table_name) {
  if (text.starts_with("\xef\xbb\xbf")) text.remove_prefix(3);
  const auto lines = pieces(text, '\n');
  const std::string_view heading = without_trailing_blanks(lines.front());
  if (!heading.starts_with(kTableMagic)) {
    throw Error(kInvalidTable, table_name +
                                   " is not an ocltune table in UTF-8; write one with "
                                   "`ocltune export-db --format table`");
  }
  const std::string_view version = heading.substr(kTableMagic.size());
  if (version != "1" && version != "2") {
    throw Error(kInvalidTable, table_name + " has table format version " +
                                   std::string(version.substr(0, 10)) +
                                   " but this library reads up to version 2");
  }
  TableRows rows;
  for (std::size_t i = 1; i < lines.size(); ++i) {
    const std::string_view line = without_trailing_blanks(lines[i]);
    try {
      if (auto row = line.empty() ? std::nullopt : parse_row(line, version == "1", table_name))
        rows.push_back(std::move(*row));
    } catch (const Error& error) {
      throw Error(kInvalidTable,
                  table_name + ", line " + std::to_string(i + 1) + ": " + error.what() + "; export it again");
    }
  }
  return rows;
}

}  // namespace ocltune::blas
