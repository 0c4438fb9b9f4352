#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ocltune {

std::string lower_case(std::string_view text);
std::string_view trimmed(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);
// What stands between blanks.
std::vector<std::string> words_in(std::string_view text);
std::string joined(const std::vector<std::string>& words, std::string_view separator);

// "1 row", "2 rows".
std::string counted(std::int64_t count, std::string_view noun);
// With control characters written as escapes, so that a name from a file or driver cannot steer a terminal.
std::string printable(std::string_view text);
// Quoted, if need be, for pasting into a POSIX shell.
std::string shell_word(std::string_view text);

// Decimal, whole-string and independent of the locale.
std::optional<std::int64_t> parse_integer(std::string_view text);
std::optional<double> parse_real(std::string_view text);

// 16 hex digits that are the same on every machine. Tells versions of content apart; not for secrets.
std::string content_hash(std::string_view content);

}  // namespace ocltune
