#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "tuner_core/target.hpp"

namespace ocltune::cli::bench {

// The device's measured best. Zero means not measured.
struct Ceilings {
  double gflops = 0;
  double gbytes_per_s = 0;
  // False if the device has tensor cores that could not be measured.
  bool gflops_is_limit = true;
};

struct Share {
  double fraction = 0;
  bool of_compute = false;  // Else of bandwidth.
};

// One implementation at one size.
struct Result {
  std::string implementation;
  std::string kernel;
  Precision precision = Precision::kSingle;
  Problem problem;
  Work work;
  std::string source;  // Where its parameters came from; empty if it has none.
  Measurement measurement;
  std::optional<double> time_with_transfers_ms;
  std::vector<KernelTime> breakdown;
  std::optional<Share> share;
  bool by_agreement = false;  // As Task::agreement.
  std::int64_t calls = 0;     // How often a workload makes this call; 0 if there is no workload.

  bool passed() const { return measurement.outcome == Outcome::kOk; }
  double gflops() const { return work.flops / measurement.time_ms / 1e6; }
  double gbytes_per_s() const { return work.bytes / measurement.time_ms / 1e6; }
  // The sample time below which this fraction of the samples lie.
  double quantile_ms(double fraction) const;
  // Half the interquartile range, relative to the median.
  double spread() const { return (quantile_ms(0.75) - quantile_ms(0.25)) / 2 / measurement.time_ms; }
};

// The share of whichever ceiling takes longer to do the work. Empty if that one is not the device's limit, or
// is clearly exceeded, as by data that fits a cache.
std::optional<Share> share_of(const Ceilings& ceilings, const Work& work, double time_ms);

}  // namespace ocltune::cli::bench
