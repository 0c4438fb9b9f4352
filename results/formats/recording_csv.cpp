#include "results/formats/recording_csv.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "results/archives.hpp"
#include "tuner_core/platform/files.hpp"
#include "tuner_core/records/error.hpp"
#include "tuner_core/records/text.hpp"

namespace ocltune::results {
namespace {

constexpr std::size_t kMostBytes = 128 << 20;
constexpr std::size_t kMostRows = 2'000'000;
constexpr std::size_t kMostColumns = 256;
constexpr std::size_t kMostTitleLines = 20;

using Cells = std::vector<std::string>;

// Hands out the rows of a CSV text that are not blank.
class Rows {
 public:
  Rows(std::string_view text, char separator) : rest_(text), separator_(separator) {}

  char separator() const { return separator_; }
  // Of the last row, empty ones included.
  std::size_t fields() const { return fields_; }
  // No error here, since a separator that is only being tried can split a quoted cell.
  bool ends_in_quote() const { return ends_in_quote_; }
  Error error(const std::string& message) const {
    return bad_input(fmt::format("line {}: {}", line_, message));
  }

  // Without empty cells at its end; so empty only at the end of the text.
  Cells next() {
    Cells cells;
    while (cells.empty() && !rest_.empty()) {
      ++line_;
      do {
        if (cells.size() == kMostColumns) throw error("more than the limit of 256 columns");
        cells.push_back(take_cell());
      } while (take_ending() == separator_);
      fields_ = cells.size();
      while (!cells.empty() && cells.back().empty()) cells.pop_back();
    }
    return cells;
  }

 private:
  std::string take_cell() {
    std::string cell;
    bool quoted = false;
    for (; !rest_.empty(); rest_.remove_prefix(1)) {
      const char letter = rest_[0];
      if (!quoted && (letter == separator_ || letter == '\n' || letter == '\r')) break;
      if (quoted && rest_.starts_with("\"\"")) {
        cell += letter;
        rest_.remove_prefix(1);
      } else if (letter == '"' && (quoted || trimmed(cell).empty())) {
        quoted = !quoted;
      } else {
        cell += letter;
      }
    }
    ends_in_quote_ = quoted;
    return std::string(trimmed(cell));
  }

  char take_ending() {
    if (rest_.empty()) return '\n';
    const char ending = rest_[0];
    rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : 1);
    return ending;
  }

  std::string_view rest_;
  char separator_;
  std::size_t line_ = 0;
  std::size_t fields_ = 0;
  bool ends_in_quote_ = false;
};

bool is_heading(const std::string& cell, std::string_view name) {
  std::string spelling = lower_case(cell);
  std::replace(spelling.begin(), spelling.end(), ' ', '_');
  return spelling == name;
}

// The header is the first row with a time_ms column, and shows which separator the file uses.
std::pair<Cells, Rows> find_header(std::string_view csv) {
  csv = without_byte_order_mark(csv);
  for (const char separator : {',', ';', '\t'}) {
    Rows rows(csv, separator);
    for (std::size_t i = 0; i <= kMostTitleLines; ++i) {
      Cells cells = rows.next();
      if (std::any_of(cells.begin(), cells.end(),
                      [](const auto& cell) { return is_heading(cell, "time_ms"); })) {
        return {std::move(cells), rows};
      }
    }
  }
  throw bad_input("no time_ms column; expected UTF-8 CSV with a column for each parameter, then time_ms");
}

// Empty for a failure.
std::optional<double> read_time(const std::string& cell, const Rows& rows) {
  static const std::set<std::string> no_time = {"", "-", "na", "n/a", "#n/a", "null", "none"};
  std::string digits = lower_case(cell);
  if (no_time.contains(digits)) return std::nullopt;
  if (rows.separator() != ',') std::replace(digits.begin(), digits.end(), ',', '.');
  const auto time_ms = parse_real(digits);
  if (!time_ms)
    throw rows.error(fmt::format("'{:.40}' is not a time; write one like 1.25, or none for a failure", cell));
  return std::isfinite(*time_ms) && *time_ms > 0 ? time_ms : std::nullopt;
}

// A parameter's values, numbered as they appear.
class Column {
 public:
  std::uint32_t number(const std::string& cell, const Rows& source) {
    // Data frames and spreadsheets write whole numbers as 16.0 or 16,00.
    const std::size_t mark = cell.find_first_of(source.separator() == ',' ? "." : ".,");
    const bool has_only_zeros =
        mark != std::string::npos && (cell.substr(mark + 1) == "0" || cell.substr(mark + 1) == "00");
    const auto whole = parse_integer(has_only_zeros ? cell.substr(0, mark) : cell);
    if (cell.empty() && !gap_)
      gap_ = source.error("a parameter has no value; fill it in, or remove the row if it is a summary");
    has_number_ = has_number_ || whole;
    if (gap_ && has_number_) throw Error(*gap_);
    return numbers_.emplace(whole ? Value(*whole) : parse_value(cell), numbers_.size()).first->second;
  }

