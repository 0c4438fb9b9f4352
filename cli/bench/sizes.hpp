#pragma once

#include <string>
#include <vector>

namespace ocltune::cli::bench {

inline constexpr std::size_t kMaxSizes = 256;

// Replaces each range by its sizes: "256..2048" doubles, and "256..2048:256" adds. Other words stay as they
// are. Throws Error for a bad range, or for more than kMaxSizes sizes.
std::vector<std::string> expand_ranges(const std::vector<std::string>& words);

}  // namespace ocltune::cli::bench
