#pragma once

#include <cstdint>
#include <cstdio>
#include <string>
#include <string_view>
#include <vector>

namespace ocltune::cli {

// With control characters written as escapes, so that a name from a file or driver cannot steer the terminal.
std::string printable(std::string_view text);
// Quoted, if need be, for pasting into a POSIX shell.
std::string shell_word(std::string_view text);
std::string joined(const std::vector<std::string>& words, std::string_view separator);
// Such as "48 KiB", and "12.3 ms" or "850 us".
std::string bytes_text(std::int64_t bytes);
std::string time_text(double milliseconds);

// To standard output, flushed. A line is made printable; text goes as it is.
void print_line(std::string_view line = {});
void print_text(std::string_view text);
// To standard error, as one printable line each, so they may be used beside --json.
void print_notice(std::string_view line);
void print_warning(std::string_view line);
void print_error(std::string_view line);

// Columns as wide as their cells, on standard output. A column of numbers is aligned to the right.
class Table {
 public:
  explicit Table(std::vector<std::string> headings);
  void add(std::vector<std::string> cells);
  void print() const;

 private:
  std::vector<std::vector<std::string>> rows_;
};

}  // namespace ocltune::cli