  // Renumbers the rows' coordinates in order of value, so that the order of the rows does not steer a search.
  std::vector<Value> sort(std::vector<Observation>& rows, std::size_t coordinate) const {
    std::vector<Value> values;
    std::vector<std::uint32_t> renumbered(numbers_.size());
    for (const auto& [value, first_number] : numbers_) {
      renumbered[first_number] = values.size();
      values.push_back(value);
    }
    for (Observation& row : rows) row.point[coordinate] = renumbered[row.point[coordinate]];
    return values;
  }

 private:
  std::map<Value, std::uint32_t> numbers_;
  // Empty text is a value only in a column of text.
  std::optional<Error> gap_;
  bool has_number_ = false;
};

class Table {
 public:
  explicit Table(Cells header)
      : header_(std::move(header)), time_(find("time_ms")), compile_(find("compile_ms")) {
    // What follows the time is remarks or further results, which a strategy must not see.
    for (std::size_t i = 0; i < header_.size() && (i <= time_ || time_ == 0); ++i) {
      // A column without a heading is a margin, or a data frame's row number.
      if (i != time_ && i != compile_ && !header_[i].empty()) columns_.emplace_back(i, Column());
    }
  }

  void add(Cells cells, const Rows& source) {
    if (source.ends_in_quote()) throw source.error("a quote is not closed; close or remove it");
    if (cells.size() > header_.size() || (!columns_.empty() && source.fields() <= columns_.back().first)) {
      throw source.error(
          fmt::format("{} fields, but the header has {}; check the row", source.fields(), header_.size()));
    }
    if (rows_.size() == kMostRows) throw source.error("more than the limit of 2000000 rows");
    cells.resize(header_.size() + 1);
    require_one_decimal_mark(cells[time_], source);
    Observation row{{}, read_time(cells[time_], source), read_time(cells[compile_], source).value_or(0)};
    for (auto& [place, column] : columns_) row.point.push_back(column.number(cells[place], source));
    if (times_.emplace(row.point, row.time_ms).first->second != row.time_ms) {
      throw source.error(
          "an earlier row has the same parameters and another time; keep one, and put time_ms after every "
          "parameter");
    }
    rows_.push_back(std::move(row));
  }

  Recording finish() {
    if (rows_.empty())
      throw bad_input("no rows follow the header; record some with 'ocltune export-json --format csv'");
    std::vector<Parameter> parameters;
    parameters.reserve(columns_.size());
    for (const auto& [place, column] : columns_)
      parameters.push_back({header_[place], column.sort(rows_, parameters.size())});
    return {std::move(parameters), std::move(rows_)};
  }

 private:
  // Where both occur, one of them separates thousands.
  void require_one_decimal_mark(const std::string& time, const Rows& source) {
    const std::size_t mark = time.find_first_of(".,");
    if (mark == std::string::npos) return;
    if (decimal_mark_.value_or(time[mark]) != time[mark])
      throw source.error("the times mix points and commas; write them all like 1500.25");
    decimal_mark_ = time[mark];
  }

  // One past the last column if there is none.
  std::size_t find(std::string_view name) const {
    return std::find_if(header_.begin(), header_.end(),
                        [&](const auto& cell) { return is_heading(cell, name); }) -
           header_.begin();
  }

  Cells header_;
  std::size_t time_, compile_;
  std::optional<char> decimal_mark_;
  std::vector<std::pair<std::size_t, Column>> columns_;
  std::vector<Observation> rows_;
  std::map<Point, std::optional<double>> times_;
};

}  // namespace

Recording parse_recording(std::string_view csv) {
  auto [header, rows] = find_header(csv);
  Table table(std::move(header));
  for (Cells cells = rows.next(); !cells.empty(); cells = rows.next()) table.add(std::move(cells), rows);
  return table.finish();
}

Recording read_recording(const std::filesystem::path& path) {
  const std::string content = read_file(path, kMostBytes);
  try {
    return is_gzip(content) ? parse_recording(gunzip(content, kMostBytes)) : parse_recording(content);
  } catch (const Error& error) {
    throw Error(error.kind(), path.string() + ": " + error.what());
  }
}

}  // namespace ocltune::results
