#include "cli/table.hpp"

#include <algorithm>

#include "cli/output.hpp"

namespace ocltune::cli {
namespace {

std::size_t width_of(std::string_view text) {
  return std::count_if(text.begin(), text.end(), [](char byte) { return (byte & 0xc0) != 0x80; });
}

bool is_number_or_blank(const std::string& cell) {
  return cell.empty() || cell == "-" || parse_real(cell).has_value();
}

}  // namespace

Table::Table(std::vector<std::string> headings) : rows_{std::move(headings)} {}

void Table::add(std::vector<std::string> cells) {
  cells.resize(rows_.front().size());
  for (std::string& cell : cells) cell = printable(cell);
  rows_.push_back(std::move(cells));
}

void Table::print() const {
  std::vector<std::string> lines(rows_.size());
  for (std::size_t column = 0; column < rows_.front().size(); ++column) {
    std::size_t width = 0;
    for (const auto& row : rows_) width = std::max(width, width_of(row[column]));
    const bool numeric = std::all_of(rows_.begin() + 1, rows_.end(),
                                     [&](const auto& row) { return is_number_or_blank(row[column]); });
    for (std::size_t i = 0; i < rows_.size(); ++i) {
      const std::string& cell = rows_[i][column];
      const std::string padding(width - width_of(cell), ' ');
      lines[i] += (numeric ? padding + cell : cell + padding) + "  ";
    }
  }
  for (std::string& line : lines) line.erase(line.find_last_not_of(' ') + 1);
  print_heading(lines.front());
  for (std::size_t i = 1; i < lines.size(); ++i) print_line(lines[i]);
}

}  // namespace ocltune::cli
