#include "cli/bench/sizes.hpp"

#include <fmt/core.h>

#include "tuner_core/records/error.hpp"
#include "tuner_core/records/problem.hpp"
#include "tuner_core/records/text.hpp"

namespace ocltune::cli::bench {

std::vector<std::string> expand_ranges(const std::vector<std::string>& words) {
  std::vector<std::string> sizes;
  const auto add = [&sizes](std::string size) {
    if (sizes.size() == kMaxSizes)
      throw bad_input(fmt::format("more than {} sizes; use a larger step", kMaxSizes));
    sizes.push_back(std::move(size));
  };
  for (const std::string& word : words) {
    const std::size_t dots = word.find("..");
    if (dots == std::string::npos) {
      add(word);
      continue;
    }
    const auto rest = split(std::string_view(word).substr(dots + 2), ':');
    const std::int64_t first = parse_integer(word.substr(0, dots)).value_or(0);
    const std::int64_t last = parse_integer(rest.front()).value_or(0);
    const std::int64_t step = rest.size() == 1 ? 1 : parse_integer(rest.back()).value_or(0);
    if (rest.size() > 2 || first < 1 || last < first || last > kMaxDimension || step < 1 ||
        step > kMaxDimension) {
      throw bad_input(
          fmt::format("range '{}' is not valid; write 256..2048 to double, or 256..2048:256 to add", word));
    }
    for (std::int64_t size = first; size <= last; size += rest.size() == 1 ? size : step)
      add(std::to_string(size));
  }
  return sizes;
}

}  // namespace ocltune::cli::bench
