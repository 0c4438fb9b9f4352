#include "results/formats/initialiser.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

namespace ocltune::results {
namespace {

constexpr int kMaxDepth = 16;

class Parser {
 public:
  Parser(std::string_view text, std::size_t position, std::size_t max_values)
      : text_(text), at_(position), values_left_(max_values) {}

  Initialiser value(int depth) {
    if (depth > kMaxDepth) throw error_at(text_, at_, "the braces are nested more than 16 deep");
    if (values_left_-- == 0) throw error_at(text_, at_, "there are more values than the limit allows");
    skip_blanks();
    Initialiser result;
    if (peek() == '"') {
      result.kind = Initialiser::Kind::kString;
      result.text = string();
    } else {
      result.text = word();
      const std::size_t after_word = at_;
      skip_blanks();
      if (peek() == '{') {
        list(result, depth);
      } else if (result.text.empty()) {
        throw error_at(text_, at_, "a value is missing");
      } else {
        at_ = after_word;
      }
    }
    result.end = result.through = at_;
    return result;
  }

 private:
  char peek() const {
    if (at_ >= text_.size()) throw error_at(text_, at_, "the file is cut short");
    return text_[at_];
  }

  std::size_t end_of_line(std::size_t start) const {
    return std::min(text_.size(), text_.find_first_of("\r\n", start));
  }

  void skip_blanks() {
    while (true) {
      at_ = std::min(text_.size(), text_.find_first_not_of(" \t\r\n", at_));
      if (text_.substr(at_).starts_with('#'))
        throw error_at(text_, at_,
                       "of directives, only #if 0 and #if 1 are understood inside an entry; remove this one");
      if (text_.substr(at_, 2) != "//") return;
      at_ = end_of_line(at_);
    }
  }

  std::string word() {
    const auto is_word = [](char letter) {
      return (letter >= '0' && letter <= '9') || ((letter | 32) >= 'a' && (letter | 32) <= 'z') ||
             letter == '_' || letter == ':' || letter == '-';
    };
    const std::size_t start = at_;
    while (is_word(peek())) ++at_;
    return std::string(text_.substr(start, at_ - start));
  }

  char escape() {
    const bool hex = peek() == 'x';
    const std::string_view digits = text_.substr(at_ + (hex ? 1 : 0), hex ? 2 : 3);
    unsigned code = 0;
    const auto [stop, error] =
        std::from_chars(digits.data(), digits.data() + digits.size(), code, hex ? 16 : 8);
    if (error == std::errc{}) {
      at_ = stop - text_.data();
      return static_cast<char>(code);
    }
    const std::size_t control = std::string_view("nrt").find(text_[at_++]);
    return control != std::string_view::npos ? "\n\r\t"[control] : text_[at_ - 1];
  }

  std::string string() {
    std::string bytes;
    for (++at_; peek() != '"';) {
      const char letter = text_[at_++];
      if (letter == '\n') throw error_at(text_, at_ - 1, "a string is not closed");
      bytes += letter == '\\' ? escape() : letter;
    }
    ++at_;
    return bytes;
  }

  void list(Initialiser& result, int depth) {
    result.kind = Initialiser::Kind::kList;
    result.inside = ++at_;
    for (skip_blanks(); peek() != '}'; skip_blanks()) {
      Initialiser& item = result.items.emplace_back(value(depth + 1));
      skip_blanks();
      item.has_comma = peek() == ',';
      if (!item.has_comma && peek() != '}') throw error_at(text_, at_, "a comma or closing brace is missing");
      if (!item.has_comma) continue;
      item.through = ++at_;
      const std::size_t next = std::min(text_.size(), text_.find_first_not_of(" \t", at_));
      if (text_.substr(next, 2) == "//") item.through = end_of_line(next);
    }
    ++at_;
  }

  std::string_view text_;
  std::size_t at_;
  std::size_t values_left_;
};

}  // namespace

Initialiser parse_initialiser(std::string_view text, std::size_t position, std::size_t max_values) {
  return Parser(text, position, max_values).value(0);
}

Error error_at(std::string_view text, std::size_t position, std::string_view reason) {
  const std::string_view before = text.substr(0, position);
  return bad_input(fmt::format("line {}: {}", 1 + std::count(before.begin(), before.end(), '\n'), reason));
}

}  // namespace ocltune::results
