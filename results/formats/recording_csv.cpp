#include "results/formats/recording_csv.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "io/archives.hpp"
#include "io/csv.hpp"
#include "io/encoding.hpp"
#include "tuner_core/platform/files.hpp"
#include "tuner_core/records/error.hpp"
#include "tuner_core/records/lists.hpp"
#include "tuner_core/records/text.hpp"

namespace ocltune::results {
namespace {

constexpr std::size_t kMostBytes = 128 << 20;
constexpr std::size_t kMostRows = 2'000'000;

constexpr std::string_view kTimeHeading = "time_ms";
constexpr std::string_view kCompileHeading = "compile_ms";
// Starts the heading of a parameter whose name alone would be taken for something else.
constexpr std::string_view kParameterMark = "param:";

std::string heading_of_parameter(const std::string& name) {
  const std::string plain = io::plain_heading(name);
  const bool is_taken = plain == kTimeHeading || plain == kCompileHeading || name.starts_with(kParameterMark);
  return is_taken ? std::string(kParameterMark) + name : name;
}

std::string parameter_of_heading(const std::string& heading) {
  return heading.substr(heading.starts_with(kParameterMark) ? kParameterMark.size() : 0);
}

// Empty for a failure.
std::optional<double> read_time(const std::string& cell, const io::CsvRow& source, bool decimal_comma) {
  static const std::set<std::string> no_time = {"", "-", "na", "n/a", "#n/a", "null", "none"};
  std::string digits = lower_case(cell);
  if (no_time.contains(digits)) return std::nullopt;
  if (decimal_comma) std::replace(digits.begin(), digits.end(), ',', '.');
  const auto time_ms = parse_real(digits);
  if (!time_ms)
    throw source.error(
        fmt::format("'{:.40}' is not a time; write one like 1.25, or none for a failure", cell));
  return std::isfinite(*time_ms) && *time_ms > 0 ? time_ms : std::nullopt;
}

// A parameter's values, numbered as they appear.
class Column {
 public:
  std::uint32_t number(const std::string& cell, const io::CsvRow& source, bool decimal_comma) {
    // Data frames and spreadsheets write whole numbers as 16.0 or 16,00.
    const std::size_t mark = cell.find_first_of(decimal_comma ? ".," : ".");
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

class RecordingTable {
 public:
  explicit RecordingTable(const io::CsvReader& reader)
      : header_(reader.header()),
        decimal_comma_(reader.delimiter() != ','),
        time_(find(kTimeHeading)),
        compile_(find(kCompileHeading)) {
    // What follows the time is remarks or further results, which a strategy must not see.
    for (std::size_t i = 0; i < header_.cells.size() && (i <= time_ || time_ == 0); ++i) {
      // A column without a heading is a margin, or a data frame's row number.
      if (i != time_ && i != compile_ && !header_.cells[i].empty()) columns_.emplace_back(i, Column());
    }
  }

  void add(io::CsvRow source) {
    std::vector<std::string>& cells = source.cells;
    const std::size_t width = header_.cells.size();
    if (cells.size() > width || (!columns_.empty() && source.fields <= columns_.back().first))
      throw source.error(
          fmt::format("{} fields, but the header has {}; check the row", source.fields, width));
    if (rows_.size() == kMostRows) throw source.error("more than the limit of 2000000 rows");
    cells.resize(width + 1);
    require_one_decimal_mark(cells[time_], source);
    Observation row{{},
                    read_time(cells[time_], source, decimal_comma_),
                    read_time(cells[compile_], source, decimal_comma_).value_or(0)};
    for (auto& [place, column] : columns_)
      row.point.push_back(column.number(cells[place], source, decimal_comma_));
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
      parameters.push_back(
          {parameter_of_heading(header_.cells[place]), column.sort(rows_, parameters.size())});
    return {std::move(parameters), std::move(rows_)};
  }

 private:
  // Where both occur, one of them separates thousands.
  void require_one_decimal_mark(const std::string& time, const io::CsvRow& source) {
    const std::size_t mark = time.find_first_of(".,");
    if (mark == std::string::npos) return;
    if (decimal_mark_.value_or(time[mark]) != time[mark])
      throw source.error("the times mix points and commas; write them all like 1500.25");
    decimal_mark_ = time[mark];
  }

  // One past the last column if there is none.
  std::size_t find(std::string_view name) const {
    const std::vector<std::string> headings = mapped(header_.cells, io::plain_heading);
    if (std::count(headings.begin(), headings.end(), name) > 1) {
      throw header_.error(
          fmt::format("two columns are named {0}; remove one or, if it is a parameter, name it {1}{0}", name,
                      kParameterMark));
    }
    return std::find(headings.begin(), headings.end(), name) - headings.begin();
  }

  io::CsvRow header_;
  bool decimal_comma_;
  std::size_t time_, compile_;
  std::optional<char> decimal_mark_;
  std::vector<std::pair<std::size_t, Column>> columns_;
  std::vector<Observation> rows_;
  std::map<Point, std::optional<double>> times_;
};

}  // namespace

std::string recording_csv(const std::vector<Measurement>& measurements) {
  std::set<std::string> names;
  for (const Measurement& measurement : measurements) {
    for (const auto& [name, value] : measurement.configuration) names.insert(name);
  }
  std::vector<std::string> cells = mapped(names, heading_of_parameter);
  cells.emplace_back(kTimeHeading);
  std::string text = io::csv_line(cells);
  for (const Measurement& measurement : measurements) {
    cells = mapped(names, [&](const std::string& name) {
      const Value* value = measurement.configuration.find(name);
      return value != nullptr ? to_string(*value) : "";
    });
    cells.push_back(measurement.outcome == Outcome::kOk ? fmt::format("{}", measurement.time_ms) : "");
    text += io::csv_line(cells);
  }
  return text;
}

Recording parse_recording(std::string csv) {
  csv = io::to_utf8(std::move(csv));
  auto reader = io::CsvReader::after_header(csv, [](const std::vector<std::string>& cells) {
    return contains(mapped(cells, io::plain_heading), kTimeHeading);
  });
  if (!reader)
    throw bad_input("no time_ms column; expected CSV with a column for each parameter, then time_ms");
  RecordingTable table(*reader);
  while (auto row = reader->next()) table.add(std::move(*row));
  return table.finish();
}

Recording read_recording(const std::filesystem::path& path) {
  std::string content = read_file(path, kMostBytes);
  try {
    return parse_recording(io::is_gzip(content) ? io::gunzip(content, kMostBytes) : std::move(content));
  } catch (const Error& error) {
    throw Error(error.kind(), path.string() + ": " + error.what());
  }
}

}  // namespace ocltune::results
