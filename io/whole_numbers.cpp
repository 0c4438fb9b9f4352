#include "io/whole_numbers.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <optional>
#include <string>

#include "tuner_core/records/error.hpp"
#include "tuner_core/records/text.hpp"

namespace ocltune::io {
namespace {

// The whole number that a text means if these are its marks.
std::optional<std::int64_t> whole_reading(std::string_view text, char decimal, std::string_view grouping) {
  const std::string_view whole = text.substr(0, text.find_first_of(std::string{decimal, 'e', 'E'}));
  std::string plain;
  if (const std::size_t mark = whole.find_first_of(grouping); mark == std::string_view::npos) {
    plain = whole;
  } else {
    if (mark == 0 || mark > 3 || whole.starts_with('0') || text.find_first_of("eE") != std::string_view::npos)
      return std::nullopt;
    for (const std::string_view group : split(whole, whole[mark])) {
      if (!plain.empty() && group.size() != 3) return std::nullopt;
      plain += group;
    }
  }
  std::string rest(text.substr(whole.size()));
  if (plain.find('.') != std::string::npos || rest.find('.', 1) != std::string::npos) return std::nullopt;
  if (rest.starts_with(decimal)) rest.front() = '.';
  const std::optional<double> number = parse_real(plain + rest);
  if (!number || !(std::abs(*number) < 0x1p63) || *number != std::floor(*number)) return std::nullopt;
  return static_cast<std::int64_t>(*number);
}

// No-break spaces and the typographer's apostrophe separate thousands too.
std::string with_plain_spaces(std::string_view cell) {
  std::string text(cell);
  for (const std::string_view mark : {"\u00a0", "\u202f", "\u2009", "\u2019"}) {
    for (std::size_t at = 0; (at = text.find(mark, at)) != std::string::npos;)
      text.replace(at, mark.size(), " ");
  }
  return text;
}

}  // namespace

std::int64_t parse_whole_number(std::string_view cell, bool decimal_comma) {
  constexpr std::size_t kLongestNumber = 64;
  const std::string spaced = with_plain_spaces(cell.substr(0, kLongestNumber));
  std::string_view text = trimmed(spaced);
  if (text.starts_with('+')) text.remove_prefix(1);

  const auto with_point = whole_reading(text, '.', ", '_");
  const auto with_comma = whole_reading(text, ',', ". '_");
  // Beside commas as delimiters, 1,000 is a thousand. 1.000 may have been typed for one too.
  const bool may_be_either = decimal_comma || text.find(',') == std::string_view::npos;
  if (with_point && with_comma && with_point != with_comma && may_be_either) {
    throw bad_input(fmt::format("'{:.40}' may mean {} or {}; write one of those", cell,
                                std::min(*with_point, *with_comma), std::max(*with_point, *with_comma)));
  }
  const auto number = with_point || !decimal_comma ? with_point : with_comma;
  if (!number || cell.size() > kLongestNumber)
    throw bad_input(fmt::format("'{:.40}' is not a whole number; write one like 1024", cell));
  return *number;
}

}  // namespace ocltune::io
