#include <algorithm>
#include <charconv>

#include "kernels/custom/expression/syntax.hpp"
#include "tuner_core/records/text.hpp"

namespace ocltune::custom {
namespace {

bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

bool is_word_letter(char letter) {
  return is_digit(letter) || letter == '_' || (letter >= 'a' && letter <= 'z') ||
         (letter >= 'A' && letter <= 'Z');
}

// A word or number, with its dots and the sign of an exponent.
std::string_view word_at(std::string_view rest, bool number) {
  const bool decimal = number && lower_case(rest.substr(0, 2)) != "0x";
  std::size_t length = 1;
  for (; length < rest.size(); ++length) {
    const char letter = rest[length], before = rest[length - 1];
    const bool sign = decimal && (letter == '-' || letter == '+') && (before == 'e' || before == 'E');
    if (!is_word_letter(letter) && letter != '.' && !sign) break;
  }
  return rest.substr(0, length);
}

Datum number_from(std::string_view word) {
  std::string digits = lower_case(word);
  std::erase(digits, '_');
  const int base = digits.starts_with("0x")   ? 16
                   : digits.starts_with("0b") ? 2
                   : digits.starts_with("0o") ? 8
                                              : 10;
  std::int64_t integer = 0;
  const char* end = digits.data() + digits.size();
  const auto [stop, error] = std::from_chars(digits.data() + (base == 10 ? 0 : 2), end, integer, base);
  if (stop == end && error == std::errc::result_out_of_range) {
    throw Fault("overflow: " + std::string(word) + " does not fit in 64 bits");
  }
  if (stop == end && error == std::errc{}) {
    if (base == 10 && digits[0] == '0' && integer != 0) throw Fault("a number must not start with 0");
    return Datum(integer);
  }
  if (const auto real = parse_real(digits)) return Datum(*real);
  throw Fault("'" + std::string(word) + "' is not a number");
}

Token quoted_at(std::string_view rest) {
  std::string text;
  for (std::size_t i = 1; i < rest.size(); ++i) {
    if (rest[i] == rest[0]) return {Token::Kind::kLiteral, rest.substr(0, i + 1), 0, Datum(std::move(text))};
    if (rest[i] == '\\' && rest.substr(++i, 1).find_first_of("\\'\"") != 0) {
      throw Fault("only a quote or backslash may follow a backslash");
    }
    text += rest[i];
  }
  throw Fault("the quote is never closed");
}

Token symbol_at(std::string_view rest) {
  for (const std::string_view symbol : {"&&", "||"}) {
    if (rest.starts_with(symbol))
      throw Fault("expressions are Python, so write 'and' and 'or' for && and ||");
  }
  for (const std::string_view symbol : {"**", "//", "<<", ">>", "<=", ">=", "==", "!="}) {
    if (rest.starts_with(symbol)) return {Token::Kind::kSymbol, symbol};
  }
  // Any other character is left for the parser to refuse, with all of its UTF-8 bytes.
  const auto end =
      std::find_if(rest.begin() + 1, rest.end(), [](char byte) { return (byte & 0xC0) != 0x80; });
  return {Token::Kind::kSymbol, rest.substr(0, end - rest.begin())};
}

Token token_at(std::string_view rest) {
  if (rest[0] == '\'' || rest[0] == '"') return quoted_at(rest);
  if (is_digit(rest[0]) || (rest[0] == '.' && rest.size() > 1 && is_digit(rest[1]))) {
    const std::string_view word = word_at(rest, true);
    return {Token::Kind::kLiteral, word, 0, number_from(word)};
  }
  if (!is_word_letter(rest[0])) return symbol_at(rest);
  const std::string_view word = word_at(rest, false);
  const bool truth = word == "True" || word == "true";
  if (truth || word == "False" || word == "false") return {Token::Kind::kLiteral, word, 0, Datum(truth)};
  return {Token::Kind::kWord, word};
}

}  // namespace

std::vector<Token> tokenise(std::string_view text) {
  std::vector<Token> tokens;
  std::size_t offset = 0;
  while ((offset = text.find_first_not_of(" \t\r\n", offset)) != std::string_view::npos) {
    try {
      tokens.push_back(token_at(text.substr(offset)));
    } catch (const Fault& fault) {
      throw PlacedFault(offset, fault.what());
    }
    tokens.back().offset = offset;
    offset += tokens.back().text.size();
  }
  tokens.push_back({.offset = text.size()});
  return tokens;
}

bool is_identifier(std::string_view text) {
  return !text.empty() && !is_digit(text[0]) && std::all_of(text.begin(), text.end(), is_word_letter);
}

}  // namespace ocltune::custom
