#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "tuner_core/records/text.hpp"

namespace ocltune::cli {

// Such as "48 KiB", and "12.3 ms" or "850 us".
std::string bytes_text(std::int64_t bytes);
std::string time_text(double milliseconds);

// To standard output, flushed. A line is made printable; text goes as it is.
void print_line(std::string_view line = {});
void print_heading(std::string_view line);
void print_text(std::string_view text);
// Whether any of those has been called.
bool has_printed();
// To standard error, as one printable line each, so they may be used beside --json.
void print_notice(std::string_view line);
void print_warning(std::string_view line);
void print_error(std::string_view line);

}  // namespace ocltune::cli
