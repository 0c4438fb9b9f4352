#include "kernels/blas/selection/rows.hpp"

#include <algorithm>
#include <charconv>

namespace ocltune::blas {
namespace {

constexpr std::string_view kMagic = "ocltune-table\t", kFormatVersion = "2";
constexpr std::size_t kFields = 15, kFieldsOfVersion2 = 21;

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

Parameters parse_parameters(std::string_view text) {
  Parameters parameters;
  for (const std::string_view assignment : pieces(text, ',')) {
    const std::size_t equals = assignment.find('=');
    parameters.emplace(assignment.substr(0, equals), whole_number(assignment.substr(equals + 1)));
  }
  return parameters;
}

Precision parse_precision(std::string_view text) {
  static const std::map<std::string_view, Precision> kCodes = {{"16", Precision::kHalf},
                                                               {"32", Precision::kSingle},
                                                               {"64", Precision::kDouble},
                                                               {"3232", Precision::kComplexSingle},
                                                               {"6464", Precision::kComplexDouble}};
  const auto found = kCodes.find(text);
  if (found == kCodes.end()) throw Error(kInvalidTable, "unknown precision '" + std::string(text) + "'");
  return found->second;
}

std::optional<Row> parse_row(std::string_view line, const std::string& table_name) {
  const auto field = pieces(line, '\t');
  if (field.size() < kFields - 1 || (field.size() > kFields && field.size() < kFieldsOfVersion2)) {
    throw Error(kInvalidTable, "a row has " + std::to_string(kFields) + " fields between tabs, not " +
                                   std::to_string(field.size()));
  }
  // Other libraries' rows, and those of kernels added later, are not ours to judge.
  const auto kernel =
      std::find_if(kKernels.begin(), kKernels.end(), [&](Kernel each) { return name_of(each) == field[1]; });
  if (field[0] != "builtin" || kernel == kKernels.end()) return std::nullopt;
  if (field[13] == "failed" || (field.size() > kFields && field[20] != "time")) return std::nullopt;
  if (whole_number(field[2]) != revision_of(*kernel)) {
    throw Error(kInvalidTable, "it has revision " + std::string(field[2]) + " of " + name_of(*kernel) +
                                   " but this library has revision " + std::to_string(revision_of(*kernel)));
  }
  if (field[11] != "col" && field[11] != "row") throw Error(kInvalidTable, "the layout must be col or row");
  const auto extent = [&](int i) { return static_cast<std::size_t>(whole_number(field[8 + i])); };
  Row row{*kernel,
          parse_precision(field[3]),
          unescaped(field[4]),
          unescaped(field[5]),
          unescaped(field[6]),
          unescaped(field[7]),
          {extent(0), extent(1), extent(2)},
          field[11] == "col" ? Layout::kColumnMajor : Layout::kRowMajor,
          std::string(field[12]),
          field[13] == "1" || field[13] == "verified",
          parse_parameters(field[std::min(field.size(), kFields) - 1]),
          table_name};
  if (const auto rule = broken_rule(row.kernel, row.precision, row.parameters))
    throw Error(kInvalidTable, *rule);
  // A row with no shape is the safe default, on which the library's own rules of thumb improve.
  if (std::count(row.shape.begin(), row.shape.end(), 0) > 0) return std::nullopt;
  return row;
}

}  // namespace

std::vector<Row> parse_table(std::string_view text, const std::string& table_name) {
  if (text.starts_with("\xef\xbb\xbf")) text.remove_prefix(3);
  const auto lines = pieces(text, '\n');
  const std::string_view heading = without_trailing_blanks(lines.front());
  if (!heading.starts_with(kMagic)) {
    throw Error(kInvalidTable, table_name +
                                   " is not an ocltune table in UTF-8; write one with "
                                   "`ocltune export-db --format table`");
  }
  if (const std::string_view version = heading.substr(kMagic.size());
      version != kFormatVersion && version != "1") {
    throw Error(kInvalidTable, table_name + " has table format version " +
                                   std::string(version.substr(0, 10)) + " but this library reads version " +
                                   std::string(kFormatVersion));
  }
  std::vector<Row> rows;
  for (std::size_t i = 1; i < lines.size(); ++i) {
    const std::string_view line = without_trailing_blanks(lines[i]);
    try {
      if (auto row = line.empty() ? std::nullopt : parse_row(line, table_name))
        rows.push_back(std::move(*row));
    } catch (const Error& error) {
      throw Error(kInvalidTable, table_name + ", line " + std::to_string(i + 1) + ": " + error.what() +
                                     "; export it again with a matching ocltune");
    }
  }
  return rows;
}

}  // namespace ocltune::blas
