#pragma once

#include <string>
#include <vector>

#include "cli/bench/report.hpp"

namespace ocltune::cli::bench {

// An SVG picture with one panel for each run: our speed as a multiple of each peer's against a call's work,
// both on logarithmic axes, with a line at 1.
std::string ratio_plot_svg(const std::vector<Run>& runs);

}  // namespace ocltune::cli::bench
