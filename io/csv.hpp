// CSV tables as spreadsheets save them.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tuner_core/records/error.hpp"

struct csv_parser;

namespace ocltune::io {

inline constexpr std::size_t kMaxCsvColumns = 256;
inline constexpr std::size_t kMaxCsvTitleRows = 20;

struct CsvRow {
  std::size_t line = 0;            // Where it starts, from 1.
  std::vector<std::string> cells;  // Trimmed, and without the empty ones at its end.
  std::size_t fields = 0;          // With those.

  // The message after "line N: ".
  Error error(std::string_view message) const;
};

// Hands out the rows that are not blank. Takes UTF-8, as to_utf8 gives it, which must outlive the reader.
class CsvReader {
 public:
  using HeaderTest = std::function<bool(const std::vector<std::string>& cells)>;

  // Starts after the first row that passes the test when split at commas, semicolons or tabs. Rows above it
  // are titles. Empty if there is no such row.
  static std::optional<CsvReader> after_header(std::string_view text, const HeaderTest& is_header);

  const CsvRow& header() const { return header_; }
  // Where it is not a comma, numbers may have a decimal comma.
  char delimiter() const { return delimiter_; }
  // Empty at the end. Throws Error for a quote that is not closed, or too many columns.
  std::optional<CsvRow> next();

 private:
  CsvReader(std::string_view text, char delimiter);
  CsvRow parse_row();
  std::string_view take_line();

  std::unique_ptr<csv_parser, void (*)(csv_parser*)> parser_;
  std::string_view rest_;
  char delimiter_;
  std::size_t lines_read_ = 0;
  CsvRow header_;
};

// A heading in lower case, with underscores for blanks.
std::string plain_heading(std::string_view cell);

// One row, with its newline. Text that a spreadsheet would run as a formula gets an apostrophe in front,
// which CsvReader removes.
std::string csv_line(const std::vector<std::string>& cells);

}  // namespace ocltune::io
