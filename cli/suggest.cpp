#include "cli/suggest.hpp"

#include <algorithm>
#include <numeric>

#include "tuner_core/records/text.hpp"

namespace ocltune::cli {
namespace {

std::size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : from) {
    std::size_t diagonal = row[0]++;
    for (std::size_t i = 1; i < row.size(); ++i) {
      const std::size_t replaced = diagonal + (letter == to[i - 1] ? 0 : 1);
      diagonal = row[i];
      row[i] = std::min({replaced, row[i] + 1, row[i - 1] + 1});
    }
  }
  return row.back();
}

}  // namespace

std::string did_you_mean(std::string_view word, const std::vector<std::string>& names) {
  constexpr std::size_t kMostEdits = 2;
  constexpr std::size_t kShortestPrefix = 4;
  const std::string typed = lower_case(word);
  std::size_t nearest = std::min(kMostEdits, typed.size() / 2) + 1;
  std::string suggestion;
  for (const std::string& name : names) {
    std::size_t distance = edit_distance(typed, lower_case(name));
    if (typed.size() >= kShortestPrefix && name.starts_with(typed)) distance = std::min(distance, kMostEdits);
    if (distance < nearest) {
      nearest = distance;
      suggestion = "did you mean '" + name + "'? ";
    }
  }
  return suggestion;
}

}  // namespace ocltune::cli
