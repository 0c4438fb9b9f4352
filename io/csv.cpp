#include "io/csv.hpp"

#include <csv.h>
#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "tuner_core/records/text.hpp"

namespace ocltune::io {
namespace {

// Also after apostrophes, so that a cell that starts with one of its own is read back whole.
bool looks_like_formula(std::string_view cell) {
  const std::size_t first = cell.find_first_not_of("' \t\r\n");
  if (first == std::string_view::npos || std::string_view("=+-@").find(cell[first]) == std::string_view::npos)
    return false;
  return !std::isfinite(parse_real(cell.substr(first)).value_or(NAN));
}

// What libcsv's callbacks fill in.
struct RowInProgress {
  CsvRow row;
  bool has_ended = false;

  static void add_cell(void* bytes, std::size_t size, void* self) {
    CsvRow& row = static_cast<RowInProgress*>(self)->row;
    if (++row.fields > kMaxCsvColumns) return;
    std::string_view cell = trimmed({static_cast<const char*>(bytes), size});
    if (cell.starts_with('\'') && looks_like_formula(cell)) cell.remove_prefix(1);
    row.cells.emplace_back(cell);
  }

  static void end(int /*terminator*/, void* self) { static_cast<RowInProgress*>(self)->has_ended = true; }
};

void delete_parser(csv_parser* parser) {
  csv_free(parser);
  delete parser;
}

}  // namespace

Error CsvRow::error(std::string_view message) const {
  return bad_input(fmt::format("line {}: {}", line, message));
}

CsvReader::CsvReader(std::string_view text, char delimiter)
    : parser_(new csv_parser, delete_parser), rest_(text), delimiter_(delimiter) {
  csv_init(parser_.get(), 0);
  csv_set_delim(parser_.get(), delimiter);
  csv_set_blk_size(parser_.get(), 1 << 16);
}

std::optional<CsvReader> CsvReader::after_header(std::string_view text, const HeaderTest& is_header) {
  std::optional<Error> first_error;
  for (const char delimiter : {',', ';', '\t'}) {
    CsvReader reader(text, delimiter);
    try {
      for (std::size_t titles = 0; titles <= kMaxCsvTitleRows; ++titles) {
        std::optional<CsvRow> row = reader.next();
        if (!row) break;
        if (!is_header(row->cells)) continue;
        reader.header_ = std::move(*row);
        return reader;
      }
    } catch (const Error& error) {
      // Quotes that make no sense with this delimiter may do with the next.
      if (!first_error) first_error = error;
    }
  }
  if (first_error) throw Error(*first_error);
  return std::nullopt;
}

std::optional<CsvRow> CsvReader::next() {
  while (!rest_.empty()) {
    CsvRow row = parse_row();
    if (row.fields > kMaxCsvColumns)
      throw row.error(fmt::format("more than the limit of {} columns", kMaxCsvColumns));
    while (!row.cells.empty() && row.cells.back().empty()) row.cells.pop_back();
    if (!row.cells.empty()) return row;
  }
  return std::nullopt;
}

// libcsv does not count lines, so it gets one at a time.
CsvRow CsvReader::parse_row() {
  RowInProgress state{{.line = lines_read_ + 1}};
  const auto parse = [&](std::string_view text) {
    return csv_parse(parser_.get(), text.data(), text.size(), RowInProgress::add_cell, RowInProgress::end,
                     &state) == text.size();
  };
  csv_set_opts(parser_.get(), CSV_REPALL_NL);
  while (parse(take_line()) && parse("\n")) {
    if (state.has_ended) return std::move(state.row);
    if (rest_.empty()) break;
    // A stray quote is harmless within a line, but it must not swallow the rows that follow.
    csv_set_opts(parser_.get(), CSV_REPALL_NL | CSV_STRICT);
  }
  throw state.row.error("a quote is not closed at the end of its cell; close or remove it");
}

std::string_view CsvReader::take_line() {
  const std::string_view line = rest_.substr(0, rest_.find_first_of("\r\n"));
  rest_.remove_prefix(line.size());
  if (!rest_.empty()) rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : 1);
  ++lines_read_;
  return line;
}

std::string plain_heading(std::string_view cell) {
  std::string heading = lower_case(cell);
  std::replace(heading.begin(), heading.end(), ' ', '_');
  return heading;
}

std::string csv_line(const std::vector<std::string>& cells) {
  std::string line;
  for (const std::string& cell : cells) {
    if (&cell != cells.data()) line += ',';
    const std::string text = looks_like_formula(cell) ? "'" + cell : cell;
    if (text.find_first_of(",;\"\t\r\n") == std::string::npos) {
      line += text;
      continue;
    }
    std::string quoted(csv_write(nullptr, 0, text.data(), text.size()), '\0');
    csv_write(quoted.data(), quoted.size(), text.data(), text.size());
    line += quoted;
  }
  return line + '\n';
}

}  // namespace ocltune::io
