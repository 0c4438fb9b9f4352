// The last step of reading a general tuner's file: CLTune's, Kernel Tuner's, KTT's or T4.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "results/reading.hpp"

namespace ocltune::results {

// What a file says of one kernel.
struct Timings {
  std::vector<Measurement> measurements;
  std::string objective = "time";  // What the tuner optimised.
  std::vector<double> scores;      // For any other objective, each measurement's value, or NaN.
};

// Passes them to the sink: a series for each value of a PRECISION parameter, with the winner by their
// objective. Throws Error if it is not known whether more or less of that objective is better.
void sink_timings(const ReadContext& context, const Subject& subject, Timings timings);

// For a unit such as "us" or "Microseconds". Empty if it is no unit of time.
std::optional<double> milliseconds_per(std::string_view unit);
// The same, but throws Error.
double read_time_unit(const JsonField& unit);

}  // namespace ocltune::results
