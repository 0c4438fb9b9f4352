#include "cli/output.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "cli/terminal.hpp"
#include "tuner_core/platform/environment.hpp"
#include "tuner_core/records/text.hpp"

namespace ocltune::cli {
namespace {

void write(std::FILE* stream, std::string_view text) {
  std::fwrite(text.data(), 1, text.size(), stream);
  std::fflush(stream);
}

std::string styled(std::FILE* stream, std::string_view style, std::string_view text) {
  if (!is_terminal(stream) || environment_value("NO_COLOR")) return std::string(text);
  return fmt::format("\x1b[{}m{}\x1b[0m", style, text);
}

std::size_t width_of(std::string_view text) {
  return std::count_if(text.begin(), text.end(), [](char byte) { return (byte & 0xc0) != 0x80; });
}

bool is_number_or_blank(const std::string& cell) {
  return cell.empty() || cell == "-" || parse_real(cell).has_value();
}

}  // namespace

std::string printable(std::string_view text) {
  std::string safe;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const auto byte = static_cast<unsigned char>(text[i]);
    const bool starts_c1_control = byte == 0xc2 && i + 1 < text.size() && (text[i + 1] & 0xe0) == 0x80;
    if (starts_c1_control) {
      safe += fmt::format("\\u{:04x}", static_cast<unsigned char>(text[++i]));
    } else if (byte < 0x20 || byte == 0x7f) {
      safe += byte == '\n' ? "\\n" : fmt::format("\\x{:02x}", byte);
    } else {
      safe += text[i];
    }
  }
  return safe;
}

std::string shell_word(std::string_view text) {
  constexpr std::string_view kPlain =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=,./:@%";
  if (!text.empty() && text.find_first_not_of(kPlain) == std::string_view::npos) return std::string(text);
  std::string word = "'";
  for (const char letter : text) word += letter == '\'' ? "'\\''" : std::string(1, letter);
  return word + "'";
}

std::string joined(const std::vector<std::string>& words, std::string_view separator) {
  std::string text;
  for (const std::string& word : words) {
    if (&word != words.data()) text += separator;
    text += word;
  }
  return text;
}

std::string bytes_text(std::int64_t bytes) {
  constexpr std::array kUnits = {"B", "KiB", "MiB", "GiB", "TiB", "PiB", "EiB"};
  auto amount = static_cast<double>(bytes);
  std::size_t unit = 0;
  for (; amount >= 1000; ++unit) amount /= 1024;
  return fmt::format("{:.3g} {}", amount, kUnits.at(unit));
}

std::string time_text(double milliseconds) {
  if (milliseconds < 0.9995) return fmt::format("{:.3g} us", milliseconds * 1000);
  if (milliseconds < 999.5) return fmt::format("{:.3g} ms", milliseconds);
  return fmt::format("{:.1f} s", milliseconds / 1000);
}

void print_line(std::string_view line) { write(stdout, printable(line) + '\n'); }
void print_text(std::string_view text) { write(stdout, text); }
void print_notice(std::string_view line) { write(stderr, printable(line) + '\n'); }

void print_warning(std::string_view line) {
  write(stderr, styled(stderr, "1;33", "warning: ") + printable(line) + '\n');
}

void print_error(std::string_view line) {
  write(stderr, styled(stderr, "1;31", "ocltune: ") + printable(line) + '\n');
}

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
  lines.front() = styled(stdout, "1", lines.front());
  print_text(joined(lines, "\n") + '\n');
}

}  // namespace ocltune::cli
