#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/bench/result.hpp"
#include "cli/json_output.hpp"

namespace ocltune::cli::bench {

// One kernel and precision on one device, in the order in which the sizes were given.
struct Run {
  Device device;
  Ceilings ceilings;
  std::vector<Result> results;
};

// With about three significant digits, and no exponent.
std::string rate_text(double rate);

std::string share_text(const std::optional<Share>& share);
// Leaves out the columns that are empty in every row.
void print_used_columns(const std::vector<std::string>& headings,
                        const std::vector<std::vector<std::string>>& rows);
void print_ceilings(const Run& run);

void print_report(const Run& run);
Json report_json(const std::vector<Run>& runs);

// Whether a plot rates the run by its arithmetic, as it does products of matrices, and not by its bytes.
bool counts_flops(const Run& run);

}  // namespace ocltune::cli::bench
