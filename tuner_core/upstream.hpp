#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tuner_core/records/problem.hpp"
#include "tuner_core/space/space.hpp"

namespace ocltune {

// One search of another project's own tuner, which writes one file.
struct UpstreamStage {
  std::string name;    // Such as "xgemm_11".
  std::string kernel;  // The function that it times.
  // It may set only some of the kernel's parameters, as each half of xdot does.
  std::vector<Parameter> parameters;
  std::vector<Constraint> constraints;  // All that apply, the kernel's own included.
  int sampled_one_in = 1;               // 1 if it is exhaustive.
};

// An argument of that tuner: one of the problem's dimensions, or a fixed value.
struct UpstreamArgument {
  std::string name;
  int dimension = -1;
  std::string value;
};

// How another project names and tunes one of its kernels, for exchanging results with it.
struct Upstream {
  std::string symbol;  // Such as "XgemmDirect", in its tables and its override call.
  Problem problem;     // What its tuner measures.
  std::vector<UpstreamArgument> arguments;
  std::vector<std::string> scalars;  // "alpha" and "beta", which are 2, or 2+0.5i if complex.
  std::vector<UpstreamStage> stages;
  int runs = 10;  // It reports the least of this many times, after one warm-up.
  // No routine runs a configuration with all these values at that problem, so none can be timed.
  std::optional<Configuration> out_of_reach;
};

// Starts the description of a rule that such a tuner does not know, though breaking it spoils a routine.
inline constexpr std::string_view kKnownDefect = "known to give wrong results: ";

// Ends the fingerprint of results timed as that tuner times them: the kernel alone, not the routine.
inline constexpr std::string_view kUpstreamSuffix = "+upstream";

inline bool is_upstream_timed(std::string_view fingerprint) { return fingerprint.ends_with(kUpstreamSuffix); }

inline std::string without_upstream_suffix(const std::string& fingerprint) {
  return fingerprint.substr(0, fingerprint.find(kUpstreamSuffix));
}

// Timed in upstream's way, this family gives a score in place of a time, and a ratio of scores means nothing.
inline bool is_upstream_score(std::string_view kernel, std::string_view fingerprint) {
  return kernel == "gemm_routine" && is_upstream_timed(fingerprint);
}

}  // namespace ocltune
