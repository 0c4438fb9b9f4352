#pragma once

#include <vector>

#include "cli/bench/result.hpp"
#include "cli/json_output.hpp"

namespace ocltune::cli::bench {

// One kernel and precision on one device, in order of size.
struct Run {
  Device device;
  Ceilings ceilings;
  std::vector<Result> results;
};

// With about three significant digits, and no exponent.
std::string rate_text(double rate);

void print_report(const Run& run);
Json report_json(const std::vector<Run>& runs);

}  // namespace ocltune::cli::bench
