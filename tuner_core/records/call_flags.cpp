#include "tuner_core/records/call_flags.hpp"

#include <fmt/core.h>

#include "tuner_core/records/error.hpp"
#include "tuner_core/records/lists.hpp"
#include "tuner_core/records/text.hpp"

namespace ocltune {

std::string call_class_of(const KernelInfo& kernel,
                          const std::function<std::string(const std::string&)>& value_of) {
  const auto letters_of = [](std::string_view text) {
    std::string letters = lower_case(text);
    std::erase_if(letters, [](char letter) { return letter == '-' || letter == '_' || letter == ' '; });
    return letters;
  };
  std::vector<std::string> words;
  for (const CallFlag& flag : kCallFlags) {
    if (!contains(kernel.flags, flag.name)) continue;
    const std::string given = value_of(flag.name), value = letters_of(given);
    const auto is = [&](const char* word) {
      return value == letters_of(word) || value == std::string(1, word[0]);
    };
    if (is(flag.other)) {
      words.emplace_back(flag.other);
    } else if (!value.empty() && !is(flag.usual)) {
      throw bad_input(
          fmt::format("{} '{:.40}' is unknown; use {} or {}", flag.name, given, flag.usual, flag.other));
    }
  }
  return joined(words, " ");
}

}  // namespace ocltune
