#pragma once

#include <string>
#include <vector>

#include "cli/bench/report.hpp"

namespace ocltune::cli::bench {

// An SVG picture with one panel for each run: speed by size, with the fastest and slowest sample of each
// point and the ceiling. A failed result is a gap.
std::string plot_svg(const std::vector<Run>& runs);

}  // namespace ocltune::cli::bench
