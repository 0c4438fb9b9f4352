// Reads a C++ brace initialiser of strings, numbers and names, keeping where each part stands in the text.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "tuner_core/records/error.hpp"

namespace ocltune::results {

struct Initialiser {
  enum class Kind { kString, kWord, kList };

  Kind kind = Kind::kWord;
  std::string text;  // A string's bytes, a name or number, or the type's name before a list.
  std::vector<Initialiser> items;
  std::size_t inside = 0;   // Just after a list's opening brace.
  std::size_t end = 0;      // Just after its last character.
  std::size_t through = 0;  // After the comma, and any comment on that line, that follow it.
  bool has_comma = false;
};

// Reads the initialiser that starts at `position` of a text from live_code. Throws Error naming the line.
Initialiser parse_initialiser(std::string_view text, std::size_t position, std::size_t max_values);

Error error_at(std::string_view text, std::size_t position, std::string_view reason);

}  // namespace ocltune::results
