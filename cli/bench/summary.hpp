// Our speed as a multiple of a peer's, over many calls.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "cli/bench/report.hpp"

namespace ocltune::cli::bench {

// A run's results, one group for each problem. Ours is the first of a group.
std::vector<std::span<const Result>> by_problem(const Run& run);
// The implementations after the first.
std::vector<std::string> peers_of(const Run& run);

// One call that we and a peer both ran rightly. It points into a Run.
struct Ratio {
  const Result* ours = nullptr;
  const Result* peer = nullptr;

  double value() const { return peer->measurement.time_ms / ours->measurement.time_ms; }
};

// Of at least one ratio.
struct Ratios {
  std::vector<Ratio> worst_first;

  double geometric_mean() const;
  double worst() const { return worst_first.front().value(); }
  // The peer's total time over ours, with each call's time counted as often as the call is made.
  double weighted() const;
};

// Empty if the peer ran none of the run's calls rightly.
Ratios ratios_of(const Run& run, const std::string& peer);

// One peer on one device.
struct Summary {
  const Device* device = nullptr;
  std::string implementation;
  Ratios all;
  std::vector<Ratios> by_run;  // One for each kernel and precision.
  std::size_t left_out = 0;    // Calls that one side got wrong or could not run.
};

// They point into `runs`.
std::vector<Summary> summaries_of(const std::vector<Run>& runs);

}  // namespace ocltune::cli::bench
