#include "results/formats/preprocessor.hpp"

#include <algorithm>
#include <vector>

#include "tuner_core/records/text.hpp"

namespace ocltune::results {
namespace {

void blank_out(std::string& text, std::size_t begin, std::size_t end) {
  std::replace_if(
      text.data() + begin, text.data() + end, [](char letter) { return letter != '\n' && letter != '\r'; },
      ' ');
}

std::size_t line_end_after(std::string_view text, std::size_t start) {
  return std::min(text.size(), text.find_first_of("\r\n", start));
}

void blank_comments(std::string& text) {
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '"') {
      for (++at; at < text.size() && text[at] != '"' && text[at] != '\n';) at += text[at] == '\\' ? 2 : 1;
    } else if (text[at] == '/' && text[at + 1] == '/') {
      const std::size_t end = line_end_after(text, at);
      blank_out(text, at + 2, end);
      at = end;
    } else if (text[at] == '/' && text[at + 1] == '*') {
      const std::size_t end = std::min(text.size() - 2, text.find("*/", at + 2)) + 2;
      blank_out(text, at, end);
      at = end - 1;
    }
  }
}

// Follows #if, #else and #endif from line to line.
class Conditionals {
 public:
  // Whether the line is to be blanked.
  bool hides(std::string_view line) {
    line = trimmed(line);
    if (!line.starts_with('#')) return dead_ > 0;
    line = trimmed(line.substr(1, line.find("//") - 1));
    const std::string_view word = line.substr(0, line.find_first_of(" \t(!"));
    const std::string_view condition = trimmed(line.substr(word.size()));
    if (word.starts_with("if")) {
      open_.push_back(Branch::kUnknown);
      if (word == "if") enter(branch_for(condition));
    }
    if (open_.empty()) return false;
    const Branch branch = open_.back();
    const bool is_settled = dead_ > 0 || branch != Branch::kUnknown;
    if (word == "endif") {
      enter(Branch::kUnknown);
      open_.pop_back();
    } else if (word == "else" || word.starts_with("elif")) {
      if (branch == Branch::kLive) enter(Branch::kPassed);
      if (branch == Branch::kDead) enter(word == "else" ? Branch::kLive : branch_for(condition));
      return dead_ > 0 || open_.back() != Branch::kUnknown;
    }
    return word == "pragma" || dead_ > 0 || ((word == "if" || word == "endif") && is_settled);
  }

 private:
  // kPassed follows the live branch. kUnknown depends on a macro.
  enum class Branch { kLive, kDead, kPassed, kUnknown };

  static Branch branch_for(std::string_view condition) {
    if (condition == "0" || condition == "false") return Branch::kDead;
    return condition == "1" || condition == "true" ? Branch::kLive : Branch::kUnknown;
  }

  void enter(Branch branch) {
    const auto is_dead = [](Branch one) { return one == Branch::kDead || one == Branch::kPassed ? 1 : 0; };
    dead_ += is_dead(branch) - is_dead(open_.back());
    open_.back() = branch;
  }

  std::vector<Branch> open_;
  int dead_ = 0;  // How many of the open branches are dead or passed.
};

}  // namespace

std::string live_code(std::string_view text) {
  std::string code(text);
  blank_comments(code);
  Conditionals conditionals;
  for (std::size_t start = 0; start < code.size();) {
    const std::size_t end = line_end_after(code, start);
    if (conditionals.hides(std::string_view(code).substr(start, end - start))) blank_out(code, start, end);
    start = end + 1;
  }
  return code;
}

}  // namespace ocltune::results
